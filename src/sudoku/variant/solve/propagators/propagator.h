#pragma once

#include <array>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "variant/puzzle.h"
#include "variant/solve/propagators/cell_set.h"
#include "variant/solve/propagators/digits.h"

namespace puzzlesmith::variant {

/// For each cell, the others that cannot hold the same digit.
using Sight = std::vector<CellSet>;

/// The candidates that propagators narrow. They tell nobody: changes are found by comparison.
struct Board {
  alignas(64) std::array<Digits, max_cells> cells{};
  const CellSet* sight = nullptr;
  int cell_count = 0;

  [[nodiscard]] unsigned operator[](Cell cell) const { return cells[cell]; }

  /// Removes all other digits, and says whether any is left.
  [[nodiscard]] bool keep(Cell cell, unsigned digits) { return (cells[cell] &= digits) != 0; }

  /// Each of `digits` is somewhere in `group`. So a cell that sees all of its places cannot hold
  /// it, and a lone place must. False if that cannot be.
  [[nodiscard]] bool require(std::span<const Cell> group, unsigned digits);
};

/// Removes candidates that a constraint rules out. It has no state, so threads can share it.
class Propagator {
 public:
  /// No propagator runs while one of less effort has work to do. `overlap` is for those that
  /// follow from the houses alone.
  enum class Effort { light, overlap, medium, heavy };
  static constexpr int effort_count = 4;

  explicit Propagator(Cells cells, Effort effort = Effort::medium)
      : cells_(std::move(cells)), effort_(effort) {}
  Propagator(const Propagator&) = delete;
  Propagator& operator=(const Propagator&) = delete;
  virtual ~Propagator() = default;

  /// It is given no empty cell, and returns false if it makes one or the constraint cannot be met.
  /// It may leave work undone, since it runs again after any change to its cells, but once they
  /// all have one digit it must be exact. Cells that see each other may still share a digit.
  [[nodiscard]] virtual bool narrow(Board& board) const = 0;

  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] Effort effort() const { return effort_; }

 private:
  Cells cells_;
  Effort effort_;
};

using Propagators = std::vector<std::unique_ptr<Propagator>>;

}  // namespace puzzlesmith::variant
