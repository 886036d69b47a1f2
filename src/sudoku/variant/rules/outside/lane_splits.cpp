#include "variant/rules/outside/lane_splits.h"

#include "variant/solve/propagators/combinations.h"

namespace puzzlesmith::variant {

LaneSplits::LaneSplits(std::span<const Cell> lane, const Board& board) : lane_(lane) {
  for (std::size_t place = 0; place < lane.size(); ++place) {
    candidates_[place] = board[lane[place]];
  }
}

LaneSplits::Part LaneSplits::part_of(unsigned places) const {
  Part part{places};
  for (const int place : EachDigit{places}) {
    const Digits digits = candidates_[place - 1];
    part.candidates[part.count++] = digits;
    part.digits |= digits;
    part.placed |= if_single(digits);
  }
  return part;
}

bool LaneSplits::add(unsigned summed, unsigned reserved_places, unsigned reserved_digits,
                     std::span<const Digits> combinations) {
  if (combinations.empty()) return false;
  const unsigned all = all_digits(lane_.size());
  const unsigned free_digits = all & ~reserved_digits;
  const Part inside = part_of(summed);
  const Part outside = part_of(all & ~summed & ~reserved_places);
  const unsigned needed = inside.placed | (free_digits & ~outside.digits);
  const unsigned barred = outside.placed | ~inside.digits;
  std::array<Digits, lane_count> batch{};
  std::size_t count = 0;
  bool fits = false;
  for (const Digits& combination : combinations) {
    batch[count] = combination;
    count += ((combination & barred) | (needed & ~combination)) == 0 ? 1 : 0;
    if (count == batch.size() || (count > 0 && &combination == &combinations.back())) {
      fits |= add_fits(inside, outside, free_digits, {batch.data(), std::exchange(count, 0)});
    }
  }
  return fits;
}

bool LaneSplits::add_fits(const Part& inside, const Part& outside, unsigned free_digits,
                          std::span<Digits> combinations) {
  const auto fit = [&](const Part& part) {
    return fit_combinations({part.candidates.data(), part.count}, combinations);
  };
  const auto allow_all = [&](const Part& part, const Fit& found) {
    for (int index = 0; const int place : EachDigit{part.places}) {
      allow(place - 1, found.candidates[index++]);
    }
  };
  const Fit within = fit(inside);
  if (inside.count > 0 && within.candidates[0] == 0) return false;
  for (Digits& combination : combinations) {
    combination ^= free_digits;
  }
  const Fit beyond = fit(outside);
  if (outside.count > 0 && beyond.candidates[0] == 0) return false;
  allow_all(inside, within);
  allow_all(outside, beyond);
  return true;
}

bool LaneSplits::narrow(Board& board) const {
  bool is_possible = true;
  for (std::size_t place = 0; place < lane_.size(); ++place) {
    is_possible &= board.keep(lane_[place], kept_[place]);
  }
  return is_possible;
}

}  // namespace puzzlesmith::variant
