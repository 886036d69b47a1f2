#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "cli/settings.h"
#include "puzzlesmith/verdict.h"

namespace puzzlesmith::cli {

/// How a batch, or a whole run, has gone.
struct Totals {
  std::uint64_t records = 0;
  std::uint64_t bad_records = 0;
  /// Inputs that could not be read to their end, or held no puzzle.
  std::uint64_t failed_inputs = 0;
  std::uint64_t not_as_intended = 0;
  std::uint64_t undecided = 0;
  /// Those that the verb thought worth noting.
  std::array<std::uint64_t, static_cast<std::size_t>(Verdict::flawed) + 1> verdicts{};

  void note(Verdict verdict, std::uint64_t times = 1) {
    verdicts[static_cast<std::size_t>(verdict)] += times;
  }
  /// For a verb to which any solvable puzzle is as intended.
  void note_failure(Verdict verdict);

  /// The records for which a verb that makes puzzles has none.
  [[nodiscard]] std::uint64_t unmade() const {
    return verdicts[static_cast<std::size_t>(Verdict::none)] +
           verdicts[static_cast<std::size_t>(Verdict::unknown)];
  }

  Totals& operator+=(const Totals& other);
  [[nodiscard]] Exit exit_status() const;
  /// Such as "12 puzzles in 3 ms: 11 unique, 1 multiple".
  [[nodiscard]] std::string summary(Seconds elapsed) const;
};

}  // namespace puzzlesmith::cli
