#pragma once

// A variant Sudoku, as a plain value. Rows, columns and regions count from 0, and digits from 1.

#include <cstdint>
#include <string>
#include <vector>

#include "puzzlesmith/variant/puzzle.h"

namespace puzzlesmith::variant {

inline constexpr int min_size = 4;
inline constexpr int max_size = 16;
inline constexpr int no_region = -1;

/// `row * size + column`.
using Cell = int;
using Cells = std::vector<Cell>;
/// A set of digits for each cell.
using Candidates = std::vector<Digits>;

[[nodiscard]] constexpr Digits only(int digit) {
  return static_cast<Digits>(1U << (digit - 1));
}
[[nodiscard]] constexpr Digits all_digits(int size) {
  return static_cast<Digits>((1U << size) - 1);
}

/// In the order of the table in rules/rule.cpp.
enum class Rule : std::uint8_t {
  diagonal_down,
  diagonal_up,
  windoku,
  disjoint_groups,
  anti_knight,
  anti_king,
  non_consecutive,
  negative_ratio,
  negative_xv,
  extra_region,
  odd,
  even,
  minimum,
  maximum,
  row_index,
  column_index,
  box_index,
  cage,
  little_killer,
  sandwich,
  x_sum,
  skyscraper,
  thermometer,
  slow_thermometer,
  arrow,
  difference,
  ratio,
  xv,
  quadruple,
  clone,
  palindrome,
  between,
  renban,
  whispers,
  region_sum,
  entropic,
  zipper,
};

/// A square of the grid or of the margin around it, where a row or column is -1 or the size.
struct Place {
  int row = 0;
  int column = 0;

  friend bool operator==(const Place&, const Place&) = default;
};

/// One use of a rule. The rule's `Shape` says which of the fields it fills.
struct Constraint {
  Rule rule{};
  Cells cells{};
  std::vector<Cells> lines{};
  std::vector<int> values{};
  /// Where a clue outside the grid is written.
  Place clue{};
  /// It demands nothing, but is still seen by other rules: a dot still lifts the negative rules
  /// from its edge. So muting, unlike removing, never loses a solution. No format stores this.
  bool muted = false;

  friend bool operator==(const Constraint&, const Constraint&) = default;
};

/// A mark that no solver reads, kept as it was found.
struct Cosmetic {
  /// Its key in f-puzzles, such as "line", "circle" or "text".
  std::string kind{};
  /// One JSON value.
  std::string json{};

  friend bool operator==(const Cosmetic&, const Cosmetic&) = default;
};

struct Puzzle {
  int size = 0;
  /// For each cell, a region below `size` or `no_region`. A region has `size` cells.
  std::vector<int> regions{};
  Grid givens{};
  /// The digits that each cell may hold: `all_digits(size)` where nothing is said.
  Candidates pencil_marks{};
  std::vector<Constraint> constraints{};

  std::string title{};
  std::string author{};
  /// The rules in the setter's own words, which no solver reads.
  std::string rules_text{};
  /// The solution that the setter stored, or nothing.
  Grid solution{};
  std::vector<Cosmetic> cosmetics{};

  [[nodiscard]] int cell_count() const { return size * size; }

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Boxes as near to square as can be, and wider than tall. At a prime size they are the rows.
[[nodiscard]] std::vector<int> default_regions(int size);

/// A grid with boxes and no clue.
[[nodiscard]] Puzzle blank_puzzle(int size);

/// The cells of each region that has any, in reading order.
[[nodiscard]] std::vector<Cells> region_cells(const Puzzle& puzzle);

/// The rows, the columns and then the regions.
[[nodiscard]] std::vector<Cells> plain_houses(const Puzzle& puzzle);

/// The cells that share an edge with this one.
[[nodiscard]] Cells neighbours(Cell cell, int size);

/// The cells met by stepping from a place until the grid ends, without the place itself.
[[nodiscard]] Cells ray(Place from, int row_step, int column_step, int size);

/// What the givens and pencil marks allow.
[[nodiscard]] Candidates starting_candidates(const Puzzle& puzzle);

/// Such as "r1c2".
[[nodiscard]] std::string cell_name(Cell cell, int size);

}  // namespace puzzlesmith::variant
