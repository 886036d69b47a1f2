#include "race.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <optional>
#include <stdexcept>

namespace puzzlesmith::bench {
namespace {

constexpr double shortest_lap = 0.05;

double now(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double time_of(const std::function<void()>& work, clockid_t clock) {
  const double start = now(clock);
  for (int runs = 1;; ++runs) {
    work();
    const double taken = now(clock) - start;
    if (taken >= shortest_lap) return taken / runs;
  }
}

}  // namespace

std::vector<double> race(const std::vector<Runner>& runners, int rounds) {
  std::vector<std::vector<double>> laps(runners.size());
  std::optional<std::uint64_t> answers;
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t runner = 0; runner < runners.size(); ++runner) {
      const Lap lap = runners[runner].run();
      if (answers.value_or(lap.answers) != lap.answers) {
        throw std::runtime_error(runners[runner].name + " disagrees with " + runners[0].name);
      }
      answers = lap.answers;
      laps[runner].push_back(lap.seconds);
    }
  }
  std::vector<double> medians;
  for (std::vector<double>& times : laps) {
    std::ranges::sort(times);
    medians.push_back(times[times.size() / 2]);
  }
  return medians;
}

std::string figure(double value, std::string_view unit) {
  if (!std::isfinite(value) || value == 0) return "-";
  const int decimals = std::max(0, 2 - static_cast<int>(std::floor(std::log10(value))));
  return fmt::format("{:.{}f}{}", value, decimals, unit);
}

double cpu_now() {
  return now(CLOCK_PROCESS_CPUTIME_ID);
}

double cpu_time_of(const std::function<void()>& work) {
  return time_of(work, CLOCK_PROCESS_CPUTIME_ID);
}

double wall_time_of(const std::function<void()>& work) {
  return time_of(work, CLOCK_MONOTONIC);
}

}  // namespace puzzlesmith::bench
