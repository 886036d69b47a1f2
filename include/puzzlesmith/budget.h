#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "puzzlesmith/isa.h"

namespace puzzlesmith {

using Seconds = std::chrono::duration<double>;

/// How far the work on one puzzle has come.
struct Progress {
  Seconds elapsed{};
  std::uint64_t solutions = 0;
  /// A few words for people, or nothing.
  std::string status{};
};

/// What a job may use. The default is no limit, every core and the best instruction set.
struct Budget {
  /// The time for each puzzle, from when the work on it starts.
  std::optional<Seconds> time{};
  /// Bytes of working memory. With little, a job uses fewer threads or a leaner, slower engine.
  std::optional<std::size_t> memory{};
  std::stop_token stop{};
  /// Called about ten times a second in a long job, from one of its threads at a time.
  std::function<void(const Progress&)> progress{};
  /// 0 means every core.
  unsigned threads = 0;
  /// One that the CPU lacks makes the job throw std::invalid_argument.
  Isa isa = best_isa();
};

}  // namespace puzzlesmith
