#pragma once

// Both of these end after a fixed amount of work, so their answers are the same on every machine.

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/nonogram/puzzle.h"
#include "puzzlesmith/nonogram/rate.h"

namespace puzzlesmith::nonogram {

struct RepairOptions {
  /// Uniqueness is not enough: line logic must find the picture.
  bool is_line_solvable = false;
  std::uint64_t seed = 0;
  /// So many times the usual work.
  std::uint64_t effort = 1;
};

struct Repair {
  /// `unique`; `none` if there is neither a goal nor a solution to start from; or `unknown`.
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  /// Its goal is its solution.
  Puzzle puzzle{};
  /// The cells that have another colour now.
  std::vector<Cell> flips{};
  /// It is proved that no fewer flips would do.
  bool is_smallest = false;
};

/// Changes as few cells as it can of the goal or, if there is none, of the first solution. The
/// clues are then those of the new picture.
[[nodiscard]] Repair repair(const Puzzle& puzzle, const RepairOptions& options = {},
                            const Budget& budget = {});

struct Design {
  int width = 15;
  int height = 15;
  /// Besides the background.
  int colours = 1;
  /// About what percentage of the cells are filled, from 10 to 90. The default suits the rating.
  std::optional<int> density{};
  /// The ratings wanted, in tenths. The default is all that line logic solves.
  int easiest = 10;
  int hardest = 39;
};

struct Generated {
  /// Unique, or nothing if none with such a rating was found.
  std::optional<Puzzle> puzzle{};
  /// Its own, or else the nearest that was found.
  Rating rating{};
  Cutoff cutoff = Cutoff::none;
};

/// An abstract picture. Throws std::invalid_argument for a design that is out of range.
[[nodiscard]] Generated generate(const Design& design, std::uint64_t seed,
                                 const Budget& budget = {});

}  // namespace puzzlesmith::nonogram
