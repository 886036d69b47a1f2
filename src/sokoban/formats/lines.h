#pragma once

// What one line of a collection is, as far as that shows without its neighbours.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "puzzlesmith/sokoban/level.h"

namespace puzzlesmith::sokoban {

struct Line {
  enum class Kind {
    blank,
    /// Rows of a board, perhaps with a slip or two.
    row,
    /// Board symbols but no wall, which make a row only within a board.
    open_row,
    /// What another verb printed where it had no level.
    placeholder,
    json,
    text,
  };

  Line(std::uint64_t line_number, std::string_view raw);

  std::uint64_t number;
  Kind kind = Kind::text;
  /// UTF-8, with no white space at its end.
  std::string text;
};

/// UTF-8 on one line, with nothing to trim. Bytes that are not UTF-8 are taken as Latin-1.
[[nodiscard]] std::string clean_text(std::string_view text);

/// What follows "Key:", in any case. The key is given in lower case.
[[nodiscard]] std::optional<std::string_view> value_of(std::string_view line, std::string_view key);
/// Whether it reads "Key: value".
[[nodiscard]] bool is_property(std::string_view line);

/// Whether rows that stand together are a board, and not the frame of a heading or a rule.
[[nodiscard]] bool is_board(std::span<const Line> rows);
[[nodiscard]] bool has_player(const Line& row);

/// Throws InputError, with the line of the row that is at fault.
[[nodiscard]] Level level_of(std::span<const Line> rows);

}  // namespace puzzlesmith::sokoban
