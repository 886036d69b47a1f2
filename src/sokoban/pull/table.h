#pragma once

// What a sweep has found. A node is an arrangement of the boxes at one depth, with every cell that
// the player can stand on among those boxes at that depth or less. So a step that finds nothing new
// is known by one bit, before any flood fill. An arrangement has a node for each depth at which it
// gains a region, and each points to the one before.
//
// Nodes are numbered in order of depth, from 1. Node 0 has no boxes and stands for "not found".
// A slot holds a node's number plus a base that only rises, so nothing is cleared between sweeps.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/isa/target.h"

namespace puzzlesmith::sokoban::pull {

template <int K>
struct Node {
  std::array<std::uint64_t, K> boxes;
  std::array<std::uint64_t, K> seen;
};

/// The fields of a table that a search for a node needs, in a form that fits in registers.
template <int K>
struct Finder {
  [[nodiscard]] PUZZLESMITH_INLINE std::size_t home(
      const std::array<std::uint64_t, K>& boxes) const {
    std::uint64_t hash = boxes[0];
    for (int k = 1; k < K; ++k) {
      hash = hash * 0xC2B2AE3D27D4EB4F + boxes[k];
    }
    return hash * 0x9E3779B97F4A7C15 >> shift;
  }

  [[nodiscard]] PUZZLESMITH_INLINE std::uint32_t number_at(std::size_t slot) const {
    // The compiler would make a branch of std::max.
    const std::int64_t number = std::int64_t{slots[slot]} - base;
    return number & ~(number >> 63);
  }

  /// The arrangement's deepest node, or 0. Moves `slot` from its home to where that belongs.
  [[nodiscard]] PUZZLESMITH_INLINE std::uint32_t find(const std::array<std::uint64_t, K>& boxes,
                                                      std::size_t& slot) const {
    for (;; slot = (slot + 1) & (~std::uint64_t{0} >> shift)) {
      const std::uint32_t number = number_at(slot);
      // All arrangements have as many boxes, so a subset is either the same one or node 0.
      std::uint64_t others = 0;
      for (int k = 0; k < K; ++k) {
        others |= nodes[number].boxes[k] & ~boxes[k];
      }
      if (others == 0) [[likely]] {
        return number;
      }
    }
  }

  Node<K>* nodes;
  std::uint32_t* slots;
  std::uint32_t base;
  int shift;
};

class Table {
 public:
  /// So many nodes may be written past the capacity before a sweep notices.
  static constexpr std::size_t slack = 1024;

  /// The nodes that fit in so many bytes. It is the same on every machine.
  [[nodiscard]] static std::size_t capacity_of(std::size_t bytes, int words);

  /// The memory must be aligned to 64 bytes. It need not be zero.
  Table(std::span<std::byte> memory, int words);

  /// Forgets every node, and makes slots for about so many.
  void start(std::size_t expected);
  /// Forgets that the slots are clean, since the memory was put to other use.
  void distrust() { clean_slots_ = 0; }

  [[nodiscard]] bool is_crowded_by(std::size_t more) const {
    return (count + more) * sparseness > slot_count_ && slot_count_ < most_slots_;
  }
  /// Gives more slots, all of them empty.
  void widen(std::size_t more);

  template <int K>
  [[nodiscard]] PUZZLESMITH_INLINE Finder<K> finder() const {
    return {static_cast<Node<K>*>(nodes_), slots_, base_, shift_};
  }

  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  /// Whether slots are likely to be out of the nearer caches.
  [[nodiscard]] bool is_large() const { return slot_count_ > std::size_t{1} << 16; }

  /// The deepest layer that is whole.
  [[nodiscard]] int depth() const { return static_cast<int>(layers.size()) - 2; }

  /// For each node, the one before it with the same boxes, or 0.
  std::uint32_t* earlier;
  /// With node 0.
  std::size_t count = 0;
  /// The first node of each whole layer, and the end of the last.
  std::vector<std::uint32_t> layers;

 private:
  /// Slots for each node, where memory allows. A clash costs a mispredicted branch.
  static constexpr std::size_t sparseness = 4;

  void use_slots(std::size_t wanted);

  int words_;
  std::size_t capacity_;
  std::size_t most_slots_;
  void* nodes_;
  std::uint32_t* slots_;
  std::size_t slot_count_ = 0;
  std::size_t clean_slots_ = 0;
  std::uint32_t base_ = 0;
  int shift_ = 0;
};

}  // namespace puzzlesmith::sokoban::pull
