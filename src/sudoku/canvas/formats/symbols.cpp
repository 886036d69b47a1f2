#include "sudoku/canvas/formats/symbols.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "core/text/characters.h"
#include "core/text/number.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

struct Description {
  std::string_view name;
  std::string_view range;
  std::string_view symbols;
};

constexpr std::array<Description, 4> descriptions{{
    {"from-1", "1-g", "123456789ABCDEFGHIJKLMNOP"},
    {"from-0", "0-f", "0123456789ABCDEFGHIJKLMNO"},
    {"letters", "a-p", "ABCDEFGHIJKLMNOPQRSTUVWXY"},
    {"numbers", "1-16", ""},
}};

std::string_view symbols_in(Alphabet alphabet) {
  return descriptions[static_cast<std::size_t>(alphabet)].symbols;
}

bool is_plainly_empty(std::string_view symbol) {
  return (symbol.size() < 3 && trim(symbol, "._*-").empty()) || symbol == "-1" || symbol == "null";
}

}  // namespace

std::string_view to_string(Alphabet alphabet) {
  return descriptions[static_cast<std::size_t>(alphabet)].name;
}

Alphabet alphabet_named(std::string_view name) {
  const std::string wanted = lower_case(name);
  for (std::size_t index = 0; index < descriptions.size(); ++index) {
    if (wanted == descriptions[index].name || wanted == descriptions[index].range)
      return static_cast<Alphabet>(index);
  }
  throw std::invalid_argument("expected from-1, from-0, letters or numbers");
}

bool can_write(Alphabet alphabet, int digits) {
  return alphabet == Alphabet::numbers || digits <= std::ssize(symbols_in(alphabet));
}

Alphabet usual_alphabet(int digits) {
  return can_write(Alphabet::from_one, digits) ? Alphabet::from_one : Alphabet::numbers;
}

std::string symbol_of(Digit digit, Alphabet alphabet) {
  if (digit == 0) return ".";
  return alphabet == Alphabet::numbers ? std::to_string(digit)
                                       : std::string(symbols_in(alphabet).substr(digit - 1, 1));
}

std::optional<Digit> digit_of(std::string_view symbol, Alphabet alphabet, int digits) {
  if (alphabet == Alphabet::numbers) {
    if (symbol.size() > 2 && symbol.ends_with(".0")) symbol.remove_suffix(2);
    const int number = read_number<int>(symbol).value_or(-1);
    if (number >= 0 && number <= digits) return number;
  } else if (symbol.size() == 1) {
    const char upper = is_letter(symbol[0]) ? static_cast<char>(symbol[0] & ~0x20) : symbol[0];
    const std::size_t index = symbols_in(alphabet).substr(0, digits).find(upper);
    if (index != std::string_view::npos) return index + 1;
  }
  const bool is_empty = is_plainly_empty(symbol) || symbol == "0" || symbol == "x" || symbol == "X";
  return is_empty ? std::optional<Digit>(0) : std::nullopt;
}

std::optional<Alphabet> alphabet_of(std::span<const std::string_view> symbols, int digits) {
  if (digits <= 9) return Alphabet::from_one;
  const auto is_number = [](std::string_view symbol) {
    return symbol.size() > 1 && (is_digit(symbol[0]) || is_digit(symbol[1]));
  };
  if (!can_write(Alphabet::from_one, digits) || std::ranges::any_of(symbols, is_number))
    return Alphabet::numbers;

  // A zero is empty if it is too common to be a digit, and a digit if something else means empty.
  const auto zeros = std::ranges::count(symbols, "0");
  const bool zero_is_empty = zeros * digits > std::ssize(symbols);
  const bool zero_is_digit =
      zeros > 0 && !zero_is_empty && std::ranges::any_of(symbols, is_plainly_empty);
  std::array<std::ptrdiff_t, 3> strays{};
  for (std::size_t index = 0; index < strays.size(); ++index) {
    const auto alphabet = static_cast<Alphabet>(index);
    strays[index] = std::ranges::count_if(
        symbols, [&](auto symbol) { return !digit_of(symbol, alphabet, digits); });
    if (alphabet == Alphabet::from_zero ? zero_is_empty : zero_is_digit) strays[index] += zeros;
  }
  const bool has_clues = std::ranges::any_of(
      symbols, [&](auto symbol) { return digit_of(symbol, Alphabet::from_one, digits) != 0; });
  if (has_clues && std::ranges::count(strays, 0) > 1) {
    // A full grid has every symbol.
    const bool is_full = zeros * digits == std::ssize(symbols) && strays[1] == 0;
    return is_full ? std::optional(Alphabet::from_zero) : std::nullopt;
  }
  return static_cast<Alphabet>(std::ranges::min_element(strays) - strays.begin());
}

}  // namespace puzzlesmith::sudoku::canvas
