#pragma once

// Everything but a puzzle's letters and blocks can be said as fields: the header lines of a text
// grid, the tags of a line, or an extension of a format that has no place of its own for them.

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/crossword/puzzle.h"

namespace puzzlesmith::crossword {

struct Field {
  std::string key;
  std::string value;
};

/// All but the clues, and those that are left out by key.
[[nodiscard]] std::vector<Field> fields_of(const Puzzle& puzzle,
                                           std::initializer_list<std::string_view> left_out = {});
[[nodiscard]] std::vector<Field> clue_fields(const Puzzle& puzzle);

/// Keys are in any case. One that means nothing is a detail. Throws std::invalid_argument.
void apply_field(Puzzle& puzzle, const Field& field);

/// The key of a detail that belongs to a clue, such as "17A ^Enumeration".
[[nodiscard]] std::string clue_detail(Label label, std::string_view key);

/// Words such as `style=british 1A="A clue"`.
[[nodiscard]] std::string tags_of(const std::vector<Field>& fields);
/// Of two clues for one entry, the first holds. Other words are passed over. Throws as
/// `apply_field`.
void apply_tags(Puzzle& puzzle, std::string_view tags);

/// What the second lacks of the first, in words. Space at the ends of a text does not count.
[[nodiscard]] std::vector<std::string> losses_between(const Puzzle& before, const Puzzle& after);

}  // namespace puzzlesmith::crossword
