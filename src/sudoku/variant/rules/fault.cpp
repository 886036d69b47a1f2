// Says what is wrong with a constraint or a puzzle. A constraint's fault is found as the rest of a
// sentence that starts with its name.

#include <algorithm>
#include <cstdlib>

#include "variant/rules/rule.h"
#include "variant/solve/propagators/cell_set.h"

namespace puzzlesmith::variant {
namespace {

std::string values_fault(const std::vector<int>& values, const Values& wanted) {
  const std::string name(wanted.name);
  if (std::ssize(values) < wanted.fewest) return "needs a " + name;
  if (std::ssize(values) > wanted.most) {
    if (wanted.most == 0) return "takes no number";
    return "takes at most " + std::to_string(wanted.most) + " " + name +
           (wanted.most > 1 ? "s" : "");
  }
  for (const int value : values) {
    if (value >= wanted.low && value <= wanted.high) continue;
    return "has the " + name + " " + std::to_string(value) + ", which must be from " +
           std::to_string(wanted.low) + " to " + std::to_string(wanted.high);
  }
  return {};
}

std::size_t listed_in(const Constraint& constraint) {
  std::size_t listed = constraint.cells.size();
  for (const Cells& line : constraint.lines) {
    listed += line.size();
  }
  return listed;
}

std::string listing_fault(const Constraint& constraint, const Puzzle& puzzle) {
  const auto is_outside = [&](Cell cell) { return cell < 0 || cell >= puzzle.cell_count(); };
  bool strays = std::ranges::any_of(constraint.cells, is_outside);
  for (const Cells& line : constraint.lines) {
    if (line.empty()) return "has a line with no cell";
    strays = strays || std::ranges::any_of(line, is_outside);
  }
  if (listed_in(constraint) > max_listed_cells) {
    return "lists more than " + std::to_string(max_listed_cells) + " cells";
  }
  if (strays) return "has a cell outside the grid";
  CellSet seen;
  for (const Cell cell : constraint.cells) {
    if (seen.has(cell)) return "lists " + cell_name(cell, puzzle.size) + " twice";
    seen.add(cell);
  }
  return {};
}

bool is_edge(const Cells& cells, int size) {
  return cells.size() == 2 && std::ranges::count(neighbours(cells[0], size), cells[1]) == 1;
}

bool is_corner(const Cells& cells, int size) {
  if (cells.size() != 4) return false;
  const Cell first = std::ranges::min(cells);
  return first % size < size - 1 &&
         std::ranges::is_permutation(cells,
                                     Cells{first, first + 1, first + size, first + size + 1});
}

/// Whether the cells are all of those that a clue in the margin looks along.
bool is_ray(const Constraint& constraint, int size, bool is_diagonal) {
  const auto [row, column] = constraint.clue;
  if (constraint.cells.empty() || std::min(row, column) < -1 || std::max(row, column) > size) {
    return false;
  }
  const int rows = (constraint.cells[0] / size) - row;
  const int columns = (constraint.cells[0] % size) - column;
  const bool is_in_margin = std::min(row, column) == -1 || std::max(row, column) == size;
  return is_in_margin && std::max(std::abs(rows), std::abs(columns)) == 1 &&
         (rows != 0 && columns != 0) == is_diagonal &&
         constraint.cells == ray(constraint.clue, rows, columns, size);
}

bool is_arrow(const Constraint& constraint) {
  const CellSet bulb = CellSet::of(constraint.cells);
  return !bulb.empty() && std::ranges::all_of(constraint.lines,
                                              [&](const Cells& line) { return bulb.has(line[0]); });
}

std::string shape_fault(const Constraint& constraint, Shape shape, int size) {
  const Cells& cells = constraint.cells;
  const std::vector<Cells>& lines = constraint.lines;
  const bool takes_lines = shape == Shape::lines || shape == Shape::arrow || shape == Shape::twins;
  if (!takes_lines && !lines.empty()) return "takes no line";
  const auto unless = [](bool is_right, const char* fault) { return is_right ? "" : fault; };
  switch (shape) {
    case Shape::global:
      return unless(cells.empty(), "takes no cell");
    case Shape::cell:
      return unless(cells.size() == 1, "needs exactly one cell");
    case Shape::edge:
      return unless(is_edge(cells, size), "needs two cells that share an edge");
    case Shape::corner:
      return unless(is_corner(cells, size), "needs the four cells around a corner");
    case Shape::area:
      return unless(!cells.empty(), "needs a cell");
    case Shape::lines:
      return unless(cells.empty() && !lines.empty(), "needs a line, and no other cells");
    case Shape::arrow:
      return unless(is_arrow(constraint), "needs a bulb, in which each of its lines starts");
    case Shape::twins:
      return unless(cells.empty() && lines.size() == 2 && lines[0].size() == lines[1].size(),
                    "needs two lists with equally many cells");
    case Shape::lane:
      return unless(is_ray(constraint, size, false), "must stand just outside a row or column");
    case Shape::diagonal:
      break;
  }
  return unless(is_ray(constraint, size, true),
                "must stand just outside the grid and point along a diagonal");
}

std::string grid_fault(const Puzzle& puzzle) {
  const int size = puzzle.size;
  if (size < min_size || size > max_size) {
    return "the size is " + std::to_string(size) + ", and must be from " +
           std::to_string(min_size) + " to " + std::to_string(max_size);
  }
  const std::size_t count = puzzle.cell_count();
  if (puzzle.regions.size() != count || puzzle.givens.size() != count ||
      puzzle.pencil_marks.size() != count) {
    return "the grid needs " + std::to_string(count) + " cells";
  }
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (puzzle.givens[cell] > size || puzzle.pencil_marks[cell] > all_digits(size)) {
      return cell_name(cell, size) + " has a digit above " + std::to_string(size);
    }
    if (puzzle.regions[cell] < no_region || puzzle.regions[cell] >= size) {
      return cell_name(cell, size) + " is in a region that is not from 1 to " +
             std::to_string(size);
    }
  }
  for (const Cells& region : region_cells(puzzle)) {
    if (std::ssize(region) == size) continue;
    return "the region at " + cell_name(region[0], size) + " has " + std::to_string(region.size()) +
           (region.size() == 1 ? " cell" : " cells") + ", expected " + std::to_string(size);
  }
  return {};
}

}  // namespace

std::string fault_of(const Constraint& constraint, const Puzzle& puzzle) {
  const RuleEntry& entry = entry_of(constraint.rule);
  std::string fault = listing_fault(constraint, puzzle);
  if (fault.empty()) fault = shape_fault(constraint, entry.shape, puzzle.size);
  if (fault.empty()) fault = values_fault(constraint.values, entry.values);
  if (fault.empty() && entry.fault != nullptr) fault = entry.fault(constraint, puzzle);
  if (fault.empty()) return fault;
  const std::string title(entry.title);
  if (entry.shape == Shape::global) return "the " + title + " rule " + fault;
  return (title.find_first_of("aeiouX") == 0 ? "an " : "a ") + title + " " + fault;
}

std::string fault_of(const Puzzle& puzzle) {
  std::string fault = grid_fault(puzzle);
  if (fault.empty() && puzzle.constraints.size() > max_constraints) {
    fault = "the puzzle has more than " + std::to_string(max_constraints) + " constraints";
  }
  std::size_t listed = 0;
  for (const Constraint& constraint : puzzle.constraints) {
    if (fault.empty()) fault = fault_of(constraint, puzzle);
    listed += listed_in(constraint);
  }
  if (fault.empty() && listed > max_cells_listed_in_all) {
    fault = "the constraints list more than " + std::to_string(max_cells_listed_in_all) +
            " cells in all";
  }
  return fault;
}

}  // namespace puzzlesmith::variant
