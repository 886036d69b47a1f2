#pragma once

// The baseline's evolver: a steady population, tournaments of two, blind mutations, and a list of
// every template that was tried.

#include <cstdint>
#include <random>
#include <unordered_set>
#include <vector>

#include "plain_pull.h"

namespace puzzlesmith::bench {

struct PlainSet {
  int rows = 7;
  int columns = 7;
  /// 0 for no limit.
  int most_boxes = 0;
  std::size_t population = 100;
  PlainLimits limits{};
};

class PlainEvolver {
 public:
  struct Member {
    PlainTemplate shape;
    PlainDepth depth;
  };

  PlainEvolver(const PlainSet& set, std::uint64_t seed);

  /// Tries one new template, and gives it.
  Member step();
  [[nodiscard]] const PlainDepth& best() const { return best_; }

 private:
  [[nodiscard]] std::size_t below(std::size_t bound) { return random_() % bound; }
  [[nodiscard]] PlainTemplate founder();
  [[nodiscard]] PlainTemplate child();
  void mutate(PlainTemplate& shape);

  PlainSet set_;
  std::mt19937_64 random_;
  PlainGenerator generator_;
  std::vector<Member> members_;
  std::unordered_set<std::size_t> ancestors_;
  PlainDepth best_;
};

}  // namespace puzzlesmith::bench
