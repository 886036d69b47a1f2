// What must hold in every genre.

#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "support/samples.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

// NOLINTNEXTLINE(misc-multiple-inheritance): it is how GoogleTest gives a fixture parameters.
class EveryGenre : public Shell, public ::testing::WithParamInterface<std::string> {
 protected:
  /// Those that are not puzzles are in subfolders.
  static std::vector<std::string> examples() {
    std::vector<std::string> files;
    for (const auto& entry :
         std::filesystem::directory_iterator(PUZZLESMITH_SOURCE_DIR "/examples/" + GetParam())) {
      if (entry.is_regular_file()) files.push_back(entry.path());
    }
    return files;
  }
};

TEST_P(EveryGenre, ExamplesAreRecognisedAndPipeOnAsJson) {
  ASSERT_FALSE(examples().empty());
  for (const std::string& file : examples()) {
    const Ran first = run("puzzlesmith convert --json " + file + " | tee first");
    const Ran second = run("puzzlesmith convert --json first");
    ASSERT_EQ(first.status, 0) << first.err;
    ASSERT_EQ(split(second.out).size(), split(first.out).size()) << file << second.err;
    const auto before = nlohmann::json::parse(split(first.out).back());
    const auto after = nlohmann::json::parse(split(second.out).back());
    EXPECT_EQ(before.value("genre", ""), GetParam()) << file;
    EXPECT_EQ(after.value("puzzle", ""), before.value("puzzle", "?")) << file;
    EXPECT_EQ(after.value("title", ""), before.value("title", "")) << file;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, EveryGenre,
                         ::testing::Values("chess", "cnf", "crossword", "findall", "logic",
                                           "nonogram", "variant"),
                         [](const auto& each) { return each.param; });

using Genres = Shell;

TEST_F(Genres, WhereOneVerbHadNoPuzzleTheNextKeepsItsPlace) {
  for (const auto& [genre, sample] : samples()) {
    const std::string answer = split(run("puzzlesmith convert --json " + sample).out).at(0);
    const std::string field = nlohmann::json::parse(answer).at("puzzle");
    const std::string bad = R"({"file":"x","line":2,"verdict":"error","error":"too short"})";
    write("answers", lines({answer, bad, bad, answer}));
    const Ran ran = run("puzzlesmith check --json answers | jq -c '[.line, .error != null]'");
    EXPECT_EQ(ran.out, lines({"[1,false]", "[2,true]", "[3,true]", "[4,false]"})) << genre;
    EXPECT_EQ(ran.status, 2) << genre;
    // A level has several lines, and a blank one after it.
    const std::string gap = genre == "sokoban" ? "\n" : "";
    write("fields", lines({field + gap, "error" + gap, "unknown" + gap, field}));
    EXPECT_EQ(run("puzzlesmith check --json fields | jq '.error != null'").out,
              lines({"false", "true", "true", "false"}))
        << genre;
  }
}

TEST_F(Genres, ManyMissingPuzzlesAtTheStartDoNotDecideTheGenre) {
  write("drafts", lines(std::vector<std::string>(300, "multiple")));
  EXPECT_EQ(run("puzzlesmith generate >>drafts; puzzlesmith check drafts | uniq -c | xargs").out,
            "300 error 1 unique\n");
}

TEST_F(Genres, AJsonFieldOfAVerbHasOneTypeInAll) {
  std::string inputs;
  for (const auto& [genre, sample] : samples()) {
    inputs += " " + sample;
  }
  for (const std::string verb : {"check --why", "solve", "count --limit 9", "rate",
                                 "explain --hint", "minimize", "repair"}) {
    const Ran ran = run("for input in" + inputs + "; do puzzlesmith " + verb +
                        " --json --timeout 0.1 \"$input\"; done");
    std::map<std::string, std::string> types;
    ASSERT_GE(split(ran.out).size(), 6U) << verb;
    for (const std::string& line : split(ran.out)) {
      const auto answer = nlohmann::json::parse(line);
      for (const auto& [field, value] : answer.items()) {
        EXPECT_EQ(types.emplace(field, value.type_name()).first->second, value.type_name())
            << verb << ' ' << field << ' ' << answer["genre"];
      }
    }
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
