#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sokoban/solve/position.h"

namespace puzzlesmith::sokoban {

/// Compared by the first, and then by the second.
struct Cost {
  std::uint32_t first = 0;
  std::uint32_t second = 0;

  friend bool operator<(Cost left, Cost right) {
    return left.first != right.first ? left.first < right.first : left.second < right.second;
  }
};

struct Node {
  std::uint32_t parent = 0;
  Cost cost{};
  /// The pushes that are left, at least.
  std::uint32_t bound : 31 = 0;
  /// It has been expanded, or is lost.
  bool is_closed : 1 = false;
  /// Between the parent and here. A root has a push of no box.
  Push push{};

  /// With no bound, it is lost.
  void set_bound(std::optional<std::uint32_t> found) {
    bound = found.value_or(0);
    is_closed = !found;
  }

  /// Keeps this way here if it is the best yet, and says whether it was.
  bool take_way(std::uint32_t from, Cost total, Push last, bool is_first) {
    if (is_closed || (!is_first && !(total < cost))) return false;
    parent = from;
    cost = total;
    push = last;
    return true;
  }
};

/// Every position that a search has seen, with the best way to it. They are
/// kept in blocks, so that growing never needs room for two copies.
class Tree {
 public:
  using Index = std::uint32_t;

  explicit Tree(std::size_t box_count) : key_size_(box_count + 1) {}

  struct Found {
    Index index;
    bool is_new;
  };
  Found find_or_add(std::span<const Square> boxes, Square player);
  /// The position that another tree has at that index.
  [[nodiscard]] std::optional<Index> find(const Tree& other, Index index) const;

  [[nodiscard]] Node& operator[](Index index) {
    return blocks_[index / block_size].nodes[index % block_size];
  }
  [[nodiscard]] std::span<const Square> boxes(Index index) const {
    return key(index).first(key_size_ - 1);
  }
  [[nodiscard]] Square player(Index index) const { return key(index).back(); }
  /// The pushes from its root.
  [[nodiscard]] std::vector<Push> path_to(Index index);

  /// The most that it would hold at once on the way to having so many more positions.
  [[nodiscard]] std::size_t bytes_with(std::size_t more) const;

 private:
  static constexpr std::size_t block_size = 1024;

  struct Block {
    std::vector<Node> nodes;
    std::vector<Square> keys;
  };
  struct Slot {
    /// 0 if the slot is empty.
    std::uint32_t hash = 0;
    Index index = 0;
  };

  [[nodiscard]] std::span<const Square> key(Index index) const {
    return {blocks_[index / block_size].keys.data() + index % block_size * key_size_, key_size_};
  }
  [[nodiscard]] bool is_crowded_by(std::size_t count) const {
    return 4 * count > 3 * slots_.size();
  }
  [[nodiscard]] std::size_t home_of(std::uint32_t hash) const { return hash * slots_.size() >> 32; }
  /// The one that has the position, or else the empty one where it belongs.
  [[nodiscard]] std::size_t slot_for(std::span<const Square> boxes, Square player,
                                     std::uint32_t hash) const;
  void grow();

  std::size_t key_size_;
  std::size_t size_ = 0;
  std::vector<Block> blocks_;
  /// Open addressing. The size is a power of two.
  std::vector<Slot> slots_ = std::vector<Slot>(256);
};

}  // namespace puzzlesmith::sokoban
