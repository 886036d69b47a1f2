// The manual, the man page and the completions, held against the program.

#include <gmock/gmock.h>

#include <map>

#include "core/text/parts.h"
#include "support/samples.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;

class Manual : public Shell {
 protected:
  [[nodiscard]] std::vector<std::string> verbs() const {
    return split(run(R"(puzzlesmith --help | sed -n '/^Verbs/,/^$/s/^  \([a-z]*\) .*/\1/p')").out);
  }
};

/// The cells of the table under a heading, row by row.
std::vector<std::vector<std::string>> table_under(const std::string& page,
                                                  const std::string& heading) {
  const std::string text = read_file(PUZZLESMITH_SOURCE_DIR "/docs/" + page);
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : split(text.substr(text.find(heading)))) {
    if (!line.starts_with('|') && !rows.empty()) break;
    if (!line.starts_with('|') || line.starts_with("| ---")) continue;
    rows.emplace_back();
    for (const std::string_view cell : parts_of(line, "|")) {
      rows.back().emplace_back(trim(cell, "`"));
    }
  }
  return rows;
}

TEST_F(Manual, TheTableOfVerbsAgainstGenresIsTrueAndEachGapSaysSo) {
  const auto table = table_under("commands.md", "## Verbs and genres");
  ASSERT_EQ(table.at(0).size(), samples().size() + 1);
  for (const std::vector<std::string>& row : std::span(table).subspan(1)) {
    for (std::size_t column = 1; column < table[0].size(); ++column) {
      const std::string& genre = table[0][column];
      std::string command = "puzzlesmith " + row[0] + " --timeout 0.05 --genre " + genre;
      if (row[0] == "evolve") {
        command += " --no-store";
      } else if (row[0] != "generate") {
        command += " " + samples().at(genre);
      }
      if (row[0] == "generate" && genre == "variant") command += " --rules x";
      if (row[0] == "count --split") command += " --shard 1/2";
      if (row[0] == "render" || row[0] == "book") command += " -o made.pdf";
      const Ran ran = run(command);
      const bool is_gap = ran.status == 2 && ran.err.find(genre + " has no ") != std::string::npos;
      EXPECT_EQ(row.at(column), is_gap ? "no" : "yes") << command << '\n' << ran.err;
      EXPECT_TRUE(is_gap || ran.status != 2) << command << '\n' << ran.err;
    }
  }
}

TEST_F(Manual, TheCommandsThatEachGuideStartsWithWork) {
  for (const std::string guide : {"sudoku", "variants", "sokoban", "nonogram", "logic-grids",
                                  "findall", "chess", "crossword", "cnf"}) {
    SCOPED_TRACE(guide);
    std::string script = "rm -rf examples; cp -r '" PUZZLESMITH_SOURCE_DIR "/examples' .\n";
    const std::string text = read_file(PUZZLESMITH_SOURCE_DIR "/docs/" + guide + ".md");
    int commands = 0;
    bool is_fenced = false;
    for (const std::string& line : split(text.substr(0, text.find("\n## ")))) {
      if (line.starts_with("```")) is_fenced = !is_fenced;
      const std::string command(trim(line, "$ "));
      if ((!is_fenced && !line.starts_with("    ")) || command.starts_with("puzzlesmith serve") ||
          (!command.starts_with("puzzlesmith ") && !command.starts_with("cd "))) {
        continue;
      }
      // A status of 1 is a verdict on a puzzle that is broken on purpose.
      script += command + "\n(($? <= 1)) || exit " + std::to_string(++commands) + "\n";
    }
    EXPECT_GE(commands, 2);
    const Ran ran = run(script);
    EXPECT_EQ(ran.status, 0) << ran.err;
  }
}

TEST_F(Manual, EveryVerbHasAnExampleAndIsInTheManPage) {
  const Ran man = run("puzzlesmith --man | LC_ALL=C groff -man -ww -Tutf8 -P-cbou");
  EXPECT_EQ(man.err, "");
  EXPECT_THAT(man.out, HasSubstr("--expect N[+]"));
  ASSERT_GT(verbs().size(), 15U);
  for (const std::string& verb : verbs()) {
    EXPECT_THAT(run("puzzlesmith " + verb + " --help").out, HasSubstr("Example")) << verb;
    EXPECT_THAT(man.out, HasSubstr("\n   " + verb));
  }
}

TEST_F(Manual, BashCompletesVerbsOptionsActionsAndGenres) {
  for (const auto& [typed, offered] :
       std::map<std::string, std::string>{{"co", "count convert"},
                                          {"check --wh", "--why"},
                                          {"count --wh", ""},
                                          {"fpga s", "solve status"},
                                          {"solve --genre so", "sokoban"}}) {
    EXPECT_EQ(run("eval \"$(puzzlesmith --completions bash)\"; COMP_WORDS=(puzzlesmith " + typed +
                  "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _puzzlesmith; echo ${COMPREPLY[@]}")
                  .out,
              offered + "\n");
  }
  EXPECT_EQ(run("puzzlesmith --completions csh").status, 2);
}

}  // namespace
}  // namespace puzzlesmith::testing
