#pragma once

#include <string>
#include <vector>

#include "sudoku/logic/board/board.h"
#include "sudoku/logic/techniques.h"

namespace puzzlesmith::sudoku::logic {

struct Finding;

/// One link of a chain: a candidate is true, or false.
struct Link {
  int candidate;
  bool is_true;
  /// The item through which it follows, or `none`.
  int item = none;
  /// The earlier links on which it rests.
  std::vector<int> premises{};
  /// Nothing, or the step inside the assumption that gives it.
  std::vector<Finding> inner;
};

/// A step that can be taken.
struct Finding {
  Technique technique = Technique::last_cell;
  int rating = 0;
  int placed = none;
  std::vector<int> removed{};
  /// The candidates that justify it.
  std::vector<int> pattern{};
  /// The items that it reasons about. Where it has covers, every option of a base lies in a cover,
  /// and so the covers have no room for others.
  std::vector<int> bases{};
  std::vector<int> covers{};

  // Only when words are wanted.
  std::string reason{};
  std::vector<std::vector<Link>> chains{};
};

inline void apply(const Finding& finding, Board& board) {
  for (const int candidate : finding.removed) {
    board.remove(candidate);
  }
  if (finding.placed != none) board.place(finding.placed);
}

}  // namespace puzzlesmith::sudoku::logic
