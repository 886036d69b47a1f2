#pragma once

#include <vector>

#include "core/genre.h"
#include "sudoku/generate/order.h"

namespace puzzlesmith::sudoku::breed {

enum class Aim { chaos, human, clues };

/// What a set of Sudoku is bred for, and from.
struct Recipe {
  Aim aim;
  Order order;
  /// Empty to start from new puzzles.
  std::vector<canvas::Digits> founders{};
};

/// `layout` holds if the choices name none. Throws std::invalid_argument, naming the option.
[[nodiscard]] Recipe recipe_of(const GenreChoices& given, const canvas::Layout& layout);
/// Those that give it again, with every default filled in.
[[nodiscard]] GenreChoices choices_for(const Recipe& recipe);

}  // namespace puzzlesmith::sudoku::breed
