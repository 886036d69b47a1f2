#pragma once

// What a rule puts on the grid, as plain values: the rule says what stands where, and the scenes
// decide how it looks. A cell is `row * size + column`, from 0.

#include <string>
#include <variant>
#include <vector>

namespace puzzlesmith::variant::marks {

/// Each has a colour, and a pattern for print without colour.
enum class Stroke {
  thermometer,       ///< with a bulb on its first cell
  slow_thermometer,  ///< likewise
  between,           ///< with a circle on each end
  palindrome,
  renban,
  whisper,
  region_sum,
  entropic,
  zipper,  ///< with a spot at its middle
};

/// Through the middles of its cells, in order.
struct Line {
  Stroke stroke;
  std::vector<int> cells;
};

struct Arrow {
  /// One cell is a circle, and several are a pill.
  std::vector<int> bulb;
  /// Each may begin with the cell of the bulb that it leaves; else it leaves the nearest.
  std::vector<std::vector<int>> shafts;
};

/// A dashed outline, with a label in its top left corner.
struct Cage {
  std::vector<int> cells;
  std::string label{};
};

/// Between two neighbours.
struct Edge {
  enum Look { white_dot, black_dot, letter };

  Look look;
  int first;
  int second;
  /// The letter, or a number inside the dot.
  std::string label{};
};

/// A circle on the corner that its cells share.
struct Corner {
  std::vector<int> cells;
  std::vector<int> digits;
};

/// A clue beyond the edge, which stands one step before the first cell that it looks along.
struct Outside {
  /// Frames tell kinds of clue apart. They are drawn only where a puzzle has several kinds.
  enum Frame { none, circle, square };

  int first_cell;
  /// Each -1, 0 or 1. A diagonal clue has an arrow.
  int row_step;
  int column_step;
  std::string label;
  Frame frame = none;
};

/// Cells that are tinted as a group. Groups of one kind that touch are told apart.
struct Shading {
  enum Kind { extra_region, clone, row_index, column_index, box_index };

  Kind kind;
  std::vector<int> cells;
  /// The cells that a clone repeats, which get the same tint and letter.
  std::vector<int> twin{};
};

/// One cell's own sign. Chevrons are left out between neighbours of one kind.
struct Sign {
  enum Look { odd, even, minimum, maximum };

  Look look;
  int cell;
};

struct Diagonal {
  /// From the bottom left; else it falls from the top left.
  bool is_rising;
};

using Mark = std::variant<Line, Arrow, Cage, Edge, Corner, Outside, Shading, Sign, Diagonal>;

/// A rule's drawing adds to these: `marks.emplace_back(Line{Stroke::renban, cells})`.
using Marks = std::vector<Mark>;

}  // namespace puzzlesmith::variant::marks
