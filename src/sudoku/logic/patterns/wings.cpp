// Two cells of two digits, joined so that one of them must take a digit that they share.

#include "sudoku/logic/patterns/conjugates.h"
#include "sudoku/logic/patterns/patterns.h"

namespace puzzlesmith::sudoku::logic {
namespace {

bool offer_wing(Hunt& hunt, int pivot, int left, int right) {
  const Mask own = hunt.board.digits(pivot);
  const Mask shared = hunt.board.digits(left) & hunt.board.digits(right);
  const Mask both = hunt.board.digits(left) | hunt.board.digits(right);
  if (!is_one(shared) || (own | shared) != both) return false;
  const int digit = lowest(shared);
  const bool in_pivot = (own & shared) != 0;
  hunt.begin(in_pivot ? Technique::xyz_wing : Technique::xy_wing);
  const std::array holders{left, right, pivot};
  hunt.remove_from_peers(std::span(holders).first(in_pivot ? 3 : 2), digit);
  if (hunt.found.removed.empty()) return false;
  std::ranges::for_each(holders, [&](int cell) { hunt.show(cell); });
  return hunt.offer([&](const Names& names) {
    const auto branch = [&](int wing) {
      return words(names.digits(hunt.board.digits(wing) & ~shared), ", making ", names.cell(wing),
                   " ", names.digit(digit));
    };
    return words(names.cell(pivot), " is ", in_pivot ? names.digit(digit) + ", or " : "",
                 branch(left), ", or ", branch(right));
  });
}

bool offer_w_wing(Hunt& hunt, int left, int right, int link) {
  const Geometry& geometry = hunt.geometry;
  const int digit = lowest(hunt.board.digits(left) & ~bit(link));
  hunt.begin(Technique::w_wing);
  hunt.remove_from_peers({left, right}, digit);
  if (hunt.found.removed.empty()) return false;
  for (const Conjugates& pair : conjugates_of(hunt.board, link)) {
    if (!geometry.sees(left, pair.near) || !geometry.sees(right, pair.far)) continue;
    hunt.show(left);
    hunt.show(right);
    hunt.rest_on(geometry.item(pair.house, link));
    return hunt.offer([&](const Names& names) {
      return words("in ", names.house(pair.house), ", ", names.digit(link), " is in ",
                   names.cell(pair.near), ", making ", names.cell(left), " ", names.digit(digit),
                   ", or in ", names.cell(pair.far), ", making ", names.cell(right), " ",
                   names.digit(digit));
    });
  }
  return false;
}

}  // namespace

bool find_wings(Hunt& hunt, int pivot_size) {
  const Board& board = hunt.board;
  Rows pairs(1, hunt.geometry.cells());
  for (int cell = 0; cell < hunt.geometry.cells(); ++cell) {
    if (is_two(board.digits(cell))) add(pairs[0], cell);
  }
  std::vector<int> wings;
  for (int pivot = 0; pivot < hunt.geometry.cells(); ++pivot) {
    if (size_of(board.digits(pivot)) != pivot_size) continue;
    wings.clear();
    for_each_in_both(hunt.geometry.peer_set(pivot), pairs[0], [&](int peer) {
      if (is_one(board.digits(pivot) & ~board.digits(peer))) wings.push_back(peer);
    });
    for (std::size_t right = 1; right < wings.size(); ++right) {
      for (std::size_t left = 0; left < right; ++left) {
        if (offer_wing(hunt, pivot, wings[left], wings[right])) return true;
      }
    }
  }
  return false;
}

bool find_w_wings(Hunt& hunt) {
  for (int right = 0; right < hunt.geometry.cells(); ++right) {
    const Mask digits = hunt.board.digits(right);
    for (int left = 0; is_two(digits) && left < right; ++left) {
      if (hunt.board.digits(left) != digits || hunt.geometry.sees(left, right)) continue;
      for (const int link : Each{digits}) {
        if (offer_w_wing(hunt, left, right, link)) return true;
      }
    }
  }
  return false;
}

}  // namespace puzzlesmith::sudoku::logic
