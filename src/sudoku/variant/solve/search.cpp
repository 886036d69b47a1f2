#include "variant/solve/search.h"

#include <cstring>

namespace puzzlesmith::variant {
namespace {

constexpr std::uint64_t steps_between_pauses = 1 << 14;

}  // namespace

Search::Search(const Network& network)
    : network_(network), propagation_(network), guesser_(network) {
  forget({});
}

void Search::start(const Candidates& candidates) {
  propagation_.start(candidates);
  state_ = State::fresh;
  waiting_.clear();
  last_guess_ = {};
}

void Search::forget(std::optional<std::uint64_t> seed) {
  guesses_ = 0;
  next_pause_ = propagation_.steps() + steps_between_pauses;
  guesser_.forget(seed);
}

Search::Event Search::advance(std::uint64_t most_guesses) {
  for (;;) {
    if (state_ == State::spent && !backtrack()) return Event::end;
    if (propagation_.steps() >= next_pause_) {
      next_pause_ = propagation_.steps() + steps_between_pauses;
      return Event::pause;
    }
    if (state_ == State::fresh && !propagation_.run()) {
      guesser_.blame(propagation_.failure(), last_guess_);
      state_ = State::spent;
      continue;
    }
    state_ = State::settled;
    const std::optional<Guess> guess = guesser_.choose(propagation_);
    if (!guess) {
      state_ = State::spent;
      return Event::solution;
    }
    if (guesses_ >= most_guesses) return Event::out_of_guesses;
    descend(*guess);
  }
}

void Search::descend(Guess guess) {
  const std::size_t needed = (waiting_.size() + 1) * propagation_.saved_size();
  if (saved_.size() < needed) saved_.resize(2 * needed);
  propagation_.save(saved(waiting_.size()));
  waiting_.push_back(guess);
  ++guesses_;
  last_guess_ = guess;
  propagation_.keep(guess.cell, guess.digit);
  state_ = State::fresh;
}

bool Search::backtrack() {
  if (waiting_.empty()) return false;
  const Guess guess = waiting_.back();
  waiting_.pop_back();
  propagation_.resume(saved(waiting_.size()));
  propagation_.keep(guess.cell, ~guess.digit);
  last_guess_ = guess;
  state_ = State::fresh;
  return true;
}

std::optional<Candidates> Search::split() {
  if (waiting_.empty()) return std::nullopt;
  Candidates branch(network_.cell_count);
  std::memcpy(branch.data(), saved(0), branch.size() * sizeof(Digits));
  branch[waiting_[0].cell] &= ~waiting_[0].digit;
  waiting_.erase(waiting_.begin());
  saved_.erase(saved_.begin(), saved_.begin() + propagation_.saved_size());
  return branch;
}

bool Search::settle(const Candidates& candidates) {
  start(candidates);
  state_ = propagation_.run() ? State::settled : State::spent;
  return state_ == State::settled;
}

Candidates Search::candidates() const {
  const Digits* const cells = propagation_.board().cells.data();
  return {cells, cells + network_.cell_count};
}

Grid Search::solution() const {
  Grid grid(network_.cell_count);
  for (Cell cell = 0; cell < network_.cell_count; ++cell) {
    grid[cell] = lowest_digit(propagation_.board()[cell]);
  }
  return grid;
}

}  // namespace puzzlesmith::variant
