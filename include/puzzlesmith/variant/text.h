#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/input_error.h"
#include "puzzlesmith/variant/puzzle.h"

namespace puzzlesmith::variant {

/// As `convert --to` names them.
enum class Form { line, text, fpuzzles, link, sudokupad };

/// Reads one puzzle in any of those forms. Throws InputError if the text is faulty, has a rule that
/// is not known, or holds no puzzle or several.
[[nodiscard]] Sudoku parse(std::string_view text);

/// Reads every puzzle. Throws InputError at the first fault, or if there is no puzzle.
[[nodiscard]] std::vector<Sudoku> parse_all(std::string_view text);

[[nodiscard]] std::string to_string(const Sudoku& sudoku, Form form = Form::line);

}  // namespace puzzlesmith::variant
