#include "sokoban/breed/drawing.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/line_reader.h"
#include "puzzlesmith/sokoban/text.h"

namespace puzzlesmith::sokoban::breed {
namespace {

constexpr std::string_view blanks = " -_";
constexpr std::string_view drawn_symbols = " -_#.$*@+wfg";
/// With room for an indent.
constexpr std::size_t most_drawn = Level::largest_side;

bool is_wall(char symbol) {
  return symbol == '#' || symbol == 'w';
}

/// The rows as they were typed, in lower case, with a margin of blanks all round.
struct Sheet {
  std::vector<std::string> rows{std::string(most_drawn + 2, ' ')};
  std::uint64_t first_line = 0;
  std::uint64_t last_line = 0;

  void add(const std::string& row, std::uint64_t line) {
    if (first_line == 0) first_line = line;
    last_line = line;
    const std::size_t odd = row.find_first_not_of(drawn_symbols);
    if (odd != std::string::npos) {
      std::string_view rest = std::string_view(row).substr(odd);
      std::string character;
      append_utf8(character, take_character(rest));
      throw InputError(line, quote(character) + " in column " + std::to_string(odd + 1) +
                                 " is none of # - . and, for locked cells, W F G");
    }
    if (row.size() > most_drawn || rows.size() > most_drawn) {
      throw InputError(line, "a template has at most 50 rows and columns inside its wall");
    }
    rows.push_back(" " + row + std::string(most_drawn + 1 - row.size(), ' '));
  }
};

/// It starts with a wall, and is not a sentence after a '#'.
bool looks_drawn(std::string_view line) {
  line = trim(line, blanks);
  const auto fitting = std::ranges::count_if(
      line, [](char c) { return drawn_symbols.find(c) != std::string::npos; });
  return line.size() > 1 && is_wall(line[0]) && is_wall(line.back()) &&
         4 * static_cast<std::size_t>(fitting) >= 3 * line.size();
}

/// Turns the blanks that reach the margin into wall. Gives a symbol that lies among them, if any.
std::optional<Cell> wall_up_outside(std::vector<std::string>& rows) {
  for (std::vector<Cell> outside{{0, 0}}; !outside.empty();) {
    const auto [row, column] = outside.back();
    outside.pop_back();
    if (static_cast<std::size_t>(row) >= rows.size() ||
        static_cast<std::size_t>(column) >= most_drawn + 2) {
      continue;
    }
    char& symbol = rows[row][column];
    if (is_wall(symbol)) continue;
    if (blanks.find(symbol) == std::string::npos) return Cell{row - 1, column - 1};
    symbol = '#';
    outside.insert(outside.end(),
                   {{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}});
  }
  return std::nullopt;
}

bool is_all_wall(const std::vector<std::string>& rows) {
  return std::ranges::all_of(
      rows, [](const std::string& row) { return std::ranges::all_of(row, is_wall); });
}

bool is_closed(std::vector<std::string> rows) {
  rows.push_back(rows.front());
  return !wall_up_outside(rows) && !is_all_wall(rows);
}

Sheet sheet_of(std::string_view text) {
  Sheet sheet;
  LineReader lines(source_of(text));
  bool has_ended = false;
  std::string storage;
  while (const std::optional<std::string_view> line = lines.next()) {
    std::string row = lower_case(plain_typography(*line, storage));
    row.erase(row.find_last_not_of(" \t") + 1);
    for (std::size_t tab = 0; (tab = row.find('\t')) < most_drawn;) {
      row.replace(tab, 1, 8 - tab % 8, ' ');
    }
    const bool is_open = sheet.first_line != 0 && !has_ended;
    const bool is_only_symbols = row.find_first_not_of(drawn_symbols) == std::string::npos;
    if (row.empty()) {
      // Some people leave a line between rows.
      if (is_open && sheet.last_line + 1 == lines.line()) has_ended = is_closed(sheet.rows);
    } else if (looks_drawn(row) || (is_open && is_only_symbols)) {
      if (has_ended) throw InputError(lines.line(), "this is a second template; give only one");
      sheet.add(row, lines.line());
    } else {
      has_ended = sheet.first_line != 0;
    }
  }
  sheet.rows.push_back(sheet.rows.front());
  return sheet;
}

/// The top left and bottom right of the outer wall.
std::pair<Cell, Cell> corners_of(const Sheet& sheet) {
  std::pair<Cell, Cell> corners{{1, most_drawn}, {static_cast<int>(sheet.rows.size()) - 2, 0}};
  for (int row = 1; row <= corners.second.row; ++row) {
    const std::string& text = sheet.rows[row];
    if (trim(text, blanks).empty()) continue;
    corners.first.column = std::min<int>(corners.first.column, text.find_first_not_of(blanks));
    corners.second.column = std::max<int>(corners.second.column, text.find_last_not_of(blanks));
  }
  return corners;
}

Drawing drawing_in_rows(std::string_view text) {
  Sheet sheet = sheet_of(text);
  if (sheet.first_line == 0) throw InputError(0, "no template found; draw it inside a wall of #");
  const auto [first, last] = corners_of(sheet);
  const int rows = last.row - first.row - 1;
  const int columns = last.column - first.column - 1;
  if (std::min(rows, columns) < Recipe::least_side ||
      std::max(rows, columns) > Recipe::longest_side) {
    throw InputError(sheet.first_line, "a template has 2 to 50 rows and columns inside its wall");
  }
  if (const std::optional<Cell> outside = wall_up_outside(sheet.rows)) {
    throw InputError(sheet.first_line + outside->row,
                     "the outer wall has a gap, or does not enclose " + to_string(*outside));
  }
  if (is_all_wall(sheet.rows)) {
    throw InputError(sheet.first_line, "the outer wall has a gap, or encloses no floor");
  }
  Drawing drawing{Board(rows, columns)};
  for (int cell = 0; cell < rows * columns; ++cell) {
    const char symbol =
        sheet.rows[first.row + 1 + cell / columns][first.column + 1 + cell % columns];
    const int place = drawing.board.place_of(cell);
    if (is_wall(symbol)) drawing.board[place] = Board::wall;
    if (std::string_view(".*+g").find(symbol) != std::string::npos)
      drawing.board[place] = Board::goal;
    if (is_letter(symbol)) drawing.locked.push_back(place);
  }
  return drawing;
}

std::optional<Level> level_in(std::string_view text) {
  try {
    return parse(text);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Drawing read_drawing(std::string_view text) {
  try {
    return drawing_in_rows(text);
  } catch (const InputError&) {
    // It may be a level in another of its formats.
    const std::optional<Level> level = level_in(text);
    if (!level) throw;
    return drawing_in_rows(to_string(*level));
  }
}

std::string write_drawing(const Drawing& drawing) {
  Board board = drawing.board;
  for (const int place : drawing.locked) {
    board[place] = "WFG"[std::string_view("#-.").find(board[place])];
  }
  return board.text();
}

}  // namespace puzzlesmith::sokoban::breed
