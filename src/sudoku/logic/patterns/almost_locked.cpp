// An almost locked set is some cells of a house with one digit more than they need: if it loses any
// digit, it holds all the others. A digit is restricted between two sets when each of its places in
// one sees each in the other, so that at least one set loses it.

#include <set>

#include "sudoku/logic/patterns/patterns.h"
#include "sudoku/logic/patterns/tuples.h"

namespace puzzlesmith::sudoku::logic {
namespace {

struct Als {
  std::vector<int> cells;
  Mask digits;
  /// For each digit, the cells that have it and see all its places in the set.
  Rows seers;
};

/// To another set.
struct Bridge {
  const Als* other;
  Mask restricted;
};

Als als_of(const Board& board, std::vector<int> cells, Mask digits) {
  const Geometry& geometry = board.geometry();
  Als als{std::move(cells), digits, Rows(geometry.digits(), geometry.cells())};
  for (const int digit : Each{digits}) {
    const auto holds = [&](int cell) { return board.holds(cell, digit); };
    for (const int peer : geometry.peers(*std::ranges::find_if(als.cells, holds))) {
      const auto is_clear = [&](int cell) { return !holds(cell) || geometry.sees(cell, peer); };
      if (holds(peer) && std::ranges::all_of(als.cells, is_clear)) add(als.seers[digit], peer);
    }
  }
  return als;
}

/// Smallest first.
std::vector<Als> sets_of(const Board& board) {
  const Geometry& geometry = board.geometry();
  // A giant has too many large ones, for us and for a person.
  const int largest = geometry.digits() <= 9 ? 8 : 4;
  std::vector<Als> sets;
  std::set<std::vector<int>> seen;
  Masks masks;
  for (int size = 1; size <= largest; ++size) {
    for (int house = 0; house < geometry.houses(); ++house) {
      const auto keep = [&](Mask places, Mask digits) {
        std::vector<int> cells;
        for (const int place : Each{places}) {
          cells.push_back(geometry.cell_at(house, place));
        }
        if (size_of(digits) == size + 1 && seen.insert(cells).second) {
          sets.push_back(als_of(board, cells, digits));
        }
        return false;
      };
      const auto digits_at = [&](int at) { return board.digits(geometry.cell_at(house, at)); };
      const Mask eligible = gather(masks, geometry.digits(), size + 1, digits_at);
      for_each_tuple(masks, eligible, size, size + 1, keep);
    }
  }
  return sets;
}

std::vector<Bridge> bridges_from(const Board& board, const Als& als, std::span<const Als> others) {
  std::vector<Bridge> bridges;
  for (const Als& other : others) {
    Mask restricted = als.digits & other.digits;
    for (auto cell = other.cells.begin(); restricted != 0 && cell != other.cells.end(); ++cell) {
      for (const int digit : Each{restricted & board.digits(*cell)}) {
        if (!has(als.seers[digit], *cell)) restricted &= ~bit(digit);
      }
    }
    if (restricted != 0) bridges.push_back({&other, restricted});
  }
  return bridges;
}

/// Each of these digits is in one set or the other.
void remove_common(Hunt& hunt, const Als& a, const Als& b, Mask digits) {
  for (const int digit : Each{digits & a.digits & b.digits}) {
    for_each_in_both(a.seers[digit], b.seers[digit],
                     [&](int cell) { hunt.remove(cell, bit(digit)); });
  }
}

std::string als_words(const Names& names, const Als& als) {
  return words("{", names.cells(als.cells), ": ", names.digits(als.digits), "}");
}

template <class Reason>
bool offer(Hunt& hunt, std::initializer_list<const Als*> sets, const Reason& reason) {
  if (hunt.found.removed.empty()) return false;
  for (const Als* als : sets) {
    std::ranges::for_each(als->cells, [&](int cell) { hunt.show(cell); });
  }
  return hunt.offer([&](const Names& names) {
    std::vector<std::string> each;
    for (const Als* als : sets) {
      each.push_back(als_words(names, *als));
    }
    return words(listed(each), " can each spare one digit; ", reason(names));
  });
}

bool offer_xz(Hunt& hunt, const Als& als, const Bridge& bridge) {
  const Als& other = *bridge.other;
  const Mask restricted = bridge.restricted;
  hunt.begin(Technique::als_xz);
  if (is_one(restricted)) {
    remove_common(hunt, als, other, ~restricted);
  } else {
    remove_common(hunt, als, other, restricted);
    remove_common(hunt, als, als, ~restricted);
    remove_common(hunt, other, other, ~restricted);
  }
  return offer(hunt, {&other, &als}, [&](const Names& names) {
    return is_one(restricted)
               ? words("they cannot both hold ", names.digits(restricted),
                       ", and the one without it holds all its other digits")
               : words("they cannot both hold ", names.digits(restricted, "or"),
                       ", which leaves each with one of those and all its other digits");
  });
}

bool offer_xy_wing(Hunt& hunt, const Als& pivot, const Bridge& a, const Bridge& b) {
  for (const int x : Each{a.restricted}) {
    for (const int y : Each{b.restricted & ~bit(x)}) {
      hunt.begin(Technique::als_xy_wing);
      remove_common(hunt, *a.other, *b.other, ~(bit(x) | bit(y)));
      const auto reason = [&](const Names& names) {
        return words("the first holds ", names.digit(x), ", taking it from the second, or ",
                     names.digit(y), ", taking it from the third, and that set holds all its ",
                     "other digits");
      };
      if (offer(hunt, {&pivot, a.other, b.other}, reason)) return true;
    }
  }
  return false;
}

}  // namespace

bool find_als_xz(Hunt& hunt) {
  const std::vector<Als> sets = sets_of(hunt.board);
  return std::ranges::any_of(sets, [&](const Als& als) {
    return std::ranges::any_of(bridges_from(hunt.board, als, {sets.data(), &als}),
                               [&](const Bridge& bridge) { return offer_xz(hunt, als, bridge); });
  });
}

bool find_als_xy_wings(Hunt& hunt) {
  const std::vector<Als> sets = sets_of(hunt.board);
  for (const Als& pivot : sets) {
    const std::vector<Bridge> bridges = bridges_from(hunt.board, pivot, sets);
    for (std::size_t second = 1; second < bridges.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (offer_xy_wing(hunt, pivot, bridges[first], bridges[second])) return true;
      }
    }
  }
  return false;
}

}  // namespace puzzlesmith::sudoku::logic
