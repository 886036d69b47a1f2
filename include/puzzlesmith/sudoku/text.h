#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/input_error.h"
#include "puzzlesmith/sudoku/canvas.h"
#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

/// Reads one plain 9x9 in any form and encoding that the command line takes. Throws InputError if
/// the text is faulty, or holds no puzzle or several.
[[nodiscard]] Puzzle parse(std::string_view text);

/// Reads every puzzle. Throws InputError at the first fault, or if there is no puzzle.
[[nodiscard]] std::vector<Puzzle> parse_all(std::string_view text);

/// 81 characters with `.` for an empty cell, or 729 for a puzzle with pencil marks.
[[nodiscard]] std::string to_string(const Puzzle& puzzle);
[[nodiscard]] std::string to_string(const Grid& grid);

/// Such as "r4c7". These count from 1, as setters do.
[[nodiscard]] std::string to_string(Cell cell);

namespace canvas {

/// The same for any layout. Without one, it is told from the text.
[[nodiscard]] Puzzle parse(std::string_view text, const std::optional<Layout>& layout = {});
[[nodiscard]] std::vector<Puzzle> parse_all(std::string_view text,
                                            const std::optional<Layout>& layout = {});

/// One line, which `parse` reads back with its layout.
[[nodiscard]] std::string to_string(const Puzzle& puzzle);

}  // namespace canvas
}  // namespace puzzlesmith::sudoku
