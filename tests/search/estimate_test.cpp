#include "search/estimate.h"

#include <gtest/gtest.h>

#include <cmath>

namespace puzzlesmith::testing {
namespace {

/// Ways to climb stairs one or two at a time: a lopsided tree, with a Fibonacci number of leaves.
struct Stairs {
  int left;
  float freedom;
};

int climb(const Stairs& stairs, std::vector<Stairs>& open) {
  for (const int left : {stairs.left - 1, stairs.left - 2}) {
    if (left > 0) open.push_back({left, static_cast<float>(left)});
  }
  return stairs.left <= 2 ? 1 : 0;
}

Estimate estimate_climbs(int stairs, const Budget& budget = {}) {
  Meter meter(budget);
  const auto trial = [&](Random& random) {
    return search::descend(Stairs{stairs, 0}, climb, random, meter);
  };
  return search::estimate(trial, 0, 1, meter);
}

TEST(Estimate, IsExactForATreeThatFitsThePopulation) {
  const Estimate estimate = estimate_climbs(10);
  EXPECT_EQ(estimate.low, 89);
  EXPECT_EQ(estimate.high, 89);
}

TEST(Estimate, BracketsAHugeTreeNarrowly) {
  const Estimate estimate = estimate_climbs(89);
  EXPECT_LT(estimate.low, 2880067194370816120.0L);
  EXPECT_GT(estimate.high, 2880067194370816120.0L);
  EXPECT_LT(estimate.high / estimate.low, 1.25);
}

TEST(Estimate, GivesNoUpperBoundWhenStopped) {
  std::stop_source stop;
  stop.request_stop();
  const Estimate estimate = estimate_climbs(89, {.stop = stop.get_token()});
  EXPECT_EQ(estimate.cutoff, Cutoff::stop);
  EXPECT_TRUE(std::isinf(estimate.high));
}

TEST(Estimate, NeverFallsBelowTheSolutionsSeen) {
  const Budget budget;
  const Estimate estimate = search::estimate([](Random&) { return 0.0L; }, 500, 1, Meter(budget));
  EXPECT_EQ(estimate.low, 500);
  EXPECT_TRUE(std::isinf(estimate.high));
}

}  // namespace
}  // namespace puzzlesmith::testing
