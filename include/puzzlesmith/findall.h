#pragma once

// Puzzles whose answer is their number of solutions: exact cover, and polyomino packing.

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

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

class Puzzle {
 public:
  /// The text holds one packing, or one matrix in Knuth's DLX format. Throws InputError.
  explicit Puzzle(std::string_view text, Counting counting = Counting::as_stated);

  /// Both throw InputError if distinct solutions are asked for and the symmetries are too many.
  [[nodiscard]] Count count(std::uint64_t limit = unlimited, const Budget& budget = {}) const;
  /// `visit` takes each as `solve` pipes it, and says whether it wants more.
  Count for_each_solution(const std::function<bool(std::string_view)>& visit,
                          const Budget& budget = {}) const;

 private:
  std::shared_ptr<const Model> model_;
};

}  // namespace puzzlesmith::findall
