#include "sudoku/solve/estimate.h"

#include "puzzlesmith/sudoku/solve.h"
#include "search/estimate.h"
#include "sudoku/solve/engines.h"
#include "sudoku/solve/freedom.h"

namespace puzzlesmith::sudoku {
namespace {

struct Node {
  Position position;
  float freedom;
};

}  // namespace

Estimate sample_count(const Puzzle& puzzle, std::uint64_t known, std::uint64_t seed, Meter& meter) {
  const Kernel& kernel = kernel_for(meter.budget().isa);
  Position root;
  const Status status = kernel.root(puzzle.marks(), root);
  if (status != Status::open)
    return search::estimate_from({.solutions = status == Status::solved ? 1U : 0U});

  const auto node_at = [&](const Position& position) {
    return Node{position, freedom_of(kernel.marks(position))};
  };
  const auto expand = [&](const Node& node, std::vector<Node>& open) {
    std::array<Position, 2> children;
    const std::array<Status, 2> statuses = kernel.branch(node.position, children);
    int solved = 0;
    for (std::size_t child = 0; child < children.size(); ++child) {
      if (statuses[child] == Status::open) open.push_back(node_at(children[child]));
      if (statuses[child] == Status::solved) ++solved;
    }
    return solved;
  };
  const auto trial = [&](Random& random) {
    return search::descend(node_at(root), expand, random, meter);
  };
  return search::estimate(trial, known, seed, meter);
}

Estimate estimate_count(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget) {
  Meter meter(budget);
  const Count count = count_within(puzzle, search::countable, {}, meter);
  if (!count.at_limit) return search::estimate_from(count);
  meter.count_up_to(unlimited);
  return sample_count(puzzle, count.solutions, seed, meter);
}

}  // namespace puzzlesmith::sudoku
