#pragma once

// How digits above 9 are written.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::sudoku::canvas {

/// For 16 digits: 1 to 9 then A to G; 0 to F; A to P; or 1 to 16.
enum class Alphabet { from_one, from_zero, letters, numbers };

[[nodiscard]] std::string_view to_string(Alphabet alphabet);
/// Takes the name, or the range for 16 digits, such as "0-F". Throws std::invalid_argument.
[[nodiscard]] Alphabet alphabet_named(std::string_view name);

[[nodiscard]] bool can_write(Alphabet alphabet, int digits);
[[nodiscard]] Alphabet usual_alphabet(int digits);

/// An empty cell is a dot.
[[nodiscard]] std::string symbol_of(Digit digit, Alphabet alphabet);
/// 0 for an empty cell. Nothing if it is no symbol of a grid with so many digits.
[[nodiscard]] std::optional<Digit> digit_of(std::string_view symbol, Alphabet alphabet, int digits);

/// The alphabet that explains most of the symbols. Nothing if two explain them all, and
/// would give them different meanings.
[[nodiscard]] std::optional<Alphabet> alphabet_of(std::span<const std::string_view> symbols,
                                                  int digits);

}  // namespace puzzlesmith::sudoku::canvas
