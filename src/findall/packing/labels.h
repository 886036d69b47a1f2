#pragma once

// Pieces on a board, as rows of symbols. Each piece is a connected patch of one symbol: its name,
// or a spare one where a copy would touch another.

#include <span>
#include <string>
#include <vector>

#include "findall/packing/setup.h"

namespace puzzlesmith::findall {

using Rows = std::vector<std::string>;

inline constexpr char open_cell = '#';
inline constexpr char no_cell = '.';

struct Patch {
  char symbol = 0;
  Cells cells{};
};

/// All but those of `no_cell`.
[[nodiscard]] std::vector<Patch> patches_in(const Rows& rows);

/// Throws std::invalid_argument if it is the shape of no piece.
[[nodiscard]] Placement placement_of(const Patch& patch, const Setup& setup);

/// With the givens too.
[[nodiscard]] Rows labelled(const Setup& setup, std::vector<Placement> placements);
[[nodiscard]] Rows rows_of(const Cells& shape, char symbol);

/// Such as "r2c3".
[[nodiscard]] std::string name_of(Cell cell);

}  // namespace puzzlesmith::findall
