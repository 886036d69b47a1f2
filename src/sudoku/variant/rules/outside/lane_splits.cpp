#include "variant/rules/outside/lane_splits.h"

#include "variant/solve/propagators/combinations.h"

namespace puzzlesmith::variant {

LaneSplits::LaneSplits(std::span<const Cell> lane, const Board& board) : lane_(lane) {
  for (std::size_t place = 0; place < lane.size(); ++place) {
    candidates_[place] = board[lane[place]];
    before_[place + 1] = before_[place].with(candidates_[place]);
  }
  for (std::size_t place = lane.size(); place-- > 0;) {
    after_[place] = after_[place + 1].with(candidates_[place]);
  }
}

bool LaneSplits::add(Split split, unsigned reserved, std::span<const Digits> combinations) {
  if (combinations.empty()) return false;
  Contents run;
  for (int place = split.begin; place < split.end; ++place) {
    run = run.with(candidates_[place]);
  }
  const Contents head = before_[split.begin - 1];
  const Contents tail = after_[split.resume];
  const unsigned free_digits = all_digits(lane_.size()) & ~reserved;
  const unsigned needed = run.placed | (free_digits & ~(head.possible | tail.possible));
  const unsigned barred = head.placed | tail.placed | ~run.possible;
  std::array<Digits, lane_count> batch{};
  std::size_t count = 0;
  bool fits = false;
  for (const Digits& combination : combinations) {
    batch[count] = combination;
    count += ((combination & barred) | (needed & ~combination)) == 0 ? 1 : 0;
    if (count == batch.size() || (count > 0 && &combination == &combinations.back())) {
      fits |= add_fits(split, free_digits, {batch.data(), std::exchange(count, 0)});
    }
  }
  return fits;
}

bool LaneSplits::add_fits(Split split, unsigned free_digits, std::span<const Digits> combinations) {
  const auto run = std::span(candidates_).subspan(split.begin, split.end - split.begin);
  const Fit within = fit_combinations(run, combinations);
  if (!run.empty() && within.candidates[0] == 0) return false;
  for (std::size_t index = 0; index < run.size(); ++index) {
    kept_[split.begin + index] |= within.candidates[index];
  }
  const unsigned left = free_digits & ~(run.empty() ? 0 : within.required);
  kept_before_[split.begin - 1] |= left;
  kept_after_[split.resume] |= left;
  return true;
}

bool LaneSplits::narrow(Board& board) const {
  std::array<Digits, max_size + 1> before = kept_before_;
  for (std::size_t place = lane_.size(); place-- > 0;) {
    before[place] |= before[place + 1];
  }
  bool is_possible = true;
  unsigned after = 0;
  for (std::size_t place = 0; place < lane_.size(); ++place) {
    after |= kept_after_[place];
    is_possible &= board.keep(lane_[place], kept_[place] | before[place + 1] | after);
  }
  return is_possible;
}

}  // namespace puzzlesmith::variant
