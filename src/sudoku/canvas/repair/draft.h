#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/symmetry.h"

namespace puzzlesmith::sudoku::canvas {

/// Clues that have a solution, and the ways in which more may be added.
struct Draft {
  Draft(Digits given, const std::vector<Orbit>& orbits, const std::optional<Digits>& solution)
      : clues(std::move(given)), intended(solution ? &*solution : nullptr) {
    for (const Orbit& orbit : orbits) {
      Orbit empty = orbit;
      std::erase_if(empty, [&](int cell) { return clues[cell] != 0; });
      if (empty.size() == orbit.size()) {
        open.push_back(std::move(empty));
      } else {
        owed.insert(owed.end(), empty.begin(), empty.end());
      }
    }
  }

  Digits clues;
  /// Null if any solution will do.
  const Digits* intended;
  /// Empty cells that the symmetry needs filled, since an image of theirs has a clue.
  std::vector<int> owed;
  /// The orbits that have no clue.
  std::vector<Orbit> open;
};

/// A unique puzzle made from a draft.
struct Sound {
  Digits clues;
  Digits solution;
  int added = 0;
};

[[nodiscard]] inline Sound sound_of(const Draft& draft, Digits clues, Digits solution) {
  const auto added = std::ranges::count(draft.clues, 0) - std::ranges::count(clues, 0);
  return {std::move(clues), std::move(solution), static_cast<int>(added)};
}

}  // namespace puzzlesmith::sudoku::canvas
