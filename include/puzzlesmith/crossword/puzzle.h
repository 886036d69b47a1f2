#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesmith::crossword {

/// The most rows, and the most columns.
inline constexpr int longest_side = 100;

/// The rules that a grid's structure must meet. `free` forbids only repeated entries.
enum class Style { american, british, free };

enum class Direction { across, down };

/// Such as 17 Across.
struct Label {
  Direction direction = Direction::across;
  int number = 0;

  friend auto operator<=>(const Label&, const Label&) = default;
};

struct Square {
  /// A grid that is not a rectangle has squares that lie `outside` it.
  enum class Kind { light, block, outside };

  Kind kind = Kind::light;
  /// In capitals, as UTF-8. An empty square has none, and a Schrödinger square several. A reading
  /// of several letters is a rebus.
  std::vector<std::string> readings{};
  bool is_circled = false;
  bool is_shaded = false;
  bool has_bar_right = false;
  bool has_bar_below = false;

  [[nodiscard]] bool is_light() const { return kind == Kind::light; }
  [[nodiscard]] bool is_empty() const { return is_light() && readings.empty(); }

  friend bool operator==(const Square&, const Square&) = default;
};

/// A grid, which may be empty, partial or filled, and all that goes with it.
struct Puzzle {
  int rows = 0;
  int columns = 0;
  /// Row by row. Elsewhere a square is its index here.
  std::vector<Square> squares{};
  Style style = Style::american;
  std::map<Label, std::string> clues{};
  std::string title{};
  std::string author{};
  std::string copyright{};
  std::string notes{};
  /// Whatever else its file said, such as "Editor" and "Date".
  std::map<std::string, std::string> details{};
  /// As `dismiss` writes them.
  std::vector<std::string> dismissed{};
  /// Its .puz file hides the solution, so the squares are empty.
  bool is_scrambled = false;
  /// These two are set by `parse`, for `write`. What its file had that no field holds, in words.
  std::vector<std::string> unread{};
  /// The .puz file that it came from, which is written again as long as nothing has changed.
  std::string puz_file{};

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// A run of two or more lights, whether or not they are filled.
struct Entry {
  Label label{};
  std::vector<int> squares{};
};

/// Those across, and then those down, by number. Throws std::invalid_argument if the squares do not
/// match the rows and columns, as does every function that takes a puzzle.
[[nodiscard]] std::vector<Entry> entries_of(const Puzzle& puzzle);

/// One for each reading, with `?` for an empty square. The Schrödinger squares of an entry change
/// together.
[[nodiscard]] std::vector<std::string> answers_of(const Puzzle& puzzle, const Entry& entry);

[[nodiscard]] bool is_filled(const Puzzle& puzzle);

/// "american", "british" or "free".
[[nodiscard]] std::string_view to_string(Style style);
/// Such as "17A".
[[nodiscard]] std::string to_string(Label label);
/// Takes "17A", "A17", "17-across" and the like.
[[nodiscard]] std::optional<Label> parse_label(std::string_view text);
/// Such as "r3c12".
[[nodiscard]] std::string name_of(const Puzzle& puzzle, int square);

/// Makes Schrödinger squares. "39A=CLINTON/BOBDOLE" and "r8c1=C/B" give every reading, and
/// "39A=BOBDOLE" adds one to those in the grid. Throws std::invalid_argument.
void declare_schrodinger(Puzzle& puzzle, std::string_view declaration);

/// Dismisses a rogue by its name, such as "r1c1=I" or "r4c5=A+r4c6=T", or with no letters all those
/// at just those squares. It holds while their entries are unchanged. Throws std::invalid_argument.
void dismiss(Puzzle& puzzle, std::string_view rogue);

}  // namespace puzzlesmith::crossword
