#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "crossword/words/lexicon.h"

namespace puzzlesmith::crossword {

/// The words that differ from a spelling in a few places, nearest first.
class Neighbours {
 public:
  struct Neighbour {
    WordId word = 0;
    int distance = 0;
  };

  Neighbours(const Shelf& shelf, std::string_view spelling, int farthest);

  /// The spelling itself is not among them.
  [[nodiscard]] std::span<const Neighbour> all() const { return all_; }
  /// Those that have this symbol in place of the spelling's.
  [[nodiscard]] std::span<const Neighbour> with(int position, Symbol symbol) const {
    const std::size_t group = position * most_symbols + symbol;
    return std::span(grouped_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
  }

 private:
  void gather(const Shelf& shelf, std::string_view spelling, std::size_t farthest);

  std::vector<Neighbour> all_;
  std::vector<Neighbour> grouped_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace puzzlesmith::crossword
