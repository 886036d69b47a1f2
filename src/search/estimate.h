#pragma once

// Estimates the solutions in a search tree by stochastic enumeration (Rubinstein, 2013), which is
// Knuth's random descent with a population. Each round keeps a uniform sample of its open nodes and
// scales the weight to match, so one descent is unbiased. The spread of many gives the interval.
//
// A round expands only the nodes that look largest. That keeps the subtrees in the sample alike in
// size, as a fixed depth would not, and the spread small.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "core/meter.h"
#include "core/random.h"
#include "puzzlesmith/count.h"

namespace puzzlesmith::search {

/// One descent from an open root. `expand(node, open)` appends the node's open children, and
/// returns how many of its children are solutions. A node's `freedom` guesses the logarithm of its
/// subtree's size, in bits. After a cutoff the result means nothing.
template <class Node, class Expand>
long double descend(const Node& root, const Expand& expand, Random& random, Meter& meter) {
  constexpr std::size_t population = 256;
  constexpr float bits_in_round = 4;
  std::vector<Node> level{root};
  std::vector<Node> next;
  long double weight = 1;
  long double solutions = 0;
  while (!level.empty() && meter.poll()) {
    next.clear();
    const auto most = std::ranges::max_element(level, {}, &Node::freedom)->freedom;
    for (Node& node : level) {
      if (node.freedom > most - bits_in_round) {
        solutions += weight * expand(node, next);
      } else {
        next.push_back(std::move(node));
      }
    }
    if (next.size() > population) weight *= static_cast<long double>(next.size()) / population;
    while (next.size() > population) {
      const std::size_t dropped = random.below(next.size());
      if (dropped + 1 < next.size()) next[dropped] = std::move(next.back());
      next.pop_back();
    }
    std::swap(level, next);
  }
  return solutions;
}

/// Counting so many takes about as long as sampling.
inline constexpr std::uint64_t countable = 1'000'000;

/// What a count that did not reach its limit says: all of it, or after a cutoff a lower bound.
[[nodiscard]] Estimate estimate_from(const Count& count);

/// Repeats an unbiased trial until the interval is narrow. `known` solutions have been seen.
[[nodiscard]] Estimate estimate(const std::function<long double(Random&)>& trial,
                                std::uint64_t known, std::uint64_t seed, const Meter& meter);

}  // namespace puzzlesmith::search
