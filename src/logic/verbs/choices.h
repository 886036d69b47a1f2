#pragma once

#include <array>

#include "core/genre.h"
#include "logic/generate/generator.h"

namespace puzzlesmith::logic {

inline constexpr std::array<GenreOption, 4> options{{
    {"--size", "CxN",
     "Categories, from 2 to 8, by items, from 2 to 12 (default: 4x5, or the theme's)", "generate"},
    {"--difficulty", "LEVEL", "easy, medium, hard, expert or extreme, or a range such as easy-hard",
     "generate"},
    {.name = "--theme",
     .value = "FILE",
     .help = "The categories to draw from, or street, race, market or holidays",
     .verbs = "generate",
     .is_file = true,
     .may_be_text = true},
    {"--keep", "CLUES", "Leave these clues alone, as in 1,4", "minimize repair"},
}};

// Both throw std::invalid_argument, naming the option.
[[nodiscard]] Order order_of(const GenreChoices& given);
/// The numbers of clues.
[[nodiscard]] std::vector<int> kept_of(const GenreChoices& given);

}  // namespace puzzlesmith::logic
