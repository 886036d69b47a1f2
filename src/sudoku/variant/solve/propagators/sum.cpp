// A sum is split into cliques: cells with one factor that all see each other. A lone clique is
// matched against its combinations. Several bound each other, and the last three open cells are
// solved exactly.

#include "variant/solve/propagators/sum.h"

#include <algorithm>
#include <cstdlib>

#include "variant/solve/propagators/combinations.h"

namespace puzzlesmith::variant {
namespace {

/// `Count` is the number of cells, or 0 for any number.
template <int Count>
class CliqueSum final : public Propagator {
 public:
  CliqueSum(Cells cells, std::span<const Digits> combinations, Effort effort)
      : Propagator(std::move(cells), effort), combinations_(combinations) {}

  bool narrow(Board& board) const override {
    const std::span clique(cells().data(), Count == 0 ? cells().size() : Count);
    std::array<Digits, max_size> candidates;
    for (std::size_t index = 0; index < clique.size(); ++index) {
      candidates[index] = board[clique[index]];
    }
    Fit fit;
    fit_inline<Count>(candidates.data(), clique.size(), combinations_, fit);
    return apply_fit(clique, fit, board);
  }

 private:
  std::span<const Digits> combinations_;
};

struct Clique {
  int first = 0;
  int count = 0;
  int factor = 0;
};

/// The least that cells which see each other add up to. Each takes the first free digit from its
/// lowest candidate upwards, and the order in which they come does not matter.
struct Parking {
  /// With the digits that no cell has.
  unsigned taken;

  void park(unsigned candidates) { taken |= taken + (candidates & -candidates); }

  /// The most by which the sum falls without a cell.
  [[nodiscard]] int freed_by(unsigned candidates) const {
    return std::countr_zero((taken + (candidates & -candidates)) & ~taken);
  }
};

unsigned mirrored_highest(unsigned digits) {
  return 0x10000U >> highest_digit(digits | 1);
}

/// A clique as it stands.
struct Reach {
  int low;
  int high;
  Parking rising;
  /// Of the mirrored digits.
  Parking falling;
};

class MixedSum final : public Propagator {
 public:
  MixedSum(Cells cells, std::vector<Clique> cliques, int total, int size, Effort effort)
      : Propagator(std::move(cells), effort),
        cliques_(std::move(cliques)),
        total_(total),
        size_(size),
        combinations_(Combinations::of_grid(size)) {
    for (const Clique& clique : cliques_) {
      factors_.insert(factors_.end(), clique.count, clique.factor);
      is_unit_ = is_unit_ && std::abs(clique.factor) == 1;
    }
  }

  bool narrow(Board& board) const override {
    std::array<int, max_cells + 1> open;
    int count = 0;
    int rest = total_;
    for (std::size_t index = 0; index < cells().size(); ++index) {
      const unsigned digits = board[cells()[index]];
      const int is_open = has_several(digits) ? 1 : 0;
      open[count] = static_cast<int>(index);
      count += is_open;
      rest -= (factors_[index] * lowest_digit(digits)) & (is_open - 1);
    }
    if (count == 0) return rest == 0;
    if (count > 3 || !is_unit_) return narrow_by_bounds(board);
    const auto term = [&](int which) { return Term{cells()[open[which]], factors_[open[which]]}; };
    if (count == 1) return board.keep(term(0).cell, shifted(1, (rest * term(0).factor) - 1));
    if (count == 3) return narrow_three(term(0), term(1), term(2), rest, board);
    const auto [one, other] = pairs_of(term(0), term(1), rest, 0, 0, board);
    return board.keep(term(0).cell, one) && board.keep(term(1).cell, other);
  }

 private:
  /// More than so many combinations seldom remove a digit that the bounds keep.
  static constexpr std::size_t most_combinations = 16;

  /// The digits with which two terms make `rest`, without those that are barred.
  static std::pair<unsigned, unsigned> pairs_of(Term one, Term other, int rest,
                                                unsigned barred_in_one, unsigned barred_in_other,
                                                const Board& board) {
    const bool differ = board.sight[one.cell].has(other.cell);
    const int goal = rest * one.factor;
    unsigned first = board[one.cell] & ~barred_in_one;
    const unsigned second = board[other.cell] & ~barred_in_other;
    if (one.factor != other.factor) {
      first &= differ && goal == 0 ? 0 : shifted(second, goal);
      return {first, shifted(first, -goal)};
    }
    first &= shifted(mirrored(second), goal - 17);
    first &= ~shifted(differ && goal % 2 == 0 ? 1 : 0, (goal / 2) - 1);
    return {first, shifted(mirrored(first), goal - 17)};
  }

  static bool narrow_three(Term lead, Term one, Term other, int rest, Board& board) {
    const unsigned sees_one = board.sight[lead.cell].has(one.cell) ? ~0U : 0;
    const unsigned sees_other = board.sight[lead.cell].has(other.cell) ? ~0U : 0;
    std::array<unsigned, 3> kept{};
    for (const int digit : EachDigit{board[lead.cell]}) {
      const auto [first, second] =
          pairs_of(one, other, rest - (lead.factor * digit), only(digit) & sees_one,
                   only(digit) & sees_other, board);
      kept[0] |= first == 0 ? 0 : only(digit);
      kept[1] |= first;
      kept[2] |= second;
    }
    return board.keep(lead.cell, kept[0]) && board.keep(one.cell, kept[1]) &&
           board.keep(other.cell, kept[2]);
  }

  [[nodiscard]] std::span<const Cell> cells_in(const Clique& clique) const {
    return std::span(cells()).subspan(clique.first, clique.count);
  }

  /// False if the clique has too few digits.
  static bool measure(std::span<const Cell> clique, const Board& board, Reach& reach) {
    unsigned digits = 0;
    for (const Cell cell : clique) {
      digits |= board[cell];
    }
    const unsigned mirror = mirrored(digits);
    Parking rising{digits ^ 0xFFFF};
    Parking falling{mirror ^ 0xFFFF};
    for (const Cell cell : clique) {
      rising.park(board[cell]);
      falling.park(mirrored_highest(board[cell]));
    }
    reach = {sum_of_set(rising.taken & digits),
             (17 * static_cast<int>(clique.size())) - sum_of_set(falling.taken & mirror), rising,
             falling};
    return (rising.taken | falling.taken) <= 0xFFFF;
  }

  bool narrow_by_bounds(Board& board) const {
    std::array<Reach, max_cells> reaches;
    int above_least = total_;
    int below_most = -total_;
    for (std::size_t index = 0; index < cliques_.size(); ++index) {
      Reach& reach = reaches[index];
      if (!measure(cells_in(cliques_[index]), board, reach)) return false;
      const int factor = cliques_[index].factor;
      above_least -= factor * (factor > 0 ? reach.low : reach.high);
      below_most += factor * (factor > 0 ? reach.high : reach.low);
    }
    if (above_least < 0 || below_most < 0) return false;
    for (std::size_t index = 0; index < cliques_.size(); ++index) {
      const int factor = cliques_[index].factor;
      int rise = factor > 0 ? above_least : below_most;
      int fall = factor > 0 ? below_most : above_least;
      if (!is_unit_) {
        rise /= std::abs(factor);
        fall /= std::abs(factor);
      }
      const Reach& reach = reaches[index];
      if (std::min(rise, fall) >= std::min(reach.high - reach.low, size_)) continue;
      if (!narrow_clique(cells_in(cliques_[index]), reach, rise, fall, board)) return false;
    }
    return true;
  }

  /// Its sum is at most `rise` above its least, and at most `fall` below its most.
  bool narrow_clique(std::span<const Cell> clique, const Reach& reach, int rise, int fall,
                     Board& board) const {
    if (clique.size() == 1) {
      return board.keep(clique[0], digits_between(reach.high - fall, reach.low + rise));
    }
    std::array<Cell, max_size + 1> open;
    std::array<Digits, max_size + 1> candidates;
    std::size_t count = 0;
    unsigned placed = 0;
    for (const Cell cell : clique) {
      open[count] = cell;
      candidates[count] = board[cell];
      count += has_several(board[cell]) ? 1 : 0;
      placed |= if_single(board[cell]);
    }
    if (count == 0) return true;
    const auto combinations =
        combinations_.summing(count, std::max(reach.low, reach.high - fall) - sum_of_set(placed),
                              std::min(reach.high, reach.low + rise) - sum_of_set(placed));
    if (combinations.size() <= most_combinations) {
      const Fit fit = fit_combinations({candidates.data(), count}, combinations);
      return apply_fit({open.data(), count}, fit, board);
    }
    bool is_possible = true;
    for (const Cell cell : std::span(open.data(), count)) {
      const int high = reach.rising.freed_by(board[cell]) + rise;
      const int low = 17 - reach.falling.freed_by(mirrored_highest(board[cell])) - fall;
      is_possible &= board.keep(cell, digits_between(low, high));
    }
    return is_possible;
  }

  std::vector<Clique> cliques_;
  std::vector<int> factors_;
  int total_;
  int size_;
  bool is_unit_ = true;
  const Combinations& combinations_;
};

/// Adds to a clique the choice that sees most of the others, until none is left.
CellSet grown_clique(CellSet clique, CellSet choices, const Sight& sight, int size) {
  for (int count = clique.size(); count < size && !choices.empty(); ++count) {
    Cell best = 0;
    int most = -1;
    choices.for_each([&](Cell cell) {
      const int seen = (sight[cell] & choices).size();
      if (seen > most) best = cell;
      most = std::max(most, seen);
    });
    clique.add(best);
    choices = choices & sight[best];
  }
  return clique;
}

CellSet large_clique(const CellSet& cells, const Sight& sight, int size) {
  CellSet largest = grown_clique({}, cells, sight, size);
  if (cells.size() <= size) return largest;
  // Among many cells the first choice is often wrong.
  CellSet tried = largest;
  cells.for_each([&](Cell cell) {
    if (tried.has(cell)) return;
    const CellSet clique = grown_clique(CellSet::of({&cell, 1}), cells & sight[cell], sight, size);
    tried = tried | clique;
    if (clique.size() > largest.size()) largest = clique;
  });
  return largest;
}

/// The cells with each factor. One that counts twice is taken as two that count once, since it then
/// shares cliques with the rest.
std::vector<std::pair<int, CellSet>> layers_of(const Sum& sum) {
  const bool may_repeat = sum.terms.size() <= max_cells / 2;
  std::vector<std::pair<int, CellSet>> layers;
  for (const auto [cell, whole] : sum.terms) {
    const int copies = may_repeat && std::abs(whole) == 2 ? 2 : 1;
    for (int copy = 0; copy < copies; ++copy) {
      const int factor = whole / copies;
      auto layer = layers.begin();
      while (layer != layers.end() && (layer->first != factor || layer->second.has(cell))) {
        ++layer;
      }
      if (layer == layers.end()) layer = layers.emplace(layer, factor, CellSet{});
      layer->second.add(cell);
    }
  }
  return layers;
}

template <int Count>
std::unique_ptr<Propagator> clique_sum(Cells cells, std::span<const Digits> combinations,
                                       Propagator::Effort effort) {
  if constexpr (Count > 0) {
    if (cells.size() != Count) {
      return clique_sum < Count == 2 ? 0 : Count - 1 > (std::move(cells), combinations, effort);
    }
  }
  return std::make_unique<CliqueSum<Count>>(std::move(cells), combinations, effort);
}

}  // namespace

Sum& Sum::add(std::span<const Cell> cells, int factor) {
  terms.reserve(terms.size() + cells.size());
  for (const Cell cell : cells) {
    const auto term = std::ranges::find(terms, cell, &Term::cell);
    if (term == terms.end()) {
      terms.push_back({cell, factor});
    } else {
      term->factor += factor;
      if (term->factor == 0) terms.erase(term);
    }
  }
  return *this;
}

std::unique_ptr<Propagator> sum_propagator(const Sum& sum, int size, const Sight& sight,
                                           Propagator::Effort effort) {
  Cells cells;
  cells.reserve(sum.terms.size());
  std::vector<Clique> cliques;
  for (auto [factor, alike] : layers_of(sum)) {
    while (!alike.empty()) {
      const CellSet clique = large_clique(alike, sight, size);
      cliques.push_back({static_cast<int>(cells.size()), clique.size(), factor});
      clique.for_each([&](Cell cell) { cells.push_back(cell); });
      alike = alike - clique;
    }
  }
  if (cliques.size() > 1 || std::abs(cliques[0].factor) != 1) {
    return std::make_unique<MixedSum>(std::move(cells), std::move(cliques), sum.total, size,
                                      effort);
  }
  const int total = sum.total * cliques[0].factor;
  const auto combinations = Combinations::of_grid(size).summing(cliques[0].count, total, total);
  return clique_sum<6>(std::move(cells), combinations, effort);
}

}  // namespace puzzlesmith::variant
