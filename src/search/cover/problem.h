#pragma once

// Exact cover, in Knuth's words: choose options so that each primary item is in exactly one of
// them, and each secondary item in at most one.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/meter.h"
#include "core/tally.h"

namespace puzzlesmith::search {

/// Lists of numbers, kept end to end.
class Lists {
 public:
  void add(std::span<const int> list) {
    numbers_.insert(numbers_.end(), list.begin(), list.end());
    starts_.push_back(static_cast<int>(numbers_.size()));
  }

  [[nodiscard]] int size() const { return static_cast<int>(starts_.size()) - 1; }
  [[nodiscard]] std::span<const int> operator[](int list) const {
    return {numbers_.data() + starts_[list], numbers_.data() + starts_[list + 1]};
  }

  /// For each number below `bound`, the lists that hold it.
  [[nodiscard]] Lists transposed(int bound) const;

 private:
  std::vector<int> numbers_;
  std::vector<int> starts_{0};
};

struct CoverProblem {
  /// Items below this are primary.
  int primary_items = 0;
  int items = 0;
  /// Each has a primary item, and no item twice.
  Lists options{};
};

struct CoverGoal {
  /// At least 1.
  std::uint64_t limit = unlimited;
  /// Takes each solution's options, and returns whether it wants more. If not, the search is cut
  /// short.
  const std::function<bool(std::span<const int>)>* visit = nullptr;
  Meter* meter = nullptr;

  /// Counts and shows a solution, and says whether to go on.
  [[nodiscard]] bool record(std::span<const int> options, Tally& tally) const {
    ++tally.solutions;
    const bool wanted = visit == nullptr || (*visit)(options);
    if (tally.solutions == limit) return false;
    tally.cut_short = !wanted;
    if (meter != nullptr) meter->add(1);
    return wanted;
  }

  /// Polls the meter.
  [[nodiscard]] bool may_go_on(Tally& tally) const {
    if (meter != nullptr && !meter->poll()) tally.cut_short = true;
    return !tally.cut_short;
  }
};

}  // namespace puzzlesmith::search
