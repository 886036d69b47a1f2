#include <algorithm>
#include <array>

#include "variant/rules/entries.h"
#include "variant/rules/outside/clue.h"

namespace puzzlesmith::variant {
namespace {

bool skyscraper_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  int tallest = 0;
  int seen = 0;
  for (const int height : digits_in(constraint.cells, grid)) {
    if (height > tallest) ++seen;
    tallest = std::max(tallest, height);
  }
  return seen == constraint.values[0];
}

/// Follows the lane forwards and then backwards. After each cell it knows, for each number of
/// buildings seen, the set of heights that the tallest may have.
class Skyscraper final : public Propagator {
 public:
  Skyscraper(Cells lane, int seen) : Propagator(std::move(lane)), seen_(seen) {}

  bool narrow(Board& board) const override {
    const int size = static_cast<int>(cells().size());
    std::array<Tallest, max_size> reached{};
    reached[0][1] = board[cells()[0]];
    for (int index = 1; index < size; ++index) {
      const unsigned heights = board[cells()[index]];
      for (int seen = 1; seen <= seen_; ++seen) {
        const unsigned hidden = reached[index - 1][seen] & above_lowest(heights);
        const unsigned visible = heights & above_lowest(reached[index - 1][seen - 1]);
        // Heights differ, so the tallest of n is at least n.
        reached[index][seen] = (hidden | visible) & ~digits_up_to(index);
      }
    }
    Tallest wanted{};
    wanted[seen_] = reached[size - 1][seen_];
    for (int index = size - 1; index > 0; --index) {
      const unsigned heights = board[cells()[index]];
      const Tallest& before = reached[index - 1];
      unsigned kept = 0;
      for (int seen = 1; seen <= seen_; ++seen) {
        const unsigned hiding = wanted[seen] & before[seen] & above_lowest(heights);
        const unsigned visible = wanted[seen + 1] & heights & above_lowest(before[seen]);
        kept |= below_highest(hiding) | visible;
        wanted[seen] = hiding | (before[seen] & below_highest(visible));
      }
      if (!board.keep(cells()[index], kept)) return false;
    }
    return board.keep(cells()[0], wanted[1]);
  }

 private:
  using Tallest = std::array<Digits, max_size + 2>;

  int seen_;
};

void post_skyscraper(const Constraint& constraint, const Puzzle& /*puzzle*/, Model& model) {
  model.add<Skyscraper>(constraint.cells, constraint.values[0]);
}

}  // namespace

constinit const RuleEntry skyscraper_entry{
    .rule = Rule::skyscraper,
    .name = "skyscraper",
    .title = "skyscraper clue",
    .heading = "Skyscrapers",
    .shape = Shape::lane,
    .values = {.name = "count", .fewest = 1, .most = 1, .low = 1, .high = max_size},
    .sentence = says<"A skyscraper clue counts the digits seen from its side, where a higher digit "
                     "hides lower ones behind it.">,
    .holds = skyscraper_holds,
    .post = post_skyscraper,
    .draw = draw_clue<marks::Outside::square>,
};

}  // namespace puzzlesmith::variant
