// The verbs on overlapping and giant Sudoku.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::MatchesRegex;

class CanvasVerbs : public Shell {
 protected:
  [[nodiscard]] std::string out(const std::string& arguments) const {
    return run("puzzlesmith " + arguments).out;
  }
};

TEST_F(CanvasVerbs, LayoutAndRulesTravelDownAPipe) {
  for (const std::string options :
       {"", "--diagonals", "--genre samurai", "--genre samurai --diagonals", "--layout sohei",
        "--layout 6x6/3x2", "--layout 12x12 --symbols from-0", "--layout '(0,0) (6,6)'"}) {
    SCOPED_TRACE(options);
    write("made", out("generate -n 2 " + options));
    EXPECT_EQ(out("check made"), "unique\nunique\n");
    EXPECT_EQ(out("minimize --list made"), "minimal\nminimal\n");
    EXPECT_EQ(out("count --json made | puzzlesmith convert"), read("made"));
    EXPECT_EQ(out("solve --all made | puzzlesmith convert"), out("solve made"));
    EXPECT_EQ(out("solve made | puzzlesmith minimize --json | puzzlesmith solve"),
              out("solve made"));
  }
  EXPECT_THAT(out("generate --genre samurai"), MatchesRegex("[1-9.]{405}\n"));
}

TEST_F(CanvasVerbs, GenerateIsTheSameOnAnyThreadsAndShards) {
  const std::string generate = "generate --genre samurai -n 30 --seed 9";
  const std::vector<std::string> all = split(out(generate));
  ASSERT_EQ(all.size(), 30);
  EXPECT_EQ(split(out(generate + " --threads 1 --isa scalar")), all);
  EXPECT_EQ(split(out(generate + " --shard 2/3")).at(10), all[28]);
}

TEST_F(CanvasVerbs, FiveBareLinesAreFivePuzzlesWithAHint) {
  const std::string five = "fold -w 81 <(puzzlesmith generate --genre samurai) | puzzlesmith check";
  const Ran ran = run(five);
  EXPECT_EQ(split(ran.out).size(), 5);
  EXPECT_THAT(ran.err, HasSubstr("add --genre samurai"));
  EXPECT_EQ(run(five + " --genre samurai").out, "unique\n");
  EXPECT_EQ(run("puzzlesmith generate -n 5 | puzzlesmith check").err, "");
}

TEST_F(CanvasVerbs, SubgridsAddTwoFieldsForEachGrid) {
  write("made", out("generate --genre samurai --interdependent"));
  EXPECT_THAT(out("check --subgrids --limit 1000 made"),
              MatchesRegex("unique\tinterdependent(\t[0-9]+\\+?\t[1-9.]{81}){5}\n"));
  EXPECT_THAT(out("solve made | puzzlesmith check --subgrids"),
              MatchesRegex("unique\tindependent(\t1\t[1-9]{81}){5}\n"));
  const auto object = nlohmann::json::parse(out("check --subgrids --limit 2 --json made"));
  EXPECT_EQ(object["subgrids"][2]["name"], "M");
  EXPECT_EQ(object["interdependent"], true);
}

TEST_F(CanvasVerbs, MinimizeNeedsAUniquePuzzleOfClues) {
  const Ran ran = run("puzzlesmith minimize " + six_solutions + " " + twin_clues);
  EXPECT_EQ(ran.out, "multiple\nnone\n");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(run("puzzlesmith minimize $EXAMPLES/pencil-marks.txt").err,
              HasSubstr("without pencil marks"));
  EXPECT_NE(out("minimize --seed 1 " + its_solution), out("minimize --seed 2 " + its_solution));
}

TEST_F(CanvasVerbs, PencilMarksAmongLayoutsAreNotTakenForAGiant) {
  const std::string samurai = out("convert $EXAMPLES/samurai.txt");
  const std::string marks = out("convert $EXAMPLES/pencil-marks.txt");
  write("first", marks + samurai);
  write("last", samurai + marks);
  const Ran ran = run("puzzlesmith check first last");
  EXPECT_EQ(ran.out, "error\nunique\nunique\nerror\n");
  EXPECT_THAT(ran.err, HasSubstr("last:2: these are a 9x9's pencil marks"));
}

TEST_F(CanvasVerbs, EveryEngineTakesAPlainPuzzleAndOnlyFourCornersRefusesAGiant) {
  for (const std::string engine : {"tuned", "dlx", "sat", "4cs"}) {
    EXPECT_EQ(out("count --engine " + engine + " " + six_solutions), "6\n");
    EXPECT_EQ(out("count --engine " + engine + " ................"),
              engine == "4cs" ? "error\n" : "288\n");
  }
}

TEST_F(CanvasVerbs, DimacsHasOneModelForEachSolution) {
  // Few enough variables to try every assignment.
  const std::vector<std::string> text = split(out("convert --to dimacs 12343412........"));
  std::vector<std::vector<int>> clauses;
  int variables = 0;
  for (const std::string& line : text) {
    const std::vector<std::string> words = split(line, ' ');
    if (words[0] == "p") variables = std::stoi(words[2]);
    if (words[0] == "p" || words[0] == "c") continue;
    std::ranges::transform(words, std::back_inserter(clauses.emplace_back()),
                           [](auto& word) { return std::stoi(word); });
  }
  ASSERT_LT(variables, 20);
  EXPECT_THAT(text, ::testing::Contains("p cnf " + std::to_string(variables) + " " +
                                        std::to_string(clauses.size())));
  int models = 0;
  for (int values = 0; values < 1 << variables; ++values) {
    const auto holds = [&](int literal) {
      return literal != 0 && (literal > 0) == ((values >> (std::abs(literal) - 1) & 1) != 0);
    };
    models += std::ranges::all_of(clauses,
                                  [&](auto& clause) { return std::ranges::any_of(clause, holds); })
                  ? 1
                  : 0;
  }
  EXPECT_EQ(std::to_string(models) + "\n", out("count 12343412........"));
}

TEST_F(CanvasVerbs, AnswersSurviveAFaultThatEndsTheText) {
  const std::string samurai = out("convert $EXAMPLES/samurai.txt");
  write("long", samurai + std::string(600'000, '1') + "\n");
  const Ran ran = run("puzzlesmith check long");
  EXPECT_EQ(ran.out, "unique\n");
  EXPECT_THAT(ran.err, HasSubstr("long:2: the line is longer"));
}

TEST_F(CanvasVerbs, PlaceholdersAndVariantsKeepTheirPlaces) {
  std::string piped;
  std::string errors;
  for (int line = 0; line < 12; ++line) {
    piped += "multiple\n";
    errors += "error\n";
  }
  // Far enough down that the genre has been told already.
  const std::string samurai = out("convert $EXAMPLES/samurai.txt");
  std::string verdicts;
  for (int line = 0; line < 400; ++line) {
    piped += samurai;
    verdicts += "unique\n";
  }
  write("piped", piped + "variant 9x9; grid: " + unique + "; anti-knight\n" + samurai);
  EXPECT_EQ(out("check piped"), errors + verdicts + "error\nunique\n");
}

TEST_F(CanvasVerbs, WhatWouldOutgrowMemoryIsRefused) {
  write("empty", std::string(144 * 144, '.') + "\tlayout=144x144\n");
  EXPECT_THAT(run("puzzlesmith convert --to dimacs empty").err, HasSubstr("a million variables"));
  EXPECT_THAT(run("puzzlesmith render --pencil-marks empty -o marks.svg").err,
              HasSubstr("at most 300,000 pencil marks"));
}

TEST_F(CanvasVerbs, BadOptionsAreNamed) {
  for (const auto& [arguments, message] :
       {std::pair{"check --layout ninja", "--layout 'ninja': expected samurai"},
        {"check --engine fast", "--engine 'fast': expected one of"},
        {"check --limit 5", "only with --subgrids"},
        {"generate book.txt", "takes no input"},
        {"generate --interdependent", "only grids that overlap"},
        {"generate --layout shogun --symmetry full", "lacks that symmetry"}}) {
    const Ran ran = run(std::string("puzzlesmith ") + arguments);
    EXPECT_THAT(ran.err, HasSubstr(message));
    EXPECT_EQ(ran.status, 2);
  }
}

TEST_F(CanvasVerbs, TheExamplesAreWhatTheirNamesSay) {
  EXPECT_EQ(out("check $EXAMPLES/{samurai,x-samurai,sohei,giant}.txt | uniq -c"),
            "      4 unique\n");
}

}  // namespace
}  // namespace puzzlesmith::testing
