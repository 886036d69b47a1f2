#pragma once

// One step of every lane: four rounds of the rules, then a guess where they have come to rest.

#include "sudoku/kernel/lanes/chutes.h"
#include "sudoku/kernel/lanes/grids.h"
#include "sudoku/kernel/lanes/guess.h"
#include "sudoku/kernel/lanes/transpose.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

/// The busy lanes that need attention. The others are still deducing.
struct Outcome {
  LaneSet resting;
  LaneSet solved;
  /// Solved or dead.
  LaneSet ended;
};

template <Rules Use>
PUZZLESMITH_INLINE void apply(Planes& planes, Review& review) {
  narrow_chutes(planes);
  narrow_boxes<Use>(planes, review);
}

/// Takes and leaves the block as nodes. The `fresh` lanes hold packed clues.
inline Outcome step(Planes& block, Review& review, const LaneSet& busy, const LaneSet& fresh) {
  transpose(block);
  if (!fresh.empty()) unpack_clues(block, fresh.lanes());
  apply<Rules{.full_triads = true}>(block, review);
  apply<Rules{.naked_singles = true}>(block, review);
  apply<Rules{.full_triads = true}>(block, review);
  apply<Rules{.full_triads = true, .naked_singles = true, .review = true}>(block, review);
  const Lanes alive = busy.lanes() & ~review.dead;
  const Outcome outcome{.resting = LaneSet(alive & review.unfilled & ~review.changed),
                        .solved = LaneSet(alive & ~review.unfilled),
                        .ended = LaneSet(busy.lanes() & (review.dead | ~review.unfilled))};
  if (!outcome.resting.empty()) choose_guesses(block, review);
  transpose(block);
  return outcome;
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
