#pragma once

// The lane engine's data. A node of the search is 486 bits: for each digit, the 27 minirows and
// 27 minicolumns that can still hold it. Cells are not stored, since a digit fits a cell when it
// fits both of the cell's triads and no other digit is placed there.
//
// The engine holds one node for each bit of a vector, in one block of memory with two views:
//  - as planes, vector p holds bit p of every node, so one instruction advances every lane;
//  - as nodes, each lane's 512 bits lie together, so that they can be pushed and popped.
// `transpose` turns either view into the other.
//
// A node has two halves, minirows then minicolumns. In a half, byte t holds digits 1 to 8 for
// triad t = 3 * box + line, byte 27 is spare, and the last four bytes hold digit 9.

#include <array>
#include <bit>
#include <cstdint>

#include "sudoku/kernel/triads.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

static_assert(std::endian::native == std::endian::little, "bit p of a node must be in byte p / 8");

inline constexpr int node_bits = 512;
inline constexpr int node_bytes = node_bits / 8;
/// The vectors that one node takes.
inline constexpr int node_parts = node_bits / lane_count;

using Planes = std::array<Lanes, node_bits>;
using Node = std::array<Lanes, node_parts>;
using Triads = std::array<Lanes, 3>;
using Cells = std::array<Triads, 3>;

/// Digits count from 0 here.
constexpr int plane_of(int way, int box, int line, int digit) {
  const int triad = box * 3 + line;
  return way * 256 + (digit < 8 ? triad * 8 + digit : 224 + triad);
}

inline constexpr int spare_byte = 27;

PUZZLESMITH_INLINE Triads read_triads(const Planes& planes, int way, int box, int digit) {
  return {planes[plane_of(way, box, 0, digit)], planes[plane_of(way, box, 1, digit)],
          planes[plane_of(way, box, 2, digit)]};
}

PUZZLESMITH_INLINE void write_triads(Planes& planes, int way, int box, int digit,
                                     const Triads& triads) {
  planes[plane_of(way, box, 0, digit)] = triads[0];
  planes[plane_of(way, box, 1, digit)] = triads[1];
  planes[plane_of(way, box, 2, digit)] = triads[2];
}

// These three take the block in its view as nodes.

PUZZLESMITH_INLINE void read_node(const Planes& block, int lane, Node& node) {
  PUZZLESMITH_UNROLL
  for (int part = 0; part < node_parts; ++part) {
    node[part] = block[part * lane_count + lane];
  }
}

PUZZLESMITH_INLINE void write_node(Planes& block, int lane, const Node& node) {
  PUZZLESMITH_UNROLL
  for (int part = 0; part < node_parts; ++part) {
    block[part * lane_count + lane] = node[part];
  }
}

PUZZLESMITH_INLINE std::uint8_t* node_byte(Planes& block, int lane, unsigned byte) {
  Lanes& part = block[byte / vector_bytes * lane_count + lane];
  return reinterpret_cast<std::uint8_t*>(&part) + byte % vector_bytes;
}

PUZZLESMITH_INLINE std::uint8_t* bytes_of(Node& node) {
  return reinterpret_cast<std::uint8_t*>(node.data());
}

/// A set of lanes that scalar code can walk and change.
class LaneSet {
 public:
  LaneSet() = default;
  explicit LaneSet(Lanes lanes) { store(words_.data(), lanes); }

  [[nodiscard]] Lanes lanes() const { return load<Lanes>(words_.data()); }
  void add(unsigned lane) { words_[lane / 64] |= std::uint64_t{1} << (lane % 64); }
  void remove(unsigned lane) { words_[lane / 64] &= ~(std::uint64_t{1} << (lane % 64)); }

  [[nodiscard]] int size() const {
    int size = 0;
    for (const std::uint64_t word : words_) {
      size += std::popcount(word);
    }
    return size;
  }

  [[nodiscard]] bool empty() const { return words_ == decltype(words_){}; }

  template <class Action>
  PUZZLESMITH_INLINE void for_each(Action action) const {
    for (int word = 0; word < lane_count / 64; ++word) {
      for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
        action(word * 64 + std::countr_zero(bits));
      }
    }
  }

 private:
  std::array<std::uint64_t, lane_count / 64> words_{};
};

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
