#pragma once

// What one line of a text grid or an .xd file is, taken by itself.

#include <optional>
#include <string>
#include <string_view>

#include "crossword/formats/text/rows.h"

namespace puzzlesmith::crossword {

struct Line {
  enum class Kind {
    blank,
    comment,
    /// `## Grid`
    section,
    /// `Title: Monday`
    header,
    /// `A17. A clue ~ ANSWER`
    clue,
    /// A whole puzzle, as a verb pipes it.
    grid,
    row,
    prose,
  };

  /// The text must outlive it.
  explicit Line(std::string_view raw);

  Kind kind = Kind::prose;
  /// With no space at its ends.
  std::string_view text;
  /// Of a header or a clue. A section has only a key.
  std::string key{};
  std::string_view value{};
  Row row{};

 private:
  [[nodiscard]] bool read_as_clue();
  [[nodiscard]] bool read_as_header();
};

/// Such as `17. A clue`, below the heading "Across": its number and its text.
[[nodiscard]] std::optional<std::pair<int, std::string_view>> numbered_clue(std::string_view line);

/// Text from a web page may have no-break spaces. They are taken for spaces in a line with no
/// other.
[[nodiscard]] std::string with_plain_spaces(std::string_view text);

/// A line break is written as a backslash and the letter, which in a clue is none.
[[nodiscard]] std::string escaped(std::string_view text, std::string_view letter);
[[nodiscard]] std::string unescaped(std::string_view text, std::string_view letter);

}  // namespace puzzlesmith::crossword
