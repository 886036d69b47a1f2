#pragma once

// The characters that stand for cells, and the words that they form.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/characters.h"
#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

using Words = std::vector<std::string_view>;

constexpr bool is_empty_cell(char c) {
  return c == '.' || c == '0' || c == '_' || c == '*' || c == '-' || c == 'x' || c == 'X';
}

constexpr bool is_cell(char c) {
  return is_digit(c) || is_empty_cell(c);
}

/// It must be a cell.
constexpr DigitSet marks_of_cell(char c) {
  return is_empty_cell(c) ? all_digits : only(c - '0');
}

[[nodiscard]] std::size_t count_cells(std::string_view text);

/// What a word for one cell allows: a cell character, a digit as a decimal, a list of digits,
/// "null", "nan", or nothing at all.
[[nodiscard]] std::optional<DigitSet> marks_of_word(std::string_view word);

template <class Test>
[[nodiscard]] Words split_at(std::string_view text, Test separates) {
  Words words;
  for (const auto* end = text.begin(); end != text.end();) {
    const auto* const begin = std::find_if_not(end, text.end(), separates);
    end = std::find_if(begin, text.end(), separates);
    if (begin != end) words.emplace_back(begin, end);
  }
  return words;
}

/// Splits at spaces and at the punctuation of tables, lists and links.
[[nodiscard]] Words split_words(std::string_view text);

/// Each character of the words.
[[nodiscard]] Words characters_in(const Words& words);

/// Says which character is not a cell, and that it is in `place`, such as "row 4".
[[nodiscard]] std::string describe_stray(std::string_view from_stray, std::string_view place);

/// Such as "8 cells, expected 9".
[[nodiscard]] std::string describe_size(std::size_t size, std::string_view unit,
                                        std::size_t expected);

}  // namespace puzzlesmith::sudoku
