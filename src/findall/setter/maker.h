#pragma once

#include "findall/choices.h"
#include "findall/model.h"

namespace puzzlesmith::findall {

/// Fills in the defaults. Throws std::invalid_argument if no puzzle can meet the choices.
[[nodiscard]] Choices settled(Choices choices);

/// A packing with exactly the solutions intended. The choices are settled.
[[nodiscard]] Product make_packing_puzzle(const Choices& choices, std::uint64_t seed, Look look,
                                          const Budget& budget);

}  // namespace puzzlesmith::findall
