#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/genre.h"
#include "sudoku/canvas/formats/entry.h"

namespace puzzlesmith::sudoku::canvas {

/// A Samurai is its five grids, in 405 characters. Any other layout is its canvas, row by row, with
/// # for a gap. Numbers have spaces between them.
[[nodiscard]] std::string field_of(const Layout& layout, const Digits& digits, Alphabet alphabet);

/// What a reader could not tell from the field, such as "layout=sohei diagonals". Often nothing.
[[nodiscard]] std::string tags_of(const Entry& entry);

/// The field and its tags, with no line break.
[[nodiscard]] std::string line_of(const Entry& entry);

/// As Records::convert.
void write(const Entry& entry, const Format& format, std::string& out);

/// The canvas as lines of equal width, with its boxes set apart. `shown` is each cell's text.
[[nodiscard]] std::vector<std::string> draw(const Puzzle& puzzle,
                                            const std::vector<std::string>& shown,
                                            const std::vector<Cell>& singled_out, Look look);
[[nodiscard]] std::vector<std::string> symbols_of(const Digits& digits, Alphabet alphabet);

}  // namespace puzzlesmith::sudoku::canvas
