// List the ways to fill two or three cells. A way is out if it repeats a digit in a house, or takes
// every digit of a cell that sees them all. A candidate that is in no way left is false.

#include "sudoku/logic/patterns/patterns.h"

namespace puzzlesmith::sudoku::logic {
namespace {

class Alignments {
 public:
  Alignments(Hunt& hunt, int size)
      : hunt_(hunt), board_(hunt.board), geometry_(hunt.geometry), size_(size) {}

  bool offer_all() {
    std::vector<int> open;
    Rows sets(2, geometry_.cells());
    const Row small = sets[0];
    const Row near = sets[1];
    for (int cell = 0; cell < geometry_.cells(); ++cell) {
      if (!has_several(board_.digits(cell))) continue;
      open.push_back(cell);
      if (size_of(board_.digits(cell)) <= size_) add(small, cell);
    }
    for (const int second : open) {
      std::ranges::transform(small, geometry_.peer_set(second), near.begin(), std::bit_and{});
      for (auto first = open.begin(); *first < second; ++first) {
        common_.clear();
        for_each_in_both(near, geometry_.peer_set(*first), [&](int at) { common_.push_back(at); });
        if (common_.size() < 2) continue;
        if (size_ == 2 ? offer(*first, second, none, common_) : add_third(*first, second, small)) {
          return true;
        }
      }
    }
    return false;
  }

 private:
  bool add_third(int first, int second, ConstRow small) {
    // Only a cell that sees two witnesses can be the third.
    thirds_.resize(small.size());
    Mask any = 0;
    for (std::size_t word = 0; word < small.size(); ++word) {
      Mask once = 0;
      Mask twice = 0;
      for (const int witness : common_) {
        twice |= once & geometry_.peer_set(witness)[word];
        once |= geometry_.peer_set(witness)[word];
      }
      const Mask near = geometry_.peer_set(first)[word] | geometry_.peer_set(second)[word];
      any |= thirds_[word] = twice & small[word] & near;
    }
    if (any == 0) return false;
    for (const int end : {first, second}) {
      for (const int third : geometry_.peers(end)) {
        if (!has(thirds_, third) || third == first || third == second) continue;
        if (end == second && geometry_.sees(first, third)) continue;
        narrowed_.clear();
        for (const int witness : common_) {
          if (geometry_.sees(third, witness)) narrowed_.push_back(witness);
        }
        if (offer(first, second, third, narrowed_)) return true;
      }
    }
    return false;
  }

  /// The digits that the last cell can take beside those already `taken` from the witnesses.
  [[nodiscard]] Mask spared(Mask taken, const std::vector<int>& witnesses) const {
    Mask allowed = ~Mask{0};
    for (const int witness : witnesses) {
      const Mask left = board_.digits(witness) & ~taken;
      allowed &= has_several(left) ? allowed : ~left;
      allowed = left == 0 ? 0 : allowed;
    }
    return allowed;
  }

  /// The digits of `cell` that go with a digit in `other`.
  [[nodiscard]] Mask beside(int cell, int other, int digit) const {
    return board_.digits(cell) & ~(geometry_.sees(cell, other) ? bit(digit) : 0);
  }

  bool offer(int first, int second, int third, const std::vector<int>& witnesses) {
    const std::array cells{first, second, third};
    std::array<Mask, 3> used{};
    for (const int a : Each{board_.digits(first)}) {
      Mask seconds = beside(second, first, a) & spared(bit(a), witnesses);
      for (const int b : Each{third == none ? 0 : seconds}) {
        const Mask thirds =
            beside(third, first, a) & beside(third, second, b) & spared(bit(a) | bit(b), witnesses);
        used[2] |= thirds;
        if (thirds == 0) seconds &= ~bit(b);
      }
      used[1] |= seconds;
      if (seconds != 0) used[0] |= bit(a);
    }
    if (used[0] == board_.digits(first) && used[1] == board_.digits(second) &&
        (third == none || used[2] == board_.digits(third))) {
      return false;
    }
    hunt_.begin(size_ == 2 ? Technique::aligned_pair_exclusion
                           : Technique::aligned_triple_exclusion);
    for (int index = 0; index < size_; ++index) {
      hunt_.remove(cells[index], ~used[index]);
      hunt_.show(cells[index], used[index]);
    }
    std::ranges::for_each(witnesses, [&](int witness) { hunt_.show(witness); });
    return hunt_.offer([&](const Names& names) {
      return words(names.cells(std::span(cells).first(size_)), " must leave a digit for each of ",
                   names.cells(witnesses));
    });
  }

  Hunt& hunt_;
  const Board& board_;
  const Geometry& geometry_;
  int size_;
  /// The cells of few digits that see the first two, and all three.
  std::vector<int> common_;
  std::vector<int> narrowed_;
  std::vector<Mask> thirds_;
};

}  // namespace

bool find_aligned_exclusions(Hunt& hunt, int size) {
  return Alignments(hunt, size).offer_all();
}

}  // namespace puzzlesmith::sudoku::logic
