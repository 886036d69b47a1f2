#pragma once

// Guesses where failures have lately been most frequent for the choices left (after Boussemart,
// Hemery, Lecoutre and Sais, 2004). Houses and rules want different things. Among houses a choice
// of two is far better than one of three, whether of digits for a cell or of places for a digit. A
// cell on a rule that keeps failing is worth deciding even if it has many digits. So each cell has
// two weights, which fall at different rates with its choices. Digits have weights too, since a
// hard grid is often hard in a few digits.

#include <array>
#include <cstdint>
#include <optional>

#include "core/random.h"
#include "variant/solve/propagation.h"

namespace puzzlesmith::variant {

struct Guess {
  Cell cell = 0;
  Digits digit = 1;
};

class Guesser {
 public:
  explicit Guesser(const Network& network) : network_(network) {}

  /// Starts afresh. With a seed, digits are tried in a random order.
  void forget(std::optional<std::uint64_t> seed);
  void prefer(const Candidates* digits) { preferred_ = digits; }

  void blame(const Failure& failure, Guess last);

  /// Nothing if every cell has its digit.
  [[nodiscard]] std::optional<Guess> choose(const Propagation& propagation);

 private:
  /// A cell, with the digits that it is good to guess there.
  struct Choice {
    Cell cell = 0;
    unsigned digits = 0;
    float score = 0;
  };

  [[nodiscard]] Choice best_cell(const Board& board) const;
  /// A cell that is one of a digit's two places in a house, unless none is better than `choice`.
  [[nodiscard]] Choice best_place(const Propagation& propagation, Choice choice) const;
  [[nodiscard]] float weight_of(Cell cell, unsigned digits) const;

  const Network& network_;
  std::array<float, max_cells> weights_{};
  std::array<float, max_cells> rule_weights_{};
  std::array<float, max_size> digit_weights_{};
  int heaviest_digit_ = 0;
  /// What the next failure counts for. It grows, so that old ones fade.
  float bump_ = 1;
  std::optional<Random> random_;
  const Candidates* preferred_ = nullptr;
};

}  // namespace puzzlesmith::variant
