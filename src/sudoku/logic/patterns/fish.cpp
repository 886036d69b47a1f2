// If a digit's places in so many rows lie in as many columns, it has no other place in those
// columns; and the same with the two exchanged. Fins are further places, all in one box: then only
// the cells of that box lose the digit.

#include <tuple>

#include "sudoku/logic/patterns/patterns.h"
#include "sudoku/logic/patterns/tuples.h"

namespace puzzlesmith::sudoku::logic {
namespace {

constexpr std::array plain{Technique::x_wing, Technique::swordfish, Technique::jellyfish};
constexpr std::array finned{Technique::finned_x_wing, Technique::finned_swordfish,
                            Technique::finned_jellyfish};

struct Fish {
  int grid;
  /// That of its bases.
  Kind kind;
  Mask bases;
  int digit;
  Mask covers;
};

/// Shows each choice of lines that have at most `width` places between them for a digit.
template <class Visit>
bool for_each_school(const Board& board, int size, int width, const Visit& visit) {
  const Geometry& geometry = board.geometry();
  Masks masks;
  for (int grid = 0; grid < geometry.grids(); ++grid) {
    for (const Kind kind : {Kind::column, Kind::row}) {
      const std::span<const int> lines = geometry.lines(grid, kind);
      for (int digit = 0; digit < geometry.digits(); ++digit) {
        const auto places_in = [&](int line) { return board.places(lines[line], digit); };
        const auto show = [&](Mask bases, Mask covers) {
          return visit(Fish{grid, kind, bases, digit, covers}, masks);
        };
        const Mask eligible = gather(masks, geometry.digits(), width, places_in);
        if (for_each_tuple(masks, eligible, size, width, show)) return true;
      }
    }
  }
  return false;
}

/// Only these cover lines, and these places along them, lose the digit.
void draw(Hunt& hunt, const Fish& fish, Mask losing_covers, Mask along) {
  const Geometry& geometry = hunt.geometry;
  const Kind across = fish.kind == Kind::row ? Kind::column : Kind::row;
  for (const int line : Each{fish.covers}) {
    hunt.cover(geometry.item(geometry.lines(fish.grid, across)[line], fish.digit),
               (losing_covers & bit(line)) != 0 ? along & ~fish.bases : 0);
  }
  for (const int line : Each{hunt.found.removed.empty() ? 0 : fish.bases}) {
    hunt.rest_on(geometry.item(geometry.lines(fish.grid, fish.kind)[line], fish.digit));
  }
}

std::string fish_words(const Names& names, const Finding& found, int digit) {
  return words("in ", names.houses(found.bases), ", ", names.digit(digit), " must lie in ",
               names.houses(found.covers));
}

/// Tries the fins in one box, which is where some of the lines and some of the places meet.
bool offer_finned(Hunt& hunt, Fish fish, const Masks& masks, Mask lines, Mask places) {
  const Geometry& geometry = hunt.geometry;
  const int size = size_of(fish.bases);
  Mask needed = 0;
  for (const int line : Each{fish.bases}) {
    needed |= (lines & bit(line)) != 0 ? masks[line] & ~places : masks[line];
  }
  if (size_of(needed) > size) return false;
  const Mask spare = fish.covers & ~needed;
  const auto offer = [&](Mask added, Mask /*members*/) {
    fish.covers = needed | added;
    if (added == spare) return false;
    hunt.begin(finned[size - 2]);
    draw(hunt, fish, places, lines);
    return hunt.offer([&](const Names& names) {
      std::vector<int> fins;
      for (const int line : Each{fish.bases}) {
        for (const int place : Each{masks[line] & ~fish.covers}) {
          fins.push_back(geometry.cell_at(geometry.lines(fish.grid, fish.kind)[line], place));
        }
      }
      return words(fish_words(names, hunt.found, fish.digit), ", unless it is in the fin at ",
                   names.cells(fins, "or"));
    });
  };
  static constexpr Masks empty{};
  return for_each_tuple(empty, spare, size - size_of(needed), 0, offer);
}

}  // namespace

bool find_fish(Hunt& hunt, int size) {
  std::vector<Fish> shoal;
  for_each_school(hunt.board, size, size, [&](const Fish& fish, const Masks& /*masks*/) {
    if (size_of(fish.covers) == size) shoal.push_back(fish);
    return false;
  });
  std::ranges::sort(shoal, {}, [](const Fish& fish) {
    return std::tuple(fish.grid, fish.kind, fish.bases, fish.digit);
  });
  return std::ranges::any_of(shoal, [&](const Fish& fish) {
    hunt.begin(plain[size - 2]);
    draw(hunt, fish, fish.covers, ~Mask{0});
    return hunt.offer(
        [&](const Names& names) { return fish_words(names, hunt.found, fish.digit); });
  });
}

bool find_finned_fish(Hunt& hunt, int size) {
  const int digits = hunt.geometry.digits();
  const canvas::Box box = hunt.geometry.layout().box();
  const int width = size - 1 + std::max(box.height, box.width);
  return for_each_school(hunt.board, size, width, [&](const Fish& fish, const Masks& masks) {
    const int thickness = fish.kind == Kind::row ? box.height : box.width;
    const int length = digits / thickness;
    for (int line = 0; line < digits; line += thickness) {
      const Mask lines = (bit(thickness) - 1) << line;
      for (int place = 0; (lines & fish.bases) != 0 && place < digits; place += length) {
        if (offer_finned(hunt, fish, masks, lines, (bit(length) - 1) << place)) return true;
      }
    }
    return false;
  });
}

}  // namespace puzzlesmith::sudoku::logic
