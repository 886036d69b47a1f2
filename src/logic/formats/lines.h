#pragma once

// What each line of a file is, before any puzzle is known.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/logic/puzzle.h"

namespace puzzlesmith::logic {

struct Line {
  enum class Kind {
    /// Or a comment, or a heading such as "Clues:".
    blank,
    /// "---"
    divider,
    /// A whole puzzle, with "|" between its lines.
    record,
    /// What a verb writes where it has no puzzle.
    placeholder,
    /// "Puzzle: ..."
    title,
    story,
    words,
    category,
    /// Such as "Title: ..." or "Author: ...", which may be a category or a remark.
    property,
    /// A clue, a question, or text above the categories.
    sentence
  };

  Kind kind = Kind::blank;
  std::uint64_t number = 0;
  /// Clean UTF-8, without its keyword, bullet or clue number.
  std::string text{};
  /// Of a clue that has a number.
  int label = 0;
  bool is_indented = false;
};

[[nodiscard]] Line read_line(std::string_view text, std::uint64_t number);
/// The lines of a `record`.
[[nodiscard]] std::vector<Line> lines_of_record(const Line& record);

/// The parts between the commas, semicolons or tabs that are outside brackets.
[[nodiscard]] std::vector<std::string> split_list(std::string_view list);
/// With no order yet, and of any size. Throws InputError.
[[nodiscard]] Category read_category(const Line& line);

[[nodiscard]] bool looks_like_logic(std::string_view text);

}  // namespace puzzlesmith::logic
