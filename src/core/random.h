#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace puzzlesmith {

/// Random numbers that are the same on every platform, as the standard distributions' are not.
class Random {
 public:
  /// Each stream of a seed is independent, so that work can be shared out in any order.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) {
    std::seed_seq words{seed, seed >> 32, stream, stream >> 32};
    engine_.seed(words);
  }

  /// From 0 up to but without `bound`. The bias, below bound / 2^64, is too small to matter.
  [[nodiscard]] std::uint64_t below(std::uint64_t bound) { return engine_() % bound; }

  template <class Value>
  void shuffle(std::vector<Value>& values) {
    for (std::size_t left = values.size(); left > 1; --left) {
      std::swap(values[left - 1], values[below(left)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace puzzlesmith
