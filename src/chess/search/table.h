#pragma once

// What searches have learnt about positions. An entry holds its whole position, so two that share
// a hash can never be mistaken for each other. The table starts empty, and each of its shards
// grows by itself, under its own lock, until the allowance is spent.

#include <atomic>
#include <vector>

#include "chess/board/position.h"

namespace puzzlesmith::chess {

/// A position, exactly, and a tag that tells apart questions about it.
struct TableKey {
  TableKey() = default;
  /// The tag is below 4,096.
  TableKey(const Position& position, unsigned tag) {
    const Squares kings = only(position.our_king) | only(position.their_king);
    planes = {position.ours, position.pawns | position.knights | kings,
              position.diagonals | position.knights, position.straights | kings};
    state = tag << 11 | position.en_passant << 5 | position.castling << 1 |
            static_cast<unsigned>(position.turn);
  }

  std::array<Squares, 4> planes{};
  std::uint32_t state = 0;
};

[[nodiscard]] inline std::uint64_t hash_of(const std::array<Squares, 4>& planes,
                                           std::uint64_t state) {
  const auto fold = [](std::uint64_t a, std::uint64_t b) {
    const __uint128_t product = static_cast<__uint128_t>(a) * b;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
  };
  return fold(fold(planes[0] ^ 0x9E3779B97F4A7C15, planes[1] ^ 0xBF58476D1CE4E5B9) + state,
              fold(planes[2] ^ 0x94D049BB133111EB, planes[3] ^ 0xD6E8FEB86659FD93));
}

class Table {
 public:
  explicit Table(std::size_t bytes);

  /// Call it before a second thread comes.
  void share() { is_shared_ = true; }

  /// 0 if it was never stored, or has been pushed out.
  [[nodiscard]] std::uint32_t find(const TableKey& key);
  /// Where there is no room, the entry of least worth goes. Worth is below 256.
  void store(const TableKey& key, std::uint32_t value, unsigned worth);

 private:
  struct Entry {
    /// All zero in an empty entry.
    std::array<Squares, 4> planes;
    std::uint32_t state : 24;
    std::uint32_t worth : 8;
    std::uint32_t value;

    [[nodiscard]] bool is_empty() const { return planes[0] == 0; }
    [[nodiscard]] bool holds(const std::array<Squares, 4>& others, std::uint32_t other) const;
  };

  struct alignas(64) Shard {
    std::atomic<bool> is_locked = false;
    std::size_t used = 0;
    std::vector<Entry> entries{};

    /// The first of the `window` entries in which a position may lie.
    [[nodiscard]] Entry* home_of(std::uint64_t hash);
    void put(const Entry& entry, std::uint64_t hash);
    void grow(std::size_t size);
  };

  class Lock;

  static constexpr std::size_t shard_count = 64;
  static constexpr std::size_t window = 4;

  std::array<Shard, shard_count> shards_{};
  std::size_t largest_shard_;
  bool is_shared_ = false;
};

}  // namespace puzzlesmith::chess
