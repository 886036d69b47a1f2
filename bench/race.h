#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace puzzlesmith::bench {

struct Lap {
  double seconds = 0;
  /// A digest of the answers. Every runner in a race must give the same.
  std::uint64_t answers = 0;
};

struct Runner {
  std::string name;
  std::function<Lap()> run;
};

/// Runs them in turn, round after round, and gives each one's median time. Throws
/// std::runtime_error if their answers differ.
[[nodiscard]] std::vector<double> race(const std::vector<Runner>& runners, int rounds);

/// To three significant digits, or a dash if it is missing.
[[nodiscard]] std::string figure(double value, std::string_view unit = "");

[[nodiscard]] double cpu_now();
/// The CPU time, on all threads, for one run of the work. Short work is repeated.
[[nodiscard]] double cpu_time_of(const std::function<void()>& work);
[[nodiscard]] double wall_time_of(const std::function<void()>& work);

}  // namespace puzzlesmith::bench
