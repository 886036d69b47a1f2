#pragma once

// A packing puzzle as its setter states it.

#include <limits>
#include <vector>

#include "findall/packing/shape.h"

namespace puzzlesmith::findall {

inline constexpr int longest_side = 200;

/// A piece and its identical copies. Swapping two of them makes no new solution.
struct Kind {
  static constexpr int any = std::numeric_limits<int>::max();

  /// A letter or a digit.
  char name = 'A';
  Cells shape{};
  int copies = 1;
};

struct Placement {
  int kind = 0;
  Cells cells{};

  friend auto operator<=>(const Placement&, const Placement&) = default;
};

struct Setup {
  /// Of the drawing, which may have empty margins.
  int rows = 0;
  int columns = 0;
  /// All of them, with those under the givens.
  Cells board{};
  std::vector<Kind> kinds{};
  /// Pieces that are placed already.
  std::vector<Placement> givens{};
  Moves moves = Moves::turn_and_flip;
  /// Else pieces may be left over.
  bool uses_all = true;

  /// Of a kind, that are not among the givens. It is below 0 if there are too many of those.
  [[nodiscard]] int copies_left(int kind) const {
    int left = kinds[kind].copies;
    for (const Placement& given : givens) {
      if (given.kind == kind && left != Kind::any) --left;
    }
    return left;
  }

  [[nodiscard]] int index_of(Cell cell) const { return cell.row * columns + cell.column; }
};

}  // namespace puzzlesmith::findall
