#include "sudoku/logic/patterns/patterns.h"

namespace puzzlesmith::sudoku::logic {
namespace {

Single single_at(const Board& board, int item) {
  const Geometry& geometry = board.geometry();
  const int candidate = geometry.option(item, lowest(board[item]));
  const int house = geometry.house_of(item);
  if (is_one(board.missing(house))) return {item, candidate, Technique::last_cell, 10};
  const bool in_box = geometry.house(house).kind == Kind::box;
  return {item, candidate, Technique::hidden_single, in_box ? 12 : 15};
}

}  // namespace

Single easiest_hidden_single(const Board& board) {
  const Geometry& geometry = board.geometry();
  const ConstRow singles = board.singles();
  int first = none;
  for (int word = 0; word < std::ssize(singles); ++word) {
    for (const int place : Each{singles[word]}) {
      const int item = word * 64 + place;
      if (geometry.is_cell_item(item)) break;
      if (is_one(board.missing(geometry.house_of(item)))) return single_at(board, item);
      if (first == none) first = item;
    }
  }
  return first == none ? Single{} : single_at(board, first);
}

bool find_hidden_singles(Hunt& hunt) {
  const Geometry& geometry = hunt.geometry;
  std::vector<Single> singles;
  for_each_in_both(hunt.board.singles(), hunt.board.singles(), [&](int item) {
    if (!geometry.is_cell_item(item)) singles.push_back(single_at(hunt.board, item));
  });
  std::ranges::stable_sort(singles, {}, &Single::rating);
  return std::ranges::any_of(singles, [&](const Single& single) {
    hunt.begin(single.technique);
    hunt.found.rating = single.rating;
    hunt.found.placed = single.candidate;
    hunt.rest_on(single.item);
    return hunt.offer([&](const Names& names) {
      const std::string house = names.house(geometry.house_of(single.item));
      const std::string digit = names.digit(geometry.digit_of(single.item));
      return single.technique == Technique::last_cell
                 ? words(house, " lacks only ", digit)
                 : words(digit, " has only one place in ", house);
    });
  });
}

bool find_naked_singles(Hunt& hunt) {
  for (int cell = 0; cell < hunt.geometry.cells(); ++cell) {
    if (!is_one(hunt.board.digits(cell))) continue;
    hunt.begin(Technique::naked_single);
    hunt.rest_on(hunt.geometry.cell_item(cell));
    hunt.found.placed = hunt.found.pattern[0];
    const auto reason = [&](const Names& names) {
      return words("no other digit fits ", names.cell(cell));
    };
    if (hunt.offer(reason)) return true;
  }
  return false;
}

}  // namespace puzzlesmith::sudoku::logic
