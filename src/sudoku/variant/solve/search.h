#pragma once

// A depth-first search that can be paused and split. A guess puts a digit in a cell, and leaves
// behind the branch in which the cell lacks it.

#include <cstdint>
#include <optional>
#include <vector>

#include "variant/solve/guesser.h"
#include "variant/solve/propagation.h"

namespace puzzlesmith::variant {

class Search {
 public:
  enum class Event { solution, pause, out_of_guesses, end };

  explicit Search(const Network& network);

  /// Drops what was left of the last search, but not what it learnt of where to guess.
  void start(const Candidates& candidates);
  /// Makes it as new. With a seed, digits are tried in a random order.
  void forget(std::optional<std::uint64_t> seed);
  /// Digits among these, which must outlive the search, are tried first.
  void prefer(const Candidates* digits) { guesser_.prefer(digits); }

  /// Goes on to the next solution. It pauses about every millisecond, at the same points on every
  /// machine, and makes no more than `most_guesses` in all.
  [[nodiscard]] Event advance(std::uint64_t most_guesses);

  /// Gives up the largest branch that is waiting, if there is one.
  [[nodiscard]] std::optional<Candidates> split();

  /// Propagates without guessing. False if that shows that there is no solution.
  [[nodiscard]] bool settle(const Candidates& candidates);

  [[nodiscard]] Candidates candidates() const;
  [[nodiscard]] Grid solution() const;
  [[nodiscard]] std::uint64_t guesses() const { return guesses_; }

 private:
  enum class State { fresh, settled, spent };

  [[nodiscard]] Lanes* saved(std::size_t depth) {
    return &saved_[depth * propagation_.saved_size()];
  }
  void descend(Guess guess);
  [[nodiscard]] bool backtrack();

  const Network& network_;
  Propagation propagation_;
  Guesser guesser_;
  State state_ = State::spent;
  /// The guesses whose other branches wait, and the position before each.
  std::vector<Guess> waiting_;
  std::vector<Lanes> saved_;
  Guess last_guess_;
  std::uint64_t guesses_ = 0;
  std::uint64_t next_pause_ = 0;
};

}  // namespace puzzlesmith::variant
