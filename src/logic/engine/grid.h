#pragma once

// The solver's grid is the one on paper: for each item, the items that it may still go with. That
// row is one 128-bit vector, with a lane for each category. The matrix is kept symmetric, and an
// item's own lane holds only itself.

#include <array>
#include <bit>
#include <cstdint>

#include "puzzlesmith/logic/puzzle.h"

namespace puzzlesmith::logic {

static_assert(std::endian::native == std::endian::little, "a row's bits are numbered as its items");

/// Items of one category.
using Mask = std::uint16_t;
/// Items of every category.
using Row = Mask __attribute__((vector_size(16)));

/// An item as its bit in a row.
using Id = int;
inline constexpr int lane_bits = 16;

[[nodiscard]] constexpr Id id_of(Item item) {
  return item.category * lane_bits + item.index;
}

[[nodiscard]] constexpr int lane_of(Id id) {
  return id >> 4;
}

[[nodiscard]] constexpr Item item_of(Id id) {
  return {lane_of(id), id & 15};
}

[[nodiscard]] constexpr Mask bit_of(Id id) {
  return static_cast<Mask>(1U << (id & 15));
}

/// The mask must not be empty.
[[nodiscard]] constexpr Id first_in(int lane, Mask mask) {
  return lane * lane_bits + std::countr_zero(mask);
}

[[nodiscard]] constexpr bool has_several(Mask mask) {
  return (mask & (mask - 1)) != 0;
}

[[nodiscard]] inline std::array<std::uint64_t, 2> halves_of(Row row) {
  return std::bit_cast<std::array<std::uint64_t, 2>>(row);
}

[[nodiscard]] inline bool is_empty(Row row) {
  const auto [low, high] = halves_of(row);
  return (low | high) == 0;
}

[[nodiscard]] inline bool has(Row row, Id id) {
  return (row[lane_of(id)] & bit_of(id)) != 0;
}

/// Built with no store to a single lane, which the next load of the row would have to wait for.
[[nodiscard]] inline Row row_of(int lane, Mask mask) {
  constexpr Row lanes{0, 1, 2, 3, 4, 5, 6, 7};
  return std::bit_cast<Row>(lanes == static_cast<Mask>(lane)) & mask;
}

[[nodiscard]] inline Row row_of(Id id) {
  return row_of(lane_of(id), bit_of(id));
}

/// The row, with no more than the mask in one lane.
[[nodiscard]] inline Row confined(Row row, int lane, Mask mask) {
  return row & ~row_of(lane, static_cast<Mask>(~mask));
}

template <class Visit>
void for_each_in(Row row, const Visit& visit) {
  const auto halves = halves_of(row);
  for (int half = 0; half < 2; ++half) {
    for (std::uint64_t left = halves[half]; left != 0; left &= left - 1) {
      visit(64 * half + std::countr_zero(left));
    }
  }
}

/// The number of items in each lane.
[[nodiscard]] inline Row sizes_of(Row row) {
  row -= row >> 1 & 0x5555;
  row = (row & 0x3333) + (row >> 2 & 0x3333);
  row = (row + (row >> 4)) & 0x0F0F;
  return (row + (row >> 8)) & 0x1F;
}

class Grid {
 public:
  /// With no marks.
  Grid(int categories, int size);
  explicit Grid(const Puzzle& puzzle)
      : Grid(static_cast<int>(puzzle.categories.size()), puzzle.size()) {}

  [[nodiscard]] int categories() const { return categories_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Row items() const { return items_; }
  [[nodiscard]] const Row& operator[](Id id) const { return rows_[id]; }
  /// An item's row before any mark.
  [[nodiscard]] Row blank_row(Id id) const { return confined(items_, lane_of(id), bit_of(id)); }

  /// Whether the row leaves nothing in some category.
  [[nodiscard]] bool has_gap(Row row) const {
    return !is_empty(std::bit_cast<Row>(row == 0) & items_);
  }

  /// Crosses out all else in the item's row. `settle` finds what follows.
  void narrow(Id id, Row kept) {
    const Row lost = rows_[id] & ~kept;
    if (!is_empty(lost)) cross_out(id, lost);
  }

  void link(Id one, Id other) { narrow(one, confined(items_, lane_of(other), bit_of(other))); }
  void part(Id one, Id other) { narrow(one, ~row_of(other)); }

  /// Crosses out each pair that has no partner in common in some third category, until there is
  /// none. False if that leaves an item with no partner, which `culprit` then names.
  [[nodiscard]] bool settle();
  /// The same, but only through pairs that are certain, as a beginner would.
  [[nodiscard]] bool settle_by_links();
  [[nodiscard]] Id culprit() const { return culprit_; }

  /// The items whose rows have changed since the last call.
  [[nodiscard]] Row take_changed() {
    const Row changed = changed_;
    changed_ = Row{};
    return changed;
  }

  /// Whether no item has a choice left.
  [[nodiscard]] bool is_decided() const;
  /// Of a decided grid.
  [[nodiscard]] Solution solution() const;

 private:
  void cross_out(Id id, Row lost);
  [[nodiscard]] bool revise(Id id, int lane);

  std::array<Row, most_categories * lane_bits> rows_{};
  /// For each lane, the items that have lost something in it since they were last revised.
  std::array<Row, most_categories> stale_{};
  Row items_{};
  Row changed_{};
  int categories_;
  int size_;
  Id culprit_ = 0;
};

}  // namespace puzzlesmith::logic
