#include "search/estimate.h"

#include <cmath>

#include "variant/solve/search.h"
#include "variant/solve/solver.h"

namespace puzzlesmith::variant {
namespace {

struct SampledNode {
  Candidates candidates;
  Guess guess;
  float freedom;
};

/// Appends the node that some candidates settle to, if it is open, and says if it is a solution.
bool settles_to_solution(const Candidates& candidates, Search& search,
                         std::vector<SampledNode>& open) {
  // Most of a cell's choices are made for it by others.
  constexpr float own_share = 0.3F;
  if (!search.settle(candidates)) return false;
  const std::optional<Guess> guess = search.choose();
  if (!guess) return true;
  SampledNode& node = open.emplace_back(SampledNode{search.candidates(), *guess, 0});
  for (const Digits digits : node.candidates) {
    node.freedom += own_share * std::log2(static_cast<float>(size_of_set(digits)));
  }
  return false;
}

}  // namespace

Estimate estimate_solutions(const Puzzle& puzzle, std::uint64_t seed, Meter& meter) {
  const Count count = count_solutions(puzzle, search::countable, meter).count;
  if (!count.at_limit) return search::estimate_from(count);
  const Network network(puzzle);
  const auto trial = [&](Random& random) {
    Search search(network);
    const auto expand = [&](const SampledNode& node, std::vector<SampledNode>& open) {
      Candidates child = node.candidates;
      int solutions = 0;
      for (const int digit : EachDigit{node.candidates[node.guess.cell]}) {
        child[node.guess.cell] = only(digit);
        solutions += settles_to_solution(child, search, open) ? 1 : 0;
      }
      return solutions;
    };
    // With so many solutions, the root is open.
    std::vector<SampledNode> root;
    settles_to_solution(starting_candidates(puzzle), search, root);
    return search::descend(root.at(0), expand, random, meter);
  };
  return search::estimate(trial, count.solutions, seed, meter);
}

}  // namespace puzzlesmith::variant
