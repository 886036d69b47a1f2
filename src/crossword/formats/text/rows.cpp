#include "crossword/formats/text/rows.h"

#include <algorithm>
#include <stdexcept>

#include "core/text/characters.h"
#include "crossword/grid.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";

std::string_view take_one_character(std::string_view& text) {
  const std::string_view before = text;
  take_character(text);
  return before.substr(0, before.size() - text.size());
}

std::string_view take_square(std::string_view& text) {
  constexpr std::size_t longest_group = 256;
  const std::size_t kind = openers.find(text[0]);
  const std::size_t end =
      kind == std::string_view::npos ? kind : text.substr(0, longest_group).find(closers[kind]);
  if (end == std::string_view::npos) return take_one_character(text);
  const std::string_view group = text.substr(0, end + 1);
  text.remove_prefix(group.size());
  return group;
}

/// A longer row is an error whatever it holds, so no more of it is looked at.
bool is_too_wide(const Row& row) {
  return row.size() > 4 * longest_side;
}

bool is_separator(std::string_view square, std::string_view separators) {
  return square.size() == 1 && separators.find(square[0]) != std::string_view::npos;
}

/// As a spreadsheet saves them: an empty field is an empty square.
std::optional<Row> fields_in(std::string_view line, char separator) {
  Row row;
  std::size_t words = 0;
  for (std::size_t start = 0; start <= line.size() && !is_too_wide(row);) {
    const std::size_t end = std::min(line.find(separator, start), line.size());
    const std::string_view field = trim(line.substr(start, end - start), " \"");
    row.push_back(field.empty() ? "." : field);
    if (!is_one_character(row.back())) ++words;
    start = end + 1;
  }
  return 2 * words < row.size() ? std::optional(row) : std::nullopt;
}

std::string text_of(const Square& square) {
  if (!square.is_light()) return square.kind == Square::Kind::block ? "#" : "~";
  if (square.readings.empty()) return ".";
  std::string text = joined(square.readings, "/");
  if (is_one_character(text) && !is_digit(text[0]) && !folded(text).empty()) return text;
  return text.find(']') == std::string::npos ? "[" + text + "]" : "{" + text + "}";
}

}  // namespace

std::optional<Row> row_in(std::string_view line) {
  Row squares;
  for (std::string_view rest = line; !rest.empty() && !is_too_wide(squares);) {
    squares.push_back(take_square(rest));
  }
  for (const std::string_view separator : {",", ";", "\t"}) {
    if (std::ranges::count(squares, separator) > 0) return fields_in(line, separator[0]);
  }
  const auto is_gap = [](std::string_view square) {
    return is_separator(square, " |") || square == "\u00A0" || square == "\xA0";
  };
  const auto touch = [&](std::string_view a, std::string_view b) {
    return !is_gap(a) && !is_gap(b);
  };
  const bool has_words = std::ranges::adjacent_find(squares, touch) != squares.end();
  if (std::erase_if(squares, is_gap) > 0 && has_words) return std::nullopt;
  return squares.empty() ? std::nullopt : std::optional(squares);
}

Row characters_of(std::string_view line) {
  Row row;
  while (!line.empty() && !is_too_wide(row)) {
    row.push_back(take_one_character(line));
  }
  return row;
}

std::optional<GridLine> grid_in(std::string_view line) {
  GridLine grid{.rows = std::vector<Row>(1)};
  bool has_slash = false;
  while (!line.empty() && line[0] != ' ' && line[0] != '\t') {
    const std::string_view square = take_square(line);
    has_slash = has_slash || square == "/";
    if (is_separator(square, "/|")) {
      grid.rows.emplace_back();
    } else {
      grid.rows.back().push_back(square);
    }
    if (is_too_wide(grid.rows.back()) || grid.rows.size() > 4 * longest_side) return std::nullopt;
  }
  if (grid.rows.size() < 2) return std::nullopt;
  if (grid.rows.back().empty()) grid.rows.pop_back();
  // Bars may instead stand between the squares of one row.
  if (grid.rows[0].size() < (has_slash ? 1 : 2)) return std::nullopt;
  grid.tags = line;
  return grid;
}

Square square_from(std::string_view text, const Legend& legend) {
  using Kind = Square::Kind;
  Square square;
  const bool is_small = text.size() == 1 && text[0] >= 'a' && text[0] <= 'z';
  if (is_small && legend.special != nullptr) square.*legend.special = true;
  if (const auto rebus = legend.rebuses.find(text); rebus != legend.rebuses.end()) {
    square.readings = rebus->second;
    return square;
  }
  if (text == "~" || (text == "_" && legend.is_xd)) return {.kind = Kind::outside};
  if (text == "#" || text == "*" || text == "■" || text == "█" || text == "⬛") return {Kind::block};
  if (is_separator(text, ".?-_") || text == "·" || text == "□" || text == "⬜") return square;
  if (!is_one_character(text) && openers.find(text[0]) != std::string_view::npos) {
    square.readings = readings_from(text.substr(1, text.size() - 2));
    square.is_circled = text[0] == '(' && square.readings.size() < 2;
    if (text == "(.)") square.readings.clear();
    return square;
  }
  if (folded(text).empty() && !legend.is_xd) {
    throw std::invalid_argument(quote(text) + " is not a letter, '#' for a block or '.' for an " +
                                "empty square");
  }
  square.readings = readings_from(text);
  return square;
}

std::string rows_of(const Puzzle& puzzle, char between) {
  std::string text;
  for (int square = 0; square < std::ssize(puzzle.squares); ++square) {
    if (square > 0 && square % puzzle.columns == 0) text += between;
    text += text_of(puzzle.squares[square]);
  }
  if (puzzle.rows == 1 && between == '/') text += between;
  return text;
}

}  // namespace puzzlesmith::crossword
