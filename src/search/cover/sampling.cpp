#include "search/cover/sampling.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "search/estimate.h"

namespace puzzlesmith::search {
namespace {

using Choices = std::uint16_t;
constexpr Choices covered = std::numeric_limits<Choices>::max();

struct Node {
  std::vector<bool> ruled_out;
  /// For each item, its options that are left.
  std::vector<Choices> choices;
  float freedom = 0;
};

enum class State { open, solved, dead };

class Tree {
 public:
  explicit Tree(const CoverProblem& problem)
      : problem_(problem), options_of_(problem.options.transposed(problem.items)) {}

  State root(Node& node) const {
    node.ruled_out.resize(problem_.options.size());
    std::vector<int> scarce;
    for (int item = 0; item < problem_.items; ++item) {
      node.choices.push_back(static_cast<Choices>(options_of_[item].size()));
      if (item < problem_.primary_items && node.choices.back() < 2) scarce.push_back(item);
    }
    return settle(node, scarce);
  }

  int expand(const Node& node, std::vector<Node>& open) const {
    const auto primary = std::span(node.choices).first(problem_.primary_items);
    const auto item = static_cast<int>(std::ranges::min_element(primary) - primary.begin());
    int solved = 0;
    std::vector<int> scarce;
    for (const int option : options_of_[item]) {
      if (node.ruled_out[option]) continue;
      Node child = node;
      scarce.clear();
      choose(child, option, scarce);
      const State state = settle(child, scarce);
      if (state == State::open) open.push_back(std::move(child));
      if (state == State::solved) ++solved;
    }
    return solved;
  }

 private:
  void choose(Node& node, int option, std::vector<int>& scarce) const {
    for (const int item : problem_.options[option]) {
      for (const int rival : options_of_[item]) {
        if (node.ruled_out[rival]) continue;
        node.ruled_out[rival] = true;
        for (const int other : problem_.options[rival]) {
          if (--node.choices[other] < 2 && other < problem_.primary_items) scarce.push_back(other);
        }
      }
      node.choices[item] = covered;
    }
  }

  /// Chooses each item's last option.
  State settle(Node& node, std::vector<int>& scarce) const {
    while (!scarce.empty()) {
      const int item = scarce.back();
      scarce.pop_back();
      if (node.choices[item] == 0) return State::dead;
      if (node.choices[item] == covered) continue;
      choose(node,
             *std::ranges::find_if(options_of_[item],
                                   [&](int option) { return !node.ruled_out[option]; }),
             scarce);
    }
    // A float's bits are nearly its logarithm. An option is counted in about four items.
    std::int64_t sum = 0;
    for (const Choices choices : std::span(node.choices).first(problem_.primary_items)) {
      sum += choices == covered ? 0
                                : std::bit_cast<std::int32_t>(static_cast<float>(choices)) -
                                      std::bit_cast<std::int32_t>(1.0F);
    }
    node.freedom = static_cast<float>(sum) / (1 << 23) / 4;
    return sum == 0 ? State::solved : State::open;
  }

  const CoverProblem& problem_;
  Lists options_of_;
};

}  // namespace

Estimate sample_covers(const CoverProblem& problem, std::uint64_t known, std::uint64_t seed,
                       Meter& meter) {
  const Tree tree(problem);
  Node root;
  const State state = tree.root(root);
  if (state != State::open) return estimate_from({.solutions = state == State::solved ? 1U : 0U});
  const auto expand = [&](const Node& node, std::vector<Node>& open) {
    return tree.expand(node, open);
  };
  return estimate([&](Random& random) { return descend(root, expand, random, meter); }, known, seed,
                  meter);
}

}  // namespace puzzlesmith::search
