#pragma once

// What the 9x9 engines offer. They are compiled once for each instruction set.

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/meter.h"
#include "core/tally.h"
#include "puzzlesmith/isa.h"
#include "puzzlesmith/sudoku/puzzle.h"
#include "sudoku/kernel/draft.h"

namespace puzzlesmith::sudoku {

/// Takes each solution, and returns whether it wants more. If not, its puzzle is cut short.
using Visitor = std::function<bool(const Grid&)>;

/// What to do with one puzzle.
struct Goal {
  /// At least 1.
  std::uint64_t limit = unlimited;
  /// Takes the first solutions, as many as fit.
  std::span<Grid> kept{};
  const Visitor* visit = nullptr;
  Meter* meter = nullptr;
  /// The search is cut short after this many guesses.
  std::uint64_t patience = unlimited;
  /// The guesses made are added here.
  std::uint64_t* guesses = nullptr;
};

/// Puzzles for the lane engine. Several threads may work on one batch: each claims some.
struct Batch {
  std::span<const Grid> puzzles;
  /// One for each puzzle, preset to cut short: a puzzle that nobody claims stays so.
  std::span<Tally> tallies;
  /// Empty, or a place for the first solution of each puzzle.
  std::span<Grid> solutions{};
  /// For each puzzle, at least 1.
  std::uint64_t limit = unlimited;
  const Visitor* visit = nullptr;
  Meter* meter = nullptr;
  /// A lane has stalled after so many steps without a solution.
  std::uint32_t stall_steps = 2048;
  /// The guesses that a stalled branch may take before its puzzle is cut short.
  std::uint64_t patience = unlimited;

  std::atomic<std::size_t> claimed = 0;
  std::atomic<std::uint64_t> guesses = 0;
  /// Some puzzle held a digit above 9, so the tallies mean nothing.
  std::atomic<bool> has_bad_digit = false;
};

/// How 9x9 grids overlap.
struct Joints {
  struct Link {
    std::size_t other;
    /// Each shared cell's index in this grid, and in the other.
    std::vector<std::array<std::uint8_t, 2>> cells;
  };
  /// For each grid. There are at most 64.
  std::vector<std::vector<Link>> links;
  /// Each grid's two long diagonals are houses.
  bool diagonals = false;
};

/// What to do with overlapping grids. The fields are as in Goal.
struct JoinedGoal {
  std::uint64_t limit = unlimited;
  const std::function<bool(std::span<const Grid>)>* visit = nullptr;
  Meter* meter = nullptr;
  /// The search is cut short after this many guesses without a solution.
  std::uint64_t patience = unlimited;
  std::uint64_t* guesses = nullptr;
};

/// A search position in the solo engine's layout, opaque to others.
struct alignas(32) Position {
  std::array<std::array<DigitSet, 16>, 9> cells;
};

enum class Status { open, solved, dead };

struct Kernel {
  /// The solo engine: one puzzle, at once.
  Tally (*search)(const Marks& puzzle, const Goal& goal);
  /// The lane engine: hundreds of positions at a time.
  void (*search_batch)(Batch& batch);
  /// The joined engine: overlapping grids, each in the solo engine's layout.
  Tally (*search_joined)(const Joints& joints, std::span<const Marks> grids,
                         const JoinedGoal& goal);
  /// `thin_out` on the solo engine, and on the lanes.
  bool (*thin_each)(std::span<Draft> drafts, const Thinning& how, Meter& meter);
  bool (*thin_batch)(std::span<Draft> drafts, const Thinning& how, Meter& meter);
  std::size_t lanes;
  /// The most that a thread in `search_batch` allocates, and in `thin_batch`.
  std::size_t batch_bytes;
  std::size_t thinning_bytes;

  /// The solo engine's search tree, which is the same on every instruction set.
  Status (*root)(const Marks& puzzle, Position& position);
  std::array<Status, 2> (*branch)(const Position& open, std::array<Position, 2>& children);
  Marks (*marks)(const Position& position);
};

/// Throws std::invalid_argument if the CPU lacks the instruction set.
[[nodiscard]] const Kernel& kernel_for(Isa isa);

}  // namespace puzzlesmith::sudoku
