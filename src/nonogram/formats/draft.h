#pragma once

// What the readers of all the formats share.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/input_error.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram::formats {

struct TextLine {
  TextLine(std::uint64_t line, std::string_view raw);

  /// As it was typed, for a title.
  [[nodiscard]] std::string_view original() const { return fancy.empty() ? plain : fancy; }
  /// With no spaces around it, nor the commas with which a spreadsheet pads it.
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] bool is_blank() const { return text().empty(); }
  [[nodiscard]] bool starts_with_digit() const;
  /// It starts with '#', ';', '%' or "//".
  [[nodiscard]] bool is_comment() const;

  std::uint64_t number;
  /// With plain spaces, dots and quotes.
  std::string plain;
  /// Empty unless it differs.
  std::string fancy;
};

using TextLines = std::span<const TextLine>;

/// UTF-8 on one line, with no control character.
[[nodiscard]] std::string clean_text(std::string_view text);
/// The last line that says anything, less any mark of a comment.
[[nodiscard]] std::string title_in(TextLines preface);

/// Throws InputError unless it is a number from 1 to `longest_side`.
[[nodiscard]] int side_in(std::string_view text, std::string_view what, std::uint64_t line);

/// A puzzle that is being read. Until it is finished, its colours go by the file's own characters,
/// where '1' is that of a run with no letter.
class Draft {
 public:
  /// The character is new, or gets another look. '0' is the background.
  void declare(char key, std::optional<std::uint32_t> rgb, std::uint64_t line);
  [[nodiscard]] Colour colour_of(char key, std::uint64_t line);
  /// From now on, a run's letter must have been declared, and its case matters.
  void close_palette() { is_closed_ = true; }

  /// Runs such as "3, 1b 2". A run of 0 is no run.
  [[nodiscard]] Clue clue_in(std::string_view text, std::uint64_t line);
  /// A blank line is an empty clue only if there would be too few without it. `start` is the line
  /// that an error names.
  [[nodiscard]] std::vector<Clue> clues_in(TextLines lines, std::optional<int> count,
                                           std::string_view noun, std::uint64_t start);
  /// A character for each cell, where '0' and '.' are blank and '?' is undecided. Spaces, quotes,
  /// '/' and '|' are passed over.
  [[nodiscard]] Picture picture_in(std::string_view text, int width, int height,
                                   std::string_view what, std::uint64_t line);

  /// Takes the clues from the goal if there are none, and settles the palette.
  [[nodiscard]] Puzzle finish(std::uint64_t line);

  Puzzle puzzle{};

 private:
  struct Entry {
    char key;
    std::optional<std::uint32_t> rgb;
  };

  [[nodiscard]] std::vector<bool> used_colours();
  [[nodiscard]] Palette inks_for(const std::vector<bool>& is_used) const;

  std::vector<Entry> entries_{{'0', 0xFFFFFF}, {'1', 0x000000}};
  bool is_closed_ = false;
};

}  // namespace puzzlesmith::nonogram::formats
