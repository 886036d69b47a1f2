#include "logic/prose/names.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/colour.h"
#include "puzzlesmith/logic/text.h"

namespace puzzlesmith::logic {

std::string listed(const std::vector<std::string>& texts, std::string_view conjunction) {
  if (texts.size() < 2) return joined(texts, "");
  return joined({texts.begin(), texts.end() - 1}, ", ") + " " + std::string(conjunction) + " " +
         texts.back();
}

std::string label_of(Item item, const Puzzle& puzzle) {
  const std::string& name = puzzle.name_of(item);
  const auto has_it = [&](const Category& category) {
    return std::ranges::any_of(category.items, [&](const std::string& other) {
      return other.size() == name.size() && lower_case(other) == lower_case(name);
    });
  };
  const bool is_plain = name.find_first_not_of("0123456789.,-") != std::string::npos &&
                        std::ranges::count_if(puzzle.categories, has_it) == 1;
  return is_plain ? name : puzzle.categories[item.category].name + " " + name;
}

std::string pair_field(Item one, Item other, const Puzzle& puzzle) {
  std::string field =
      label_of(std::min(one, other), puzzle) + "=" + label_of(std::max(one, other), puzzle);
  std::ranges::replace(field, ' ', '_');
  return field;
}

Table table_of(const Solution& solution, const Puzzle& puzzle) {
  Table table(puzzle.size());
  for (int group = 0; group < puzzle.size(); ++group) {
    for (int category = 0; category < std::ssize(puzzle.categories); ++category) {
      table[group].push_back({puzzle.name_of(solution.partner({0, group}, category))});
    }
  }
  return table;
}

Table table_of(const Grid& grid, const Puzzle& puzzle) {
  Table table(puzzle.size(), Table::value_type(puzzle.categories.size()));
  for (int group = 0; group < puzzle.size(); ++group) {
    for_each_in(grid[group],
                [&](Id id) { table[group][lane_of(id)].push_back(puzzle.name_of(item_of(id))); });
  }
  return table;
}

Grid grid_of(std::span<const Solution> solutions, const Puzzle& puzzle) {
  Grid grid(puzzle);
  for_each_in(grid.items(), [&](Id id) {
    Row partners{};
    for (const Solution& solution : solutions) {
      for (int lane = 0; lane < grid.categories(); ++lane) {
        partners |= row_of(id_of(solution.partner(item_of(id), lane)));
      }
    }
    grid.narrow(id, partners);
  });
  return grid;
}

std::string table_field(const Table& table) {
  std::string field;
  for (const auto& row : table) {
    for (const auto& cell : row) {
      if (!field.empty()) field += &cell == row.data() ? "; " : ", ";
      field += joined(cell, " or ");
    }
  }
  return field;
}

std::string to_string(const Solution& solution, const Puzzle& puzzle) {
  return table_field(table_of(solution, puzzle));
}

std::size_t width_of(std::string_view text) {
  constexpr char32_t first_wide = 0x2E80;
  std::size_t width = 0;
  while (!text.empty()) {
    width += take_character(text) >= first_wide ? 2 : 1;
  }
  return width;
}

std::string table_lines(const Table& table, const Puzzle& puzzle, bool has_colour,
                        const Table* other) {
  const auto differs = [&](std::size_t row, std::size_t column) {
    return other != nullptr && (*other)[row][column] != table[row][column];
  };
  std::vector<std::string> lines(table.size() + 1);
  for (std::size_t column = 0; column < puzzle.categories.size(); ++column) {
    std::vector<std::string> cells{puzzle.categories[column].name};
    for (std::size_t row = 0; row < table.size(); ++row) {
      cells.push_back(joined(table[row][column], " or ") + (differs(row, column) ? "*" : ""));
    }
    const std::size_t width = width_of(std::ranges::max(cells, {}, width_of));
    for (std::size_t line = 0; line < lines.size(); ++line) {
      std::string_view shade = line == 0 ? colour::bold : "";
      if (line > 0 && (differs(line - 1, column) || table[line - 1][column].size() > 1)) {
        shade = colour::yellow;
      }
      lines[line] += "  " + coloured(cells[line], has_colour ? shade : "");
      if (column + 1 < puzzle.categories.size())
        lines[line].append(width - width_of(cells[line]), ' ');
    }
  }
  return joined(lines, "\n") + "\n";
}

std::string answer_to(const Question& question, const Solution& solution, const Puzzle& puzzle) {
  if (question.category)
    return puzzle.name_of(solution.partner(question.about, *question.category));
  std::vector<std::string> partners;
  for (int category = 0; category < std::ssize(puzzle.categories); ++category) {
    if (category == question.about.category) continue;
    partners.push_back(label_of(solution.partner(question.about, category), puzzle));
  }
  return joined(partners, ", ");
}

}  // namespace puzzlesmith::logic
