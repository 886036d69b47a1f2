// Three short patterns in one digit, each made of two houses that it must go in.

#include "sudoku/logic/patterns/conjugates.h"
#include "sudoku/logic/patterns/patterns.h"

namespace puzzlesmith::sudoku::logic {
namespace {

/// Two pairs whose near ends share a house, so that one of the far ends holds the digit. `joint`
/// takes the pairs' kinds, and gives the kind of that house, if the pattern has one.
template <class Joint>
bool find_turbots(Hunt& hunt, Technique technique, const Joint& joint) {
  const Geometry& geometry = hunt.geometry;
  for (int digit = 0; digit < geometry.digits(); ++digit) {
    const std::vector<Conjugates> pairs = conjugates_of(hunt.board, digit);
    for (const Conjugates& a : pairs) {
      for (const Conjugates& b : pairs) {
        if (a.house >= b.house || !geometry.sees(a.near, b.near)) continue;
        const auto kind = joint(geometry.house(a.house).kind, geometry.house(b.house).kind);
        const int shared = kind ? geometry.shared_house(a.near, b.near, *kind) : none;
        if (shared == none || a.far == b.far || a.far == b.near || a.near == b.far) continue;
        hunt.begin(technique);
        hunt.remove_from_peers({a.far, b.far}, digit);
        hunt.rest_on(geometry.item(a.house, digit));
        hunt.rest_on(geometry.item(b.house, digit));
        const auto reason = [&](const Names& names) {
          return words(names.digit(digit), " has two places in each of ",
                       names.houses(hunt.found.bases), "; ", names.cell(a.near), " and ",
                       names.cell(b.near), " share ", names.house(shared), ", which puts it in ",
                       names.cell(a.far), " or ", names.cell(b.far));
        };
        if (hunt.offer(reason)) return true;
      }
    }
  }
  return false;
}

/// If the near end holds the digit, the box's places are left in one line across the pair's.
bool offer_empty_rectangle(Hunt& hunt, int box, int digit, const Conjugates& pair) {
  const Geometry& geometry = hunt.geometry;
  const int item = geometry.item(box, digit);
  const auto is_inside = [&](int cell) {
    return geometry.place_of(geometry.candidate(cell, digit), item) != 0;
  };
  if (is_inside(pair.near) || is_inside(pair.far)) return false;
  std::vector<int> holders{pair.far};
  Mask left = 0;
  for (const int place : Each{hunt.board[item]}) {
    if (geometry.sees(pair.near, geometry.cell_at(box, place))) continue;
    left |= bit(place);
    holders.push_back(geometry.cell_at(box, place));
  }
  if (left == 0 || left == hunt.board[item]) return false;
  hunt.begin(Technique::empty_rectangle);
  hunt.remove_from_peers(holders, digit);
  std::erase_if(hunt.found.removed,
                [&](int victim) { return is_inside(geometry.cell_of(victim)); });
  hunt.rest_on(item);
  hunt.rest_on(geometry.item(pair.house, digit));
  return hunt.offer([&](const Names& names) {
    return words("in ", names.house(pair.house), ", ", names.digit(digit), " is in ",
                 names.cell(pair.far), " or else in ", names.cell(pair.near),
                 ", which leaves it only ", names.places(box, left, "or"), " in ",
                 names.house(box));
  });
}

}  // namespace

bool find_skyscrapers(Hunt& hunt) {
  return find_turbots(hunt, Technique::skyscraper, [](Kind a, Kind b) -> std::optional<Kind> {
    if (a != b || (a != Kind::row && a != Kind::column)) return std::nullopt;
    return a == Kind::row ? Kind::column : Kind::row;
  });
}

bool find_kites(Hunt& hunt) {
  return find_turbots(hunt, Technique::two_string_kite, [](Kind a, Kind b) {
    return a == Kind::column && b == Kind::row ? std::optional(Kind::box) : std::nullopt;
  });
}

bool find_empty_rectangles(Hunt& hunt) {
  const Geometry& geometry = hunt.geometry;
  for (int digit = 0; digit < geometry.digits(); ++digit) {
    for (const Conjugates& pair : conjugates_of(hunt.board, digit)) {
      if (geometry.house(pair.house).kind == Kind::box) continue;
      for (int box = 0; geometry.house(box).kind == Kind::box; ++box) {
        if (has_several(hunt.board.places(box, digit)) &&
            offer_empty_rectangle(hunt, box, digit, pair)) {
          return true;
        }
      }
    }
  }
  return false;
}

}  // namespace puzzlesmith::sudoku::logic
