#pragma once

// What the 9x9 engines offer. They are compiled once for each instruction set.

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "core/meter.h"
#include "puzzlesmith/isa.h"
#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

/// Takes each solution, and returns whether it wants more. If not, its puzzle is cut short.
using Visitor = std::function<bool(const Grid&)>;

struct Tally {
  /// Never above the limit asked for.
  std::uint64_t solutions = 0;
  /// The search neither ended nor reached its limit, so `solutions` is only a lower bound.
  bool cut_short = false;
};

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
  std::size_t lanes;
  /// The most that a thread in `search_batch` allocates.
  std::size_t batch_bytes;

  /// The solo engine's search tree, which is the same on every instruction set.
  Status (*root)(const Marks& puzzle, Position& position);
  std::array<Status, 2> (*branch)(const Position& open, std::array<Position, 2>& children);
  Marks (*marks)(const Position& position);
};

/// Throws std::invalid_argument if the CPU lacks the instruction set.
[[nodiscard]] const Kernel& kernel_for(Isa isa);

}  // namespace puzzlesmith::sudoku
