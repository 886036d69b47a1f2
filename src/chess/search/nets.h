#pragma once

// The mating nets that one side could still weave. In a mate the king is attacked, and each square
// around it is attacked or holds one of its own men. Here every piece moves and attacks as if the
// board were empty, so whatever can be done in play, by discovery or otherwise, can be done here.
//
// The answer depends only on the mating side's men, which recur under countless moves of the other
// side, so it is cached.

#include <memory>
#include <span>
#include <vector>

#include "chess/board/position.h"

namespace puzzlesmith::chess {

/// A king's square and those around it, as nine bits in three rows.
using Field = std::uint16_t;

[[nodiscard]] inline Field field_of(Squares squares, Square king) {
  const Squares near = std::rotr(squares & (rays_of(Kind::king, king) | only(king)), king - 9);
  return static_cast<Field>((near & 07) | (near >> 5 & 070) | (near >> 10 & 0700));
}

[[nodiscard]] inline Squares squares_of(Field field, Square king) {
  const Squares bits = field;
  return std::rotl((bits & 07) | (bits & 070) << 5 | (bits & 0700) << 10, king - 9);
}

class Nets {
 public:
  /// `select` is never given more than `longest` moves.
  Nets(Side mater, int longest, std::size_t slots);

  [[nodiscard]] static std::size_t slots_within(std::size_t bytes);

  /// Turns to the mating side's men in this position, with so many moves to make.
  void select(const Position& position, int moves);

  /// For a mate on this square, the king's own men must fill at least one of these sets.
  [[nodiscard]] std::span<const Field> gaps_around(Square king) {
    Gaps& gaps = gaps_[slot_ * 64 + king];
    if (!has(slots_[slot_].known, king)) weave(king, gaps);
    return {gaps.sets.data(), gaps.size};
  }

 private:
  /// What some men do about a king's field, and the moves that it takes.
  struct Posting {
    unsigned attacked;
    /// A man who has moved next to the king must be guarded by another.
    unsigned occupied;
    int moves;

    [[nodiscard]] bool outdoes(const Posting& other) const {
      return moves <= other.moves && (other.attacked & ~attacked) == 0 &&
             (occupied & ~other.occupied) == 0;
    }
  };

  struct Gaps {
    std::array<Field, 15> sets;
    std::uint16_t size;

    void add(Field set);
  };

  struct Slot {
    std::array<Squares, 4> men{};
    int moves = 0;
    unsigned castling = 0;
    /// The king's squares whose gaps have been found.
    Squares known = 0;
  };

  class Weaver;

  static void keep_best(std::vector<Posting>& postings, const Posting& posting);

  [[nodiscard]] const std::vector<Posting>& postings_of(Kind kind, Square from, Square king);
  void add_postings(Kind kind, Kind last, Square from, Square king,
                    std::vector<Posting>& postings) const;
  void weave(Square king, Gaps& gaps);

  Side mater_;
  int longest_;
  std::vector<Slot> slots_;
  std::unique_ptr<Gaps[]> gaps_;  // NOLINT(modernize-avoid-c-arrays): left untouched until used
  std::size_t slot_ = 0;
  Position position_{};
  /// By the king's square, and then by piece and square. Each is made on first use.
  std::array<std::vector<std::vector<Posting>>, 64> postings_{};
};

}  // namespace puzzlesmith::chess
