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

PUZZLESMITH_INLINE void deduce(Planes& planes, Review& review) {
  apply<Rules{.full_triads = true}>(planes, review);
  apply<Rules{.naked_singles = true}>(planes, review);
  apply<Rules{.full_triads = true}>(planes, review);
  apply<Rules{.full_triads = true, .naked_singles = true, .review = true}>(planes, review);
}

PUZZLESMITH_INLINE Outcome outcome_of(const Review& review, const LaneSet& busy, Lanes may_guess) {
  const Lanes alive = busy.lanes() & ~review.dead;
  return {.resting = LaneSet(alive & review.unfilled & may_guess),
          .solved = LaneSet(alive & ~review.unfilled),
          .ended = LaneSet(busy.lanes() & (review.dead | ~review.unfilled))};
}

/// Takes and leaves the block as nodes. The `fresh` lanes hold packed clues.
inline Outcome step(Planes& block, Review& review, const LaneSet& busy, const LaneSet& fresh) {
  transpose(block);
  if (!fresh.empty()) unpack_clues(block, fresh.lanes());
  deduce(block, review);
  const Outcome outcome = outcome_of(review, busy, ~review.changed);
  if (!outcome.resting.empty()) choose_guesses(block, review);
  transpose(block);
  return outcome;
}

/// Guesses without waiting for the rules to rest, which finds a first solution sooner.
inline Outcome eager_step(Planes& block, Review& review, const LaneSet& busy) {
  transpose(block);
  deduce(block, review);
  const Outcome outcome = outcome_of(review, busy, choose_guesses(block, review));
  transpose(block);
  return outcome;
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
