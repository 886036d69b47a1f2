#include "sudoku/kernel/kernel.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <string>
#include <thread>

#include "puzzlesmith/sudoku/text.h"
#include "search/cover/sat.h"
#include "support/plain_solver.h"
#include "support/puzzles.h"

namespace puzzlesmith::sudoku::wide {
extern const Kernel kernel;
}

namespace puzzlesmith::testing {
namespace {

using namespace sudoku;

class Engines : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() == "wide") kernel_ = &wide::kernel;
    for (const Isa isa : supported_isas()) {
      if (GetParam() == to_string(isa)) kernel_ = &kernel_for(isa);
    }
    if (kernel_ == nullptr) GTEST_SKIP() << "This CPU lacks " << GetParam();
  }

  [[nodiscard]] const Kernel& kernel() const { return *kernel_; }

  void expect_batch_agrees(const std::vector<Grid>& grids, std::uint64_t limit, int threads) const {
    std::vector<Tally> tallies(grids.size(), {.cut_short = true});
    std::vector<Grid> solutions(grids.size());
    Batch batch{.puzzles = grids, .tallies = tallies, .solutions = solutions, .limit = limit};
    std::vector<std::jthread> workers(threads);
    std::ranges::generate(workers,
                          [&] { return std::jthread([&] { kernel().search_batch(batch); }); });
    workers.clear();
    for (std::size_t index = 0; index < grids.size(); ++index) {
      const Puzzle puzzle(grids[index]);
      ASSERT_FALSE(tallies[index].cut_short);
      ASSERT_EQ(tallies[index].solutions, plain_solutions(puzzle, limit).size())
          << to_string(puzzle);
      ASSERT_EQ(tallies[index].solutions > 0, is_solution(solutions[index], puzzle));
    }
  }

  [[nodiscard]] std::vector<Grid> listed_by_lanes(const Grid& grid, std::uint32_t stall_steps,
                                                  const Budget& budget = {}) const {
    std::vector<Grid> found;
    const Visitor visit = [&](const Grid& solution) {
      found.push_back(solution);
      return true;
    };
    Meter meter(budget);
    Tally tally{.cut_short = true};
    Batch batch{.puzzles = {&grid, 1},
                .tallies = {&tally, 1},
                .visit = &visit,
                .meter = &meter,
                .stall_steps = stall_steps};
    kernel().search_batch(batch);
    EXPECT_EQ(tally.solutions, found.size());
    EXPECT_EQ(tally.cut_short, budget.stop.stop_requested());
    std::ranges::sort(found);
    return found;
  }

  /// Compares the solutions themselves, if there are fewer than the limit.
  void expect_solo_agrees(const Puzzle& puzzle, std::uint64_t limit) const {
    const std::vector<Grid> expected = plain_solutions(puzzle, limit);
    std::vector<Grid> found(limit);
    const Tally tally = kernel().search(puzzle.marks(), {.limit = limit, .kept = found});
    ASSERT_FALSE(tally.cut_short);
    ASSERT_EQ(tally.solutions, expected.size()) << to_string(puzzle);
    found.resize(tally.solutions);
    std::ranges::sort(found);
    EXPECT_TRUE(found.size() == limit || found == expected);
    EXPECT_EQ(std::ranges::adjacent_find(found), found.end());
    EXPECT_TRUE(std::ranges::all_of(found, [&](auto& grid) { return is_solution(grid, puzzle); }));
  }

 private:
  const Kernel* kernel_ = nullptr;
};

std::vector<Grid> random_grids(Random& random, std::size_t size) {
  std::vector<Grid> grids(size);
  std::ranges::generate(grids, [&] { return random_grid(random); });
  return grids;
}

TEST_P(Engines, LanesAgreeWithThePlainSolverAtOddBatchSizes) {
  Random random(1);
  for (const std::size_t size : {0, 1, 2, 7, 31, 33, 127, 129, 255, 257, 511, 512, 513, 1031}) {
    for (const std::uint64_t limit : {1, 2, 37}) {
      expect_batch_agrees(random_grids(random, size), limit, 1);
    }
  }
}

TEST_P(Engines, ThreadsShareOneBatch) {
  Random random(2);
  expect_batch_agrees(random_grids(random, 3001), 5, 3);
}

TEST_P(Engines, LanesListEachSolutionOnceEvenIfTheyStall) {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    const Grid grid = random_clues(random, 27 + round % 8);
    const std::vector<Grid> expected = plain_solutions(Puzzle(grid), unlimited);
    for (const std::uint32_t stall_steps : {2048, 7, 2}) {
      EXPECT_EQ(listed_by_lanes(grid, stall_steps), expected);
    }
  }
}

// Such puzzles are too hard for the plain solver.
TEST_P(Engines, ASoloSearchThatStallsAgreesWithASatSolver) {
  Random random(11);
  int stalled = 0;
  for (int round = 0; round < 1500; ++round) {
    Marks marks{};
    search::CoverProblem cover{.primary_items = 324, .items = 324};
    for (int option = 0; option < 729; ++option) {
      if (random.below(100) < 40) continue;
      const int cell = option / 9;
      const int digit = option % 9;
      marks[cell] |= only(digit + 1);
      cover.options.add(std::array{cell, 81 + cell / 9 * 9 + digit, 162 + cell % 9 * 9 + digit,
                                   243 + (cell / 27 * 3 + cell % 9 / 3) * 9 + digit});
    }
    std::uint64_t guesses = 0;
    const Tally tally = kernel().search(marks, {.limit = 20, .guesses = &guesses});
    if (guesses < 1000 || tally.solutions == 20) continue;
    ++stalled;
    EXPECT_EQ(tally.solutions, search::SatCover(cover).search({.limit = 20}).solutions) << round;
  }
  EXPECT_GE(stalled, 10);
}

TEST_P(Engines, StoppedLanesAreCutShort) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_TRUE(listed_by_lanes({}, 2048, {.stop = stop.get_token()}).empty());
}

TEST_P(Engines, LanesNoticeADigitAboveNineInAnyCell) {
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    Grid grid{};
    grid[cell] = 10 + cell * 3;
    Tally tally;
    Batch batch{.puzzles = {&grid, 1}, .tallies = {&tally, 1}, .limit = 1};
    kernel().search_batch(batch);
    EXPECT_TRUE(batch.has_bad_digit) << cell;
  }
}

TEST_P(Engines, SoloAgreesWithThePlainSolver) {
  Random random(4);
  for (int round = 0; round < 1500; ++round) {
    expect_solo_agrees(Puzzle(random_grid(random)), 1 + random.below(40));
    expect_solo_agrees(Puzzle(random_marks(random)), 1 + random.below(40));
  }
}

struct Solved {
  Marks marks;
  std::vector<Grid> solutions;
};

/// Pencil marks that leave large subtrees with no solution between those that have some.
std::vector<Solved> barren_puzzles() {
  Random random(13);
  std::vector<Solved> puzzles;
  while (puzzles.size() < 3) {
    Marks marks;
    std::ranges::generate(marks, [&] {
      DigitSet digits = 0;
      while (std::popcount(digits) < 4) {
        digits = random.below(all_digits + 1) & (random.below(512) | random.below(512));
      }
      return digits;
    });
    std::uint64_t guesses = 0;
    const Tally tally =
        kernel_for(best_isa()).search(marks, {.limit = 20, .patience = 6000, .guesses = &guesses});
    if (tally.cut_short || guesses < 3000 || tally.solutions < 3 || tally.solutions == 20) continue;
    puzzles.push_back({marks, plain_solutions(Puzzle(marks), unlimited)});
  }
  return puzzles;
}

TEST(Solo, LosesAndRepeatsNothingWhenItStartsAgain) {
  for (const auto& [marks, solutions] : barren_puzzles()) {
    for (const Isa isa : supported_isas()) {
      std::vector<Grid> found(100);
      found.resize(kernel_for(isa).search(marks, {.limit = found.size(), .kept = found}).solutions);
      std::ranges::sort(found);
      EXPECT_EQ(found, solutions);
    }
  }
}

TEST_P(Engines, SoloIsCutShortWhenItsPatienceRunsOut) {
  const Tally tally = kernel().search(Puzzle().marks(), {.patience = 1000});
  EXPECT_TRUE(tally.cut_short);
  EXPECT_GT(tally.solutions, 0);
}

TEST_P(Engines, SparseGridsNeedFewGuesses) {
  for (const auto& [text, solutions] : {std::pair{buried_conflict, 0}, {buried_solutions, 2}}) {
    const Tally tally = kernel().search(parse(text).marks(), {.limit = 2, .patience = 200});
    EXPECT_FALSE(tally.cut_short);
    EXPECT_EQ(tally.solutions, solutions);
  }
}

INSTANTIATE_TEST_SUITE_P(Sudoku, Engines, ::testing::Values("scalar", "wide", "avx2", "avx512"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace puzzlesmith::testing
