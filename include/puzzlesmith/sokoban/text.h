#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/sokoban/level.h"

namespace puzzlesmith::sokoban {

/// A level as a collection holds it. Its texts are UTF-8, each on one line.
struct Entry {
  Level level;
  std::string title{};
  /// Comments, and properties such as "Author: Ann".
  std::vector<std::string> notes{};
  /// Plain LURD. It is as the collection gives it, and so may be wrong.
  std::optional<std::string> solution{};

  friend bool operator==(const Entry&, const Entry&) = default;
};

/// One level, in XSB, .sok or SLC. Throws InputError, with line and cause.
[[nodiscard]] Level parse(std::string_view xsb);
/// All of a collection. Throws InputError for its first fault.
[[nodiscard]] std::vector<Entry> parse_all(std::string_view text);

/// Its rows, each with a line break after it.
[[nodiscard]] std::string to_string(const Level& level);
/// Its rows, then "Title: ", its notes, "Solution: " and a blank line.
[[nodiscard]] std::string to_string(const Entry& entry);

}  // namespace puzzlesmith::sokoban
