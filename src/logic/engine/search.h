#pragma once

#include <functional>
#include <optional>

#include "core/meter.h"
#include "logic/engine/propagator.h"

namespace puzzlesmith::logic {

/// A pair that either goes together or does not.
struct Guess {
  Id item = 0;
  Id partner = 0;
};

/// Depth-first search. It guesses where there is least choice, and where dead ends have been.
class Search {
 public:
  using Visit = std::function<bool(const Grid&)>;

  Search(const Rulebook& book, std::span<const int> entries, Meter& meter);

  /// False if the rules cannot hold.
  [[nodiscard]] bool start(Grid& grid) { return propagator_.start(grid); }
  [[nodiscard]] bool follow_up(Grid& grid, Strength strength = Strength::overlaps) {
    return propagator_.run(grid, strength);
  }

  /// Visits the solutions of a started grid. False if the visitor, the meter or so many dead ends
  /// stopped it first.
  [[nodiscard]] bool explore(Grid grid, const Visit& visit, std::uint64_t dead_ends = unlimited);

  /// From now on, guesses only which item of one category each of these items goes with, and
  /// visits a grid once that is known.
  void confine(Row items, int lane);
  /// Nothing if there is none left to make.
  [[nodiscard]] std::optional<Guess> choose(const Grid& grid) const;

 private:
  [[nodiscard]] bool descend(Grid& grid, const Visit& visit);
  [[nodiscard]] bool survives(Grid& grid, Guess guess);

  Propagator propagator_;
  Meter& meter_;
  Row items_ = ~Row{};
  Row lanes_ = ~Row{};
  std::array<float, most_categories * lane_bits> blame_{};
  float next_blame_ = 1;
  std::uint64_t nodes_ = 0;
  std::uint64_t dead_ends_left_ = 0;
};

/// Up to `limit` solutions that fit the grid's marks, which suits only a few. Unless the meter has
/// a cutoff, fewer means that there are no more.
[[nodiscard]] std::vector<Solution> find_solutions(const Rulebook& book,
                                                   std::span<const int> entries, Grid grid,
                                                   std::size_t limit, Meter& meter);

[[nodiscard]] inline std::vector<Solution> find_solutions(const Rulebook& book,
                                                          std::span<const int> entries,
                                                          std::size_t limit, Meter& meter) {
  return find_solutions(book, entries, Grid(book.puzzle()), limit, meter);
}

}  // namespace puzzlesmith::logic
