#pragma once

#include <optional>
#include <span>
#include <vector>

#include "nonogram/engine/grid.h"
#include "nonogram/search/learner.h"
#include "search/sat/oracle.h"

namespace puzzlesmith::nonogram::engine {

/// What is left of a grid, as a formula for CaDiCaL. Its variables say where runs start as well as
/// what cells hold, so it can learn things that `Learner` has no words for.
class Encoding {
 public:
  /// The grid must be settled, and must outlive it.
  explicit Encoding(const Grid& grid);

  /// About the bytes that the encoding of this grid would take.
  [[nodiscard]] static std::size_t memory_for(const Grid& grid);

  /// A solution must have one of these options.
  void require(std::span<const Option> clause);
  /// Looks for a solution, without the banned option, for so many conflicts.
  [[nodiscard]] Outcome search(std::optional<Option> banned, int conflicts, Meter& meter);
  /// After `found`.
  [[nodiscard]] Picture picture() const;

 private:
  /// For one run, a variable for "it starts here or before", at each place where that is open.
  struct Start {
    int earliest;
    int latest;
    int first_variable;

    [[nodiscard]] int by(int place) const;
  };

  void add(std::span<const int> literals);
  void add(std::initializer_list<int> literals) { add({literals.begin(), literals.size()}); }
  void encode_cell(Spot spot);
  [[nodiscard]] std::vector<Start> starts_in(const Grid::Track& track);
  void encode_runs(const Grid::Track& track, const std::vector<Start>& starts);
  void encode_cover(const Grid::Track& track, const std::vector<Start>& starts);

  const Grid& grid_;
  search::Oracle oracle_;
  /// By option.
  std::vector<int> literals_;
  /// The first is always true.
  int variables_ = 1;
  int cell_variables_ = 0;
  std::vector<int> clause_;
};

}  // namespace puzzlesmith::nonogram::engine
