#pragma once

#include <optional>

#include "logic/engine/learning/trail.h"
#include "logic/engine/rules.h"

namespace puzzlesmith::logic {

/// The rules as clauses over a grid's open squares.
struct Encoding {
  Encoding(const Rulebook& book, std::span<const int> entries, const Grid& grid);

  /// Categories that every item is placed in: those that the rules compare by, or else the first.
  Row hubs{};
  std::optional<Trail> trail{};
  /// Else a clause was false from the start.
  bool is_possible = true;
};

}  // namespace puzzlesmith::logic
