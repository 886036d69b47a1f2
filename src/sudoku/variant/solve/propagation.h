#pragma once

// Runs a network's propagators until none can do more. They write to the board and tell nobody,
// which spares them a branch for each cell. After a round of them the board is compared with its
// last copy, sixteen cells at a time: a cell with one digit left clears it from those that it sees,
// and each cell that changed wakes its propagators.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "variant/solve/network.h"

namespace puzzlesmith::variant {

class Propagation {
 public:
  explicit Propagation(const Network& network);

  /// Takes candidates of which nothing is known.
  void start(const Candidates& candidates);
  /// Takes `padded_count` candidates that an earlier run left.
  void resume(const Digits* settled);
  void keep(Cell cell, unsigned digits) { board_.cells[cell] &= digits; }

  /// False if there is no solution.
  [[nodiscard]] bool run();

  [[nodiscard]] const Board& board() const { return board_; }
  /// After a run that failed, the cells of the propagator that failed, or the cell left empty.
  [[nodiscard]] std::span<const Cell> culprits() const { return culprits_; }
  /// How many propagators have run, which measures work the same way on every machine.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  [[nodiscard]] bool settle_singles();
  void clear_from_sight(Cell cell);
  void wake(const CellSet& changed);
  [[nodiscard]] bool run_word(int word);

  const Network& network_;
  Board board_;
  alignas(64) std::array<Digits, max_cells> copy_{};
  std::vector<std::uint64_t> awake_;
  std::span<const Cell> culprits_;
  Cell emptied_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace puzzlesmith::variant
