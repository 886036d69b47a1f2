#pragma once

// A combination is a set of digits that fills cells which all see each other. Eight are tried at
// once, each as a small Sudoku of its own with one pass of naked and hidden singles. That is nearly
// as strong as matching cells to digits, and has no branch.

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "variant/solve/propagators/lanes.h"
#include "variant/solve/propagators/propagator.h"

namespace puzzlesmith::variant {

/// Every set of a grid's digits, in order of size and then of sum.
class Combinations {
 public:
  /// Built on first use.
  [[nodiscard]] static const Combinations& of_grid(int size);

  /// Those of `count` digits whose sum is from `low` to `high`. A vector can be read at any of
  /// them.
  [[nodiscard]] std::span<const Digits> summing(int count, int low, int high) const {
    low = std::clamp(low, 0, sums);
    high = std::clamp(high + 1, low, sums);
    const int* const starts = &starts_[count * sums];
    return {sets_.data() + starts[low], sets_.data() + starts[high]};
  }

 private:
  static constexpr int sums = (max_size * (max_size + 1) / 2) + 1;

  explicit Combinations(int size);

  std::vector<Digits> sets_;
  std::vector<int> starts_;
};

/// What the combinations that fit some cells leave of them.
struct Fit {
  /// Empty if none fits.
  std::array<Digits, max_size> candidates;
  /// The digits that all of them have.
  Digits required;
};

/// `Count` is the number of cells, or 0 if only `count` says.
template <int Count>
[[gnu::always_inline]] inline void fit_inline(const Digits* candidates, int count,
                                              std::span<const Digits> combinations, Fit& fit) {
  constexpr int room = Count == 0 ? max_size : Count;
  if (Count != 0) count = Count;
  std::array<Lanes, room> kept;
  std::array<Lanes, room> held;
  for (int cell = 0; cell < count; ++cell) {
    kept[cell] = Lanes{};
  }
  Lanes optional{};
  for (std::size_t first = 0; first < combinations.size(); first += lane_count) {
    const Lanes left = in_every_lane(combinations.size() - first);
    const Lanes combination = load_lanes(&combinations[first]) &
                              reinterpret_cast<Lanes>(Lanes{0, 1, 2, 3, 4, 5, 6, 7} < left);
    Lanes placed{};
    Lanes faults{};
    for (int cell = 0; cell < count; ++cell) {
      held[cell] = combination & candidates[cell];
      const Lanes single = held[cell] & where_at_most_one(held[cell]);
      faults |= placed & single;
      placed |= single;
    }
    Lanes once{};
    Lanes twice{};
    for (int cell = 0; cell < count; ++cell) {
      held[cell] &= ~placed | where_at_most_one(held[cell]);
      twice |= once & held[cell];
      once |= held[cell];
    }
    for (int cell = 0; cell < count; ++cell) {
      const Lanes hidden = held[cell] & ~twice;
      held[cell] &= hidden | where_empty(hidden);
      faults |= where_empty(held[cell]) | (hidden & (hidden - 1));
    }
    const Lanes fits = where_empty(faults | (once ^ combination));
    for (int cell = 0; cell < count; ++cell) {
      kept[cell] |= held[cell] & fits;
    }
    optional |= ~combination & fits;
  }
  for (int cell = 0; cell < count; ++cell) {
    fit.candidates[cell] = union_of_lanes(kept[cell]);
  }
  fit.required = ~union_of_lanes(optional);
}

/// A vector must be readable at each combination.
[[nodiscard]] Fit fit_combinations(std::span<const Digits> candidates,
                                   std::span<const Digits> combinations);

/// Narrows cells to a fit, and claims the digits that it needs and has not placed.
[[gnu::always_inline]] inline bool apply_fit(std::span<const Cell> cells, const Fit& fit,
                                             Board& board) {
  if (fit.candidates[0] == 0) return false;
  unsigned placed = 0;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    board.cells[cells[index]] = fit.candidates[index];
    placed |= if_single(fit.candidates[index]);
  }
  const unsigned required = fit.required & ~placed;
  return required == 0 || board.require(cells, required);
}

/// Both of the above, for one cell or more.
[[nodiscard]] bool narrow_to_combinations(std::span<const Cell> cells,
                                          std::span<const Digits> combinations, Board& board);

}  // namespace puzzlesmith::variant
