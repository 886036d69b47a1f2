#pragma once

// The techniques that are not chains. Each offers what it finds, easiest first.

#include "core/meter.h"
#include "sudoku/logic/hunt.h"

namespace puzzlesmith::sudoku::logic {

/// A technique of one size.
template <bool (*Find)(Hunt&, int), int Size>
bool sized(Hunt& hunt) {
  return Find(hunt, Size);
}

/// A placement that needs no other step.
struct Single {
  int item = none;
  int candidate = none;
  Technique technique = Technique::last_cell;
  int rating = 0;
};

/// The easiest last cell or hidden single. Its item is `none` if there is none.
[[nodiscard]] Single easiest_hidden_single(const Board& board);
bool find_hidden_singles(Hunt& hunt);
bool find_naked_singles(Hunt& hunt);

/// Pointing and claiming.
bool find_locked(Hunt& hunt);
/// A direct technique leads at once to a hidden single, and so needs no pencil marks.
bool find_direct_locked(Hunt& hunt);

bool find_naked_sets(Hunt& hunt, int size);
bool find_hidden_sets(Hunt& hunt, int size);
bool find_direct_hidden_sets(Hunt& hunt, int size);

bool find_fish(Hunt& hunt, int size);
bool find_finned_fish(Hunt& hunt, int size);

bool find_skyscrapers(Hunt& hunt);
bool find_kites(Hunt& hunt);
bool find_empty_rectangles(Hunt& hunt);
bool find_colourings(Hunt& hunt);

/// An XY-wing's pivot has two digits, and an XYZ-wing's three.
bool find_wings(Hunt& hunt, int pivot_size);
bool find_w_wings(Hunt& hunt);

// These three are sound only if the puzzle has one solution.
bool find_unique_loops(Hunt& hunt);
/// Unique rectangles that have lost some of their candidates.
bool find_worn_rectangles(Hunt& hunt);
bool find_graves(Hunt& hunt);

bool find_aligned_exclusions(Hunt& hunt, int size);

bool find_als_xz(Hunt& hunt);
bool find_als_xy_wings(Hunt& hunt);

bool find_tallies(Hunt& hunt, Meter& meter);

}  // namespace puzzlesmith::sudoku::logic
