#pragma once

#include <cstdint>
#include <optional>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/nonogram/puzzle.h"
#include "puzzlesmith/nonogram/rate.h"

namespace puzzlesmith::nonogram {

struct Design {
  int rows = 15;
  int columns = 15;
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

/// An abstract picture, the same on every machine. Throws std::invalid_argument for a design that
/// is out of range.
[[nodiscard]] Generated generate(const Design& design, std::uint64_t seed,
                                 const Budget& budget = {});

}  // namespace puzzlesmith::nonogram
