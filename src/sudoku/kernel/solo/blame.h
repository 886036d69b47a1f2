#pragma once

#include "sudoku/kernel/solo/guess.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::solo {

struct Temper {
  /// Each dead end counts so many times as much as the one before.
  float growth = 1;
  /// What is left of a guess's blame if its digit fits all three triads, and not just two.
  float wide_share = 1;
};

/// Remembers which guesses led to dead ends, the latest most. Making those first brings a
/// contradiction to the top of the tree, where it is found once and not under every other guess.
template <Temper How>
class Blame {
 public:
  void add(Guess guess) {
    weights_[guess.way][guess.box][guess.digit] += step_;
    step_ *= How.growth;
    if (step_ > ceiling) rescale();
  }

  /// Shares out blame among the digits of each box that broke a rule.
  void add(Boxes fault) {
    constexpr float weight_of_fault = 1.5F;
    fault &= all_digits;
    int count = 0;
    for (int box = 0; box < 9; ++box) {
      count += std::popcount<unsigned>(fault[element_of_box(box)]);
    }
    const float share = weight_of_fault * step_ / static_cast<float>(count);
    for (int box = 0; box < 9; ++box) {
      for (unsigned digits = fault[element_of_box(box)]; digits != 0; digits &= digits - 1) {
        weights_[minirows][box][std::countr_zero(digits)] += share;
        weights_[minicolumns][box][std::countr_zero(digits)] += share;
      }
    }
  }

  /// The open guess with most blame, or `otherwise` if none has any.
  [[nodiscard]] Guess worst(const BothWays& triads, Guess otherwise,
                            Boxes within = ~Boxes{}) const {
    Guess worst = otherwise;
    float most = 0;
    for (int way = 0; way < 2; ++way) {
      const Boxes open = two_of(triads[way]) & within;
      const Boxes wide = all_of(triads[way]);
      for (int box = 0; box < 9; ++box) {
        for (unsigned digits = open[element_of_box(box)]; digits != 0; digits &= digits - 1) {
          const int digit = std::countr_zero(digits);
          const bool is_wide = (wide[element_of_box(box)] >> digit & 1) != 0;
          const float weight = weights_[way][box][digit] * (is_wide ? How.wide_share : 1);
          if (weight <= most) continue;
          most = weight;
          worst = {.way = way, .box = box, .digit = digit};
        }
      }
    }
    return worst;
  }

 private:
  static constexpr float ceiling = 1e15F;

  void rescale() {
    for (auto& boxes : weights_) {
      for (auto& digits : boxes) {
        for (float& weight : digits) {
          weight = weight < 1 ? 0 : weight / ceiling;
        }
      }
    }
    step_ /= ceiling;
  }

  std::array<std::array<std::array<float, 9>, 9>, 2> weights_{};
  float step_ = 1;
};

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::solo
