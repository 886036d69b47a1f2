#include "search/estimate.h"

#include <cmath>

#include "variant/solve/guesser.h"
#include "variant/solve/solver.h"

namespace puzzlesmith::variant {
namespace {

/// Random descents of a puzzle's search tree. The puzzle must have several solutions.
class Sampler {
 public:
  Sampler(const Network& network, const Candidates& start)
      : network_(network), start_(start), propagation_(network), guesser_(network) {
    // Most of a cell's choices are made for it by others.
    constexpr float own_share = 0.3F;
    for (int choices = 1; choices <= max_size; ++choices) {
      freedoms_[choices] = own_share * std::log2(static_cast<float>(choices));
    }
    guesser_.forget({});
  }

  /// Its mean is the number of solutions.
  [[nodiscard]] long double descend(Random& random, Meter& meter) {
    std::vector<Node> root;
    propagation_.start(start_);
    settles_to_solution(root);
    const auto expand = [&](const Node& node, std::vector<Node>& open) {
      int solutions = 0;
      for (const int digit : EachDigit{node.digits}) {
        propagation_.resume(node.position.data());
        propagation_.keep(node.cell, only(digit));
        solutions += settles_to_solution(open) ? 1 : 0;
      }
      return solutions;
    };
    return search::descend(root.at(0), expand, random, meter);
  }

 private:
  /// A settled position, and the cell on which it branches.
  struct Node {
    std::vector<Lanes> position;
    Cell cell;
    unsigned digits;
    float freedom;
  };

  /// Appends the node that the position settles to, if it is open.
  bool settles_to_solution(std::vector<Node>& open) {
    if (!propagation_.run()) return false;
    const std::optional<Guess> guess = guesser_.choose(propagation_);
    if (!guess) return true;
    const Board& board = propagation_.board();
    Node node{std::vector<Lanes>(propagation_.saved_size()), guess->cell, board[guess->cell], 0};
    propagation_.save(node.position.data());
    for (Cell cell = 0; cell < network_.cell_count; ++cell) {
      node.freedom += freedoms_[size_of_set(board[cell])];
    }
    open.push_back(std::move(node));
    return false;
  }

  const Network& network_;
  const Candidates& start_;
  Propagation propagation_;
  Guesser guesser_;
  /// By the number of a cell's choices.
  std::array<float, max_size + 1> freedoms_{};
};

/// Under some rules it takes far longer to count a million solutions than to sample. If there are
/// no more than that, each factor below has a mean of at most 1, so by Ville's inequality their
/// product reaches 10^12 for at most one seed in 10^12.
bool is_past_counting(const std::function<long double(Random&)>& trial, std::uint64_t seed,
                      const Meter& meter) {
  constexpr long double proof = 1e12L;
  constexpr int most_trials = 32;
  // The estimate's own trials take the streams from 0.
  Random random(seed, unlimited);
  long double evidence = 1;
  for (int done = 0; done < most_trials && meter.cutoff() == Cutoff::none; ++done) {
    evidence *= (1 + (trial(random) / search::countable)) / 2;
    if (evidence >= proof || evidence < 0.1L) break;
  }
  return evidence >= proof;
}

}  // namespace

Estimate estimate_solutions(const Puzzle& puzzle, std::uint64_t seed, Meter& meter) {
  constexpr std::uint64_t few = 10'000;
  Count count = count_solutions(puzzle, few, meter).count;
  if (!count.at_limit) return search::estimate_from(count);
  const Network network(puzzle);
  const Candidates start = starting_candidates(puzzle);
  const auto trial = [&](Random& random) { return Sampler(network, start).descend(random, meter); };
  if (!is_past_counting(trial, seed, meter)) {
    count = count_solutions(puzzle, search::countable, meter).count;
    count.solutions = std::max(count.solutions, few);
    if (!count.at_limit) return search::estimate_from(count);
  }
  return search::estimate(trial, count.solutions, seed, meter);
}

}  // namespace puzzlesmith::variant
