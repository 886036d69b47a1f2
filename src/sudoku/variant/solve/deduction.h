#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "variant/puzzle.h"

namespace puzzlesmith::variant {

/// Each constraint's own propagators, to be run one constraint at a time as a person would.
class Deductions {
 public:
  explicit Deductions(const Puzzle& puzzle);
  Deductions(Deductions&& other) noexcept;
  Deductions& operator=(Deductions&& other) noexcept;
  ~Deductions();

  /// Removes what the constraint at this index rules out, until it finds no more. It knows which
  /// cells share a house, but applies no other rule. False means that it cannot be met, and the
  /// candidates then mean nothing.
  [[nodiscard]] bool narrow(std::size_t constraint, Candidates& candidates);

  /// The sets of `size` cells that hold every digit: rows, columns, regions, and then those that
  /// rules add, such as diagonals.
  [[nodiscard]] const std::vector<Cells>& houses() const;

  /// Whether a house, cage, chess move or the like keeps two cells from holding the same digit.
  [[nodiscard]] bool sees(Cell one, Cell other) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace puzzlesmith::variant
