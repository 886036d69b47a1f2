#include "studio/sokoban/picture.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/characters.h"

namespace puzzlesmith::studio {
namespace {

constexpr char flooded = '~';

bool is_any_of(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string::npos;
}

void flood_from(LevelRows& rows, std::size_t row, std::size_t column, std::string_view passable) {
  for (std::vector<std::pair<std::size_t, std::size_t>> open{{row, column}}; !open.empty();) {
    const auto [y, x] = open.back();
    open.pop_back();
    if (y >= rows.size() || x >= rows[y].size() || !is_any_of(rows[y][x], passable)) continue;
    rows[y][x] = flooded;
    open.insert(open.end(), {{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}});
  }
}

LevelRows with_outside_flooded(LevelRows rows) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (row == 0 || row + 1 == rows.size() || column == 0 || column + 1 == rows[row].size()) {
        flood_from(rows, row, column, " ");
      }
    }
  }
  return rows;
}

/// Appends what `shape` gives for the corner of each cell that holds one of the symbols.
template <class Shape>
std::string shapes_at(const LevelRows& rows, std::string_view symbols, Shape shape) {
  std::string text;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (is_any_of(rows[row][column], symbols)) text += shape(10 * column, 10 * row);
    }
  }
  return text;
}

std::string path_of(std::string_view kind, const std::string& outline) {
  return outline.empty() ? "" : fmt::format(R"(<path class="{}" d="{}"/>)", kind, outline);
}

/// A thumbnail joins the cells of a row.
std::string tiles_of(const LevelRows& rows, std::string_view symbols, Detail detail) {
  return shapes_at(rows, symbols, [&](std::size_t x, std::size_t y) {
    const std::string& row = rows[y / 10];
    std::size_t width = 10;
    if (detail == Detail::thumbnail) {
      if (x > 0 && is_any_of(row[x / 10 - 1], symbols)) return std::string();
      width = 10 * std::min(row.size(), row.find_first_not_of(symbols, x / 10)) - x;
    }
    return fmt::format("M{} {}h{}v10H{}z", x, y, width, x);
  });
}

std::string rings_of(const LevelRows& rows, std::string_view symbols) {
  return shapes_at(rows, symbols, [](std::size_t x, std::size_t y) {
    return fmt::format("M{}.6 {}.6h8.8v8.8h-8.8z", x, y);
  });
}

std::string pieces_of(const LevelRows& rows, std::string_view symbols, std::string_view kind,
                      std::string_view look) {
  return shapes_at(rows, symbols, [&](std::size_t x, std::size_t y) {
    return fmt::format(R"svg(<g class="{}" transform="translate({} {})">{}</g>)svg", kind, x, y,
                       look);
  });
}

}  // namespace

std::vector<std::string> ragged_rows_in(std::string_view text) {
  std::vector<std::string> rows;
  while (!(text = trim(text, "\n")).empty()) {
    text.remove_prefix(rows.emplace_back(text.substr(0, text.find('\n'))).size());
  }
  return rows;
}

LevelRows rows_in(std::string_view text) {
  LevelRows rows = ragged_rows_in(text);
  std::size_t width = 0;
  for (std::string& row : rows) {
    std::ranges::replace(row, '-', ' ');
    width = std::max(width, row.size());
  }
  for (std::string& row : rows) {
    row.resize(width, ' ');
  }
  return rows;
}

LevelRows with_sealed_cells_walled(LevelRows rows) {
  LevelRows reached = with_outside_flooded(rows);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    flood_from(reached, row, rows[row].find_first_of("@+"), " .$*@+");
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (reached[row][column] == ' ') rows[row][column] = '#';
    }
  }
  return rows;
}

std::string level_picture(const LevelRows& rows, Detail detail, const LevelRows& marks) {
  const LevelRows inside = with_outside_flooded(rows);
  const std::size_t columns = rows.empty() ? 0 : rows.front().size();
  const bool is_full = detail == Detail::full;
  const std::string_view box = is_full
                                   ? R"(<rect x="1.3" y="1.3" width="7.4" height="7.4" rx="1"/>)"
                                     R"(<path d="M3 3h4v4H3zl4 4m0-4l-4 4"/>)"
                                   : R"(<path d="M1.5 1.5h7v7h-7z"/>)";
  const std::string goals = shapes_at(rows, ".*+G", [](std::size_t x, std::size_t y) {
    return fmt::format("M{} {}h0", x + 5, y + 5);
  });
  return fmt::format(R"(<svg class="level {}" viewBox="0 0 {} {}" role="img" )"
                     R"(aria-label="A board of {} rows and {} columns">)",
                     is_full ? "full" : "thumbnail", 10 * columns, 10 * rows.size(), rows.size(),
                     columns) +
         path_of("floor", tiles_of(inside, " .$*@+FG", detail)) +
         path_of("wall", tiles_of(rows, "#W", detail)) +
         path_of("goal-tile", is_full ? rings_of(rows, ".*+G") : "") + path_of("goal", goals) +
         pieces_of(rows, "$", "box", box) + pieces_of(rows, "*", "box home", box) +
         pieces_of(rows, "@+", "player",
                   R"(<circle cx="5" cy="5" r="3.6"/><path d="M3.8 4v1M6.2 4v1"/>)") +
         path_of("locked", rings_of(rows, "WFG")) + path_of("changed", rings_of(marks, "X")) +
         "</svg>";
}

}  // namespace puzzlesmith::studio
