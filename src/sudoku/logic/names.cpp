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
  return to_string(geometry_.position(cell));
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

std::string Names::number(int house) const {
  const Kind kind = geometry_.house(house).kind;
  const Cell first = geometry_.position(geometry_.cell_at(house, 0));
  if (kind == Kind::box) return std::to_string(geometry_.house(house).number + 1);
  return std::to_string(1 + (kind == Kind::row ? first.row : first.column));
}

std::string Names::of_grid(int house) const {
  return geometry_.grids() == 1 ? "" : " of " + grid(geometry_.house(house).grid);
}

std::string Names::house(int house) const {
  if (!geometry_.has_layout()) return geometry_.area(house).name;
  constexpr std::array kinds{"box ", "column ", "row "};
  const House& facts = geometry_.house(house);
  if (facts.kind == Kind::diagonal) {
    return words("the ", facts.number == 0 ? "falling" : "rising", " diagonal", of_grid(house));
  }
  return words(kinds[static_cast<std::size_t>(facts.kind)], number(house), of_grid(house));
}

std::string Names::houses(std::span<const int> items) const {
  const int first = geometry_.house_of(items[0]);
  const House& lead = geometry_.house(first);
  const bool are_alike = (lead.kind == Kind::row || lead.kind == Kind::column) &&
                         items.size() > 1 && std::ranges::all_of(items, [&](int item) {
                           const House& each = geometry_.house(geometry_.house_of(item));
                           return each.kind == lead.kind && each.grid == lead.grid;
                         });
  std::vector<std::string> names;
  for (const int item : items) {
    names.push_back(are_alike ? number(geometry_.house_of(item)) : house(geometry_.house_of(item)));
  }
  if (!are_alike) return listed(names);
  return words(lead.kind == Kind::row ? "rows " : "columns ", listed(names), of_grid(first));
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
  clauses.reserve(losers.size());
  for (const auto& [set, group] : losers) {
    clauses.push_back(words(cells(group), " cannot be ", digits(set, "or")));
  }
  if (clauses.size() > 1) clauses[clauses.size() - 2] += ",";
  return listed(clauses);
}

}  // namespace puzzlesmith::sudoku::logic
