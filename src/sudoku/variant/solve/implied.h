#pragma once

#include "variant/solve/model.h"

namespace puzzlesmith::variant {

/// Adds propagators that lose no solution and shorten the search: for houses that overlap, for the
/// law of leftovers, and for the cells by which sums stick into or out of houses.
void add_implied(const Puzzle& puzzle, const Model& model, Propagators& propagators);

}  // namespace puzzlesmith::variant
