// Digits and regions, as people type them in rows.

#include <algorithm>
#include <map>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "core/text/parts.h"
#include "variant/formats/codecs.h"

namespace puzzlesmith::variant {
namespace {

constexpr std::string_view grid_symbols = ".123456789ABCDEFG";

std::vector<std::string> words_between(std::string_view text, std::string_view gaps) {
  const std::vector<std::string_view> words = parts_of(text, gaps);
  return {words.begin(), words.end()};
}

int digit_named(std::string_view text, int size) {
  if (text.size() == 1 && std::string_view("._*-xX").find(text[0]) != std::string_view::npos) {
    return 0;
  }
  int digit = read_number<int>(text).value_or(-1);
  if (text.size() == 1 && is_letter(text[0])) digit = (text[0] | 0x20) - 'a' + 10;
  if (digit < 0 || digit > size) {
    refuse(quote(text) + " is not a digit from 1 to " + symbol_of(size) + ", or a dot for none");
  }
  return digit;
}

}  // namespace

char symbol_of(int digit) {
  return grid_symbols[digit];
}

std::string symbols_of(const Grid& grid) {
  std::string symbols(grid.size(), ' ');
  std::ranges::transform(grid, symbols.begin(), symbol_of);
  return symbols;
}

std::string symbols_in(Digits digits) {
  std::string symbols;
  for (int digit = 1; digit <= max_size; ++digit) {
    if ((digits & only(digit)) != 0) symbols += symbol_of(digit);
  }
  return symbols;
}

std::vector<std::string> cells_in_row(std::string_view line, int size, std::size_t cells_before) {
  if (trim(line, " \t-+=|").empty()) return {};
  const auto fits = [&](const std::vector<std::string>& cells) {
    return std::ssize(cells) == size || (cells_before == 0 && std::ssize(cells) == size * size);
  };
  std::vector<std::string> words = words_between(line, " \t,|/");
  if (fits(words)) return words;
  std::vector<std::string> symbols;
  for (const char symbol : joined(words, "")) {
    symbols.emplace_back(1, symbol);
  }
  const bool has_numbers = size > 9 && std::ssize(words) > size / 2;
  if (fits(symbols) && !has_numbers) return symbols;
  const std::size_t count = has_numbers ? words.size() : symbols.size();
  if (cells_before == 0 && count > std::size_t{2} * size) {
    refuse("the grid has " + counted(count, "cell") + ", expected " + std::to_string(size * size));
  }
  refuse("row " + std::to_string((cells_before / size) + 1) + " has " + counted(count, "cell") +
         ", expected " + std::to_string(size));
}

Grid digits_in(std::span<const std::string> cells, int size) {
  Grid grid;
  for (const std::string& cell : cells) {
    grid.push_back(digit_named(cell, size));
  }
  if (size > 9 && std::ranges::count(cells, "0") > 0 && std::ranges::count(cells, ".") > 0) {
    refuse("the grid has both 0 and dots; its digits must run from 1 to 9, and then from A");
  }
  return grid;
}

std::vector<int> regions_in(std::span<const std::string> cells) {
  const auto key = [](const std::string& cell) { return std::pair(cell.size(), lower_case(cell)); };
  std::map<std::pair<std::size_t, std::string>, int> numbers;
  for (const std::string& cell : cells) {
    if (cell != ".") numbers[key(cell)] = 0;
  }
  if (numbers.size() * numbers.size() > cells.size()) {
    refuse("there are " + counted(numbers.size(), "region") +
           ", which is more than there are rows");
  }
  for (int next = 0; auto& [name, number] : numbers) {
    number = next++;
  }
  std::vector<int> regions;
  for (const std::string& cell : cells) {
    regions.push_back(cell == "." ? no_region : numbers[key(cell)]);
  }
  return regions;
}

void fill_from_answer(Puzzle& puzzle, std::string_view answer) {
  const std::vector<std::string> lists = words_between(answer, " ");
  if (std::ssize(lists) != puzzle.cell_count()) {
    puzzle.givens = read_grid(answer, puzzle.size);
    return;
  }
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    Digits digits = 0;
    for (const char& symbol : lists[cell]) {
      const int digit = digit_named({&symbol, 1}, puzzle.size);
      digits |= digit == 0 ? all_digits(puzzle.size) : only(digit);
      if (lists[cell].size() == 1) puzzle.givens[cell] = digit;
    }
    if (lists[cell].size() > 1) puzzle.pencil_marks[cell] = digits;
  }
}

Grid read_grid(std::string_view text, int size) {
  std::vector<std::string> cells;
  std::string storage;
  for (std::string& line : words_between(plain_typography(text, storage), "\r\n")) {
    if (line.starts_with('#')) continue;
    // What `solve` pipes has further fields.
    if (line.find('\t') >= static_cast<std::size_t>(size) * size)
      line.resize(std::min(line.size(), line.find('\t')));
    std::ranges::move(cells_in_row(line, size, cells.size()), std::back_inserter(cells));
  }
  if (std::ssize(cells) != size * size) {
    refuse("the grid has " + counted(cells.size() / size, "row") + ", expected " +
           std::to_string(size));
  }
  return digits_in(cells, size);
}

}  // namespace puzzlesmith::variant
