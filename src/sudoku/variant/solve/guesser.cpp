#include "variant/solve/guesser.h"

#include <algorithm>

namespace puzzlesmith::variant {
namespace {

// These were tuned on hard puzzles of many kinds. Halving or doubling one changes little.
constexpr float first_weight = 3;
constexpr float shared_blame = 4;
constexpr float shared_rule_blame = 1.5F;
constexpr float guess_rule_blame = 0.5F;
constexpr float digit_share = 0.1F;
constexpr float bump_growth = 1.003F;
constexpr float largest_bump = 1e15F;

/// What is left of a cell's two weights when it has so many choices.
struct Discount {
  float houses = 0;
  float rules = 0;
};

constexpr auto discounts = [] {
  std::array<Discount, max_size + 1> table{};
  for (int choices = 2; choices <= max_size; ++choices) {
    const float share = 2 / static_cast<float>(choices);
    table[choices] = {share * share * (share + 0.5F) / 1.5F, share};
  }
  return table;
}();

}  // namespace

void Guesser::forget(std::optional<std::uint64_t> seed) {
  for (Cell cell = 0; cell < network_.cell_count; ++cell) {
    rule_weights_[cell] = static_cast<float>(network_.rule_counts[cell]);
    weights_[cell] = first_weight + rule_weights_[cell];
  }
  digit_weights_ = {};
  heaviest_digit_ = 0;
  bump_ = 1;
  random_.reset();
  if (seed) random_.emplace(*seed);
}

void Guesser::blame(const Failure& failure, Guess last) {
  if (failure.cells.empty()) weights_[failure.emptied] += bump_;
  const float share = bump_ / static_cast<float>(std::max<std::size_t>(failure.cells.size(), 1));
  for (const Cell cell : failure.cells) {
    weights_[cell] += shared_blame * share;
    if (failure.is_of_rule) rule_weights_[cell] += shared_rule_blame * share;
  }
  weights_[last.cell] += bump_;
  rule_weights_[last.cell] += guess_rule_blame * bump_;
  const int digit = lowest_digit(last.digit) - 1;
  digit_weights_[digit] += digit_share * bump_;
  if (digit_weights_[digit] > digit_weights_[heaviest_digit_]) heaviest_digit_ = digit;

  bump_ *= bump_growth;
  if (bump_ < largest_bump) return;
  bump_ /= largest_bump;
  using Weights = std::span<float>;
  for (const Weights weights :
       {Weights(weights_), Weights(rule_weights_), Weights(digit_weights_)}) {
    for (float& weight : weights) {
      weight = std::max(weight / largest_bump, 1 / largest_bump);
    }
  }
}

inline float Guesser::weight_of(Cell cell, unsigned digits) const {
  return weights_[cell] + (digit_weights_[heaviest_digit_] *
                           static_cast<float>(static_cast<int>(digits >> heaviest_digit_ & 1)));
}

Guesser::Choice Guesser::best_cell(const Board& board) const {
  // The bits of a positive float are in the order of its value, so one maximum finds the cell too.
  std::uint64_t best = 0;
  for (Cell cell = 0; cell < network_.cell_count; ++cell) {
    const Discount discount = discounts[size_of_set(board[cell])];
    const float score =
        (weight_of(cell, board[cell]) * discount.houses) + (rule_weights_[cell] * discount.rules);
    best = std::max(
        best, std::uint64_t{std::bit_cast<std::uint32_t>(score)} << 32 | (max_cells - 1 - cell));
  }
  const Cell cell = max_cells - 1 - static_cast<Cell>(best % max_cells);
  return {cell, board[cell], std::bit_cast<float>(static_cast<std::uint32_t>(best >> 32))};
}

Guesser::Choice Guesser::best_place(const Propagation& propagation, Choice choice) const {
  for (std::size_t house = 0; house < network_.houses.size(); ++house) {
    const unsigned paired = digits_where(propagation.counts()[house] == 2);
    if (paired == 0) continue;
    for (const Cell cell : network_.houses[house]) {
      const unsigned digits = propagation.board()[cell] & paired;
      const float score = weight_of(cell, digits) * static_cast<float>(digits != 0);
      if (score > choice.score) choice = {cell, digits, score};
    }
  }
  return choice;
}

std::optional<Guess> Guesser::choose(const Propagation& propagation) {
  Choice choice = best_cell(propagation.board());
  if (choice.score == 0) return std::nullopt;
  // A digit chosen for its two places would not be random.
  if (size_of_set(choice.digits) > 2 && !random_) choice = best_place(propagation, choice);
  unsigned digits = choice.digits;
  const auto favour = [&](unsigned favoured) {
    if ((digits & favoured) != 0) digits &= favoured;
  };
  if (preferred_ != nullptr) favour((*preferred_)[choice.cell]);
  if (random_) {
    for (auto skipped = random_->below(size_of_set(digits)); skipped > 0; --skipped) {
      digits &= digits - 1;
    }
  } else {
    favour(1U << heaviest_digit_);
  }
  return Guess{choice.cell, static_cast<Digits>(digits & -digits)};
}

}  // namespace puzzlesmith::variant
