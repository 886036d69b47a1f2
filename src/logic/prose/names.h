#pragma once

// How items, grids and solutions are named in answers.

#include <span>
#include <string>

#include "logic/engine/grid.h"

namespace puzzlesmith::logic {

/// "A, B and C".
[[nodiscard]] std::string listed(const std::vector<std::string>& texts,
                                 std::string_view conjunction = "and");

/// An item's name, after its category's if it is a bare number or is in two categories.
[[nodiscard]] std::string label_of(Item item, const Puzzle& puzzle);
/// "Old_Gold=snails": one word of a piped field.
[[nodiscard]] std::string pair_field(Item one, Item other, const Puzzle& puzzle);

/// For each item of the first category, what it may go with in each category.
using Table = std::vector<std::vector<std::vector<std::string>>>;

[[nodiscard]] Table table_of(const Solution& solution, const Puzzle& puzzle);
[[nodiscard]] Table table_of(const Grid& grid, const Puzzle& puzzle);
/// With a tick for each pair of one of the solutions.
[[nodiscard]] Grid grid_of(std::span<const Solution> solutions, const Puzzle& puzzle);

/// "1, red, dog or cat; 2, green, dog or cat".
[[nodiscard]] std::string table_field(const Table& table);
/// In columns, under the categories' names. Where it differs from `other`, it is starred.
[[nodiscard]] std::string table_lines(const Table& table, const Puzzle& puzzle, bool has_colour,
                                      const Table* other = nullptr);

/// Such as "Japanese", or all that goes with the item.
[[nodiscard]] std::string answer_to(const Question& question, const Solution& solution,
                                    const Puzzle& puzzle);

/// Of UTF-8, in columns of a terminal.
[[nodiscard]] std::size_t width_of(std::string_view text);

}  // namespace puzzlesmith::logic
