#include "variant/solve/search.h"

#include <algorithm>

namespace puzzlesmith::variant {
namespace {

constexpr std::uint64_t steps_between_pauses = 1 << 15;
/// Each failure counts for so much more than the one before.
constexpr float bump_growth = 1.001F;
constexpr float largest_bump = 1e20F;

constexpr auto shares = [] {
  std::array<float, max_size + 1> table{};
  for (int count = 2; count <= max_size; ++count) {
    table[count] = 1.0F / static_cast<float>(count);
  }
  return table;
}();

}  // namespace

Search::Search(const Network& network) : network_(network), propagation_(network) {
  forget({});
}

void Search::start(const Candidates& candidates) {
  propagation_.start(candidates);
  state_ = State::fresh;
  waiting_.clear();
}

void Search::forget(std::optional<std::uint64_t> seed) {
  guesses_ = 0;
  last_guessed_ = 0;
  next_pause_ = propagation_.steps() + steps_between_pauses;
  bump_ = 1;
  random_.reset();
  if (seed) random_.emplace(*seed);
  const int words = network_.word_count();
  for (Cell cell = 0; cell < network_.cell_count; ++cell) {
    int degree = 1;
    for (int word = 0; word < words; ++word) {
      degree += std::popcount(network_.wakes[(cell * words) + word]);
    }
    weights_[cell] = static_cast<float>(degree);
  }
}

Search::Event Search::advance(std::uint64_t most_guesses) {
  for (;;) {
    if (state_ == State::spent && !backtrack()) return Event::end;
    if (propagation_.steps() >= next_pause_) {
      next_pause_ = propagation_.steps() + steps_between_pauses;
      return Event::pause;
    }
    if (state_ == State::fresh && !propagation_.run()) {
      blame();
      state_ = State::spent;
      continue;
    }
    state_ = State::settled;
    const std::optional<Guess> guess = choose();
    if (!guess) {
      state_ = State::spent;
      return Event::solution;
    }
    if (guesses_ >= most_guesses) return Event::out_of_guesses;
    descend(*guess);
  }
}

void Search::descend(Guess guess) {
  const std::size_t needed = (waiting_.size() + 1) * network_.padded_count;
  if (saved_.size() < needed) saved_.resize(2 * needed);
  std::copy_n(propagation_.board().cells.data(), network_.padded_count, saved(waiting_.size()));
  waiting_.push_back(guess);
  ++guesses_;
  last_guessed_ = guess.cell;
  propagation_.keep(guess.cell, guess.digit);
  state_ = State::fresh;
}

bool Search::backtrack() {
  if (waiting_.empty()) return false;
  const Guess guess = waiting_.back();
  waiting_.pop_back();
  propagation_.resume(saved(waiting_.size()));
  propagation_.keep(guess.cell, ~guess.digit);
  last_guessed_ = guess.cell;
  state_ = State::fresh;
  return true;
}

void Search::blame() {
  const std::span<const Cell> culprits = propagation_.culprits();
  const float share = bump_ / static_cast<float>(culprits.size());
  for (const Cell cell : culprits) {
    weights_[cell] += share;
  }
  weights_[last_guessed_] += bump_;
  bump_ *= bump_growth;
  if (bump_ < largest_bump) return;
  for (float& weight : weights_) {
    weight = std::max(weight / largest_bump, 1 / largest_bump);
  }
  bump_ /= largest_bump;
}

std::optional<Search::Guess> Search::choose() {
  const Board& board = propagation_.board();
  Cell best = 0;
  float most = 0;
  for (Cell cell = 0; cell < network_.cell_count; ++cell) {
    const float score = weights_[cell] * shares[size_of_set(board[cell])];
    best = score > most ? cell : best;
    most = std::max(most, score);
  }
  if (most == 0) return std::nullopt;
  return Guess{best, digit_for(best)};
}

Digits Search::digit_for(Cell cell) {
  unsigned digits = propagation_.board()[cell];
  if (preferred_ != nullptr && (digits & (*preferred_)[cell]) != 0) digits &= (*preferred_)[cell];
  if (random_) {
    for (auto skipped = random_->below(size_of_set(digits)); skipped > 0; --skipped) {
      digits &= digits - 1;
    }
  }
  return digits & -digits;
}

std::optional<Candidates> Search::split() {
  if (waiting_.empty()) return std::nullopt;
  Candidates branch(saved(0), saved(0) + network_.cell_count);
  branch[waiting_[0].cell] &= ~waiting_[0].digit;
  waiting_.erase(waiting_.begin());
  saved_.erase(saved_.begin(), saved_.begin() + network_.padded_count);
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
