#include "sokoban/pull/table.h"

#include <bit>
#include <cstring>
#include <limits>

namespace puzzlesmith::sokoban::pull {
namespace {

constexpr std::size_t most_nodes = std::size_t{1} << 30;
constexpr std::size_t fewest_slots = 4096;

std::size_t node_bytes(int words) {
  return 2 * sizeof(std::uint64_t) * words;
}

}  // namespace

std::size_t Table::capacity_of(std::size_t bytes, int words) {
  const std::size_t each = node_bytes(words) + (1 + sparseness) * sizeof(std::uint32_t);
  return std::min(std::max(bytes / each, slack + 2) - slack - 2, most_nodes);
}

Table::Table(std::span<std::byte> memory, int words)
    : words_(words),
      capacity_(capacity_of(memory.size(), words)),
      most_slots_(std::bit_floor(sparseness * (capacity_ + slack + 2))),
      nodes_(memory.data()),
      slots_(reinterpret_cast<std::uint32_t*>(memory.data() +
                                              (capacity_ + slack + 2) * node_bytes(words))) {
  earlier = slots_ + most_slots_;
}

void Table::start(std::size_t expected) {
  use_slots(sparseness * (expected + slack));
  std::memset(nodes_, 0, node_bytes(words_));
  count = 1;
  layers.assign(1, 1);
}

void Table::widen(std::size_t more) {
  use_slots(2 * sparseness * (count + more));
}

void Table::use_slots(std::size_t wanted) {
  if (base_ + count + capacity_ + slack + 2 > std::numeric_limits<std::uint32_t>::max()) {
    clean_slots_ = 0;
  }
  base_ = clean_slots_ == 0 ? 0 : base_ + count;
  slot_count_ = std::min(std::bit_ceil(std::max(wanted, fewest_slots)), most_slots_);
  shift_ = 64 - std::countr_zero(slot_count_);
  if (slot_count_ > clean_slots_) {
    std::fill(slots_ + clean_slots_, slots_ + slot_count_, 0);
    clean_slots_ = slot_count_;
  }
}

}  // namespace puzzlesmith::sokoban::pull
