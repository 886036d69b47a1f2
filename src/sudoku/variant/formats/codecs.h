#pragma once

// What the formats share. Unless it says otherwise, a function here refuses its input by throwing
// std::invalid_argument, and the reader adds the line.

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <stdexcept>

#include "variant/formats/formats.h"
#include "variant/rules/rule.h"

namespace puzzlesmith::variant {

[[noreturn]] inline void refuse(const std::string& cause) {
  throw std::invalid_argument(cause);
}

[[noreturn]] void refuse_rule(std::string_view name);

// placing.cpp: between a constraint and the places that a file lists for it.

using Places = std::vector<Place>;

/// In f-puzzles. Windoku has none, and a negative rule is a word in the list "negative".
[[nodiscard]] std::string_view key_of(Rule rule);
[[nodiscard]] std::optional<Rule> rule_keyed(std::string_view key);
/// What a file may leave out: a white dot's 1, a black dot's 2, and a German whisper's gap.
[[nodiscard]] std::optional<int> usual_value(Rule rule, int size);

/// Takes "r1c2" from the front, if it is there.
[[nodiscard]] std::optional<Place> take_place(std::string_view& text);
[[nodiscard]] Cell cell_at(Place place, int size);
/// The step that "DL", "down-left" and the like stand for.
[[nodiscard]] std::optional<Place> direction_named(std::string_view name);
/// A number or, for XV, a letter.
[[nodiscard]] std::optional<int> value_named(std::string_view text);

/// The lists are a constraint's cells, its lines, or an arrow's bulb and then its lines. A clue
/// outside the grid lists its own place, and a diagonal one then its first cell.
void add_constraint(Puzzle& puzzle, Rule rule, std::vector<int> values,
                    const std::vector<Places>& lists);
[[nodiscard]] std::vector<Places> lists_of(const Constraint& constraint, int size);
void require_size(int size);
/// Once all of it has been read.
void require_sound_form(const Puzzle& puzzle);

// grids.cpp

/// A row, or a whole grid, as one text for each cell. Nothing for a blank or a ruled line.
[[nodiscard]] std::vector<std::string> cells_in_row(std::string_view line, int size,
                                                    std::size_t cells_before);
[[nodiscard]] Grid digits_in(std::span<const std::string> cells, int size);
[[nodiscard]] std::vector<int> regions_in(std::span<const std::string> cells);
/// A solution or a list of candidates, as `solve` pipes them.
void fill_from_answer(Puzzle& puzzle, std::string_view answer);

// cosmetics.cpp

/// Refuses nesting past `deepest_json`. A fault of syntax is an InputError, with its line.
[[nodiscard]] nlohmann::json parse_json(std::string_view text);
/// Such a key has a list of drawings, each of which is one cosmetic.
[[nodiscard]] bool is_drawing_key(std::string_view key);
/// Such a key's whole value is one cosmetic.
[[nodiscard]] bool is_setting_key(std::string_view key);
[[nodiscard]] bool is_cell_cosmetic_key(std::string_view key);
/// Null, false, or an empty text, list or object.
[[nodiscard]] bool says_nothing(const nlohmann::json& value);
/// A clue whose number or line has yet to be put in, and which so demands nothing.
[[nodiscard]] bool is_unfinished(Rule rule, const nlohmann::json& clue);
/// Refuses what f-puzzles would take for a rule.
void add_cosmetic(Puzzle& puzzle, std::string_view kind, const nlohmann::json& value);

// links.cpp

[[nodiscard]] bool has_packed_text(std::string_view line);
/// Whether the line has a link or packed text, even one that cannot be read.
[[nodiscard]] bool has_link(std::string_view line);
/// Without a URL's escapes.
[[nodiscard]] std::string unescaped(std::string_view text);
/// Gives the first link's JSON, and leaves what follows only if it has another.
[[nodiscard]] std::string take_link(std::string_view& line);

// fpuzzles_reader.cpp

[[nodiscard]] Puzzle read_fpuzzles(std::string_view json);

// text_reader.cpp

/// Whether it starts as "variant 9x9" does.
[[nodiscard]] bool is_header(std::string_view text);
/// Whether it is about a title or the like, and so may hold anything.
[[nodiscard]] bool is_free_text(std::string_view line);
/// Whether it is a known rule with its cells, as in "cage 15: r1c1 r1c2".
[[nodiscard]] bool places_a_rule(std::string_view line);

/// Builds a puzzle from the lines of our own form.
class Statements {
 public:
  /// The first must be a header.
  void read_line(std::string_view line);
  [[nodiscard]] Puzzle finish();
  [[nodiscard]] bool has_grid() const { return !grid_.empty(); }

 private:
  void read_statement(std::string_view statement);
  void read_rows(std::string_view text);
  void read_marks(const std::vector<int>& digits, std::string_view body);
  [[nodiscard]] bool read_free_text(std::string_view& line, bool ends_at_semicolon);
  [[nodiscard]] std::vector<std::string>* block_named(std::string_view name);
  [[nodiscard]] bool wants_rows() const;
  void close_block();

  Puzzle puzzle_;
  std::vector<std::string> grid_;
  std::vector<std::string> regions_;
  std::vector<std::string> solution_;
  /// Where rows go, and what it is called.
  std::vector<std::string>* block_ = nullptr;
  std::string block_name_;
  bool has_rules_text_ = false;
};

}  // namespace puzzlesmith::variant
