#include "variant/rules/rule.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "variant/rules/entries.h"

namespace puzzlesmith::variant {

std::span<const RuleEntry> rules() {
  static const std::array table{diagonal_down_entry,
                                diagonal_up_entry,
                                windoku_entry,
                                disjoint_groups_entry,
                                anti_knight_entry,
                                anti_king_entry,
                                non_consecutive_entry,
                                negative_ratio_entry,
                                negative_xv_entry,
                                extra_region_entry,
                                odd_entry,
                                even_entry,
                                minimum_entry,
                                maximum_entry,
                                row_index_entry,
                                column_index_entry,
                                box_index_entry,
                                cage_entry,
                                little_killer_entry,
                                sandwich_entry,
                                x_sum_entry,
                                skyscraper_entry,
                                thermometer_entry,
                                slow_thermometer_entry,
                                arrow_entry,
                                difference_entry,
                                ratio_entry,
                                xv_entry,
                                quadruple_entry,
                                clone_entry,
                                palindrome_entry,
                                between_entry,
                                renban_entry,
                                whispers_entry,
                                region_sum_entry,
                                entropic_entry,
                                zipper_entry};
  return table;
}

const RuleEntry& entry_of(Rule rule) {
  return rules()[static_cast<std::size_t>(rule)];
}

std::optional<Rule> rule_named(std::string_view name) {
  const auto entry = std::ranges::find(rules(), name, &RuleEntry::name);
  return entry == rules().end() ? std::nullopt : std::optional(entry->rule);
}

std::string describe(const Constraint& constraint, const Puzzle& puzzle) {
  const RuleEntry& entry = entry_of(constraint.rule);
  const std::string name = "the " + std::string(entry.title);
  if (entry.shape == Shape::global) return name + " rule";
  if (entry.shape == Shape::lane || entry.shape == Shape::diagonal) {
    return name + " at r" + std::to_string(constraint.clue.row + 1) + "c" +
           std::to_string(constraint.clue.column + 1);
  }
  const Cell first =
      constraint.cells.empty() ? constraint.lines[0][0] : std::ranges::min(constraint.cells);
  if (entry.shape != Shape::edge) return name + " at " + cell_name(first, puzzle.size);
  return name + " between " + cell_name(first, puzzle.size) + " and " +
         cell_name(std::ranges::max(constraint.cells), puzzle.size);
}

Cells cells_of(const Constraint& constraint) {
  CellSet cells = CellSet::of(constraint.cells);
  for (const Cells& line : constraint.lines) {
    cells = cells | CellSet::of(line);
  }
  return cells.list();
}

bool is_solution(const Puzzle& puzzle, const Grid& grid) {
  if (std::ssize(grid) != puzzle.cell_count()) return false;
  const Candidates allowed = starting_candidates(puzzle);
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (grid[cell] < 1 || grid[cell] > puzzle.size) return false;
    if ((allowed[cell] & only(grid[cell])) == 0) return false;
  }
  return std::ranges::all_of(plain_houses(puzzle),
                             [&](const Cells& house) { return all_differ(house, grid); }) &&
         std::ranges::all_of(puzzle.constraints, [&](const Constraint& constraint) {
           return constraint.muted || entry_of(constraint.rule).holds(constraint, puzzle, grid);
         });
}

std::string label_unless(int usual, const Constraint& constraint) {
  return value_or(constraint, usual) == usual ? "" : std::to_string(constraint.values[0]);
}

std::vector<int> digits_in(std::span<const Cell> cells, const Grid& grid) {
  std::vector<int> digits(cells.size());
  std::ranges::transform(cells, digits.begin(), [&](Cell cell) { return grid[cell]; });
  return digits;
}

int sum_in(std::span<const Cell> cells, const Grid& grid) {
  return std::accumulate(cells.begin(), cells.end(), 0,
                         [&](int sum, Cell cell) { return sum + grid[cell]; });
}

bool all_differ(std::span<const Cell> cells, const Grid& grid) {
  std::array<int, max_size + 1> counts{};
  return std::ranges::none_of(cells, [&](Cell cell) { return ++counts[grid[cell]] > 1; });
}

}  // namespace puzzlesmith::variant
