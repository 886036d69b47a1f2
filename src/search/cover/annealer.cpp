#include "search/cover/annealer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace puzzlesmith::search {
namespace {

constexpr int nobody = -1;
constexpr std::uint64_t moves_at_one_temperature = 4096;

/// Scales 32 random bits to a number below `bound`.
std::size_t pick(std::uint32_t bits, std::size_t bound) {
  return bits * std::uint64_t{bound} >> 32;
}

}  // namespace

Annealer::Annealer(const CoverProblem& problem, std::vector<int> open)
    : primary_items_(problem.primary_items),
      open_(std::move(open)),
      owners_(problem.items, nobody),
      places_(problem.items) {
  for (const int option : open_) {
    items_of_.add(problem.options[option]);
  }
  options_of_ = items_of_.transposed(problem.items);
  double choices = 0;
  for (int item = 0; item < primary_items_; ++item) {
    if (options_of_[item].empty()) continue;
    places_[item] = static_cast<int>(uncovered_.size());
    uncovered_.push_back(item);
    choices += static_cast<double>(options_of_[item].size());
  }
  // Fitted to Sudoku from 25x25 to 64x64.
  melting_chance_ =
      std::min(6 / std::pow(choices / static_cast<double>(uncovered_.size()), 3), 0.1);
  cycle_moves_ = 500 * open_.size();
}

std::optional<std::vector<int>> Annealer::run(std::uint64_t moves) {
  for (std::uint64_t done = 0; done < moves && !uncovered_.empty();
       done += moves_at_one_temperature) {
    const auto threshold = static_cast<std::uint32_t>(std::ldexp(chance_of_two(), 32));
    for (std::uint64_t move = 0; move < moves_at_one_temperature && !uncovered_.empty(); ++move) {
      try_move(threshold);
    }
    moves_in_cycle_ += moves_at_one_temperature;
    if (moves_in_cycle_ >= cycle_moves_) {
      moves_in_cycle_ = 0;
      cycle_moves_ += cycle_moves_ / 2;
    }
  }
  if (!uncovered_.empty() || open_.empty()) return std::nullopt;

  std::vector<int> cover;
  for (int option = 0; option < items_of_.size(); ++option) {
    if (owners_[items_of_[option][0]] == option) cover.push_back(option);
  }
  std::vector<int> found(cover.size());
  std::ranges::transform(cover, found.begin(), [&](int option) { return open_[option]; });
  // Gaps for the next run to start from.
  for (const int option : cover) {
    if (option == cover[0] || pick(random_bits(), cover.size()) < 8) throw_out(option);
  }
  return found;
}

inline void Annealer::try_move(std::uint32_t threshold) {
  const std::uint64_t bits = random_bits();
  const std::span<const int> options = options_of_[uncovered_[pick(bits >> 32, uncovered_.size())]];
  const int option = options[pick(bits, options.size())];
  // Two owners at most are the least and the greatest. "Nobody" is lowest, or unsigned highest.
  int greatest = nobody;
  auto least = static_cast<unsigned>(nobody);
  for (const int item : items_of_[option]) {
    greatest = std::max(greatest, owners_[item]);
    least = std::min(least, static_cast<unsigned>(owners_[item]));
  }
  const int other = static_cast<int>(least);
  if (greatest != other) {
    if (static_cast<std::uint32_t>(random_bits()) >= threshold) return;
    const auto has_third = [&](int item) {
      return owners_[item] > other && owners_[item] < greatest;
    };
    if (std::ranges::any_of(items_of_[option], has_third)) return;
    throw_out(other);
  }
  if (greatest != nobody) throw_out(greatest);
  put_in(option);
}

inline void Annealer::put_in(int option) {
  for (const int item : items_of_[option]) {
    owners_[item] = option;
    if (item >= primary_items_) continue;
    places_[uncovered_.back()] = places_[item];
    uncovered_[places_[item]] = uncovered_.back();
    uncovered_.pop_back();
  }
}

inline void Annealer::throw_out(int option) {
  for (const int item : items_of_[option]) {
    owners_[item] = nobody;
    if (item >= primary_items_) continue;
    places_[item] = static_cast<int>(uncovered_.size());
    uncovered_.push_back(item);
  }
}

double Annealer::chance_of_two() const {
  const double share = static_cast<double>(moves_in_cycle_) / static_cast<double>(cycle_moves_);
  return melting_chance_ * (1 - 0.45 * share);
}

/// Marsaglia's xorshift. A move is too quick for anything better.
inline std::uint64_t Annealer::random_bits() {
  random_state_ ^= random_state_ << 13;
  random_state_ ^= random_state_ >> 7;
  random_state_ ^= random_state_ << 17;
  return random_state_;
}

}  // namespace puzzlesmith::search
