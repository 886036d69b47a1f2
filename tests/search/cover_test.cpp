#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "core/random.h"
#include "search/cover/annealer.h"
#include "search/cover/dancing_links.h"
#include "search/cover/learning.h"
#include "search/cover/sampling.h"
#include "search/cover/sat.h"

namespace puzzlesmith::testing {
namespace {

using namespace search;
using Covers = std::multiset<std::vector<int>>;
using Method = Tally (*)(const CoverProblem&, const CoverGoal&);

Tally by_sat(const CoverProblem& problem, const CoverGoal& goal) {
  return SatCover(problem).search(goal);
}

constexpr std::array<Method, 3> methods{dance, search_by_learning, by_sat};

/// Ranks and files are primary, and diagonals secondary.
CoverProblem queens(int size) {
  CoverProblem problem{.primary_items = 2 * size, .items = 6 * size};
  for (int square = 0; square < size * size; ++square) {
    const int rank = square / size;
    const int file = square % size;
    problem.options.add(
        std::array{rank, size + file, 2 * size + rank + file, 5 * size + rank - file});
  }
  return problem;
}

bool is_cover(const CoverProblem& problem, std::span<const int> options) {
  std::vector<int> uses(problem.items);
  for (const int option : options) {
    for (const int item : problem.options[option]) {
      ++uses[item];
    }
  }
  return std::ranges::max(uses) <= 1 &&
         std::count(uses.begin(), uses.begin() + problem.primary_items, 0) == 0;
}

Covers covers_by(Method method, const CoverProblem& problem) {
  Covers found;
  const std::function<bool(std::span<const int>)> visit = [&](std::span<const int> options) {
    std::vector<int> sorted(options.begin(), options.end());
    std::ranges::sort(sorted);
    found.insert(sorted);
    return true;
  };
  const Tally tally = method(problem, {.visit = &visit});
  EXPECT_EQ(tally.solutions, found.size());
  EXPECT_FALSE(tally.cut_short);
  return found;
}

TEST(ExactCover, EveryMethodFindsWhatTryingAllSubsetsFinds) {
  Random random(20);
  for (int round = 0; round < 300; ++round) {
    CoverProblem problem{.primary_items = 5, .items = 8};
    for (int option = 0; option < 12; ++option) {
      const std::set items{static_cast<int>(random.below(5)), static_cast<int>(random.below(8)),
                           static_cast<int>(random.below(8))};
      problem.options.add(
          std::vector(items.begin(), std::next(items.begin(), 1 + random.below(items.size()))));
    }
    Covers expected;
    for (unsigned subset = 0; subset < 1U << 12; ++subset) {
      std::vector<int> options(12);
      std::iota(options.begin(), options.end(), 0);
      std::erase_if(options, [&](int option) { return (subset >> option & 1) == 0; });
      if (is_cover(problem, options)) expected.insert(options);
    }
    for (const Method method : methods) {
      ASSERT_EQ(covers_by(method, problem), expected);
    }
  }
}

TEST(ExactCover, SecondaryItemsGiveTheQueensCounts) {
  for (const Method method : methods) {
    EXPECT_EQ(method(queens(3), {}).solutions, 0);
    EXPECT_EQ(method(queens(8), {}).solutions, 92);
    EXPECT_EQ(method(queens(20), {.limit = 3}).solutions, 3);
  }
  // Enough conflicts for restarts, and for forgetting clauses between solutions.
  EXPECT_EQ(covers_by(search_by_learning, queens(11)), covers_by(dance, queens(11)));
}

TEST(ExactCover, NothingToCoverHasOneSolution) {
  for (const Method method : methods) {
    EXPECT_EQ(covers_by(method, {}), Covers{{}});
  }
}

TEST(ExactCover, ASearchOutOfTimeIsCutShort) {
  for (const Method method : methods) {
    const Budget budget{.time = Seconds(0.02)};
    Meter meter(budget);
    EXPECT_TRUE(method(queens(24), {.meter = &meter}).cut_short);
  }
}

TEST(ExactCover, SatForgetsOneSearchsAssumptionsAndSolutionsInTheNext) {
  SatCover sat(queens(8));
  EXPECT_EQ(sat.search({}, std::array{0}).solutions, 4);
  EXPECT_EQ(sat.search({}, {}, std::array{0}).solutions, 88);
  EXPECT_EQ(sat.search({}).solutions, 92);
}

TEST(ExactCover, TheAnnealerGivesOnlyCovers) {
  const CoverProblem problem = queens(12);
  std::vector<int> open(problem.options.size());
  std::iota(open.begin(), open.end(), 0);
  Annealer annealer(problem, open);
  for (int found = 0; found < 20; ++found) {
    EXPECT_TRUE(is_cover(problem, annealer.run(100'000'000).value_or(std::vector<int>{})));
  }
  EXPECT_FALSE(Annealer(queens(3), {0, 1, 2, 3, 4, 5, 6, 7, 8}).run(100'000));
}

TEST(ExactCover, SamplingBracketsTheCountOfFourteenQueens) {
  const Budget budget;
  Meter meter(budget);
  const Estimate estimate = sample_covers(queens(14), 0, 1, meter);
  EXPECT_LT(estimate.low, 365596);
  EXPECT_GT(estimate.high, 365596);
  EXPECT_LT(estimate.high / estimate.low, 1.25);
}

}  // namespace
}  // namespace puzzlesmith::testing
