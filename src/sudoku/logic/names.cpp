#include "sudoku/logic/names.h"

#include <algorithm>
#include <map>

#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::logic {

std::string listed(std::span<const std::string> texts, std::string_view last) {
  std::string list;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    if (index > 0) list += index + 1 < texts.size() ? ", " : words(" ", last, " ");
    list += texts[index];
  }
  return list;
}

std::string Names::digit(int digit) const {
  return canvas::symbol_of(digit + 1, alphabet_);
}

std::string Names::digits(Mask digits, std::string_view last) const {
  std::vector<std::string> names;
  for (const int each : Each{digits}) {
    names.push_back(digit(each));
  }
  return listed(names, last);
}

std::string Names::cell(int cell) const {
  return to_string(geometry_.layout().cells()[cell]);
}

std::string Names::cells(std::span<const int> cells, std::string_view last) const {
  std::vector<std::string> names;
  for (const int each : cells) {
    names.push_back(cell(each));
  }
  return listed(names, last);
}

std::string Names::places(int house, Mask places, std::string_view last) const {
  std::vector<int> members;
  for (const int place : Each{places}) {
    members.push_back(geometry_.cell_at(house, place));
  }
  return cells(members, last);
}

std::string Names::grid(int grid) const {
  return "grid " + canvas::name_of_grid(geometry_.layout(), grid);
}

std::string Names::house(int house) const {
  const auto [kind, owner, number] = geometry_.house(house);
  const Cell first = geometry_.layout().cells()[geometry_.cell_at(house, 0)];
  std::string name = number == 0 ? "the falling diagonal" : "the rising diagonal";
  if (kind == Kind::box) name = "box " + std::to_string(number + 1);
  if (kind == Kind::row) name = "row " + std::to_string(first.row + 1);
  if (kind == Kind::column) name = "column " + std::to_string(first.column + 1);
  return geometry_.grids() == 1 ? name : name + " of " + grid(owner);
}

std::string Names::houses(std::span<const int> items) const {
  std::vector<std::string> names;
  for (const int item : items) {
    names.push_back(house(geometry_.house_of(item)));
  }
  return listed(names);
}

std::string Names::fact(int candidate, bool is_true) const {
  return words(cell(geometry_.cell_of(candidate)), is_true ? "=" : "≠",
               digit(geometry_.digit_of(candidate)));
}

std::string Names::removals(std::span<const int> candidates) const {
  std::map<int, Mask> lost;
  for (const int candidate : candidates) {
    lost[geometry_.cell_of(candidate)] |= bit(geometry_.digit_of(candidate));
  }
  std::map<Mask, std::vector<int>> losers;
  for (const auto& [loser, set] : lost) {
    losers[set].push_back(loser);
  }
  std::vector<std::string> clauses;
  for (const auto& [set, group] : losers) {
    clauses.push_back(words(cells(group), " cannot be ", digits(set, "or")));
  }
  if (clauses.size() > 1) clauses[clauses.size() - 2] += ",";
  return listed(clauses);
}

}  // namespace puzzlesmith::sudoku::logic
