#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/origins.h"
#include "sudoku/canvas/formats/symbols.h"

namespace puzzlesmith::sudoku::canvas {

/// A puzzle, and how it was written. Its answers are written the same way.
struct Entry {
  Puzzle puzzle;
  Alphabet alphabet = Alphabet::from_one;
};

struct EntryList {
  Origins origins;
  /// One for each record, and nothing for a bad one.
  std::vector<std::optional<Entry>> entries;

  /// The most cells that a bad record seemed to be meant to have.
  std::size_t largest_fault = 0;

  void add(std::uint64_t line, std::optional<Entry> entry) {
    entries.push_back(std::move(entry));
    origins.lines.push_back(line);
  }

  void add_fault(std::uint64_t line, std::string cause) {
    origins.faults.emplace(entries.size(), std::move(cause));
    add(line, std::nullopt);
  }
};

/// What the options, or a record's own tags, say about it.
struct Tags {
  std::optional<Layout> layout{};
  std::optional<Alphabet> alphabet{};
  bool diagonals = false;
};

}  // namespace puzzlesmith::sudoku::canvas
