#include "sudoku/formats/read/cells.h"

#include <algorithm>
#include <array>

namespace puzzlesmith::sudoku {
namespace {

constexpr auto separators = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view(" \t,;:|!\"'`=&?/#()[]{}<>")) {
    table[static_cast<unsigned char>(c)] = true;
  }
  return table;
}();

/// Such as 8.0 or 8.000e+00, as numerical libraries write a table.
bool is_decimal_digit(std::string_view word) {
  constexpr std::size_t longest = 24;
  if (word.size() < 3 || word.size() > longest || !is_digit(word[0])) return false;
  if (word.ends_with("e+00") || word.ends_with("E+00")) word.remove_suffix(4);
  return word.size() == 1 || (word[1] == '.' && trim(word.substr(2), "0").empty());
}

}  // namespace

std::size_t count_cells(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return is_cell(c); });
}

std::optional<DigitSet> marks_of_word(std::string_view word) {
  if ((word.size() == 1 && is_cell(word[0])) || is_decimal_digit(word))
    return marks_of_cell(word[0]);
  if (word.empty() || word == "None") return all_digits;
  if (word.size() <= 4 && (lower_case(word) == "null" || lower_case(word) == "nan"))
    return all_digits;
  DigitSet marks = 0;
  for (const char c : word) {
    if (c < '1' || c > '9' || (marks & only(c - '0')) != 0) return std::nullopt;
    marks |= only(c - '0');
  }
  return marks;
}

Words split_words(std::string_view text) {
  return split_at(text, [](unsigned char c) { return separators[c]; });
}

Words characters_in(const Words& words) {
  Words characters;
  for (std::string_view word : words) {
    while (!word.empty()) {
      const std::string_view from = word;
      take_character(word);
      characters.push_back(from.substr(0, from.size() - word.size()));
    }
  }
  return characters;
}

std::string describe_stray(std::string_view from_stray, std::string_view place) {
  std::string_view rest = from_stray;
  take_character(rest);
  from_stray.remove_suffix(rest.size());
  return std::string(place) + " has " + quote(from_stray) + ", expected 1 to 9, or . for empty";
}

std::string describe_size(std::size_t size, std::string_view unit, std::size_t expected) {
  return std::to_string(size) + " " + std::string(unit) + (size == 1 ? "" : "s") + ", expected " +
         std::to_string(expected);
}

}  // namespace puzzlesmith::sudoku
