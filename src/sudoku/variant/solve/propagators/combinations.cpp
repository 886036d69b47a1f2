#include "variant/solve/propagators/combinations.h"

#include <memory>
#include <mutex>
#include <numeric>

#include "variant/solve/propagators/digits.h"

namespace puzzlesmith::variant {

const Combinations& Combinations::of_grid(int size) {
  static std::array<std::once_flag, max_size + 1> built;
  static std::array<std::unique_ptr<const Combinations>, max_size + 1> tables;
  std::call_once(built[size], [&] { tables[size].reset(new Combinations(size)); });
  return *tables[size];
}

Combinations::Combinations(int size)
    : sets_((1U << size) + lane_count), starts_(((max_size + 1) * sums) + 1) {
  const auto key = [](unsigned set) { return (size_of_set(set) * sums) + sum_of_set(set); };
  for (unsigned set = 0; set < 1U << size; ++set) {
    ++starts_[key(set)];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (unsigned set = 0; set < 1U << size; ++set) {
    sets_[--starts_[key(set)]] = set;
  }
}

Fit fit_combinations(std::span<const Digits> candidates, std::span<const Digits> combinations) {
  const int count = static_cast<int>(candidates.size());
  Fit fit;
  switch (count) {
    case 2:
      fit_inline<2>(candidates.data(), count, combinations, fit);
      break;
    case 3:
      fit_inline<3>(candidates.data(), count, combinations, fit);
      break;
    case 4:
      fit_inline<4>(candidates.data(), count, combinations, fit);
      break;
    default:
      fit_inline<0>(candidates.data(), count, combinations, fit);
  }
  return fit;
}

bool narrow_to_combinations(std::span<const Cell> cells, std::span<const Digits> combinations,
                            Board& board) {
  std::array<Digits, max_size> candidates;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    candidates[index] = board[cells[index]];
  }
  return apply_fit(cells, fit_combinations({candidates.data(), cells.size()}, combinations), board);
}

}  // namespace puzzlesmith::variant
