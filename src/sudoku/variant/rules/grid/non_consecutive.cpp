// It is also the negative form of white dots: a Kropki dot of either colour lifts it from its edge.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "variant/rules/entries.h"
#include "variant/rules/grid/unmarked.h"

namespace puzzlesmith::variant {
namespace {

bool non_consecutive_holds(const Constraint& /*constraint*/, const Puzzle& puzzle,
                           const Grid& grid) {
  return std::ranges::none_of(
      edges_without({Rule::difference, Rule::ratio}, puzzle),
      [&](GridEdge edge) { return std::abs(grid[edge.first] - grid[edge.second]) == 1; });
}

/// If a digit of a row or column must be in a cell or next to it, the cell is not one more or less.
class ConfinedDigits final : public Propagator {
 public:
  /// `dotted` has a bit for each cell that has a dot before it.
  ConfinedDigits(Cells lane, unsigned dotted) : Propagator(std::move(lane)), dotted_(dotted) {}

  bool narrow(Board& board) const override {
    const std::size_t size = cells().size();
    std::array<unsigned, max_size + 2> after{};
    for (std::size_t place = size; place-- > 0;) {
      after[place] = after[place + 1] | board[cells()[place]];
    }
    bool is_possible = true;
    unsigned before = 0;
    unsigned before_last = 0;
    for (std::size_t place = 0; place < size; ++place) {
      const unsigned elsewhere = ((dotted_ >> place & 1) != 0 ? before : before_last) |
                                 after[place + ((dotted_ >> place & 2) != 0 ? 1 : 2)];
      const unsigned confined = all_digits(size) & ~elsewhere;
      is_possible &= board.keep(cells()[place], ~(confined << 1 | confined >> 1));
      before_last = before;
      before |= board[cells()[place]];
    }
    return is_possible;
  }

 private:
  unsigned dotted_;
};

void post_non_consecutive(const Constraint& /*constraint*/, const Puzzle& puzzle, Model& model) {
  const auto apart =
      Relation::where(puzzle.size, [](int a, int b) { return a != b + 1 && b != a + 1; });
  const std::vector<GridEdge> edges = edges_without({Rule::difference, Rule::ratio}, puzzle);
  for (const auto& [first, second] : edges) {
    model.relate(first, second, apart);
  }
  for (int line = 0; line < puzzle.size; ++line) {
    for (const Cells& lane :
         {ray({line, -1}, 0, 1, puzzle.size), ray({-1, line}, 1, 0, puzzle.size)}) {
      unsigned dotted = 0;
      for (int place = 1; place < puzzle.size; ++place) {
        if (!std::ranges::binary_search(edges, GridEdge{lane[place - 1], lane[place]}))
          dotted |= 1U << place;
      }
      model.add<ConfinedDigits>(lane, dotted);
    }
  }
}

std::string non_consecutive_sentence(const Constraint& /*constraint*/, const Puzzle& puzzle) {
  const bool has_dots = std::ranges::any_of(puzzle.constraints, [](const Constraint& other) {
    return other.rule == Rule::difference || other.rule == Rule::ratio;
  });
  return has_dots ? "Neighbours with no dot between them are not consecutive."
                  : "Cells that share an edge do not hold consecutive digits.";
}

}  // namespace

constinit const RuleEntry non_consecutive_entry{
    .rule = Rule::non_consecutive,
    .name = "non-consecutive",
    .title = "non-consecutive",
    .heading = "Non-consecutive",
    .shape = Shape::global,
    .sentence = non_consecutive_sentence,
    .holds = non_consecutive_holds,
    .post = post_non_consecutive,
};

}  // namespace puzzlesmith::variant
