#pragma once

// The board's answer, held against the software's. Solutions prove themselves, but `unique` and
// `none` say that something does not exist, and only a second search can confirm that.

#include <optional>

#include "fpga/board.h"
#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::fpga {

/// Throws InputError, with the reason, for a puzzle that no board takes.
[[nodiscard]] Grid grid_of(const sudoku::canvas::Puzzle& puzzle);

struct SoftwareAnswer {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::vector<Grid> solutions{};
  /// Only the 9x9 engine counts them.
  std::optional<std::uint64_t> guesses{};
  Seconds time{};
};

struct Trial {
  /// The board's, unless the software ran out of budget before it could confirm that.
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  Answer board{};
  std::optional<SoftwareAnswer> software{};
};

enum class Comparison { if_needed, always };

/// The board and the software each get the whole budget. Throws InputError if they disagree.
[[nodiscard]] Trial run_trial(Board& board, Question question, const Grid& puzzle,
                              Comparison comparison, const Budget& budget);

}  // namespace puzzlesmith::fpga
