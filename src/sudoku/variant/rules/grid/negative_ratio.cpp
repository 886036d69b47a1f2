// A Kropki dot of either colour lifts it from its edge.

#include <algorithm>
#include <set>

#include "variant/rules/entries.h"
#include "variant/rules/grid/unmarked.h"

namespace puzzlesmith::variant {
namespace {

/// Those of the puzzle's black dots, or 2 if it has none.
std::set<int> banned_ratios(const Puzzle& puzzle) {
  std::set<int> ratios;
  for (const Constraint& dot : puzzle.constraints) {
    if (dot.rule == Rule::ratio) ratios.insert(value_or(dot, 2));
  }
  return ratios.empty() ? std::set{2} : ratios;
}

bool negative_ratio_holds(const Constraint& /*constraint*/, const Puzzle& puzzle,
                          const Grid& grid) {
  const std::set<int> ratios = banned_ratios(puzzle);
  return std::ranges::none_of(
      edges_without({Rule::difference, Rule::ratio}, puzzle), [&](GridEdge edge) {
        const auto [low, high] = std::minmax(grid[edge.first], grid[edge.second]);
        return high % low == 0 && ratios.contains(high / low);
      });
}

void post_negative_ratio(const Constraint& /*constraint*/, const Puzzle& puzzle, Model& model) {
  const auto edges = edges_without({Rule::difference, Rule::ratio}, puzzle);
  for (const int ratio : banned_ratios(puzzle)) {
    const auto apart = Relation::where(
        puzzle.size, [&](int a, int b) { return a != b * ratio && b != a * ratio; });
    for (const auto& [first, second] : edges) {
      model.relate(first, second, apart);
    }
  }
}

std::string negative_ratio_sentence(const Constraint& /*constraint*/, const Puzzle& puzzle) {
  std::string ratios;
  for (const int ratio : banned_ratios(puzzle)) {
    ratios += (ratios.empty() ? "1:" : " or 1:") + std::to_string(ratio);
  }
  return "Neighbours with no dot between them are not in the ratio " + ratios + ".";
}

}  // namespace

constinit const RuleEntry negative_ratio_entry{
    .rule = Rule::negative_ratio,
    .name = "negative-ratio",
    .title = "negative ratio",
    .heading = "All black dots are given",
    .shape = Shape::global,
    .sentence = negative_ratio_sentence,
    .holds = negative_ratio_holds,
    .post = post_negative_ratio,
};

}  // namespace puzzlesmith::variant
