#pragma once

// The search near its leaves, where nearly all nodes are. The options that are left are numbered
// afresh, so a node is a few words with a bit for each, and nothing has to be undone. Each item's
// column is such a set too: its choices are one `and` away, and an option clashes with the union of
// its items' columns. When the options have thinned out again, a narrower block takes over.

namespace puzzlesmith::findall::PUZZLESMITH_TARGET {

template <int Words>
class Block {
 public:
  /// Gives the walk back with its depth and supplies as they were.
  static void run(Walk& walk, std::span<const int> live, int open_items) {
    Block block(walk, live);
    block.search(block.load(open_items), open_items);
  }

 private:
  using Bits = std::array<std::uint64_t, Words>;

  Block(Walk& walk, std::span<const int> live)
      : walk_(walk),
        tables_(walk.tables),
        live_(live),
        // Narrower blocks lie before this one.
        columns_(walk.columns.data() + std::size_t{Words - 1} * walk.tables.slots) {}

  [[nodiscard]] PUZZLESMITH_INLINE std::uint64_t* column(int slot) const {
    return columns_ + std::size_t{Words} * slot;
  }

  Bits load(int open_items) {
    for (int index = 0; index < open_items; ++index) {
      std::fill_n(column(walk_.open[index]), Words, 0);
    }
    for (const int id : live_) {
      const Tables::Option& option = tables_.options[id];
      for (const int slot : tables_.between(option.plain, option.end)) {
        std::fill_n(column(slot), Words, 0);
      }
    }
    Bits all{};
    for (std::size_t index = 0; index < live_.size(); ++index) {
      const Tables::Option& option = tables_.options[live_[index]];
      const std::uint64_t bit = std::uint64_t{1} << index % 64;
      all[index / 64] |= bit;
      for (const int slot : tables_.between(option.primary, option.end)) {
        column(slot)[index / 64] |= bit;
      }
    }
    return all;
  }

  [[nodiscard]] PUZZLESMITH_INLINE static unsigned common(const Bits& live,
                                                          const std::uint64_t* others) {
    unsigned count = 0;
    for (int word = 0; word < Words; ++word) {
      count += __builtin_popcountll(live[word] & others[word]);
    }
    return count;
  }

  /// The item with fewest options, or -1 if one has none.
  [[nodiscard]] PUZZLESMITH_INLINE int scarcest(const Bits& live, int open_items) {
    const int* const open = walk_.open.data();
    std::uint64_t least = ~std::uint64_t{0};
    for (int index = 0; index < open_items; ++index) {
      const std::uint64_t count = common(live, column(open[index]));
      if (count == 0) {
        // The next node is likely to fail in the same place.
        walk_.move(open[index], 0);
        return -1;
      }
      least = std::min(least, count << 32 | open[index]);
    }
    return static_cast<int>(least & 0xFFFFFFFF);
  }

  PUZZLESMITH_INLINE static void strike(Bits& live, const std::uint64_t* clashing) {
    for (int word = 0; word < Words; ++word) {
      live[word] &= ~clashing[word];
    }
  }

  PUZZLESMITH_INLINE void choose(int id, Bits live, int open_items) {
    const Tables::Option option = tables_.options[id];
    const int* const entries = tables_.entries.data();
    for (int entry = option.primary; entry < option.plain; ++entry) {
      strike(live, column(entries[entry]));
      walk_.close(entries[entry], open_items--);
    }
    for (int entry = option.plain; entry < option.coloured; ++entry) {
      strike(live, column(entries[entry]));
    }
    for (int entry = option.coloured; entry < option.supply; entry += 2) {
      for (int word = 0; word < Words; ++word) {
        live[word] &= ~column(entries[entry])[word] | column(entries[entry + 1])[word];
      }
    }
    const int supply =
        option.supply < option.end ? entries[option.supply] - tables_.first_supply : -1;
    if (supply >= 0 && ++walk_.used[supply] == tables_.supplies[supply].most) {
      strike(live, column(entries[option.supply]));
    }
    walk_.chosen[walk_.depth++] = id;
    search(live, open_items);
    --walk_.depth;
    if (supply >= 0) --walk_.used[supply];
  }

  [[gnu::noinline]] void hand_over(const Bits& live, int open_items) {
    std::array<int, 64 * narrower> left;
    std::size_t size = 0;
    for (int word = 0; word < Words; ++word) {
      for (std::uint64_t bits = live[word]; bits != 0; bits &= bits - 1) {
        left[size++] = live_[64 * word + __builtin_ctzll(bits)];
      }
    }
    --walk_.outcome.nodes;
    Block<narrower>::run(walk_, {left.data(), size}, open_items);
  }

  void search(const Bits& live, int open_items) {
    if (!walk_.may_go_on()) return;
    if (open_items == 0) return walk_.record();
    const int item = scarcest(live, open_items);
    if (item < 0) return;
    if constexpr (Words > 2) {
      const unsigned left = common(live, live.data());
      if (left <= 64 * narrower && left > worth_narrowing) return hand_over(live, open_items);
    }
    for (int word = 0; word < Words; ++word) {
      for (std::uint64_t bits = live[word] & column(item)[word]; bits != 0; bits &= bits - 1) {
        choose(live_[64 * word + __builtin_ctzll(bits)], live, open_items);
        if (walk_.outcome.is_unfinished) return;
      }
    }
  }

  static constexpr int narrower = Words > 2 ? Words / 2 : 1;
  /// With fewer options, the search is over before new columns would pay.
  static constexpr unsigned worth_narrowing = 48 * narrower;

  Walk& walk_;
  const Tables& tables_;
  std::span<const int> live_;
  std::uint64_t* columns_;
};

}  // namespace puzzlesmith::findall::PUZZLESMITH_TARGET
