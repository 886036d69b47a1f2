#include "variant/solve/propagation.h"

#include <algorithm>
#include <utility>

#include "variant/solve/propagators/lanes.h"

namespace puzzlesmith::variant {

Propagation::Propagation(const Network& network) : network_(network), awake_(network.word_count()) {
  board_.sight = network.sight.data();
  // The padding looks like cells that were solved long ago.
  board_.cells.fill(1);
  copy_.fill(1);
}

void Propagation::start(const Candidates& candidates) {
  for (Cell cell = 0; cell < network_.cell_count; ++cell) {
    board_.cells[cell] = candidates[cell] & network_.allowed[cell];
    copy_[cell] = ~board_.cells[cell];
  }
}

void Propagation::resume(const Digits* settled) {
  for (int first = 0; first < network_.padded_count; first += lane_count) {
    const Lanes lanes = load_lanes(settled + first);
    store_lanes(&board_.cells[first], lanes);
    store_lanes(&copy_[first], lanes);
  }
}

bool Propagation::run() {
  std::ranges::fill(awake_, 0);
  const auto& first_words = network_.first_words;
  for (;;) {
    if (!settle_singles()) return false;
    int word = 0;
    while (word < first_words.back() && awake_[word] == 0) {
      ++word;
    }
    if (word == first_words.back()) return true;
    const int end =
        word < first_words[1] ? first_words[1] : first_words[word < first_words[2] ? 2 : 3];
    for (; word < end; ++word) {
      if (!run_word(word)) return false;
    }
  }
}

inline bool Propagation::run_word(int word) {
  const auto* const propagators = &network_.propagators[word * 64];
  for (std::uint64_t left = std::exchange(awake_[word], 0); left != 0; left &= left - 1) {
    const Propagator& propagator = *propagators[std::countr_zero(left)];
    ++steps_;
    if (!propagator.narrow(board_)) {
      culprits_ = propagator.cells();
      return false;
    }
  }
  return true;
}

inline bool Propagation::settle_singles() {
  CellSet changed;
  for (;;) {
    CellSet singles;
    for (int first = 0; first < network_.padded_count; first += 2 * lane_count) {
      const Lanes low = load_lanes(&board_.cells[first]);
      const Lanes high = load_lanes(&board_.cells[first + lane_count]);
      const std::uint64_t fresh =
          0xFFFF ^ bits_of_tests(where_equal(low, load_lanes(&copy_[first])),
                                 where_equal(high, load_lanes(&copy_[first + lane_count])));
      store_lanes(&copy_[first], low);
      store_lanes(&copy_[first + lane_count], high);
      const unsigned solved = bits_of_tests(where_at_most_one(low), where_at_most_one(high));
      changed.words[first / 64] |= fresh << (first % 64);
      singles.words[first / 64] |= (fresh & solved) << (first % 64);
    }
    if (singles.empty()) break;
    for (int word = 0; word * 64 < network_.padded_count; ++word) {
      for (std::uint64_t left = singles.words[word]; left != 0; left &= left - 1) {
        const Cell cell = (word * 64) + std::countr_zero(left);
        if (board_[cell] == 0) {
          emptied_ = cell;
          culprits_ = {&emptied_, 1};
          return false;
        }
        clear_from_sight(cell);
      }
    }
  }
  wake(changed);
  return true;
}

inline void Propagation::clear_from_sight(Cell cell) {
  const int count = network_.padded_count;
  const Digits* const masks = &network_.seen_masks[cell * count];
  const Lanes digit = in_every_lane(board_.cells[cell]);
  for (int first = 0; first < count; first += lane_count) {
    Digits* const cells = &board_.cells[first];
    store_lanes(cells, load_lanes(cells) & ~(load_lanes(masks + first) & digit));
  }
}

inline void Propagation::wake(const CellSet& changed) {
  const int words = network_.word_count();
  changed.for_each([&](Cell cell) {
    const std::uint64_t* const wakes = &network_.wakes[cell * words];
    for (int word = 0; word < words; ++word) {
      awake_[word] |= wakes[word];
    }
  });
}

}  // namespace puzzlesmith::variant
