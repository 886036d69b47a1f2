// The four-corner method. Once the cells that a grid shares are filled, it is cut off from the
// rest, and a 9x9 solver can finish it alone. So this tries the fillings of each overlap, the one
// with fewest first, and multiplies the grids' counts.
//
// A filling is kept if its grids have any solution. Asking for exactly one would drop fillings
// that have several, and call an ambiguous puzzle unique.

#include <bit>
#include <map>

#include "sudoku/canvas/engines/grids.h"
#include "sudoku/solve/engines.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

using Grids = std::vector<Marks>;
/// The cells that one set of grids shares.
using Overlap = std::vector<int>;

std::uint64_t product_up_to(std::uint64_t a, std::uint64_t b, std::uint64_t limit) {
  return b != 0 && a > limit / b ? limit : a * b;
}

std::vector<Overlap> overlaps_of(const Layout::Shape& shape) {
  std::map<std::vector<int>, Overlap> by_grids;
  for (int cell = 0; cell < std::ssize(shape.cells); ++cell) {
    const std::span<const int> grids = shape.grids_of_cell[cell];
    if (grids.size() > 1) by_grids[{grids.begin(), grids.end()}].push_back(cell);
  }
  std::vector<Overlap> overlaps;
  overlaps.reserve(by_grids.size());
  for (auto& [grids, cells] : by_grids) {
    overlaps.push_back(std::move(cells));
  }
  return overlaps;
}

class FourCorners final : public Solver {
 public:
  FourCorners(const Layout& layout, Meter& meter)
      : shape_(layout.shape()),
        meter_(meter),
        kernel_(kernel_for(meter.budget().isa)),
        overlaps_(overlaps_of(shape_)),
        alone_{.links = {{}}, .diagonals = shape_.diagonals} {}

  [[nodiscard]] Tally search(const Query& query) override {
    query_ = &query;
    tally_ = {};
    solution_ = query.clues;
    known_.clear();
    Grids grids = marks_of_grids(shape_, query);
    if (deduce(grids, ~std::uint64_t{0} >> (64 - grids.size()))) fill_overlaps(grids);
    tally_.cut_short =
        (tally_.cut_short || meter_.cutoff() != Cutoff::none) && tally_.solutions < query.limit;
    return tally_;
  }

 private:
  static constexpr std::size_t most_known = 100'000;

  struct Known {
    std::uint64_t solutions = 0;
    std::uint64_t limit = 0;
  };

  [[nodiscard]] bool is_over() const {
    return tally_.cut_short || tally_.solutions == query_->limit || !meter_.poll();
  }

  [[nodiscard]] DigitSet marks_at(const Grids& grids, int cell) const {
    const int grid = shape_.grids_of_cell[cell][0];
    return grids[grid][index_in_grid(shape_, cell, grid)];
  }

  /// Says whether every grid survives.
  bool deduce(Grids& grids, std::uint64_t changed) const {
    while (changed != 0) {
      const int grid = std::countr_zero(changed);
      changed &= changed - 1;
      Position position;
      if (kernel_.root(grids[grid], position) == Status::dead) return false;
      grids[grid] = kernel_.marks(position);
      for (const auto& [other, cells] : shape_.joints.links[grid]) {
        for (const auto [here, there] : cells) {
          if ((grids[other][there] & ~grids[grid][here]) != 0) changed |= std::uint64_t{1} << other;
          grids[other][there] &= grids[grid][here];
        }
      }
    }
    return true;
  }

  void fill_overlaps(const Grids& grids) {
    if (!std::ranges::all_of(grids, [&](const Marks& grid) { return count_alone(grid, 1) > 0; }))
      return;
    const Overlap* tightest = nullptr;
    double fewest = 0;
    for (const Overlap& overlap : overlaps_) {
      double fillings = 1;
      for (const int cell : overlap) {
        fillings *= std::popcount(marks_at(grids, cell));
      }
      if (fillings == 1 || (tightest != nullptr && fillings >= fewest)) continue;
      tightest = &overlap;
      fewest = fillings;
    }
    if (tightest != nullptr) {
      fill(grids, *tightest);
    } else if (query_->visit != nullptr) {
      list_from(grids, 0);
    } else {
      multiply(grids);
    }
  }

  void fill(const Grids& grids, const Overlap& overlap) {
    const int cell = std::ranges::min(overlap, {}, [&](int each) {
      return static_cast<unsigned>(std::popcount(marks_at(grids, each)) - 2);
    });
    if (std::has_single_bit(marks_at(grids, cell))) {
      fill_overlaps(grids);
      return;
    }
    const int grid = shape_.grids_of_cell[cell][0];
    for (int digit = 1; digit <= 9; ++digit) {
      if ((marks_at(grids, cell) & only(digit)) == 0 || is_over()) continue;
      Grids tried = grids;
      tried[grid][index_in_grid(shape_, cell, grid)] = only(digit);
      if (deduce(tried, std::uint64_t{1} << grid)) fill(tried, overlap);
    }
  }

  void multiply(const Grids& grids) {
    const std::uint64_t wanted = query_->limit - tally_.solutions;
    std::uint64_t product = 1;
    for (const Marks& grid : grids) {
      // Each grid is known to have a solution, even if its count is cut short.
      const std::uint64_t solutions = count_alone(grid, (wanted - 1) / product + 1);
      product = product_up_to(product, std::max<std::uint64_t>(solutions, 1), wanted);
    }
    tally_.solutions += product;
  }

  void list_from(const Grids& grids, int grid) {
    if (grid == std::ssize(grids)) {
      ++tally_.solutions;
      tally_.cut_short = !(*query_->visit)(solution_);
      return;
    }
    const std::function<bool(std::span<const Grid>)> visit = [&](std::span<const Grid> found) {
      copy_to_canvas(shape_, grid, found[0], solution_);
      list_from(grids, grid + 1);
      return !is_over();
    };
    kernel_.search_joined(alone_, {&grids[grid], 1}, {.visit = &visit, .meter = &meter_});
  }

  std::uint64_t count_alone(const Marks& grid, std::uint64_t limit) {
    if (known_.size() > most_known) known_.clear();
    Known& known = known_[grid];
    if (known.solutions == known.limit && known.limit < limit)
      known = {search_alone(grid, limit).solutions, limit};
    return std::min(known.solutions, limit);
  }

  [[nodiscard]] Tally search_alone(const Marks& grid, std::uint64_t limit) const {
    if (shape_.diagonals)
      return kernel_.search_joined(alone_, {&grid, 1}, {.limit = limit, .meter = &meter_});
    const std::uint64_t reach = query_->bans.empty() ? std::min(limit, solo_solutions) : limit;
    const Tally tally = search_few(grid, reach, {}, meter_);
    if (tally.solutions < reach || reach == limit) return tally;
    // Only a grid that is cut off is counted, and its marks all follow from its filled cells.
    return search_many(sudoku::Puzzle(sudoku::Puzzle(grid).clues()), limit, nullptr, meter_);
  }

  const Layout::Shape& shape_;
  Meter& meter_;
  const Kernel& kernel_;
  std::vector<Overlap> overlaps_;
  Joints alone_;

  const Query* query_ = nullptr;
  Tally tally_;
  Digits solution_;
  /// A corner meets the same filling under many fillings of the other corners.
  std::map<Marks, Known> known_;
};

}  // namespace

std::unique_ptr<Solver> make_four_corners(const Layout& layout, Meter& meter) {
  return std::make_unique<FourCorners>(layout, meter);
}

}  // namespace puzzlesmith::sudoku::canvas
