#pragma once

#include "core/records_of.h"
#include "logic/formats/lines.h"

namespace puzzlesmith::logic {

/// Parts a text into puzzles. The lines must outlive it.
class Reader {
 public:
  explicit Reader(LineReader& lines) : lines_(&lines) {}

  /// Up to `wanted` records, or none at the end.
  void operator()(std::size_t wanted, PuzzleList<Puzzle>& list);

 private:
  [[nodiscard]] std::optional<Line> take();
  /// Empty at the end.
  [[nodiscard]] std::vector<Line> take_puzzle();

  LineReader* lines_;
  /// The first line of the next puzzle.
  std::optional<Line> held_;
};

/// As `to_string` writes it or as a table, with the categories in their order. Throws InputError.
[[nodiscard]] Solution read_solution(std::string_view text, const Puzzle& puzzle);

}  // namespace puzzlesmith::logic
