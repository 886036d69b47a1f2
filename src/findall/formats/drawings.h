#pragma once

// Boards and pieces as people draw them.

#include <string>
#include <string_view>
#include <vector>

#include "core/genre.h"
#include "findall/formats/lines.h"
#include "findall/packing/labels.h"

namespace puzzlesmith::findall {

/// One symbol for each cell, with any separators between cells taken out. Spaces stay, and blocks
/// become `open_cell`. Throws InputError for other symbols beyond ASCII, or past `longest_side`.
[[nodiscard]] Rows rows_in(const Lines& lines);
/// Turns each of these symbols into `no_cell`.
void clear_gaps(Rows& rows, std::string_view gaps = " -_");

/// A board with pieces on it, from a list of solutions.
struct Sketch {
  std::uint64_t line = 0;
  Rows rows{};
};

/// Each is drawn, or on one line as `solve` writes it. Throws InputError.
[[nodiscard]] std::vector<Sketch> sketches_in(std::string_view text, const Setup& setup);

[[nodiscard]] std::string rows_text(const Rows& rows, Look look);

}  // namespace puzzlesmith::findall
