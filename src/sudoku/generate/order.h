#pragma once

#include <optional>
#include <vector>

#include "sudoku/canvas/engine.h"
#include "sudoku/canvas/symmetry.h"
#include "sudoku/generate/thinning.h"
#include "sudoku/logic/techniques.h"

namespace puzzlesmith::sudoku {

/// A design, checked and worked out for its layout.
struct Order {
  /// Throws std::invalid_argument, with the reason, if no puzzle can meet it.
  Order(canvas::Layout on, canvas::Design wanted, canvas::Engine by = canvas::Engine::tuned);

  [[nodiscard]] bool has_range() const {
    return least_rating > 0 || most_rating < logic::no_ceiling;
  }
  [[nodiscard]] bool asks_for_difficulty() const { return has_range() || design.needs; }
  /// In tenths, by the range and by the technique that is needed.
  [[nodiscard]] int lowest_rating() const;
  /// How many clues a puzzle is from the number, or the pattern, that is wanted.
  [[nodiscard]] std::size_t excess(const canvas::Digits& clues) const;

  canvas::Layout layout;
  canvas::Design design;
  canvas::Engine engine;
  /// One 9x9 grid without diagonals, which has engines of its own.
  bool is_plain;
  /// In tenths.
  int least_rating;
  int most_rating;
  std::size_t least_clues;
  std::size_t most_clues;
  /// The cells of a pattern are in no orbit.
  Thinning thinning{};
  std::vector<int> pattern{};
};

}  // namespace puzzlesmith::sudoku
