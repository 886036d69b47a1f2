#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/origins.h"
#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

/// Records as read, laid out for the lane engine.
struct PuzzleList {
  /// Holds the place of a record that the lanes cannot take. They refute it in one step.
  static constexpr Grid stand_in{1, 1};

  Origins origins;
  /// One for each record.
  std::vector<Grid> clues;
  /// The records with pencil marks.
  std::map<std::size_t, Puzzle> marked;

  [[nodiscard]] std::size_t size() const { return clues.size(); }

  [[nodiscard]] Puzzle at(std::size_t record) const {
    const auto found = marked.find(record);
    return found == marked.end() ? Puzzle(clues[record]) : found->second;
  }

  void add(std::uint64_t line, const Puzzle& puzzle) {
    if (puzzle.has_pencil_marks()) marked.emplace(size(), puzzle);
    clues.push_back(puzzle.has_pencil_marks() ? stand_in : puzzle.clues());
    origins.lines.push_back(line);
  }

  void add_fault(std::uint64_t line, std::string cause) {
    origins.faults.emplace(size(), std::move(cause));
    add(line, Puzzle(stand_in));
  }
};

}  // namespace puzzlesmith::sudoku
