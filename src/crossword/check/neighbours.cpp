#include "crossword/check/neighbours.h"

#include <algorithm>
#include <numeric>

namespace puzzlesmith::crossword {

Neighbours::Neighbours(const Shelf& shelf, std::string_view spelling, int farthest)
    : starts_(spelling.size() * most_symbols + 2) {
  if (shelf.size() > 0) gather(shelf, spelling, std::min(farthest, shelf.length()));
  const auto for_each_difference = [&](auto visit) {
    for (const Neighbour& neighbour : all_) {
      const std::string_view word = shelf.spelling(neighbour.word);
      for (std::size_t position = 0; position < word.size(); ++position) {
        if (word[position] == spelling[position]) continue;
        visit(position * most_symbols + word[position], neighbour);
      }
    }
  };
  // A counting sort, which leaves each group's start one place lower than it was counted in.
  for_each_difference([&](std::size_t group, const Neighbour&) { ++starts_[group + 2]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  grouped_.resize(starts_.back());
  for_each_difference(
      [&](std::size_t group, const Neighbour& each) { grouped_[starts_[group + 1]++] = each; });
}

void Neighbours::gather(const Shelf& shelf, std::string_view spelling, std::size_t farthest) {
  const std::vector<Block> every = shelf.matching(std::vector(spelling.size(), ~SymbolSet{0}));
  const std::vector<Block> none(every.size());
  // For each distance, the words that are no farther in the positions so far.
  std::vector<std::vector<Block>> within(farthest + 1, every);
  for (int position = 0; position < shelf.length(); ++position) {
    const Symbol symbol = spelling[position];
    const Block* const same = symbol == foreign ? none.data() : shelf.with(position, symbol);
    for (std::size_t distance = farthest + 1; distance-- > 0;) {
      Block* const near = within[distance].data();
      const Block* const nearer = distance == 0 ? none.data() : within[distance - 1].data();
      for (std::size_t block = 0, end = every.size(); block < end; ++block) {
        near[block] = (near[block] & same[block]) | nearer[block];
      }
    }
  }
  for (std::size_t distance = 1; distance <= farthest; ++distance) {
    std::vector<Block>& ring = within[distance - 1];
    std::ranges::transform(ring, within[distance], ring.begin(), std::bit_xor());
    for_each_word(ring, [&](WordId word) { all_.push_back({word, static_cast<int>(distance)}); });
  }
}

}  // namespace puzzlesmith::crossword
