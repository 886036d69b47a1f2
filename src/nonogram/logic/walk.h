#pragma once

// A solve in the order that a person would take. Line logic sweeps the rows, then the columns, and
// so on. When it stalls, the shortest probe that fails is taken, and when none does, a cell is
// taken from the solution.

#include <optional>
#include <vector>

#include "nonogram/engine/blame.h"
#include "puzzlesmith/nonogram/rate.h"

namespace puzzlesmith::nonogram::logic {

struct Step {
  Technique technique = Technique::line_logic;
  int tenths = 0;
  /// Its strikes are those on the grid's trail from here.
  std::size_t start = 0;
  /// For line logic.
  int line = 0;
  /// What a probe assumed, or a search found.
  engine::Option option = 0;
  /// How the probe failed.
  std::vector<engine::Blame::Link> proof{};
  /// How many probes fail, as far as that was looked into.
  std::size_t choices = 1;
};

class Walk {
 public:
  /// It starts from `known`, which must agree with the solution. All three must outlive it.
  Walk(const Puzzle& puzzle, const Picture& solution, const std::optional<Picture>& known,
       Meter& meter);

  /// Nothing once the grid is full, or the meter says to stop.
  [[nodiscard]] std::optional<Step> next();
  /// How many lines would give something now.
  [[nodiscard]] std::size_t lines_that_yield();

  [[nodiscard]] const engine::Grid& grid() const { return grid_; }

 private:
  enum class Promise { none, untried, yields };

  [[nodiscard]] std::optional<Step> by_line_logic();
  [[nodiscard]] std::optional<Step> by_probing();
  [[nodiscard]] Step by_search();

  const Picture& solution_;
  Meter& meter_;
  engine::Grid grid_;
  std::optional<engine::Blame> blame_;
  /// By line.
  std::vector<Promise> promises_;
  int next_line_ = 0;
  /// Of rows or of columns, that gave something.
  int sweeps_ = 0;
  bool sweep_has_yielded_ = false;
  int probes_ = 0;
  std::size_t steps_ = 0;
};

/// The puzzle must have only this solution.
[[nodiscard]] Rating rating_of(const Puzzle& puzzle, const Picture& solution, Meter& meter);

}  // namespace puzzlesmith::nonogram::logic
