#include "variant/solve/propagation.h"

#include <algorithm>
#include <utility>

namespace puzzlesmith::variant {

namespace {

constexpr std::int8_t as_many = 64;

/// What a cell adds to the counts of its houses.
PlaceCounts places_in(unsigned digits) {
  static constexpr auto spread = [] {
    std::array<std::array<std::int8_t, 8>, 256> table{};
    for (int half = 0; half < 256; ++half) {
      for (int bit = 0; bit < 8; ++bit) {
        table[half][bit] = static_cast<std::int8_t>(half >> bit & 1);
      }
    }
    return std::bit_cast<std::array<std::uint64_t, 256>>(table);
  }();
  using Halves = std::uint64_t __attribute__((vector_size(16)));
  const int shift = has_several(digits) ? 0 : std::countr_zero(unsigned{as_many});
  return reinterpret_cast<PlaceCounts>(Halves{spread[digits & 255], spread[digits >> 8]} << shift);
}

}  // namespace

Propagation::Propagation(const Network& network)
    : network_(network),
      vectors_(network.padded_count / lane_count),
      counts_(network.houses.size()),
      awake_(network.word_count()) {
  board_.sight = network.sight.data();
  board_.cell_count = network.cell_count;
  // The padding looks like cells that were solved long ago.
  board_.cells.fill(1);
  copy_.fill(1);
}

void Propagation::start(const Candidates& candidates) {
  for (Cell cell = 0; cell < network_.cell_count; ++cell) {
    board_.cells[cell] = candidates[cell] & network_.allowed[cell];
    copy_[cell] = ~board_.cells[cell];
  }
  counted_.fill(0);
  PlaceCounts absent{};
  for (int digit = network_.size; digit < max_size; ++digit) {
    absent[digit] = as_many;
  }
  std::ranges::fill(counts_, absent);
}

void Propagation::save(Lanes* position) const {
  std::memcpy(position, board_.cells.data(), vectors_ * sizeof(Lanes));
  std::memcpy(position + vectors_, counts_.data(), counts_.size() * sizeof(Lanes));
}

void Propagation::resume(const Lanes* position) {
  for (int vector = 0; vector < vectors_; ++vector) {
    store_lanes(&board_.cells[vector * lane_count], position[vector]);
    store_lanes(&copy_[vector * lane_count], position[vector]);
    store_lanes(&counted_[vector * lane_count], position[vector]);
  }
  std::memcpy(counts_.data(), position + vectors_, counts_.size() * sizeof(Lanes));
}

bool Propagation::run() {
  std::ranges::fill(awake_, 0);
  const auto& first_words = network_.first_words;
  for (;;) {
    if (!settle_houses()) return false;
    int word = 0;
    while (word < first_words.back() && awake_[word] == 0) {
      ++word;
    }
    if (word == first_words.back()) return true;
    const int end = *std::ranges::find_if(first_words, [&](int first) { return first > word; });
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
      failure_ = {.cells = propagator.cells(),
                  .is_of_rule = propagator.effort() != Propagator::Effort::overlap};
      return false;
    }
  }
  return true;
}

inline bool Propagation::settle_houses() {
  for (;;) {
    CellSet changed;
    if (!clear_singles(changed)) return false;
    if (changed.empty()) return true;
    ++steps_;
    changed.for_each([&](Cell cell) { record_change(cell); });
    bool is_settled = true;
    for (std::size_t first = 0; first < counts_.size(); first += 64) {
      std::uint64_t short_houses = 0;
      for (std::size_t house = std::min(counts_.size(), first + 64); house-- > first;) {
        short_houses = (2 * short_houses) + (digits_where(counts_[house] < 2) != 0 ? 1 : 0);
      }
      for (; short_houses != 0; short_houses &= short_houses - 1) {
        const int house = first + std::countr_zero(short_houses);
        if (!place_hidden_singles(house, digits_where(counts_[house] < 2))) return false;
        is_settled = false;
      }
    }
    if (is_settled) return true;
  }
}

inline bool Propagation::place_hidden_singles(int house, unsigned digits) {
  unsigned placed = 0;
  for (const Cell cell : network_.houses[house]) {
    const unsigned own = board_[cell] & digits;
    placed |= own & -own;
    board_.cells[cell] &= own | -static_cast<unsigned>(own == 0);
  }
  failure_ = {.cells = network_.houses[house]};
  return placed == digits;
}

inline bool Propagation::clear_singles(CellSet& changed) {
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
    if (singles.empty()) return true;
    for (int word = 0; word * 64 < network_.padded_count; ++word) {
      for (std::uint64_t left = singles.words[word]; left != 0; left &= left - 1) {
        const Cell cell = (word * 64) + std::countr_zero(left);
        if (board_[cell] == 0) {
          failure_ = {.emptied = cell};
          return false;
        }
        clear_from_sight(cell);
      }
    }
  }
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

inline void Propagation::record_change(Cell cell) {
  const PlaceCounts gain = places_in(board_[cell]) - places_in(counted_[cell]);
  counted_[cell] = board_.cells[cell];
  PlaceCounts* const counts = counts_.data();
  const int words = network_.word_count();
  const std::uint64_t* const wakes = network_.wakes.data() + (cell * words);
  std::uint64_t* const awake = awake_.data();
  for (const int house : network_.houses_of[cell]) {
    counts[house] += gain;
  }
  for (int word = 0; word < words; ++word) {
    awake[word] |= wakes[word];
  }
}

}  // namespace puzzlesmith::variant
