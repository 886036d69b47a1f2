#include <gmock/gmock.h>

#include <set>

#include "puzzlesmith/sudoku/minlex.h"
#include "puzzlesmith/sudoku/text.h"
#include "support/plain_solver.h"
#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using BreedingSudoku = Shell;

const std::string breed_sudoku = "puzzlesmith evolve --genre sudoku --store sets.db ";

std::vector<std::string> fields_of_best(const Ran& ran) {
  return split(split(ran.out).at(0), '\t');
}

TEST_F(BreedingSudoku, MembersAreUniqueDifferentAndTrulyCounted) {
  const auto early = fields_of_best(run(breed_sudoku + "--fitness clues --evaluations 4"));
  const auto late =
      fields_of_best(run("puzzlesmith evolve --resume 1 --store sets.db "
                         "--evaluations 300"));
  EXPECT_LT(std::stoi(late.at(2)), std::stoi(early.at(2)));
  const std::vector<std::string> members =
      split(run("puzzlesmith sets members 1 --store sets.db").out);
  std::set<sudoku::Grid> forms;
  for (const std::string& member : members) {
    const std::vector<std::string> fields = split(member, '\t');
    const sudoku::Puzzle puzzle = sudoku::parse(fields[0]);
    EXPECT_EQ(plain_solutions(puzzle, 2).size(), 1U);
    EXPECT_EQ(81 - std::ranges::count(fields[0], '.'), std::stoi(fields[2]));
    forms.insert(sudoku::minlex(puzzle.clues()));
  }
  EXPECT_EQ(forms.size(), 50U);
}

TEST_F(BreedingSudoku, RatingsRiseAndAreThoseOfRateOnAnyThreads) {
  const Ran ran = run(breed_sudoku + "--evaluations 80 --threads 1");
  EXPECT_EQ(run(breed_sudoku + "--evaluations 80 --threads 3").out, ran.out);
  const double rating = std::stod(fields_of_best(ran).at(1));
  EXPECT_GE(rating, 8.5);
  write("best", ran.out);
  EXPECT_EQ(std::stod(run("puzzlesmith rate best").out), rating);
}

TEST_F(BreedingSudoku, OnlyAFreshChaosRatingIsReported) {
  write("start", unique);
  const Ran ran = run(breed_sudoku + "--fitness chaos --from start --evaluations 1");
  const std::vector<std::string> best = fields_of_best(ran);
  ASSERT_EQ(best.size(), 4U) << ran.err;
  EXPECT_EQ(best[0], unique);
  EXPECT_LE(std::stod(best[3]) - std::stod(best[2]), 0.125);
  EXPECT_NEAR(std::stod(best[1]), std::stod(run("puzzlesmith rate --scale chaos start").out), 0.15);
}

TEST_F(BreedingSudoku, ASamuraiPipesIntoCheck) {
  const std::string samurai = "puzzlesmith evolve --genre samurai --no-store --evaluations 12";
  EXPECT_EQ(run(samurai + " | puzzlesmith check").out, "unique\n");
  EXPECT_THAT(run(samurai + " --fitness chaos").err, ::testing::HasSubstr("only plain 9x9"));
}

TEST_F(BreedingSudoku, OpensTheStoredExampleOfEachFitness) {
  const std::string store = " --store sets.db";
  ASSERT_EQ(run("cp " PUZZLESMITH_SOURCE_DIR "/tests/store/format-3-sudoku.db sets.db").status, 0);
  for (const std::string set : {"1", "2", "3"}) {
    EXPECT_EQ(run("puzzlesmith sets members " + set + store + " | puzzlesmith check").out,
              set == "2" ? "unique\n" : "unique\nunique\n");
    const Ran ran = run("puzzlesmith sets export " + set + store + " | puzzlesmith sets import" +
                        store + " && puzzlesmith evolve --evaluations 1 --resume " + set + store);
    EXPECT_EQ(ran.status, 0) << ran.err;
  }
}

TEST_F(BreedingSudoku, FoundersAndImportsAreChecked) {
  write("start", lines({unique, six_solutions}));
  EXPECT_THAT(run(breed_sudoku + "--from start").err,
              ::testing::HasSubstr("line 2: it does not have exactly one solution"));
  const Ran forged =
      run(breed_sudoku + "--fitness clues --evaluations 4 >best; puzzlesmith sets export 1 " +
          "--store sets.db | sed 's/^tiebreak: .*/tiebreak: 16/' | puzzlesmith sets import - " +
          "--store sets.db");
  EXPECT_THAT(forged.err, ::testing::HasSubstr("its clues are miscounted"));
}

}  // namespace
}  // namespace puzzlesmith::testing
