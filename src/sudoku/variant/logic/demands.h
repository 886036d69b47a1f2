#pragma once

#include <string>
#include <vector>

#include "sudoku/logic/board/geometry.h"
#include "variant/solve/deduction.h"

namespace puzzlesmith::variant {

/// The ratings of the steps that use a variant's rules. They are our own.
namespace ratings {
/// One digit fits a constraint's last empty cell, which takes no pencil marks to see.
inline constexpr int completion = 15;
/// Between single cells, and along a thermometer.
inline constexpr int neighbours = 24;
/// In a cage, or along a line.
inline constexpr int groups = 25;
/// Along a whole row, column or diagonal, or between sums.
inline constexpr int far_reaching = 30;
inline constexpr int house_total = 31;
inline constexpr int clash = 35;
inline constexpr int shortest_contradiction = 50;
inline constexpr int longest_contradiction = 90;
}  // namespace ratings

/// Something beyond houses that narrows candidates: a constraint, or the sum that is left for some
/// cells when cages are set against the total of whole houses.
struct Demand {
  /// Null for such a sum.
  const Constraint* constraint = nullptr;
  Cells cells{};
  int rating = 0;
  int sum = 0;
  /// Such as "rows 1 to 2", and whether the cells stick out of them.
  std::string houses{};
  bool is_outside = false;

  /// Whether it reads no cell but its own.
  [[nodiscard]] bool is_self_contained() const;
};

/// All that a person knows of a puzzle before looking at any digit.
class Demands {
 public:
  /// The puzzle must outlive it.
  explicit Demands(const Puzzle& puzzle);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const sudoku::logic::Geometry& geometry() const { return geometry_; }
  [[nodiscard]] const std::vector<Demand>& all() const { return all_; }
  /// The cells that may not repeat this one's digit, by any rule.
  [[nodiscard]] const Cells& peers(Cell cell) const { return peers_[cell]; }
  /// The demands that may narrow further when this cell changes.
  [[nodiscard]] const std::vector<int>& watching(Cell cell) const { return watching_[cell]; }
  /// Whether the houses say everything.
  [[nodiscard]] bool are_only_houses() const { return are_only_houses_; }

  /// False if it cannot be met, and the candidates then mean nothing.
  [[nodiscard]] bool narrow(int demand, Candidates& candidates);

 private:
  void add_totals();
  void add_totals_of(const Cells& area, const std::string& name,
                     const std::vector<const Constraint*>& cages);
  /// Adds to `found` each way to make the sum from the cells at `from` and after.
  bool find_sums(const Demand& demand, const Candidates& candidates, std::size_t from, int sum,
                 std::array<Digits, 4>& chosen, std::array<Digits, 4>& found) const;

  const Puzzle& puzzle_;
  Deductions deductions_;
  sudoku::logic::Geometry geometry_;
  std::vector<Demand> all_;
  std::vector<Cells> peers_;
  std::vector<std::vector<int>> watching_;
  bool are_only_houses_ = true;
};

}  // namespace puzzlesmith::variant
