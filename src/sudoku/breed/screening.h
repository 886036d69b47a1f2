#pragma once

// The cheap part of breeding. A study swaps a parent's clues in hundreds of ways, keeps what is
// unique, makes it minimal and ranks it by a quick measure. Only the best that is new is rated.

#include "core/breeding/species.h"
#include "core/meter.h"
#include "sudoku/breed/recipe.h"

namespace puzzlesmith::sudoku::breed {

/// The same for every disguise. Where hardness is the aim, singles are placed first.
[[nodiscard]] std::uint64_t fingerprint_for(const Recipe& recipe, const canvas::Digits& clues);

/// Of a plain 9x9 puzzle. See Resistance.
[[nodiscard]] int resistance_of(const canvas::Puzzle& puzzle, const canvas::Digits& solution);

/// The best first. They mean nothing after a cutoff.
[[nodiscard]] std::vector<Mutant> screened_neighbours(const Recipe& recipe,
                                                      const canvas::Digits& clues, Random random,
                                                      Meter& meter);

}  // namespace puzzlesmith::sudoku::breed
