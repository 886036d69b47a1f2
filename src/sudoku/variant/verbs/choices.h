#pragma once

// A variant's own options. Those that classic Sudoku has too mean the same.

#include <array>

#include "core/genre.h"
#include "variant/setting/setting.h"

namespace puzzlesmith::variant {

inline constexpr auto options = std::to_array<GenreOption>({
    {"--rules", "LIST",
     "Such as killer, x,thermo or anti-knight: x, jigsaw, killer, thermo, kropki, arrow, renban, "
     "sandwich, ... (default: killer)",
     "generate"},
    {"--rules", "LIST", "Add rules of the whole grid to each Sudoku, such as anti-knight,windoku",
     "check solve count rate explain minimize repair convert render book"},
    {"--size", "N", "From 4 to 16 (default: 9)", "generate"},
    {"--layout", "NAME", "A size such as 6x6"},
    {"--diagonals", "", "The same as --rules x"},
    {"--symmetry", "NAME", "Of the givens (default: none)", "minimize repair generate"},
    {"--keep", "CELLS", "Cells, rules, givens or constraints to leave alone, as in r1c1,cage",
     "minimize repair"},
    {"--clues", "N", "Keep at least N givens", "minimize"},
    {"--clues", "N", "Exactly N givens, or a range such as 0-8", "generate"},
    {"--difficulty", "LEVEL", "As for Sudoku, by the rating of 'rate'", "generate"},
    {"--needs", "TECHNIQUE", "That of the hardest step, such as house-total", "generate"},
    {"--pencil-marks", "", "Show the digits that the givens leave in each cell", "render book"},
});

struct Choices {
  Order order{};
  /// Only if one was given.
  std::optional<int> size{};
  bool wants_marks = false;
};

/// Throws std::invalid_argument, naming the option.
[[nodiscard]] Choices choices_of(const GenreChoices& given);
/// Throws std::invalid_argument for rules or a size that there cannot be.
[[nodiscard]] Order order_of(const Design& design);

}  // namespace puzzlesmith::variant
