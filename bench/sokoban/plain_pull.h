#pragma once

// The baseline's generator: a breadth-first pull search with scalar bitboards, one flood fill for
// each successor, and a hash table of positions. It shares no code with the product.

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace puzzlesmith::bench {

/// The cells inside the outer wall, row by row: '#', '-' or '.'.
struct PlainTemplate {
  int rows = 0;
  int columns = 0;
  std::string cells;
};

struct PlainLimits {
  std::size_t open = 100'000;
  std::size_t memory = std::size_t{64} << 20;
};

struct PlainDepth {
  int pushes = 0;
  int lines = 0;
  std::size_t positions = 0;
  bool is_complete = true;
};

/// `Bits` must have room for each row and a spare column.
template <class Bits>
class PlainPull {
 public:
  explicit PlainPull(PlainLimits limits)
      : open_limit_(limits.open), most_(limits.memory / (sizeof(Position) + 2 * sizeof(Slot))) {}

  PlainDepth search(const PlainTemplate& shape) {
    start(shape);
    PlainDepth found;
    std::size_t layer_end = positions_.size();
    std::size_t next = 0;
    for (int depth = 1; next < positions_.size(); ++next) {
      if (positions_.size() - next > open_limit_ || positions_.size() >= most_) break;
      if (next == layer_end) {
        ++depth;
        layer_end = positions_.size();
      }
      expand(next);
      if (positions_.size() > layer_end) found.pushes = depth;
    }
    found.is_complete = next == positions_.size();
    found.positions = positions_.size();
    if (found.pushes > 0) found.lines = lines_from(positions_.back());
    return found;
  }

 private:
  struct Position {
    Bits boxes;
    Bits region;
    std::uint32_t parent;
    /// Where the box was pulled to, and by what step.
    std::int16_t box;
    std::int16_t step;
  };

  struct Slot {
    std::uint32_t hash = 0;
    /// The position's, from 1.
    std::uint32_t number = 0;
  };

  static int lowest(Bits bits) {
    const auto low = static_cast<std::uint64_t>(bits);
    return low != 0 ? std::countr_zero(low)
                    : 64 + std::countr_zero(static_cast<std::uint64_t>(bits >> 32 >> 32));
  }

  static Bits moved(Bits bits, int step) { return step > 0 ? bits << step : bits >> -step; }

  void start(const PlainTemplate& shape) {
    stride_ = shape.columns + 1;
    floor_ = 0;
    Bits goals = 0;
    for (int cell = 0; cell < shape.rows * shape.columns; ++cell) {
      const Bits bit = Bits{1} << (cell / shape.columns * stride_ + cell % shape.columns);
      if (shape.cells[cell] != '#') floor_ |= bit;
      if (shape.cells[cell] == '.') goals |= bit;
    }
    positions_.clear();
    table_.assign(4096, {});
    for (Bits left = floor_ & ~goals; left != 0;) {
      const Bits region = flood(Bits{1} << lowest(left), floor_ & ~goals);
      add({goals, region, 0, 0, 0});
      left &= ~region;
    }
  }

  [[nodiscard]] Bits flood(Bits region, Bits free) const {
    for (Bits before = 0; region != before;) {
      before = region;
      region = (region | region << 1 | region >> 1 | region << stride_ | region >> stride_) & free;
    }
    return region;
  }

  void expand(std::size_t index) {
    const Position from = positions_[index];
    for (const int step : {1, -1, stride_, -stride_}) {
      Bits targets = moved(from.boxes, step) & from.region & moved(from.region, -step);
      for (; targets != 0; targets &= targets - 1) {
        const int box = lowest(targets);
        const Bits boxes = from.boxes ^ Bits { 1 } << box ^ Bits { 1 } << (box - step);
        add({boxes, flood(Bits{1} << (box + step), floor_ & ~boxes),
             static_cast<std::uint32_t>(index), static_cast<std::int16_t>(box),
             static_cast<std::int16_t>(step)});
      }
    }
  }

  static std::uint32_t hash_of(const Position& position) {
    const Bits key = position.boxes ^ (position.region & -position.region) * 3;
    const auto high = static_cast<std::uint64_t>(key >> 32 >> 32);
    const std::uint64_t mixed = static_cast<std::uint64_t>(key) * 0x9E3779B97F4A7C15;
    return (mixed ^ mixed >> 32 ^ high) * 0xC2B2AE3D27D4EB4F >> 32;
  }

  /// The first slot from the hash's own that is empty or passes the test.
  template <class Test>
  Slot& find(std::uint32_t hash, Test test) {
    std::size_t slot = std::uint64_t{hash} * table_.size() >> 32;
    while (table_[slot].number != 0 && !test(table_[slot])) {
      slot = (slot + 1) & (table_.size() - 1);
    }
    return table_[slot];
  }

  void add(const Position& position) {
    const std::uint32_t hash = hash_of(position);
    Slot& slot = find(hash, [&](Slot held) {
      return held.hash == hash && positions_[held.number - 1].boxes == position.boxes &&
             positions_[held.number - 1].region == position.region;
    });
    if (slot.number != 0) return;
    positions_.push_back(position);
    slot = {hash, static_cast<std::uint32_t>(positions_.size())};
    if (positions_.size() * 2 <= table_.size()) return;
    spare_.swap(table_);
    table_.assign(spare_.size() * 4, {});
    for (const Slot held : spare_) {
      if (held.number != 0) find(held.hash, [](Slot /*other*/) { return false; }) = held;
    }
  }

  [[nodiscard]] int lines_from(Position position) const {
    int lines = 0;
    while (position.step != 0) {
      const Position& parent = positions_[position.parent];
      lines += parent.step != position.step || parent.box + parent.step != position.box ? 1 : 0;
      position = parent;
    }
    return lines;
  }

  std::size_t open_limit_;
  std::size_t most_;
  int stride_ = 0;
  Bits floor_ = 0;
  std::vector<Position> positions_;
  std::vector<Slot> table_;
  std::vector<Slot> spare_;
};

/// Picks the narrower bitboard. It takes boards of up to 128 bits.
class PlainGenerator {
 public:
  explicit PlainGenerator(PlainLimits limits) : narrow_(limits), wide_(limits) {}

  PlainDepth search(const PlainTemplate& shape) {
    return shape.rows * (shape.columns + 1) <= 64 ? narrow_.search(shape) : wide_.search(shape);
  }

 private:
  PlainPull<std::uint64_t> narrow_;
  PlainPull<__uint128_t> wide_;
};

}  // namespace puzzlesmith::bench
