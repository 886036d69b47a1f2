#pragma once

// Runs a network's propagators until none can do more. They write to the board and tell nobody,
// which spares them a branch for each cell. After a round of them the board is compared with its
// last copy, sixteen cells at a time: a cell with one digit left clears it from those that it sees,
// and each cell that changed wakes its propagators. It also lowers its houses' counts of the places
// for each digit, in which hidden singles show.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "variant/solve/network.h"
#include "variant/solve/propagators/lanes.h"

namespace puzzlesmith::variant {

struct Failure {
  /// Those of the propagator or house that failed. None if a cell was left empty.
  std::span<const Cell> cells{};
  Cell emptied = 0;
  bool is_of_rule = false;
};

class Propagation {
 public:
  explicit Propagation(const Network& network);

  /// Takes candidates of which nothing is known.
  void start(const Candidates& candidates);
  /// The vectors in a position at which a run has ended. Its candidates come first.
  [[nodiscard]] std::size_t saved_size() const { return vectors_ + counts_.size(); }
  void save(Lanes* position) const;
  void resume(const Lanes* position);
  void keep(Cell cell, unsigned digits) { board_.cells[cell] &= digits; }

  /// False if there is no solution.
  [[nodiscard]] bool run();

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] std::span<const PlaceCounts> counts() const { return counts_; }
  /// Why the last run failed.
  [[nodiscard]] const Failure& failure() const { return failure_; }
  /// How many propagators and rounds of singles have run, which measures work the same way on every
  /// machine.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  [[nodiscard]] bool settle_houses();
  [[nodiscard]] bool clear_singles(CellSet& changed);
  void clear_from_sight(Cell cell);
  void record_change(Cell cell);
  [[nodiscard]] bool place_hidden_singles(int house, unsigned digits);
  [[nodiscard]] bool run_word(int word);

  const Network& network_;
  int vectors_;
  Board board_;
  alignas(64) std::array<Digits, max_cells> copy_{};
  /// The candidates that the counts stand for.
  alignas(64) std::array<Digits, max_cells> counted_{};
  std::vector<PlaceCounts> counts_;
  std::vector<std::uint64_t> awake_;
  Failure failure_;
  std::uint64_t steps_ = 0;
};

}  // namespace puzzlesmith::variant
