#include "search/estimate.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/threads.h"

namespace puzzlesmith::search {
namespace {

constexpr std::size_t trials_in_round = 64;
constexpr std::size_t most_trials = 1024;
constexpr long double wanted_margin = 0.1L;
/// Student's t gives 2.66 for 99%. The rest allows for the trials' skew.
constexpr long double standard_errors = 3.1L;

Estimate interval_of(const std::vector<long double>& trials) {
  const auto size = static_cast<long double>(trials.size());
  const long double mean = std::accumulate(trials.begin(), trials.end(), 0.0L) / size;
  long double squares = 0;
  for (const long double trial : trials) {
    squares += (trial - mean) * (trial - mean);
  }
  const long double margin = standard_errors * std::sqrt(squares / (size - 1) / size);
  return {.solutions = mean, .low = mean - margin, .high = mean + margin};
}

bool is_narrow(const Estimate& estimate) {
  return estimate.high - estimate.solutions < wanted_margin * estimate.solutions;
}

}  // namespace

Estimate estimate_from(const Count& count) {
  const auto solutions = static_cast<long double>(count.solutions);
  if (!count.is_exact()) return {.solutions = solutions, .low = solutions, .cutoff = count.cutoff};
  return {.solutions = solutions, .low = solutions, .high = solutions, .exact = true};
}

Estimate estimate(const std::function<long double(Random&)>& trial, std::uint64_t known,
                  std::uint64_t seed, const Meter& meter) {
  const auto floor = static_cast<long double>(known);
  std::vector<long double> trials;
  Estimate result;
  do {
    const std::size_t first = trials.size();
    trials.resize(first + trials_in_round);
    run_in_parallel(meter.budget().threads, trials_in_round, [&](std::size_t index) {
      Random random(seed, first + index);
      trials[first + index] = trial(random);
    });
    if (meter.cutoff() != Cutoff::none) {
      return estimate_from({.solutions = known, .cutoff = meter.cutoff()});
    }
    result = interval_of(trials);
  } while (!is_narrow(result) && trials.size() < most_trials);

  // A sample that missed solutions already seen gives no upper bound.
  if (result.high < floor) return {.solutions = floor, .low = floor};
  result.solutions = std::max(result.solutions, floor);
  result.low = std::max(result.low, floor);
  return result;
}

}  // namespace puzzlesmith::search
