#pragma once

// Variant Sudoku as text: f-puzzles JSON, its links, and our own statements. docs/variants.md has
// the forms.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/line_reader.h"
#include "puzzlesmith/variant/text.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant {

/// The most bytes of one puzzle, which is also the most that a link may expand to.
inline constexpr std::size_t largest_puzzle = std::size_t{4} << 20;
inline constexpr int deepest_json = 32;

/// Whether the start of a text holds one of these forms, or a faulty attempt at one.
[[nodiscard]] bool recognises(std::string_view text);

/// Takes puzzles one by one, in any mixture of forms.
class Reader {
 public:
  /// The lines must outlive it.
  explicit Reader(LineReader& lines) : lines_(lines) {}

  struct Record {
    std::uint64_t line = 0;
    Puzzle puzzle{};
    /// Empty for a good one.
    std::string fault{};
  };

  /// Nothing at the end. Throws InputError if the rest of the text cannot be read.
  [[nodiscard]] std::optional<Record> next();
  [[nodiscard]] bool is_idle() const { return rest_.empty() && lines_.is_idle(); }

 private:
  [[nodiscard]] std::optional<Puzzle> take_from(std::string_view line);
  [[nodiscard]] Puzzle take_next_link();
  [[nodiscard]] Puzzle take_json(std::string_view line);
  [[nodiscard]] Puzzle take_statements(std::string_view header);

  LineReader& lines_;
  /// What is left of a line after a puzzle. No other line is read until it is used up.
  std::string_view rest_;
  /// A line of links, without its escapes.
  std::string links_;
  bool is_in_json_ = false;
};

/// The text must hold one puzzle. Throws InputError.
[[nodiscard]] Puzzle read_puzzle(std::string_view text);
/// One grid of digits, on a line or in rows. Throws std::invalid_argument.
[[nodiscard]] Grid read_grid(std::string_view text, int size);
/// A rule by its name, its f-puzzles key or a usual alias, in any letter case.
[[nodiscard]] std::optional<Rule> rule_called(std::string_view name);

// Only `text_of` ends in a line break.
[[nodiscard]] std::string text_of(const Puzzle& puzzle);
[[nodiscard]] std::string line_of(const Puzzle& puzzle);
[[nodiscard]] std::string fpuzzles_of(const Puzzle& puzzle);
[[nodiscard]] std::string fpuzzles_link_of(const Puzzle& puzzle);
[[nodiscard]] std::string sudokupad_link_of(const Puzzle& puzzle);
[[nodiscard]] std::string written_as(Form form, const Puzzle& puzzle);

/// Such as "cage 15: r1c1 r1c2".
[[nodiscard]] std::string statement_of(const Constraint& constraint, int size);
/// The size, regions and constraints, on one line: what must follow a grid for it to be read back.
[[nodiscard]] std::string rules_line_of(const Puzzle& puzzle);

/// 1 to 9 and then A to G, or a dot for 0.
[[nodiscard]] char symbol_of(int digit);
[[nodiscard]] std::string symbols_of(const Grid& grid);
[[nodiscard]] std::string symbols_in(Digits digits);
/// As `cell_name`, for the margin too.
[[nodiscard]] std::string place_name(Place place);

/// What a puzzle has that no solver reads, such as "rules-text", "line" and "cell".
[[nodiscard]] std::vector<std::string> unused_parts(const Puzzle& puzzle);

}  // namespace puzzlesmith::variant
