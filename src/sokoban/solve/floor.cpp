#include "sokoban/solve/floor.h"

#include <algorithm>

namespace puzzlesmith::sokoban {

Floor::Floor(const Level& level) : neighbours_(1), places_(1) {
  const std::vector<Cell> cells = inner_cells(level);
  Grid<Square> squares(level, wall);
  for (const Cell cell : cells) {
    const auto square = static_cast<Square>(places_.size());
    squares[cell] = square;
    places_.push_back({.cell = cell, .is_goal = level.is_goal(cell)});
    if (level.is_goal(cell)) goals_.push_back(square);
    if (level.has_box(cell)) boxes_.push_back(square);
  }
  for (const Cell cell : cells) {
    neighbours_.emplace_back();
    for (const Direction direction : directions) {
      neighbours_.back()[direction] = squares[step(cell, direction)];
    }
  }
  find_cuts();
  number_stances();
}

Stance Floor::stance(Square box, Square player) const {
  const Place& place = places_[box];
  if (place.cuts == 0) return place.main;
  const std::uint32_t entered = places_[player].entered;
  for (const Direction direction : directions) {
    if ((place.cuts >> direction & 1) == 0) continue;
    const Place& branch = places_[next(box, direction)];
    if (branch.entered <= entered && entered < branch.left) return place.stances[direction];
  }
  return place.main;
}

/// Hopcroft and Tarjan's search for cut vertices, with its own stack, since floors can be long.
void Floor::find_cuts() {
  struct Visit {
    Square square;
    /// The earliest square that its branch touches.
    std::uint32_t earliest;
    Direction tried = 0;
  };
  std::uint32_t clock = 1;
  places_[player()].entered = clock++;
  std::vector<Visit> path{{player(), 1}};
  while (!path.empty()) {
    Visit& visit = path.back();
    if (visit.tried < 4) {
      const Square square = next(visit.square, visit.tried++);
      if (square == wall) continue;
      if (places_[square].entered != 0) {
        visit.earliest = std::min(visit.earliest, places_[square].entered);
      } else {
        places_[square].entered = clock;
        path.push_back({square, clock++});
      }
      continue;
    }
    const std::uint32_t earliest = visit.earliest;
    places_[visit.square].left = clock;
    path.pop_back();
    if (path.empty()) break;
    Visit& parent = path.back();
    Place& place = places_[parent.square];
    if (earliest >= place.entered) place.cuts |= 1U << (parent.tried - 1);
    parent.earliest = std::min(parent.earliest, earliest);
  }
}

void Floor::number_stances() {
  for (std::size_t index = 0; index < size(); ++index) {
    const auto square = static_cast<Square>(index);
    Place& place = places_[square];
    const auto new_stance = [&] {
      square_of_stance_.push_back(square);
      return static_cast<Stance>(square_of_stance_.size() - 1);
    };
    place.main = new_stance();
    for (const Direction side : directions) {
      if ((place.cuts >> side & 1) != 0) place.stances[side] = new_stance();
    }
    for (const Direction side : directions) {
      place.stances[side] = stance(square, next(square, side));
    }
  }
}

}  // namespace puzzlesmith::sokoban
