#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace puzzlesmith::nonogram {

inline constexpr int longest_side = 250;
/// Besides the background.
inline constexpr int most_colours = 26;

/// A place in a puzzle's palette.
using Colour = std::uint8_t;
inline constexpr Colour blank = 0;
/// Stands for a cell that is not known, in a picture that is unfinished.
inline constexpr Colour undecided = 255;

struct Run {
  int length = 1;
  Colour colour = 1;

  friend bool operator==(const Run&, const Run&) = default;
};

/// A line's runs, from the left or the top. Runs of different colours may touch.
using Clue = std::vector<Run>;

/// From 0, at the top left.
struct Cell {
  int row = 0;
  int column = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// A row or a column, from 0.
struct Line {
  bool is_column = false;
  int index = 0;

  friend bool operator==(const Line&, const Line&) = default;
};

class Picture {
 public:
  /// Throws std::invalid_argument unless each side is from 1 to `longest_side`.
  Picture(int width, int height, Colour colour = blank);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// Row by row.
  [[nodiscard]] const std::vector<Colour>& cells() const { return cells_; }

  [[nodiscard]] Colour operator[](Cell cell) const { return cells_[place_of(cell)]; }
  [[nodiscard]] Colour& operator[](Cell cell) { return cells_[place_of(cell)]; }

  friend bool operator==(const Picture&, const Picture&) = default;

 private:
  [[nodiscard]] std::size_t place_of(Cell cell) const { return cell.row * width_ + cell.column; }

  int width_;
  int height_;
  std::vector<Colour> cells_;
};

/// How a colour looks, and how it is written.
struct Ink {
  /// '0' for the background, '1' for a colour that clues do not name, or else from 'a' to 'z'.
  char symbol = '1';
  /// As 0xRRGGBB.
  std::uint32_t rgb = 0;

  friend bool operator==(const Ink&, const Ink&) = default;
};

/// The background comes first.
using Palette = std::vector<Ink>;
[[nodiscard]] Palette black_and_white();

/// Each is UTF-8 on one line, and may be empty.
struct Credits {
  std::string title{};
  std::string author{};
  std::string copyright{};
  std::string licence{};
  std::string catalogue{};
  std::string description{};

  friend bool operator==(const Credits&, const Credits&) = default;
};

/// Functions that solve one throw std::invalid_argument if a side or the palette is over its limit,
/// if a run has no length or no colour of the palette, or if a picture has another size.
struct Puzzle {
  std::vector<Clue> rows{};
  std::vector<Clue> columns{};
  Palette palette = black_and_white();
  /// The picture that the setter intends. It may contradict the clues.
  std::optional<Picture> goal{};
  /// How far a solver has come. Only explanations use it.
  std::optional<Picture> saved{};
  Credits credits{};

  [[nodiscard]] int width() const { return static_cast<int>(columns.size()); }
  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] const Clue& clue(Line line) const {
    return (line.is_column ? columns : rows)[line.index];
  }

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

[[nodiscard]] Clue clue_of(const Picture& picture, Line line);
/// The picture becomes its goal.
[[nodiscard]] Puzzle puzzle_of(const Picture& picture, Palette palette = black_and_white());

/// The lines in which the picture disagrees with the clue: none, if it is a solution. This and the
/// next throw std::invalid_argument if the sizes differ.
[[nodiscard]] std::vector<Line> broken_lines(const Puzzle& puzzle, const Picture& picture);
[[nodiscard]] std::vector<Cell> differences(const Picture& a, const Picture& b);

}  // namespace puzzlesmith::nonogram
