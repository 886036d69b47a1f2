#pragma once

// Reads the pieces of a packing, by name or as drawn. All of it throws InputError.

#include <string_view>
#include <vector>

#include "findall/formats/lines.h"
#include "findall/packing/setup.h"

namespace puzzlesmith::findall {

struct Stated {
  std::uint64_t line = 0;
  Kind kind{};
  /// The setter chose its name, so it is another piece than one of the same shape.
  bool is_named = false;
};

/// Such as "pentominoes, 2 O4, D any". "one-sided" before a set adds its mirror images, and stops
/// pieces from being flipped.
void add_listed(const Line& list, std::vector<Stated>& pieces, Moves& moves);
/// Each patch of one symbol is a piece.
void add_drawn(const Lines& drawing, std::vector<Stated>& pieces);
/// One piece, under a heading such as "L x2".
void add_piece(const Line& heading, const Lines& drawing, std::vector<Stated>& pieces);

/// Joins copies, and gives each a name of its own.
[[nodiscard]] std::vector<Kind> kinds_of(const std::vector<Stated>& pieces, Moves moves);

}  // namespace puzzlesmith::findall
