#include <gmock/gmock.h>

#include <algorithm>

#include "puzzlesmith/sudoku.h"
#include "support/plain_solver.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using namespace sudoku;
using ::testing::ElementsAre;

const Budget brief{.time = Seconds(0.02)};
/// With 1,004,616 solutions, as tdoku also finds.
const Puzzle million =
    parse("..7.8.9...8.3.7......4...7..9.8.............5..............81...6.51.4...417.9...");

Puzzle only_cells(const Puzzle& puzzle, const std::vector<Cell>& cells) {
  Marks marks = Puzzle().marks();
  for (const Cell cell : cells) {
    marks[cell.index()] = puzzle.marks()[cell.index()];
  }
  return Puzzle(marks);
}

TEST(Check, IsRightOnInputsThatBrokeOtherSolvers) {
  for (const Isa isa : supported_isas()) {
    const Budget budget{.isa = isa};
    EXPECT_EQ(check(parse(twin_clues), budget).verdict, Verdict::none);
    EXPECT_EQ(check(parse(crowded_twins), budget).verdict, Verdict::none);
    EXPECT_EQ(count(parse(six_solutions), unlimited, budget), Count{.solutions = 6});
    EXPECT_EQ(check(parse(buried_conflict), budget).verdict, Verdict::none);
    EXPECT_EQ(check(parse(buried_solutions), budget).verdict, Verdict::multiple);

    std::vector<Grid> grids;
    for (int copy = 0; copy < 100; ++copy) {
      for (const auto& text :
           {twin_clues, crowded_twins, six_solutions, buried_conflict, buried_solutions}) {
        grids.push_back(parse(text).clues());
      }
    }
    const std::vector<Count> counts = count_each(grids, 7, budget);
    for (std::size_t index = 0; index < counts.size(); ++index) {
      EXPECT_EQ(counts[index].solutions, (std::array{0, 0, 6, 0, 7}[index % 5]));
    }
  }
}

TEST(Check, GivesTheSolutionOfAUniquePuzzle) {
  const Result result = check(parse(unique));
  EXPECT_EQ(result.verdict, Verdict::unique);
  EXPECT_THAT(result.solutions, ElementsAre(parse(its_solution).clues()));
  EXPECT_TRUE(result.differing_cells().empty());
}

TEST(Check, GivesTwoSolutionsAndExactlyWhereTheyDiffer) {
  const Result result = check(parse(six_solutions));
  ASSERT_EQ(result.solutions.size(), 2);
  EXPECT_TRUE(is_solution(result.solutions[0], parse(six_solutions)));
  EXPECT_TRUE(is_solution(result.solutions[1], parse(six_solutions)));
  Grid patched = result.solutions[0];
  for (const Cell cell : result.differing_cells()) {
    EXPECT_NE(patched[cell.index()], result.solutions[1][cell.index()]);
    patched[cell.index()] = result.solutions[1][cell.index()];
  }
  EXPECT_EQ(patched, result.solutions[1]);
  EXPECT_GE(result.differing_cells().size(), 4);
}

TEST(Check, BlamesARepeatedClueBeforeAnythingElse) {
  EXPECT_THAT(check(parse(crowded_twins)).conflict, ElementsAre(Cell{0, 1}, Cell{0, 2}));
}

TEST(Check, ConflictsHaveNoSolutionAndNoNeedlessClue) {
  Random random(5);
  int subtle = 0;
  for (int round = 0; round < 500; ++round) {
    const Puzzle puzzle =
        round % 5 == 0 ? Puzzle(random_marks(random)) : Puzzle(random_grid(random));
    const Result result = check(puzzle);
    ASSERT_EQ(result.verdict == Verdict::none, plain_solutions(puzzle, 1).empty());
    if (result.verdict != Verdict::none) continue;
    subtle += result.conflict.size() > 2 ? 1 : 0;
    // The plain solver can take hours to refute so few clues.
    EXPECT_EQ(count(only_cells(puzzle, result.conflict), 1), Count{});
    for (const Cell dropped : result.conflict) {
      std::vector<Cell> rest = result.conflict;
      std::erase(rest, dropped);
      const Puzzle relaxed = only_cells(puzzle, rest);
      EXPECT_TRUE(is_solution(solve(relaxed).grid.value_or(Grid{}), relaxed));
    }
  }
  EXPECT_GT(subtle, 20);
}

TEST(Candidates, AreTheDigitsOfAllSolutions) {
  Random random(6);
  for (int round = 0; round < 150; ++round) {
    const Puzzle puzzle =
        round % 2 == 0 ? Puzzle(random_marks(random)) : Puzzle(random_clues(random, 32));
    const std::vector<Grid> solutions = plain_solutions(puzzle, unlimited);
    Marks expected{};
    for (const Grid& solution : solutions) {
      for (std::size_t cell = 0; cell < cell_count; ++cell) {
        expected[cell] |= only(solution[cell]);
      }
    }
    const Candidates candidates = find_candidates(puzzle);
    EXPECT_EQ(candidates.marks, expected);
    EXPECT_EQ(candidates.verdict, Count{.solutions = solutions.size()}.verdict());
  }
  EXPECT_EQ(find_candidates(Puzzle()).marks, Puzzle().marks());
}

TEST(Count, IsTheSameWhateverTheThreadsMemoryAndInstructionSet) {
  for (const Isa isa : supported_isas()) {
    for (const unsigned threads : {1, 2}) {
      EXPECT_EQ(count(million, unlimited, {.threads = threads, .isa = isa}),
                Count{.solutions = 1004616});
    }
  }
  EXPECT_EQ(count(million, unlimited, {.memory = 1000}), Count{.solutions = 1004616});
}

TEST(Count, SplitsPencilMarksAmongThreadsWithoutLoss) {
  Marks with = million.marks();
  Marks without = with;
  with[0] = only(1) | only(2);
  without[0] &= ~with[0];
  const std::uint64_t larger = count(Puzzle(without)).solutions;
  EXPECT_GT(larger, 200'000);
  EXPECT_EQ(count(Puzzle(with)).solutions + larger, 1004616);
}

TEST(Count, StopsExactlyAtItsLimitOnEitherSideOfEachChangeOfMethod) {
  const std::vector<Grid> many(30, million.clues());
  for (const std::uint64_t limit : {1, 63, 64, 65, 1023, 1024, 1025, 200'000, 200'001, 1004616}) {
    const Count expected{.solutions = limit, .at_limit = true};
    EXPECT_EQ(count(million, limit), expected);
    if (limit < 2000) {
      EXPECT_THAT(count_each(many, limit), ::testing::Each(expected));
    }
  }
  EXPECT_EQ(count(million, 1004617), Count{.solutions = 1004616});
}

TEST(Count, CannotCallAPuzzleUniqueAtALimitOfOne) {
  EXPECT_EQ(count(parse(unique), 1).verdict(), Verdict::unknown);
}

TEST(CountEach, KeepsOrderAcrossBatches) {
  Random random(7);
  std::vector<Grid> grids(101);
  std::ranges::generate(grids, [&] { return random_grid(random); });
  while (grids.size() < 40'000) {
    grids.push_back(grids[grids.size() - 101]);
  }
  std::vector<Grid> solutions(grids.size());
  const std::vector<Count> counts = count_each(grids, 3, {}, solutions);
  for (std::size_t index = 0; index < grids.size(); ++index) {
    const Puzzle puzzle(grids[index]);
    ASSERT_EQ(counts[index].solutions,
              index < 101 ? plain_solutions(puzzle, 3).size() : counts[index - 101].solutions);
    ASSERT_EQ(counts[index].solutions > 0, is_solution(solutions[index], puzzle));
  }
}

TEST(CountEach, GivesEachPuzzleItsOwnTime) {
  std::vector<Grid> grids(60, parse(six_solutions).clues());
  grids[3] = {};
  const std::vector<Count> counts = count_each(grids, unlimited, brief);
  EXPECT_EQ(counts[3].cutoff, Cutoff::time);
  EXPECT_EQ(std::ranges::count(counts, Count{.solutions = 6}), 59);
}

TEST(ForEachSolution, ShowsEachOnceAndMaySolveFromWithin) {
  Random random(8);
  for (int round = 0; round < 30; ++round) {
    const Puzzle puzzle(random_clues(random, 28 + round % 10));
    std::vector<Grid> found;
    const Count total = for_each_solution(puzzle, [&](const Grid& solution) {
      found.push_back(solution);
      return found.size() % 100 != 0 || count(million, 100).at_limit;
    });
    std::ranges::sort(found);
    EXPECT_EQ(found, plain_solutions(puzzle, unlimited));
    EXPECT_EQ(total, Count{.solutions = found.size()});
  }
}

TEST(ForEachSolution, ShowsNoMoreOnceTheVisitorHasEnough) {
  for (const Puzzle& puzzle : {parse(six_solutions), Puzzle()}) {
    std::uint64_t shown = 0;
    const Count total = for_each_solution(puzzle, [&](const Grid&) { return ++shown < 3; });
    EXPECT_EQ(shown, 3);
    EXPECT_EQ(total, (Count{.solutions = 3, .at_limit = true}));
  }
}

TEST(Budget, ASearchCutShortIsNeverExact) {
  EXPECT_EQ(count(Puzzle(), unlimited, brief).cutoff, Cutoff::time);
  EXPECT_EQ(for_each_solution(
                Puzzle(), [](const Grid&) { return true; }, brief)
                .cutoff,
            Cutoff::time);

  std::stop_source stop;
  stop.request_stop();
  const Budget stopped{.stop = stop.get_token()};
  EXPECT_EQ(find_candidates(parse(unique), stopped).verdict, Verdict::unknown);
  EXPECT_EQ(estimate_count(Puzzle(), 0, stopped).cutoff, Cutoff::stop);
  for (const Count& count : count_each(std::vector(100, parse(unique).clues()), 2, stopped)) {
    EXPECT_EQ(count.verdict(), Verdict::unknown);
  }
}

TEST(Budget, ProgressIsReportedAndCanStopTheCount) {
  std::stop_source stop;
  std::uint64_t reported = 0;
  const auto report = [&](const Progress& progress) {
    reported = progress.solutions;
    if (reported > 0) stop.request_stop();
  };
  const Count total = count(Puzzle(), unlimited, {.stop = stop.get_token(), .progress = report});
  EXPECT_EQ(total.cutoff, Cutoff::stop);
  EXPECT_GE(total.solutions, reported);
}

TEST(Arguments, ThatMakeNoSenseAreRefused) {
  EXPECT_THROW(Puzzle(Grid{10}), std::invalid_argument);
  EXPECT_THROW(Puzzle(Marks{512}), std::invalid_argument);
  EXPECT_THROW((void)count(Puzzle(), 0), std::invalid_argument);
  for (const std::size_t size : {1, 100}) {
    EXPECT_THROW((void)count_each(std::vector(size, Grid{17}), 2), std::invalid_argument);
  }
  std::vector<Grid> too_few(1);
  EXPECT_THROW((void)count_each(std::vector<Grid>(2), 2, {}, too_few), std::invalid_argument);
}

}  // namespace
}  // namespace puzzlesmith::testing
