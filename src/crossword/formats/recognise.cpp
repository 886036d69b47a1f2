// A bare grid has to be told from a nonogram's picture, a Sokoban level, and a Sudoku that is
// written in letters.

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>

#include "core/text/characters.h"
#include "crossword/formats/files.h"
#include "crossword/grid.h"
#include "crossword/letters.h"
#include "puzzlesmith/crossword/check.h"

namespace puzzlesmith::crossword {
namespace {

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_sudoku_side(std::size_t side) {
  constexpr auto sides = std::to_array<std::size_t>({4, 6, 8, 9, 10, 12, 16, 20, 25});
  return std::ranges::count(sides, side) > 0;
}

bool is_legal_pattern(const std::vector<Row>& rows) {
  const std::size_t width = rows[0].size();
  if (std::min(rows.size(), width) < 3 || std::max(rows.size(), width) > longest_side) return false;
  Puzzle grid = empty_grid(static_cast<int>(rows.size()), static_cast<int>(width));
  std::size_t blocks = 0;
  for (std::size_t square = 0; square < grid.squares.size(); ++square) {
    const Row& row = rows[square / width];
    if (row.size() != width) return false;
    if (row[square % width] != "#") continue;
    grid.squares[square].kind = Square::Kind::block;
    ++blocks;
  }
  if (blocks == 0) return rows.size() == width && width <= 15 && !is_sudoku_side(width);
  grid.style = Style::british;
  return 5 * blocks <= 2 * grid.squares.size() && check_structure(grid).empty();
}

/// In capitals. Nothing if some square could not be a crossword's.
std::optional<std::set<std::string>> letters_in(const std::vector<Row>& rows) {
  std::set<std::string> letters;
  for (const Row& row : rows) {
    for (const std::string_view square : row) {
      if (has("#■.?-_~*", square)) continue;
      const bool is_group = !is_one_character(square) && has("[({", square.substr(0, 1));
      if (!is_group && (is_digit(square[0]) || folded(square).size() != 1)) return std::nullopt;
      letters.insert(in_capitals(square));
    }
  }
  return letters;
}

bool has_long_run(const Row& row) {
  constexpr std::ptrdiff_t run = 4;
  for (auto square = row.begin(); row.end() - square >= run; ++square) {
    if (is_letter((*square)[0]) && std::count(square, square + run, *square) == run) return true;
  }
  return false;
}

bool has_block(const Row& row) {
  return std::ranges::count(row, "#") + std::ranges::count(row, "■") > 0;
}

bool are_rows_of_crossword(const std::vector<Row>& rows) {
  std::optional<std::set<std::string>> letters = letters_in(rows);
  if (!letters || rows.size() < 2) return false;
  if (letters->empty()) return is_legal_pattern(rows);
  // A picture is drawn in a few letters, in runs.
  if (letters->size() < 8 && std::ranges::any_of(rows, has_long_run)) return false;
  // A Sokoban level may have p and b for its player and boxes, and has walls all round.
  if (letters->size() <= 2 && std::ranges::count(rows[0], "#") == std::ssize(rows[0])) return false;
  const std::size_t width = rows[rows.size() / 2].size();
  const std::size_t even_rows = std::ranges::count(rows, width, &Row::size);
  if (std::ranges::any_of(rows, has_block)) return 2 * even_rows >= rows.size();
  // Pictures and Sudoku both use these two for marks.
  letters->erase("X");
  if (letters->size() == letters->count("O") || width < 2 || 2 * even_rows <= rows.size()) {
    return false;
  }
  const std::string last_digit(1, static_cast<char>('A' + std::min<std::size_t>(width, 26) - 1));
  return (width <= 25 && !is_sudoku_side(width)) || *letters->rbegin() > last_digit;
}

/// Nothing unless this line settles it.
std::optional<bool> is_line_of_crossword(const Line& line) {
  using Kind = Line::Kind;
  const std::string key = lower_case(line.key);
  if (key == "genre") return lower_case(line.value) == "crossword";
  if (line.kind != Kind::comment && line.text.starts_with('#') && has(line.text, "$")) return false;
  if (key == "rebus" || (line.kind == Kind::clue && has(line.text, " ~ ")) ||
      (line.kind == Kind::section && key == "grid")) {
    return true;
  }
  const std::optional<GridLine> grid = line.kind == Kind::grid ? grid_in(line.text) : std::nullopt;
  if (grid &&
      (has(lower_case(grid->tags), "genre=crossword") || are_rows_of_crossword(grid->rows))) {
    return true;
  }
  return std::nullopt;
}

bool is_crossword_text(std::string_view text) {
  constexpr int most_lines = 250;
  std::vector<Row> rows;
  bool is_first_grid = true;
  for (int count = 0; count < most_lines && !text.empty(); ++count) {
    const Line line(take_line(text));
    if (const std::optional<bool> answer = is_line_of_crossword(line)) return *answer;
    if (line.kind == Line::Kind::row && is_first_grid) {
      // A first row that is alone in its width is a title.
      if (rows.size() == 1 && rows[0].size() != line.row.size()) rows.clear();
      rows.push_back(line.row);
    } else if (rows.size() > 1 &&
               (line.kind != Line::Kind::blank || rows.size() >= rows[0].size())) {
      is_first_grid = false;
    }
  }
  return are_rows_of_crossword(rows);
}

}  // namespace

FileKind kind_of_file(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("PK\3\4")) return FileKind::zip;
  if (has(bytes.substr(0, 4096), "ACROSS&DOWN\0"sv)) return FileKind::puz;
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  bytes = trim(bytes, " \t\r\n");
  if (bytes.starts_with('<') && has(bytes, "rectangular-puzzle")) return FileKind::jpz;
  const bool is_object =
      bytes.starts_with('{') && trim(bytes.substr(1), " \t\r\n").starts_with('"');
  return bytes.starts_with("ipuz(") || is_object ? FileKind::ipuz : FileKind::text;
}

bool looks_like_crossword(std::string_view bytes) {
  constexpr std::size_t enough = 32768;
  const FileKind kind = kind_of_file(bytes);
  if (kind == FileKind::ipuz) {
    // What `--json` wrote may have any words in its titles.
    if (bytes.starts_with(R"({"file":)")) return false;
    return has(bytes, "\"Across") || (has(bytes, "ipuz.org") && has(bytes, "/crossword"));
  }
  // Office documents are zips too.
  if (kind == FileKind::zip) return !has(bytes, "[Content_Types]") && !has(bytes, "mimetype");
  if (kind != FileKind::text) return true;
  return is_crossword_text(with_plain_spaces(bytes.substr(0, enough)));
}

}  // namespace puzzlesmith::crossword
