#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/crossword/check.h"

namespace puzzlesmith::crossword {

struct RepairOptions {
  /// A rogue's name, its squares, or "all". Empty for the first that is not dismissed.
  std::string rogue{};
  int rogue_size = CheckOptions{}.rogue_size;
  /// Squares that must not change. Nor do rebuses, or entries with a Schrödinger square.
  std::vector<int> kept{};
  /// So many times the usual work.
  std::uint64_t effort = 1;
};

struct Repair {
  /// Nothing if a rogue was to go and none could. Entries that changed have lost their clues.
  std::optional<Puzzle> puzzle{};
  std::vector<int> changed{};
  /// By name. A repair brings new rogues only if none was found that does not.
  std::vector<std::string> removed{};
  std::vector<std::string> brought{};
  /// It is proved that no smaller connected area will do or, with no puzzle, that none will.
  bool is_proved = false;
  /// With a puzzle, it means that this is the best so far, and that rogues may be left.
  Cutoff cutoff = Cutoff::none;
};

/// Changes the fewest squares that remove a rogue and bring no new one. Throws
/// std::invalid_argument if the grid is partial, or has no rogue of that name.
[[nodiscard]] Repair repair(const Puzzle& puzzle, const WordList& words,
                            const RepairOptions& options = {}, const Budget& budget = {});

}  // namespace puzzlesmith::crossword
