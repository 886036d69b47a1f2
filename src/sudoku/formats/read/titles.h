#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/puzzle_list.h"
#include "sudoku/formats/read/header.h"

namespace puzzlesmith::sudoku {

/// Tells titles from bad records. Prose is a title at the top of a file, beside a grid of rows, or
/// if it reads like a label. In a list of one-line puzzles, any other prose is a bad record.
class Titles {
 public:
  /// Throws InputError once a file has begun with too much prose.
  void add(std::uint64_t line, std::string_view text, PuzzleList& list);
  /// Settles the prose that came before a row.
  void before_row();
  /// Settles the prose that came before a one-line record, or the end.
  void before_record(PuzzleList& list);

  [[nodiscard]] bool at_top() const { return at_top_; }
  [[nodiscard]] const std::optional<PuzzleColumn>& column() const { return column_; }

 private:
  struct Held {
    std::uint64_t line;
    std::string quoted;
  };

  void add_faults(PuzzleList& list);

  std::vector<Held> held_;
  /// The first words of the titles at the top, since later titles tend to repeat them.
  std::vector<std::string> openings_;
  bool at_top_ = true;
  bool after_rows_ = false;
  std::optional<PuzzleColumn> column_;
};

}  // namespace puzzlesmith::sudoku
