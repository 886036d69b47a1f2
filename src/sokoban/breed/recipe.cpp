#include "sokoban/breed/recipe.h"

#include <algorithm>

namespace puzzlesmith::sokoban::breed {

Fitness Recipe::fitness_of(double pushes, double lines) const {
  if (measure == Measure::lines) return {lines, pushes};
  return measure == Measure::pushes ? Fitness{pushes, lines} : Fitness{pushes + lines, pushes};
}

bool Recipe::allows(const Board& board) const {
  const auto is_kept = [&](int place) { return board[place] == drawing->board[place]; };
  if (drawing && !std::ranges::all_of(drawing->locked, is_kept)) return false;
  if (goals == Goals::anchored && board[board.place_of(centre())] != Board::goal) return false;
  if (most_boxes && std::ranges::count(board.text(), Board::goal) > *most_boxes) return false;
  return !joins_goals() || board.goals_are_one_area();
}

Board Recipe::first_template(Random& random) const {
  if (drawing) return drawing->board;
  Board board(rows, columns);
  for (int cell = 0; random_walls && cell < board.cell_count(); ++cell) {
    if (random.below(10) < 3) board[board.place_of(cell)] = Board::wall;
  }
  if (goals == Goals::none) return board;

  const auto anywhere = [&] { return board.place_of(random.below(board.cell_count())); };
  board[goals == Goals::anchored ? board.place_of(centre()) : anywhere()] = Board::goal;
  // Each box multiplies the work, so a large board starts with few.
  const int boxes = std::min(most_boxes.value_or(3), board.cell_count() <= 50 ? 3 : 2);
  for (int box = 1; box < boxes; ++box) {
    const int place = joins_goals() ? beside_a_goal(board, random) : anywhere();
    if (board.is_inside(place)) board[place] = Board::goal;
  }
  return board;
}

int beside_a_goal(const Board& board, Random& random) {
  const std::vector<int> goals = board.places_of(".");
  const int goal = goals[random.below(goals.size())];
  return goal + board.step(headings[random.below(headings.size())]);
}

}  // namespace puzzlesmith::sokoban::breed
