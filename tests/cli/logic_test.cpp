// rate, explain, and generate to order.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/sanitizers.h"
#include "support/layouts.h"
#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::SizeIs;

const std::string nested = PUZZLESMITH_SOURCE_DIR "/examples/sudoku/nested.txt";
const std::string x_wing = PUZZLESMITH_SOURCE_DIR "/examples/sudoku/x-wing.txt";

class Logic : public Shell {
 protected:
  [[nodiscard]] std::string out(const std::string& arguments) const {
    return run("puzzlesmith " + arguments).out;
  }
};

TEST_F(Logic, RateGivesTheNumberGradeTechniqueAndEffort) {
  EXPECT_THAT(out("rate " + x_wing), MatchesRegex("3\\.2\thard\tx-wing\t[0-9.]+\texact\n"));
  EXPECT_EQ(out("rate ." + its_solution.substr(1)), "1.0\teasy\tlast-cell\t0.5\texact\n");
  EXPECT_EQ(nlohmann::json::parse(out("rate --json " + x_wing))["rating"], 3.2);
}

TEST_F(Logic, APuzzleThatIsNotUniqueGetsOnlyItsVerdict) {
  write("book", lines({six_solutions, twin_clues}));
  for (const std::string verb : {"rate", "explain", "explain --hint", "explain --profile"}) {
    const Ran ran = run("puzzlesmith " + verb + " book");
    EXPECT_EQ(ran.out, "multiple\nnone\n");
    EXPECT_EQ(ran.status, 1);
  }
}

TEST_F(Logic, ARatingThatIsCutShortIsALowerBound) {
  const Ran ran = run("puzzlesmith rate --timeout 0.000001 " + nested);
  EXPECT_THAT(ran.out, MatchesRegex("(unknown|[0-9.]+\t.*\tlower-bound)\n"));
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(out("explain --timeout 0.000001 " + nested), ::testing::EndsWith("unknown\n"));
}

TEST_F(Logic, AStepIsASentenceAndData) {
  EXPECT_EQ(out("explain ." + its_solution.substr(1)),
            "Last cell: box 1 lacks only 8, so r1c1 is 8.\tlast-cell\t1.0\tr1c1=8\t1\t1\n");
  const nlohmann::json json = nlohmann::json::parse(out("explain --json " + x_wing));
  const nlohmann::json& step = json["steps"][json["break_in"].get<int>() - 1];
  EXPECT_EQ(step["rating"] >= 2.6, true);
  EXPECT_THAT(step["text"].get<std::string>(),
              HasSubstr(step["removed"][0].get<std::string>().substr(0, 4)));
  EXPECT_THAT(out("explain " + x_wing), HasSubstr("X-wing: in "));
}

TEST_F(Logic, AHintTakesPencilMarksIntoAccount) {
  // Each hint is played into the marks, so a hint that ignored them would come round again.
  std::string marks = split(out("convert --to sukaku " + x_wing))[0];
  const std::vector<std::string> steps = split(out("explain " + x_wing));
  for (const std::string& step : steps) {
    const std::vector<std::string> hint = split(out("explain --hint " + marks), '\t');
    ASSERT_EQ(hint.at(3), split(step, '\t')[3]);
    for (const std::string& change : split(hint[3], ' ')) {
      const std::size_t cell = ((change[1] - '1') * 9 + change[3] - '1') * 9;
      if (change[4] == '=') marks.replace(cell, 9, ".........");
      marks[cell + change.back() - '1'] = change[4] == '=' ? change.back() : '.';
    }
    if (hint[1] == "x-wing") return;
  }
  FAIL() << "no hint was the X-wing";
}

TEST_F(Logic, ManyLinesOfPencilMarksAreNotTakenForGiants) {
  write("made", out("generate -n 12"));
  for (const std::string format : {"sukaku", "marks"}) {
    EXPECT_EQ(out("convert --to " + format + " made | puzzlesmith rate"), out("rate made"));
  }
  EXPECT_EQ(out("solve --candidates made | puzzlesmith check"), repeated("unique\n", 12));
}

TEST_F(Logic, RateDoesNotTakeTheOptionsOfGenerate) {
  EXPECT_EQ(run("puzzlesmith rate --difficulty hard " + unique).status, 2);
}

TEST_F(Logic, AProfileHasEachStepsRatingAndChoices) {
  const std::vector<std::string> fields = split(out("explain --profile " + x_wing), '\t');
  const std::size_t steps = split(out("explain " + x_wing)).size();
  EXPECT_THAT(split(fields.at(0), ' '), SizeIs(steps));
  const std::vector<std::string> open = split(fields.at(1), ' ');
  EXPECT_THAT(open, SizeIs(steps));
  EXPECT_EQ(open.at(std::stoul(fields.at(3)) - 1), "1");
  EXPECT_THAT(run_on_terminal("puzzlesmith explain --profile " + x_wing).out,
              HasSubstr("◀ break-in"));
}

TEST_F(Logic, SamuraiAreRatedAndExplainedWithTheTally) {
  const std::string samurai = PUZZLESMITH_SOURCE_DIR "/examples/sudoku/tally.txt";
  EXPECT_THAT(out("explain " + samurai), HasSubstr("Tally: grid "));
  EXPECT_THAT(out("rate " + samurai), MatchesRegex("[89]\\..\textreme\t.*chains.*"));
}

TEST_F(Logic, GradesAndRangesAreReadAsPeopleWriteThem) {
  const std::string hard = out("generate -n 3 --difficulty hard");
  for (const std::string range : {"HARD", "2.6-4.5", "'2.6 - 4.5'", "2.6..4.5", "2.6–4.5"}) {
    EXPECT_EQ(out("generate -n 3 --difficulty " + range), hard) << range;
  }
  EXPECT_EQ(out("generate --needs 'X Wing'"), out("generate --needs x-wing"));
  for (const std::string bad : {"--difficulty tough", "--difficulty 5-3", "--difficulty nan",
                                "--clues 30-20", "--clues -", "--clues 16", "--needs luck"}) {
    EXPECT_EQ(run("puzzlesmith generate " + bad).status, 2) << bad;
  }
}

TEST_F(Logic, APatternIsAPuzzleOrAGridOfMarks) {
  const std::string expected = out("generate --pattern " + unique);
  std::string marks = unique;
  for (std::size_t cell = 0; cell < marks.size(); ++cell) {
    EXPECT_EQ(expected.at(cell) == '.', unique[cell] == '.');
    if (marks[cell] != '.') marks[cell] = 'x';
  }
  const std::string rows = laid_out(marks, nine("@@@@@@@@@"));
  for (const std::string& text :
       {marks, rows, "My pattern\r\n" + replaced(rows, "\n", "\r\n"), replaced(rows, "x", "#"),
        replaced(replaced(rows, "x", "* "), ".", "- ")}) {
    write("pattern", text);
    EXPECT_EQ(out("generate --pattern pattern"), expected) << text;
  }
  write("pattern", std::string(18, '.') + std::string(63, 'x'));
  EXPECT_THAT(run("puzzlesmith generate --pattern pattern").err, HasSubstr("rows 1 and 2"));
}

TEST_F(Logic, ExcludedPuzzlesAreNotMadeEvenInDisguise) {
  write("first", out("generate -n 20 | puzzlesmith convert --to minlex"));
  write("second", out("generate -n 20 --exclude first"));
  write("third", out("generate -n 20 --exclude first --exclude second"));
  EXPECT_THAT(split(out("convert --to minlex first second third | sort -u")), SizeIs(60));
  write("empty", "");
  EXPECT_EQ(run("puzzlesmith generate --genre samurai --exclude empty --exclude first").status, 0);
  EXPECT_EQ(run("puzzlesmith generate --exclude first -o first").status, 2);
  EXPECT_THAT(run("puzzlesmith generate --exclude missing").err, HasSubstr("no such file"));
  const std::string one = split(out("generate"))[0];
  EXPECT_NE(split(out("generate --exclude " + one)).at(0), one);
  write("bad", lines({unique, unique.substr(1)}));
  EXPECT_THAT(run("puzzlesmith generate --exclude bad").err, HasSubstr("bad:2"));
}

TEST_F(Logic, WhatWasMadeIsKeptAfterAnInterruptOrATimeout) {
  const Ran ran =
      run("timeout --preserve-status -s INT 1 puzzlesmith generate -n 100000000 --difficulty hard "
          "-o made");
  EXPECT_EQ(ran.status, 3);
  EXPECT_EQ(run("puzzlesmith check made").status, 0);
  write("old", "kept");
  const std::string hopeless = "puzzlesmith generate --clues 17 --difficulty 9+ --timeout 0.1";
  EXPECT_EQ(run(hopeless).out, "unknown\n");
  EXPECT_EQ(run(hopeless + " -o old").status, 3);
  EXPECT_EQ(read("old"), "kept");
}

TEST_F(Logic, MemoryDoesNotGrowWithThePuzzlesThatAreMade) {
  const Ran ran =
      run("env time -f %M puzzlesmith generate -n 300000 --threads 2 | sort -u | wc -l");
  EXPECT_EQ(ran.out, "300000\n");
  if (!is_sanitized) {
    EXPECT_LT(std::stoul(ran.err), 120'000);
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
