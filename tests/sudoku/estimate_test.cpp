#include "sudoku/solve/estimate.h"

#include <gtest/gtest.h>

#include "puzzlesmith/sudoku.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using namespace sudoku;

bool covers(const Estimate& estimate, long double count) {
  return estimate.low <= count && count <= estimate.high;
}

TEST(EstimateCount, BracketsTheNumberOfAllGrids) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Estimate estimate = estimate_count(Puzzle(), seed);
    EXPECT_TRUE(covers(estimate, 6670903752021072936960.0L)) << seed;
    EXPECT_LT(estimate.high / estimate.low, 1.25);
    EXPECT_FALSE(estimate.exact);
  }
}

TEST(EstimateCount, IntervalsCoverKnownCountsAsOftenAsTheyClaim) {
  constexpr int trials = 300;
  Random random(9);
  int misses = 0;
  for (int trial = 0; trial < trials;) {
    const Puzzle puzzle(random_clues(random, 21));
    const Count known = count(puzzle, 500'000);
    if (known.at_limit || known.solutions < 20'000) continue;
    const Budget budget;
    Meter meter(budget);
    const Estimate estimate = sample_count(puzzle, 0, trial++, meter);
    ASSERT_LT(estimate.low, estimate.high);
    ASSERT_LT(estimate.high / estimate.low, 1.25);
    misses += covers(estimate, known.solutions) ? 0 : 1;
  }
  EXPECT_LE(misses, trials * (1 - Estimate::confidence));
}

TEST(EstimateCount, CountsWhenThatIsQuick) {
  for (const auto& [text, solutions] : {std::pair{six_solutions, 6}, {twin_clues, 0}}) {
    const Estimate estimate = estimate_count(parse(text));
    EXPECT_TRUE(estimate.exact);
    EXPECT_EQ(estimate.low, solutions);
    EXPECT_EQ(estimate.high, solutions);
  }
}

TEST(EstimateCount, DependsOnTheSeedAlone) {
  const Puzzle puzzle = parse(buried_solutions);
  const long double expected = estimate_count(puzzle, 7).solutions;
  for (const Isa isa : supported_isas()) {
    EXPECT_EQ(estimate_count(puzzle, 7, {.threads = 1, .isa = isa}).solutions, expected);
  }
  EXPECT_NE(estimate_count(puzzle, 8).solutions, expected);
}

}  // namespace
}  // namespace puzzlesmith::testing
