#pragma once

#include <memory>
#include <string>

#include "sudoku/canvas/engines/solver.h"

namespace puzzlesmith::bench {

enum class Formula {
  /// Only the digits that the clues allow, made for each query.
  reduced,
  /// Every digit of every cell with the clues as units, made for each query.
  full,
  /// The same, made once, with the clues assumed. Its queries must have a limit of 1.
  incremental,
};

/// A SAT solver with the IPASIR interface, on our clauses. It heeds no time limit, and only the
/// incremental one heeds bans.
[[nodiscard]] std::unique_ptr<sudoku::canvas::Solver> make_ipasir(
    const std::string& path, Formula formula, const sudoku::canvas::Layout& layout);

[[nodiscard]] std::string name_of_ipasir(const std::string& path);

}  // namespace puzzlesmith::bench
