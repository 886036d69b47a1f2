// The cells that a digit's conjugate pairs join take two colours, and it fills all of just one.

#include <array>

#include "sudoku/logic/patterns/conjugates.h"
#include "sudoku/logic/patterns/patterns.h"

namespace puzzlesmith::sudoku::logic {
namespace {

using Colours = std::array<std::vector<int>, 2>;

Colours spread(int start, const std::vector<Conjugates>& pairs, std::vector<bool>& painted) {
  Colours colours;
  std::vector<std::pair<int, int>> reached{{start, 0}};
  painted[start] = true;
  for (std::size_t done = 0; done < reached.size(); ++done) {
    const auto [cell, colour] = reached[done];
    colours[colour].push_back(cell);
    for (const Conjugates& pair : pairs) {
      if (pair.near != cell || painted[pair.far]) continue;
      painted[pair.far] = true;
      reached.emplace_back(pair.far, 1 - colour);
    }
  }
  std::ranges::for_each(colours, std::ranges::sort);
  return colours;
}

bool offer_colours(Hunt& hunt, int digit, const Colours& colours) {
  const auto sees_any = [&](int cell, const std::vector<int>& others) {
    return std::ranges::any_of(others, [&](int other) { return hunt.geometry.sees(cell, other); });
  };
  const auto offer = [&](std::string_view ending) {
    for (const std::vector<int>& colour : colours) {
      std::ranges::for_each(colour, [&](int cell) { hunt.show(cell, bit(digit)); });
    }
    return hunt.offer([&](const Names& names) {
      return words(names.digit(digit), " is either in all of ", names.cells(colours[0]),
                   " or in all of ", names.cells(colours[1]), ending);
    });
  };
  for (const std::vector<int>& colour : colours) {
    if (std::ranges::none_of(colour, [&](int cell) { return sees_any(cell, colour); })) continue;
    hunt.begin(Technique::colouring);
    std::ranges::for_each(colour, [&](int cell) { hunt.remove(cell, bit(digit)); });
    return offer(&colour == colours.data() ? ", and two of the former share a house"
                                           : ", and two of the latter share a house");
  }
  hunt.begin(Technique::colouring);
  for (int cell = 0; cell < hunt.geometry.cells(); ++cell) {
    if (hunt.board.holds(cell, digit) && sees_any(cell, colours[0]) && sees_any(cell, colours[1])) {
      hunt.remove(cell, bit(digit));
    }
  }
  return offer("");
}

}  // namespace

bool find_colourings(Hunt& hunt) {
  for (int digit = 0; digit < hunt.geometry.digits(); ++digit) {
    const std::vector<Conjugates> pairs = conjugates_of(hunt.board, digit);
    std::vector<bool> painted(hunt.geometry.cells());
    for (const Conjugates& pair : pairs) {
      if (!painted[pair.near] && offer_colours(hunt, digit, spread(pair.near, pairs, painted))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace puzzlesmith::sudoku::logic
