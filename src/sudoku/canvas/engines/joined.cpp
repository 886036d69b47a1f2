// The tuned engine for 9x9 grids. It is the kernel's joined engine, except where another method is
// far better: learning for the rare puzzle that stalls it, and four corners for large counts.

#include "sudoku/canvas/engines/grids.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// About as long as the learning engine takes over a hard Samurai.
constexpr std::uint64_t patience = 20'000;
/// So many solutions are cheap to find again with another method.
constexpr std::uint64_t few_solutions = 1000;

class Joined final : public Solver {
 public:
  Joined(const Layout& layout, Meter& meter)
      : layout_(layout),
        shape_(layout.shape()),
        meter_(meter),
        kernel_(kernel_for(meter.budget().isa)) {}

  [[nodiscard]] Tally search(const Query& query) override {
    const std::uint64_t reach = std::min(query.limit, few_solutions);
    // Solutions are held back until it is known that no other method will find them again.
    std::vector<Digits> held;
    const Visitor hold = [&](const Digits& solution) {
      held.push_back(solution);
      return true;
    };
    const Tally tally =
        run({query.clues, query.bans, reach, query.visit == nullptr ? nullptr : &hold}, patience);
    if (tally.cut_short && meter_.cutoff() == Cutoff::none) {
      return make_learning(layout_, meter_)->search(query);
    }
    if (tally.solutions == reach && reach < query.limit) {
      return query.visit == nullptr && counts_multiply(layout_)
                 ? make_four_corners(layout_, meter_)->search(query)
                 : run(query, unlimited);
    }
    for (std::uint64_t shown = 1; shown <= held.size(); ++shown) {
      if (!(*query.visit)(held[shown - 1]))
        return {.solutions = shown, .cut_short = shown < query.limit};
    }
    return tally;
  }

 private:
  Tally run(const Query& query, std::uint64_t most_guesses) {
    Digits solution;
    const std::function<bool(std::span<const Grid>)> visit = [&](std::span<const Grid> grids) {
      solution.resize(query.clues.size());
      for (int grid = 0; grid < shape_.grids.size(); ++grid) {
        copy_to_canvas(shape_, grid, grids[grid], solution);
      }
      return (*query.visit)(solution);
    };
    return kernel_.search_joined(shape_.joints, marks_of_grids(shape_, query),
                                 {.limit = query.limit,
                                  .visit = query.visit == nullptr ? nullptr : &visit,
                                  .meter = &meter_,
                                  .patience = most_guesses});
  }

  const Layout& layout_;
  const Layout::Shape& shape_;
  Meter& meter_;
  const Kernel& kernel_;
};

}  // namespace

std::unique_ptr<Solver> make_joined(const Layout& layout, Meter& meter) {
  return std::make_unique<Joined>(layout, meter);
}

}  // namespace puzzlesmith::sudoku::canvas
