#pragma once

#include <memory>

#include "variant/solve/propagators/propagator.h"

namespace puzzlesmith::variant {

/// Finds hidden singles among cells that hold every digit.
[[nodiscard]] std::unique_ptr<Propagator> house_propagator(Cells house);

/// Removes a digit from the cells that see all of its few places in a house.
[[nodiscard]] std::unique_ptr<Propagator> claims_propagator(Cells house);

/// Two sets of cells hold the same digits, as do the parts of two houses outside their overlap.
[[nodiscard]] std::unique_ptr<Propagator> leftovers_propagator(const CellSet& one,
                                                               const CellSet& other);

}  // namespace puzzlesmith::variant
