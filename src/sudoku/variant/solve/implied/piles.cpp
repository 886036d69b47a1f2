// A pile is several sums added together. Their cells crowd into the same houses, so the whole can
// be much nearer to its bound than any part, as with little killers side by side. One is grown from
// each sum, by adding the sum that leaves the least slack.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "variant/solve/implied/implied.h"

namespace puzzlesmith::variant {
namespace {

/// One for each bit of a pile's members.
constexpr std::size_t most_parts = 32;

class Pile {
 public:
  /// For a low pile every digit is mirrored, so that its bound is an upper one too.
  Pile(const Puzzle& puzzle, bool is_high) : puzzle_(&puzzle), is_high_(is_high) {}

  /// Nothing if it has that part already, or a cell would count too often.
  [[nodiscard]] std::optional<Pile> with(std::span<const Sum> parts, std::size_t part) const {
    if ((members_ >> part & 1) != 0) return std::nullopt;
    const Sum& sum = parts[part];
    const int size = puzzle_->size;
    Pile pile = *this;
    for (const Term& term : sum.terms) {
      const int layer = pile.factors_[term.cell]++;
      if (layer == most_layers) return std::nullopt;
      const int row = static_cast<std::uint8_t>(term.cell) / static_cast<std::uint8_t>(size);
      const std::array houses{row, term.cell - (row * size), puzzle_->regions[term.cell]};
      for (std::size_t kind = 0; kind < houses.size(); ++kind) {
        pile.slacks_[kind] += size;
        if (houses[kind] != no_region)
          pile.slacks_[kind] -= pile.crowds_[layer][kind][houses[kind]]++;
      }
    }
    const int count = static_cast<int>(sum.terms.size());
    for (int& slack : pile.slacks_) {
      slack -= is_high_ ? sum.total : (count * (size + 1)) - sum.total;
    }
    pile.members_ |= 1U << part;
    pile.total_ += sum.total;
    return pile;
  }

  /// How far the total is from its bound.
  [[nodiscard]] int slack() const { return std::ranges::min(slacks_); }
  [[nodiscard]] std::uint32_t members() const { return members_; }

  /// Without the houses that it fills or nearly fills, which leaves fewer cells.
  [[nodiscard]] Sum sum(const Model& model) const {
    const int size = model.size();
    std::array<int, max_cells> factors{};
    std::ranges::copy(factors_, factors.begin());
    Sum sum{.total = total_};
    for (const Cells& house : model.houses()) {
      const auto filled =
          std::ranges::count_if(house, [&](Cell cell) { return factors[cell] > 0; });
      if (4 * filled <= 3 * size) continue;
      sum.total -= size * (size + 1) / 2;
      for (const Cell cell : house) {
        --factors[cell];
      }
    }
    for (Cell cell = 0; cell < size * size; ++cell) {
      if (factors[cell] != 0) sum.terms.push_back({cell, factors[cell]});
    }
    return sum;
  }

 private:
  static constexpr int most_layers = 2;

  const Puzzle* puzzle_;
  bool is_high_;
  std::uint32_t members_ = 0;
  int total_ = 0;
  std::array<std::uint8_t, max_cells> factors_{};
  /// Of the cells that count at all, and those that count twice: how many each row, each column
  /// and each region has.
  std::array<std::array<std::array<std::uint8_t, max_size>, 3>, most_layers> crowds_{};
  /// By the rows, by the columns and by the regions.
  std::array<int, 3> slacks_{};
};

/// The longer sums, and the houses that rules add.
std::vector<Sum> parts_for_piles(const Model& model) {
  std::vector<Sum> parts;
  for (const Sum& sum : model.sums()) {
    const auto is_plain = [](const Term& term) { return term.factor == 1; };
    if (sum.terms.size() >= 4 && std::ranges::all_of(sum.terms, is_plain)) parts.push_back(sum);
  }
  if (parts.empty()) return parts;
  const int size = model.size();
  for (std::size_t house = 3 * size; house < model.houses().size(); ++house) {
    parts.push_back(Sum{.total = size * (size + 1) / 2}.add(model.houses()[house]));
  }
  parts.resize(std::min(parts.size(), most_parts));
  return parts;
}

/// A part counts only if it is crowded enough to lose some of its own slack.
std::optional<Pile> tightest_after(const Pile& pile, std::span<const Sum> parts,
                                   std::span<const Pile> alone) {
  constexpr int least_gain = 6;
  std::optional<Pile> best;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const std::optional<Pile> larger = pile.with(parts, part);
    if (!larger || larger->slack() > pile.slack() + alone[part].slack() - least_gain) continue;
    if (!best || larger->slack() < best->slack()) best = larger;
  }
  return best;
}

void add_piles_from(const Pile& empty, std::span<const Sum> parts, const Model& model,
                    Propagators& propagators) {
  const int useful_slack = 2 * (model.size() - 1);
  const int hopeless_slack = 5 * model.size();
  std::vector<Pile> alone;
  alone.reserve(parts.size());
  for (std::size_t part = 0; part < parts.size(); ++part) {
    alone.push_back(*empty.with(parts, part));
  }
  std::vector<std::uint32_t> seen;
  for (const Pile& seed : alone) {
    for (auto pile = tightest_after(seed, parts, alone);
         pile && pile->slack() <= hopeless_slack && std::ranges::count(seen, pile->members()) == 0;
         pile = tightest_after(*pile, parts, alone)) {
      seen.push_back(pile->members());
      if (pile->slack() > useful_slack) continue;
      const Sum sum = pile->sum(model);
      if (sum.terms.empty()) continue;
      propagators.push_back(
          sum_propagator(sum, model.size(), model.sight(), Propagator::Effort::heavy));
    }
  }
}

}  // namespace

void add_piles(const Puzzle& puzzle, const Model& model, Propagators& propagators) {
  const std::vector<Sum> parts = parts_for_piles(model);
  for (const bool is_high : {true, false}) {
    add_piles_from(Pile(puzzle, is_high), parts, model, propagators);
  }
}

}  // namespace puzzlesmith::variant
