#include "sudoku/logic/board/position.h"

#include <utility>

#include "sudoku/canvas/shape.h"
#include "sudoku/solve/engines.h"

namespace puzzlesmith::sudoku::logic {

Position::Position(canvas::Puzzle puzzle)
    : puzzle_(std::move(puzzle)), geometry_(geometry_of(puzzle_.layout)) {}

Position::Position(const Puzzle& puzzle)
    : Position(
          canvas::Puzzle{canvas::plain_layout(), {puzzle.clues().begin(), puzzle.clues().end()}}) {
  if (!puzzle.has_pencil_marks()) return;
  const Marks marks = puzzle.marks();
  for (int cell = 0; cell < geometry_->cells(); ++cell) {
    for (const int digit : Each{puzzle_.clues[cell] == 0 ? all_digits & ~Mask{marks[cell]} : 0}) {
      bans_.push_back({cell, digit + 1});
    }
  }
}

Verdict Position::verdict(Meter& meter) const {
  const Tally tally = canvas::make_solver(canvas::Engine::tuned, puzzle_, meter)
                          ->search({.clues = puzzle_.clues, .bans = bans_, .limit = 2});
  return count_of(tally, 2, meter).verdict();
}

Board Position::board() const {
  Board board(*geometry_, puzzle_.clues);
  for (const auto [cell, digit] : bans_) {
    board.forbid(geometry_->candidate(cell, digit - 1));
  }
  return board;
}

}  // namespace puzzlesmith::sudoku::logic
