#pragma once

// Reads text grids and .xd files, which are one format at heart: headers, rows and clues.

#include <cstdint>
#include <optional>
#include <string_view>

#include "crossword/formats/fields.h"
#include "crossword/formats/text/lines.h"

namespace puzzlesmith::crossword {

/// The lines of one puzzle, sorted but not yet understood.
struct Draft {
  struct NumberedRow {
    std::uint64_t line;
    std::string_view text;
    Row squares;
  };
  struct NumberedField {
    std::uint64_t line;
    Field field;
  };

  /// Throws InputError.
  [[nodiscard]] Puzzle finish() const;

  std::uint64_t line = 0;
  std::vector<NumberedRow> rows{};
  std::vector<NumberedField> fields{};
  /// In place of rows: a whole puzzle, or a word that stands in for a puzzle.
  std::optional<Line> whole{};
  /// A line that has no place.
  std::optional<NumberedRow> stray{};
  bool is_xd = false;
};

class TextReader {
 public:
  /// The text must outlive the reader and its drafts.
  explicit TextReader(std::string_view text) : at_{text} {}

  [[nodiscard]] std::optional<Draft> next();

 private:
  struct Cursor {
    std::string_view rest;
    std::uint64_t line = 0;

    /// The next line that is not a comment.
    [[nodiscard]] std::optional<Line> take();
    /// The next that is not blank either.
    [[nodiscard]] std::optional<Line> take_filled();
  };

  /// Each of these says false if the line starts another puzzle.
  [[nodiscard]] bool add(const Line& line);
  [[nodiscard]] bool add_section(const Line& line);
  [[nodiscard]] bool add_header(const Line& line);
  [[nodiscard]] bool add_row(const Line& line);
  [[nodiscard]] bool add_prose(const Line& line);

  [[nodiscard]] bool take_heading(const Line& line);
  [[nodiscard]] bool may_be_last_row(const Line& line) const;
  void add_clue(std::string key, std::string_view text);
  void add_field(std::string key, std::string value);
  [[nodiscard]] std::string take_free_text();
  [[nodiscard]] bool stands_for_puzzle(const Line& line) const;
  [[nodiscard]] bool joins_across_gap(std::size_t width);
  [[nodiscard]] bool is_grid_ahead() const;

  Cursor at_;
  Cursor before_line_{};
  Draft draft_;
  /// Of blank lines before this one.
  std::uint64_t gap_ = 0;
  /// The gap between the rows of a grid that is double spaced.
  std::uint64_t row_gap_ = 0;
  bool has_clues_ = false;
  bool has_sections_ = false;
  std::optional<Direction> heading_;
  /// No grid is left in the text.
  bool is_last_ = false;
};

}  // namespace puzzlesmith::crossword
