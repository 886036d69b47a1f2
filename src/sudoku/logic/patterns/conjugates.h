#pragma once

#include <vector>

#include "sudoku/logic/board/board.h"

namespace puzzlesmith::sudoku::logic {

/// A digit's only two cells in a house.
struct Conjugates {
  int house;
  int near;
  int far;
};

/// Each pair comes twice, once either way round.
[[nodiscard]] inline std::vector<Conjugates> conjugates_of(const Board& board, int digit) {
  const Geometry& geometry = board.geometry();
  std::vector<Conjugates> pairs;
  for (int house = 0; house < geometry.houses(); ++house) {
    const Mask places = board.places(house, digit);
    if (!is_two(places)) continue;
    const int first = geometry.cell_at(house, lowest(places));
    const int second = geometry.cell_at(house, lowest(without_lowest(places)));
    pairs.push_back({house, first, second});
    pairs.push_back({house, second, first});
  }
  return pairs;
}

}  // namespace puzzlesmith::sudoku::logic
