// So many cells of a house with only so many digits between them, or the other way round. A set of
// more than half the open cells is left to its smaller complement.

#include "sudoku/logic/patterns/patterns.h"
#include "sudoku/logic/patterns/tuples.h"

namespace puzzlesmith::sudoku::logic {
namespace {

constexpr std::array naked{Technique::naked_pair, Technique::naked_triple, Technique::naked_quad};
constexpr std::array hidden{Technique::hidden_pair, Technique::hidden_triple,
                            Technique::hidden_quad};
constexpr std::array direct{Technique::direct_hidden_pair, Technique::direct_hidden_triple};

/// Shows the house, the digits and the places of each hidden set.
template <class Visit>
bool for_each_hidden(const Board& board, int size, int least_open, const Visit& visit) {
  const Geometry& geometry = board.geometry();
  Masks masks;
  for (int house = 0; house < geometry.houses(); ++house) {
    if (board.unsolved_in(house) < least_open) continue;
    const auto places_of = [&](int digit) { return board.places(house, digit); };
    const Mask eligible = gather(masks, geometry.digits(), size, places_of);
    const auto show = [&](Mask digits, Mask places) { return visit(house, digits, places); };
    if (for_each_tuple(masks, eligible, size, size, show)) return true;
  }
  return false;
}

std::string hidden_words(const Names& names, int house, Mask digits, Mask places) {
  return words("in ", names.house(house), ", ", names.digits(digits), " fit only ",
               names.places(house, places));
}

/// Whether a set is as large as the room that it has. In a false position it may be larger.
bool fits(Mask room, int size) {
  return size_of(room) == size;
}

}  // namespace

bool find_naked_sets(Hunt& hunt, int size) {
  const Geometry& geometry = hunt.geometry;
  Masks masks;
  for (int house = 0; house < geometry.houses(); ++house) {
    if (hunt.board.unsolved_in(house) < 2 * size && !hunt.is_thorough) continue;
    const auto digits_at = [&](int at) { return hunt.board.digits(geometry.cell_at(house, at)); };
    const auto offer = [&](Mask places, Mask digits) {
      if (!fits(digits, size)) return false;
      hunt.begin(naked.at(size - 2));
      for (const int digit : Each{digits}) {
        hunt.cover(geometry.item(house, digit), ~places);
      }
      if (hunt.found.removed.empty()) return false;
      for (const int place : Each{places}) {
        hunt.rest_on(geometry.cell_item(geometry.cell_at(house, place)));
      }
      return hunt.offer([&](const Names& names) {
        return words(names.places(house, places), " must take ", names.digits(digits), " for ",
                     names.house(house));
      });
    };
    const Mask eligible = gather(masks, geometry.digits(), size, digits_at);
    if (for_each_tuple(masks, eligible, size, size, offer)) return true;
  }
  return false;
}

bool find_hidden_sets(Hunt& hunt, int size) {
  const Geometry& geometry = hunt.geometry;
  return for_each_hidden(
      hunt.board, size, hunt.is_thorough ? 0 : 2 * size + 1,
      [&](int house, Mask digits, Mask places) {
        if (!fits(places, size)) return false;
        hunt.begin(hidden.at(size - 2));
        for (const int place : Each{places}) {
          hunt.cover(geometry.cell_item(geometry.cell_at(house, place)), ~digits);
        }
        if (hunt.found.removed.empty()) return false;
        for (const int digit : Each{digits}) {
          hunt.rest_on(geometry.item(house, digit));
        }
        return hunt.offer(
            [&](const Names& names) { return hidden_words(names, house, digits, places); });
      });
}

bool find_direct_hidden_sets(Hunt& hunt, int size) {
  const Geometry& geometry = hunt.geometry;
  return for_each_hidden(hunt.board, size, size + 1, [&](int house, Mask digits, Mask places) {
    for (const int digit : Each{geometry.all_digits() & ~digits}) {
      const Mask before = hunt.board.places(house, digit);
      if (!has_several(before) || !is_one(before & ~places)) continue;
      hunt.begin(direct.at(size - 2));
      for (const int member : Each{digits | bit(digit)}) {
        hunt.rest_on(geometry.item(house, member));
      }
      hunt.found.placed = geometry.option(geometry.item(house, digit), lowest(before & ~places));
      return hunt.offer([&](const Names& names) {
        return words(hidden_words(names, house, digits, places), ", which leaves one place for ",
                     names.digit(digit));
      });
    }
    return false;
  });
}

}  // namespace puzzlesmith::sudoku::logic
