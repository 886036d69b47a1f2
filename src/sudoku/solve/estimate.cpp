#include "sudoku/solve/estimate.h"

#include "puzzlesmith/sudoku/solve.h"
#include "search/estimate.h"
#include "sudoku/solve/engines.h"
#include "sudoku/solve/freedom.h"

namespace puzzlesmith::sudoku {
namespace {

/// Counting so many takes about as long as sampling.
constexpr std::uint64_t countable = 1'000'000;

struct Node {
  Position position;
  float freedom;
};

Estimate exactly(std::uint64_t count) {
  const auto solutions = static_cast<long double>(count);
  return {.solutions = solutions, .low = solutions, .high = solutions, .exact = true};
}

}  // namespace

Estimate sample_count(const Puzzle& puzzle, std::uint64_t known, std::uint64_t seed, Meter& meter) {
  const Kernel& kernel = kernel_for(meter.budget().isa);
  Position root;
  const Status status = kernel.root(puzzle.marks(), root);
  if (status != Status::open) return exactly(status == Status::solved ? 1 : 0);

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
  const Count count = count_within(puzzle, countable, {}, meter);
  if (count.is_exact()) return exactly(count.solutions);
  if (count.at_limit) {
    meter.count_up_to(unlimited);
    return sample_count(puzzle, count.solutions, seed, meter);
  }
  const auto known = static_cast<long double>(count.solutions);
  return {.solutions = known, .low = known, .cutoff = count.cutoff};
}

}  // namespace puzzlesmith::sudoku
