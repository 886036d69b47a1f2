#pragma once

// Puzzles whose answer is their number of solutions: exact cover, and polyomino packing.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::findall {

class Model;

enum class Counting {
  /// As the text says, and else `all`.
  as_stated,
  all,
  /// Solutions that a symmetry of the puzzle makes into each other count as one.
  distinct,
};

/// A packing or a matrix, as `parse` gives it. It never changes, and is cheap to copy.
class Puzzle {
 private:
  friend struct PuzzleAccess;
  explicit Puzzle(std::shared_ptr<const Model> model) : model_(std::move(model)) {}

  std::shared_ptr<const Model> model_;
};

/// One packing, or one matrix in Knuth's DLX format. Throws InputError, with line and cause.
[[nodiscard]] Puzzle parse(std::string_view text, Counting counting = Counting::as_stated);
/// Every puzzle. Throws InputError at the first fault, or if there is no puzzle.
[[nodiscard]] std::vector<Puzzle> parse_all(std::string_view text,
                                            Counting counting = Counting::as_stated);
/// In whole lines.
[[nodiscard]] std::string to_string(const Puzzle& puzzle);

// Both throw InputError if distinct solutions are asked for and the symmetries are too many.

/// Counts solutions, and stops at `limit`. Throws std::invalid_argument if that is 0.
[[nodiscard]] Count count(const Puzzle& puzzle, std::uint64_t limit = unlimited,
                          const Budget& budget = {});
/// Shows each solution once, as `solve` pipes it, until `visit` returns false. That counts as
/// reaching the limit.
Count for_each_solution(const Puzzle& puzzle, const std::function<bool(std::string_view)>& visit,
                        const Budget& budget = {});

}  // namespace puzzlesmith::findall
