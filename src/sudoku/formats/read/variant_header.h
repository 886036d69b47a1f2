#pragma once

// A variant's givens look like a puzzle, but without its rules they would get the wrong verdict.

#include <cstdint>
#include <string_view>

namespace puzzlesmith::sudoku {

inline constexpr std::string_view variant_astray =
    "a variant cannot follow other Sudoku; give it a file of its own";

/// Whether some field is a whole variant, as in "variant 9x9; grid: ...".
[[nodiscard]] bool holds_variant(std::string_view line);

/// Throws InputError for a line such as "variant 9x9", since it is not known where that one ends.
void refuse_variant_header(std::string_view line, std::uint64_t number);

}  // namespace puzzlesmith::sudoku
