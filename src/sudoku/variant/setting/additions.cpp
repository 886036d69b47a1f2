// The fewest givens that leave one solution. Where the solutions can be listed this is a hitting
// set problem: each rival must differ from the chosen solution in some given. Where they cannot,
// givens are first added greedily until they can.

#include <algorithm>
#include <bit>

#include "variant/setting/setting.h"

namespace puzzlesmith::variant {
namespace {

constexpr std::uint64_t most_listed = 2048;
constexpr std::uint64_t usual_nodes = 2'000'000;
/// The effort past which no more solutions are listed, to bound the memory.
constexpr std::uint64_t listing_effort = 16;

class Sieve {
 public:
  Sieve(const std::vector<Grid>& solutions, std::uint64_t nodes)
      : solutions_(solutions),
        words_((solutions.size() + 63) / 64),
        holders_(solutions[0].size() * max_size * words_),
        nodes_left_(nodes) {
    for (std::size_t index = 0; index < solutions.size(); ++index) {
      for (Cell cell = 0; cell < std::ssize(solutions[0]); ++cell) {
        holders_[row_of(index, cell) + index / 64] |= std::uint64_t{1} << (index % 64);
      }
    }
  }

  /// Among the first so many solutions.
  [[nodiscard]] Additions smallest(std::size_t targets, Meter& meter) {
    constexpr std::size_t greedy_tries = 64;
    Additions best;
    for (std::size_t target = 0; target < targets; target += 1 + (targets / greedy_tries)) {
      Cells cells = greedy(target);
      if (target == 0 || cells.size() < best.cells.size()) best = {solutions_[target], cells};
    }
    for (std::size_t size = 1; size < best.cells.size(); ++size) {
      for (std::size_t target = 0; target < targets; ++target) {
        Cells cells;
        if (hits(target, rivals_of(target), size, cells)) return {solutions_[target], cells, true};
        if (nodes_left_ == 0 || !meter.poll()) return best;
      }
    }
    best.are_fewest = true;
    return best;
  }

 private:
  using Set = std::vector<std::uint64_t>;

  [[nodiscard]] std::size_t row_of(std::size_t solution, Cell cell) const {
    return ((cell * max_size) + solutions_[solution][cell] - 1) * words_;
  }

  [[nodiscard]] Set rivals_of(std::size_t target) const {
    Set rivals(words_, ~std::uint64_t{0});
    rivals.back() >>= (words_ * 64) - solutions_.size();
    rivals[target / 64] ^= std::uint64_t{1} << (target % 64);
    return rivals;
  }

  /// Keeps those that agree with the target in the cell, and counts them.
  int sift(const Set& rivals, std::size_t target, Cell cell, Set& left) const {
    int count = 0;
    for (std::size_t word = 0; word < words_; ++word) {
      left[word] = rivals[word] & holders_[row_of(target, cell) + word];
      count += std::popcount(left[word]);
    }
    return count;
  }

  [[nodiscard]] Cells greedy(std::size_t target) const {
    Cells cells;
    Set rivals = rivals_of(target);
    Set left(words_);
    for (int fewest = static_cast<int>(solutions_.size()) - 1; fewest > 0;) {
      Cell chosen = 0;
      for (Cell cell = 0; cell < std::ssize(solutions_[0]); ++cell) {
        const int count = sift(rivals, target, cell, left);
        if (count < fewest) chosen = cell;
        fewest = std::min(fewest, count);
      }
      sift(rivals, target, chosen, rivals);
      cells.push_back(chosen);
    }
    return cells;
  }

  /// Solutions that were found close together differ little, and so give few branches.
  [[nodiscard]] const Grid& rival_near(std::size_t target, const Set& rivals) const {
    for (std::size_t word = target / 64;; word = (word + 1) % words_) {
      if (rivals[word] != 0) return solutions_[(word * 64) + std::countr_zero(rivals[word])];
    }
  }

  bool hits(std::size_t target, const Set& rivals, std::size_t size, Cells& cells) {
    const Grid& rival = rival_near(target, rivals);
    Set left(words_);
    for (Cell cell = 0; cell < std::ssize(rival) && nodes_left_ > 0; ++cell) {
      if (rival[cell] == solutions_[target][cell]) continue;
      --nodes_left_;
      if (sift(rivals, target, cell, left) == 0 ||
          (size > 1 && hits(target, left, size - 1, cells))) {
        cells.push_back(cell);
        return true;
      }
    }
    return false;
  }

  const std::vector<Grid>& solutions_;
  std::size_t words_;
  /// For each candidate, the solutions that have it.
  Set holders_;
  std::uint64_t nodes_left_;
};

/// Where random solutions most often differ from this one, as the known rival does.
Cell most_telling_cell(const Puzzle& draft, const Grid& solution, const Grid& rival, Random& random,
                       Prober& prober) {
  constexpr int samples = 8;
  std::vector<int> votes(solution.size());
  for (int sample = 0; sample <= samples; ++sample) {
    const Query query{.limit = 1, .guesses = 1000, .seed = random.below(unlimited)};
    for (const Grid& other :
         sample == 0 ? std::vector<Grid>{rival} : prober.search(draft, query).examples) {
      for (Cell cell = 0; cell < draft.cell_count(); ++cell) {
        votes[cell] += other[cell] != solution[cell] ? 1 : 0;
      }
    }
  }
  return static_cast<Cell>(std::ranges::max_element(votes) - votes.begin());
}

}  // namespace

std::optional<Additions> find_additions(const Puzzle& puzzle, const Intent& intent,
                                        Prober& prober) {
  Random random(intent.seed);
  Puzzle draft = puzzle;
  std::optional<Grid> chosen = intent.solution;
  std::vector<Grid> solutions;
  const auto keep = [&](const Grid& solution) {
    solutions.push_back(solution);
    return true;
  };
  const Query query{.limit = most_listed * std::min(intent.effort, listing_effort), .visit = keep};
  Cells guessed;
  while (prober.search(draft, query).solutions >= query.limit) {
    if (!chosen) chosen = solutions[0];
    const Grid& rival = solutions[solutions[0] == *chosen ? 1 : 0];
    guessed.push_back(most_telling_cell(draft, *chosen, rival, random, prober));
    draft.givens[guessed.back()] = (*chosen)[guessed.back()];
    solutions.clear();
  }
  if (prober.is_cut_off()) return std::nullopt;
  if (intent.solution) std::iter_swap(solutions.begin(), std::ranges::find(solutions, *chosen));
  Additions additions =
      Sieve(solutions, usual_nodes * std::min(intent.effort, unlimited / usual_nodes))
          .smallest(intent.solution ? 1 : solutions.size(), prober.meter());
  if (guessed.empty()) return additions;

  guessed.insert(guessed.end(), additions.cells.begin(), additions.cells.end());
  Thinning thinning{.guesses = 10'000};
  for (const Cell cell : guessed) {
    draft.givens[cell] = additions.solution[cell];
    thinning.groups.push_back({{Clue::given, cell}});
  }
  draft = thin(draft, additions.solution, thinning, prober);
  std::erase_if(guessed, [&](Cell cell) { return draft.givens[cell] == 0; });
  return Additions{additions.solution, guessed, guessed.size() == 1};
}

}  // namespace puzzlesmith::variant
