// What each verb prints down a pipe, and its exit status.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "puzzlesmith/sudoku/text.h"
#include "support/plain_solver.h"
#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using nlohmann::json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

class Verbs : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    write("three", lines({unique, six_solutions, twin_clues}));
  }

  void expect(const std::string& arguments, int status, const std::vector<std::string>& out) const {
    const Ran ran = run("puzzlesmith " + arguments);
    EXPECT_EQ(ran.out, lines(out)) << arguments;
    EXPECT_EQ(ran.status, status) << arguments << "\n" << ran.err;
  }

  [[nodiscard]] std::vector<json> objects(const std::string& arguments) const {
    std::vector<json> parsed;
    for (const std::string& line : split(run("puzzlesmith " + arguments).out)) {
      parsed.push_back(json::parse(line));
    }
    return parsed;
  }
};

TEST_F(Verbs, CheckReadsFilesStandardInputAndArguments) {
  expect("check " + unique, 0, {"unique"});
  expect("check three", 1, {"unique", "multiple", "none"});
  expect("check <three", 1, {"unique", "multiple", "none"});
  expect("check " + twin_clues + " - " + unique + " <<<" + six_solutions, 1,
         {"none", "multiple", "unique"});
  expect("check $(tr . - <<<" + buried_conflict + ") --genre Sudoku", 1, {"none"});
  expect("check \"$(puzzlesmith convert --to json " + unique + ")\"", 0, {"unique"});
  write("-odd", unique);
  expect("check -- -odd", 0, {"unique"});
}

TEST_F(Verbs, CheckHoldsPuzzlesToWhatIsExpected) {
  expect("check --expect 6 " + six_solutions, 0, {"multiple\t6"});
  expect("check --expect 5 " + six_solutions, 1, {"multiple\t6+"});
  expect("check --expect 7 " + six_solutions, 1, {"multiple\t6"});
  expect("check --expect 6+ " + six_solutions, 0, {"multiple\t6+"});
  expect("check --expect 7+ " + six_solutions, 1, {"multiple\t6"});
  expect("check --expect 0 " + twin_clues, 0, {"none\t0"});
  expect("check --expect 1+ three", 1, {"unique\t1", "multiple\t2+", "none\t0"});
}

TEST_F(Verbs, CheckWhyGivesTheEvidence) {
  const std::vector<std::string> out = split(run("puzzlesmith check --why three").out);
  EXPECT_THAT(out, ElementsAre("unique\t" + its_solution,
                               MatchesRegex("multiple(\t[1-9]{81}){2}\t(r[1-9]c[1-9] ?){4,}"),
                               "none\tr1c1=1 r1c2=1"));
}

TEST_F(Verbs, SolveGivesASolutionOrTheVerdict) {
  expect("solve " + unique, 0, {its_solution});
  expect("solve " + unique + " " + twin_clues, 1, {its_solution, "none"});
  expect("solve " + six_solutions + " | puzzlesmith check", 0, {"unique"});
}

TEST_F(Verbs, SolveAllListsEachSolutionWithItsPuzzlesNumber) {
  std::vector<std::string> expected{its_solution + "\t1", "none\t3"};
  for (const sudoku::Grid& solution : plain_solutions(sudoku::parse(six_solutions), 10)) {
    expected.push_back(sudoku::to_string(solution) + "\t2");
  }
  EXPECT_THAT(split(run("puzzlesmith solve --all three").out),
              ::testing::UnorderedElementsAreArray(expected));
  expect("solve --limit 5000 " + empty_grid + " | sort -u | wc -l", 0, {"5000"});
}

TEST_F(Verbs, CandidatesAreAPuzzleWithTheSameSolutions) {
  expect("solve --candidates " + six_solutions + " | puzzlesmith count", 0, {"6"});
  expect("solve --candidates " + unique + " | puzzlesmith convert", 0, {its_solution});
  expect("solve --candidates " + twin_clues, 1, {"none"});
}

TEST_F(Verbs, CountIsExactOrSaysThatItIsNot) {
  expect("count three", 0, {"1", "6", "0"});
  expect("count --limit 6 three", 0, {"1", "6+", "0"});
  expect("count --estimate " + six_solutions, 0, {"6\t6\t6\texact"});
  const auto fields = split(run("puzzlesmith count --estimate " + empty_grid).out, '\t');
  ASSERT_EQ(fields.size(), 4);
  EXPECT_LT(std::stold(fields[1]), 6670903752021072936960.0L);
  EXPECT_GT(std::stold(fields[2]), 6670903752021072936960.0L);
  EXPECT_EQ(fields[3], "99%\n");
}

TEST_F(Verbs, RunningOutOfTimeIsUnknownAndRanksBelowAWrongPuzzle) {
  for (const std::string verb : {"count", "check --expect 999999999999", "solve --all"}) {
    const Ran ran = run("puzzlesmith " + verb + " --timeout 0.05 " + empty_grid + " | tail -1");
    EXPECT_THAT(ran.out, StartsWith("unknown\t"));
    EXPECT_EQ(ran.status, 3);
  }
  const std::string slow = "puzzlesmith check --expect 999999999999 --timeout 0.05 " + empty_grid;
  EXPECT_EQ(run(slow + " " + unique).status, 1);
  EXPECT_EQ(run(slow + " " + unique + " missing").status, 2);
}

TEST_F(Verbs, ConvertChoosesItsFormatByOptionOrExtension) {
  expect("convert --to SDK " + unique + " | head -1", 0, {unique.substr(0, 9)});
  expect("convert three -o three.opensudoku", 0, {});
  EXPECT_THAT(read("three.opensudoku"), StartsWith("<?xml"));
  expect("convert three.opensudoku", 0, {unique, six_solutions, twin_clues});
}

TEST_F(Verbs, ConvertRefusesToDropPencilMarks) {
  const Ran ran = run("puzzlesmith convert --to sdk $EXAMPLES/pencil-marks.txt");
  EXPECT_EQ(ran.out, "error\n");
  EXPECT_THAT(ran.err, HasSubstr("sdk cannot hold pencil marks"));
  EXPECT_EQ(ran.status, 2);
}

TEST_F(Verbs, JsonIsOneObjectALineWithCountsAsStrings) {
  const std::vector<json> checked = objects("check --json --why three");
  ASSERT_EQ(checked.size(), 3);
  EXPECT_EQ(checked[0]["solutions"][0], its_solution);
  EXPECT_EQ(checked[1]["as_intended"], false);
  EXPECT_EQ(checked[2],
            json::parse(R"({"file": "three", "line": 3, "genre": "sudoku", "puzzle": ")" +
                        twin_clues + R"(",
      "verdict": "none", "count": "0", "exact": true, "as_intended": false,
      "solutions": [], "differences": [], "conflict": ["r1c1=1", "r1c2=1"]})"));
  EXPECT_EQ(objects("count --json three").at(1)["count"], "6");
  EXPECT_EQ(objects("count --json --estimate " + empty_grid).at(0)["confidence"], 0.99);
  EXPECT_EQ(objects("solve --json three").at(0)["solution"], its_solution);
  EXPECT_EQ(objects("solve --json --all three").size(), 8);
  EXPECT_EQ(objects("convert --json three").at(0)["text"], unique + "\n");
  expect("count --json three | puzzlesmith convert", 0, {unique, six_solutions, twin_clues});
}

TEST_F(Verbs, JsonKeepsAnyFileNameAsText) {
  write("a\"b\\\n\x1B\xE9é", "\"\n" + unique.substr(1));
  const json object = objects("check --json a*").at(0);
  EXPECT_EQ(object["file"], "a\"b\\\n\x1Béé");
  EXPECT_EQ(object["verdict"], "error");
}

TEST_F(Verbs, TheExamplesAreWhatTheirNamesSay) {
  expect("check $EXAMPLES/book.txt $EXAMPLES/pencil-marks.txt | uniq", 0, {"unique"});
  expect("check $EXAMPLES/ambiguous.sdk $EXAMPLES/impossible.csv", 1, {"multiple", "none"});
}

}  // namespace
}  // namespace puzzlesmith::testing
