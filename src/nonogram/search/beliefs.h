#pragma once

#include <cstdint>
#include <vector>

#include "core/random.h"
#include "nonogram/engine/grid.h"
#include "nonogram/engine/pattern.h"

namespace puzzlesmith::nonogram::engine {

/// Guesses a picture by belief propagation. A line weighs its arrangements by what the crossing
/// lines believe, and tells each of them how likely each colour then is. Beliefs only steer a
/// search, and never give a verdict.
class Beliefs {
 public:
  /// The grid must outlive them, and each of its clues must fit its line.
  explicit Beliefs(const Grid& grid);

  /// Starts afresh from a grid that is settled, and hardens the beliefs over about so many sweeps.
  /// Gives an option for each open cell, from the surest to the least sure.
  [[nodiscard]] std::vector<Option> guess(int sweeps, Random& random, Meter& meter);

  /// In the units of `Grid::work`.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  struct Voice {
    int line;
    std::vector<Colour> cells;
    /// For each state of its `Pattern`, 1 if it can pause, and else 0.
    std::vector<double> pauses;
  };

  void weigh(const Voice& voice, const std::vector<float>& heard);
  void speak(const Voice& voice);
  /// Returns how many spots changed their likeliest colour.
  int harden(const std::vector<Spot>& open, float strength);

  const Grid& grid_;
  std::vector<Voice> voices_;
  /// By option.
  std::vector<float> from_rows_;
  std::vector<float> from_columns_;
  std::vector<float> leanings_;
  /// By option: the sum, over the sweeps, of the chance that it is wrong.
  std::vector<float> doubts_;
  std::vector<Colour> likeliest_;
  /// For the line that is speaking, a row for each cell: of its colours, and of its states.
  std::vector<double> weights_;
  std::vector<double> forward_;
  std::uint64_t work_ = 0;
};

}  // namespace puzzlesmith::nonogram::engine
