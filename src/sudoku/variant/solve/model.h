#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "variant/puzzle.h"
#include "variant/solve/propagators/propagator.h"
#include "variant/solve/propagators/relation.h"
#include "variant/solve/propagators/sum.h"

namespace puzzlesmith::variant {

/// What rules demand. They say it in a few common forms where they can, since the solver draws
/// conclusions from those together, and add a propagator of their own where they cannot.
class Model {
 public:
  struct Link {
    Cell first;
    Cell second;
    Relation relation;
  };

  /// It demands nothing.
  explicit Model(int size);

  /// The houses and the constraints that are not muted.
  [[nodiscard]] static Model of(const Puzzle& puzzle);

  void restrict(Cell cell, unsigned digits) { allowed_[cell] &= digits; }
  /// Nothing can meet the rule.
  void contradict() { allowed_[0] = 0; }

  void differ(Cell one, Cell other);
  /// As many cells as there are digits make a house.
  void differ(std::span<const Cell> cells);
  /// A house that follows from others, and that only the search needs to know.
  void imply_house(Cells cells) { implied_houses_.push_back(std::move(cells)); }

  void relate(Cell first, Cell second, const Relation& relation);
  void add_sum(Sum sum);
  void equate_sums(std::span<const Cells> groups);

  template <class Kind, class... Arguments>
  void add(Arguments&&... arguments) {
    own_.push_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
  }

  /// Adds the implied houses, and lets cells that are equal see what each other sees.
  void widen_sight();

  /// The propagators of the links and sums, and those that rules added, which it gives up.
  [[nodiscard]] Propagators take_propagators(const Sight& sight);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const Candidates& allowed() const { return allowed_; }
  [[nodiscard]] const Sight& sight() const { return sight_; }
  [[nodiscard]] const std::vector<Cells>& houses() const { return houses_; }
  /// In the same order: rows, columns, regions and then the rest.
  [[nodiscard]] const std::vector<CellSet>& house_sets() const { return house_sets_; }
  [[nodiscard]] const std::vector<Sum>& sums() const { return sums_; }

 private:
  int size_;
  Candidates allowed_;
  Sight sight_;
  std::vector<Cells> houses_;
  std::vector<CellSet> house_sets_;
  std::vector<Cells> implied_houses_;
  /// At most one for a pair of cells, whose first is the lower.
  std::vector<Link> links_;
  /// For each first cell, the indexes of its links.
  std::vector<std::vector<int>> links_from_;
  std::vector<Sum> sums_;
  Propagators own_;
};

}  // namespace puzzlesmith::variant
