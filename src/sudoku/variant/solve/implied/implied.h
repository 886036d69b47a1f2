#pragma once

// Propagators for what follows from several rules. They lose no solution, and shorten the search.

#include <vector>

#include "variant/solve/model.h"

namespace puzzlesmith::variant {

/// Each run of whole rows, and each of whole columns.
[[nodiscard]] std::vector<CellSet> runs_of_lines(const Model& model);

/// For houses that share cells, and for a jigsaw's law of leftovers.
void add_overlaps(const Puzzle& puzzle, const Model& model, Propagators& propagators);

/// For the cells by which sums stick into or out of houses.
void add_innies_and_outies(const Model& model, Propagators& propagators);

/// For sums that together are nearly as high or as low as can be.
void add_piles(const Puzzle& puzzle, const Model& model, Propagators& propagators);

}  // namespace puzzlesmith::variant
