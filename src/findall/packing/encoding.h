#pragma once

// A packing as an exact cover: an item for each open cell and each piece, and an option for each
// way to lay a piece.

#include <vector>

#include "findall/engine/symmetry.h"
#include "findall/packing/setup.h"

namespace puzzlesmith::findall {

/// The most items that the options of any puzzle may have between them.
inline constexpr int most_entries = 20'000'000;

struct Encoding {
  /// Throws InputError past `most_entries`.
  Encoding(const Setup& setup, Cover& cover);

  [[nodiscard]] Placement placement(const Cover& cover, int option) const;
  /// Or -1 if it does not lie on open cells.
  [[nodiscard]] int option_of(const Setup& setup, const Placement& placement) const;
  /// The turns and reflections of the board that leave the puzzle as it is. After a cutoff they
  /// mean nothing.
  [[nodiscard]] Symmetries symmetries(const Setup& setup, const Cover& cover, Meter& meter) const;

  /// The first items.
  Cells open_cells;
  /// Of each item after those.
  std::vector<int> item_kinds;
  std::vector<int> option_kinds;

 private:
  struct Stance {
    Cells shape;
    /// The option that lays the shape's top left corner on each cell of the drawing, or -1.
    std::vector<int> options;
  };

  /// Gives each kind's item, or -1.
  std::vector<int> number_pieces(const Setup& setup, Cover& cover);
  void lay(const Setup& setup, int kind, int kind_item, Stance& stance, Cover& cover);

  /// For each cell of the drawing, or -1.
  std::vector<int> cell_items_;
  /// Of each kind.
  std::vector<std::vector<Stance>> stances_;
};

}  // namespace puzzlesmith::findall
