#include "sudoku/formats/read/header.h"

#include <algorithm>
#include <array>
#include <string>

#include "sudoku/formats/read/cells.h"

namespace puzzlesmith::sudoku {
namespace {

Words split_outside_quotes(std::string_view line, char delimiter) {
  Words fields;
  std::size_t begin = 0;
  bool quoted = false;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    if (at < line.size() && line[at] == '"') quoted = !quoted;
    if (at < line.size() && (quoted || line[at] != delimiter)) continue;
    fields.push_back(trim(line.substr(begin, at - begin), " \t\""));
    begin = at + 1;
  }
  return fields;
}

std::string letters_of(std::string_view field) {
  std::string name = lower_case(field);
  std::erase_if(name, [](char c) { return !is_letter(c); });
  return name;
}

}  // namespace

std::optional<std::string_view> PuzzleColumn::field_of(std::string_view line) const {
  const Words fields = split_outside_quotes(line, delimiter);
  if (fields.size() <= std::max<std::size_t>(index, 1) || fields.size() >= cell_count)
    return std::nullopt;
  return fields[index];
}

std::optional<PuzzleColumn> read_header(std::string_view line) {
  // The surest first: "clues" and "grid" may also head a number.
  constexpr std::array<std::string_view, 15> names{
      "sudokupuzzle", "puzzlestring", "quizzes",   "quiz",     "puzzle",
      "puzzles",      "question",     "questions", "unsolved", "problem",
      "board",        "sudoku",       "grid",      "givens",   "clues"};
  for (const char delimiter : {',', ';', '\t', '|'}) {
    const Words fields = split_outside_quotes(line, delimiter);
    if (fields.size() < 2) continue;
    std::vector<std::string> columns(fields.size());
    std::ranges::transform(fields, columns.begin(), letters_of);
    // Without a solution to mistake for it, the puzzle is better told by its looks.
    const auto holds_solutions = [](const std::string& column) {
      return column.find("solution") != std::string::npos || column.starts_with("answer") ||
             column.starts_with("solved");
    };
    if (std::ranges::none_of(columns, holds_solutions)) continue;
    for (const std::string_view name : names) {
      const std::size_t index = std::ranges::find(columns, name) - columns.begin();
      if (index < columns.size()) return PuzzleColumn{delimiter, index};
    }
  }
  return std::nullopt;
}

}  // namespace puzzlesmith::sudoku
