#include "sudoku/canvas/formats/pattern.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/text/characters.h"
#include "puzzlesmith/sudoku/text.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

constexpr std::string_view row_characters = "xX*@?#oO.0_-|+=,;\" \t";

/// To a puzzle's reader, marks are empty cells or gaps. So they become a digit first.
std::string with_marks_as_clues(std::string_view text) {
  std::vector<std::string> lines;
  std::string storage;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t end = std::min(rest.find('\n'), rest.size());
    lines.emplace_back(plain_typography(rest.substr(0, end), storage));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  const auto is_row = [](const std::string& line) {
    return line.find_first_not_of(row_characters) == std::string::npos;
  };
  std::string all_rows;
  for (const std::string& line : lines) {
    if (is_row(line)) all_rows += line;
  }
  // Beside a likelier mark, # is a gap and o an empty cell.
  std::string_view marks;
  for (const std::string_view kind : {"oO", "#", "xX*@?"}) {
    if (all_rows.find_first_of(kind) != std::string::npos) marks = kind;
  }
  for (std::string& line : lines) {
    if (!is_row(line)) continue;
    for (char& c : line) {
      if (marks.find(c) != std::string_view::npos) c = '1';
      if (c == 'o' || c == 'O') c = '.';
    }
  }
  return joined(lines, "\n");
}

}  // namespace

Puzzle read_pattern(std::string_view text, const std::optional<Layout>& layout) {
  // A puzzle may have rows of nothing but x for its empty cells.
  try {
    Puzzle puzzle = parse(text, layout);
    if (std::ranges::max(puzzle.clues) > 0) return puzzle;
  } catch (const InputError&) {  // The second reading says what is wrong.
  }
  try {
    return parse(with_marks_as_clues(text), layout);
  } catch (const InputError& error) {
    throw std::invalid_argument(std::string("--pattern: ") + error.what());
  }
}

}  // namespace puzzlesmith::sudoku::canvas
