#pragma once

// Implicit hitting sets: choose cheap elements so that every set has one, where the sets are too
// many to list. Each choice that hits those known so far is judged, and if it fails, the judge
// names a set that it misses.

#include <functional>
#include <span>
#include <vector>

#include "search/cover/problem.h"
#include "sudoku/canvas/repair/effort.h"

namespace puzzlesmith::sudoku::canvas {

class HittingSets {
 public:
  /// It adds a set that the choice misses, or takes the choice. It returns false to give up.
  using Judge = std::function<bool(std::span<const int> chosen)>;

  /// Each element has a cost, of at least 1.
  HittingSets(std::vector<int> costs, Effort& effort);

  void add(std::span<const int> set) { sets_.add(set); }

  /// Shows the judge choices that cost less than `bound`, which the judge may lower. It misses none
  /// that hits every set and has no element to spare. Returns false if it was cut short.
  [[nodiscard]] bool search(const int& bound, const Judge& judge);

 private:
  enum class State : char { open, chosen, barred };

  struct Survey {
    /// No choice that hits the sets still missed costs less.
    int least_cost = 0;
    /// The one of those with fewest open elements, or -1.
    int narrowest = -1;
  };

  [[nodiscard]] Survey survey(int enough);
  [[nodiscard]] bool extend(int cost, const int& bound, const Judge& judge);

  std::vector<int> costs_;
  Effort& effort_;
  search::Lists sets_;
  std::vector<State> states_;
  std::vector<int> chosen_;
  std::vector<int> unspent_;
};

}  // namespace puzzlesmith::sudoku::canvas
