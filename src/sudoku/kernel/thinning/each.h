#pragma once

// Thinning on the solo engine, a draft at a time.

#include "sudoku/kernel/solo/search.h"
#include "sudoku/kernel/thinning/trial.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning {

/// The puzzle whose solutions are the rivals of the clue in doubt.
inline Marks rival_marks(const Trial& trial) {
  Marks marks;
  for (int cell = 0; cell < int{cell_count}; ++cell) {
    const unsigned open = trial.clues().digits_for(places[cell]);
    const unsigned own = only(trial.solution()[cell]);
    // Only a clue keeps a cell's own digit out of it.
    marks[cell] = own | (open & (0U - static_cast<unsigned>((open & own) != 0)));
  }
  marks[trial.cell()] ^= only(trial.solution()[trial.cell()]);
  return marks;
}

/// Takes a trial that has paused to its end, unless the meter cuts it short.
inline bool finish(Trial& trial, Meter& meter) {
  do {
    const Tally rivals = solo::search_marks(rival_marks(trial), {.limit = 1, .meter = &meter});
    if (rivals.cut_short) return false;
    if (rivals.solutions != 0) trial.keep_orbit();
  } while (trial.advance());
  trial.write_back();
  return true;
}

inline bool thin_each(std::span<Draft> drafts, const Thinning& how, Meter& meter) {
  Trial trial;
  for (Draft& draft : drafts) {
    if (!meter.poll()) return false;
    trial.begin(draft, how);
    if (!trial.advance()) {
      trial.write_back();
    } else if (!finish(trial, meter)) {
      return false;
    }
  }
  return true;
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning
