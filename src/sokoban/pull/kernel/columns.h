#pragma once

#include "sokoban/pull/bitboard.h"
#include "sokoban/pull/kernel/lanes.h"

namespace puzzlesmith::sokoban::pull::PUZZLESMITH_TARGET {

/// A list of boards, stored word by word so that a vector can take the same word of several.
template <int K, std::size_t Size>
class Columns {
 public:
  using One = Bitboard<std::uint64_t, K>;
  using Many = Bitboard<Lanes, K>;

  [[nodiscard]] PUZZLESMITH_INLINE One one(std::size_t index) const {
    One board;
    PUZZLESMITH_EACH_WORD(k) board[k] = words_[k][index];
    return board;
  }

  [[nodiscard]] PUZZLESMITH_INLINE Many many(std::size_t index) const {
    Many boards;
    PUZZLESMITH_EACH_WORD(k) boards[k] = load(&words_[k][index]);
    return boards;
  }

  PUZZLESMITH_INLINE void set(std::size_t index, const One& board) {
    PUZZLESMITH_EACH_WORD(k) words_[k][index] = board[k];
  }

  PUZZLESMITH_INLINE void set(std::size_t index, const Many& boards) {
    PUZZLESMITH_EACH_WORD(k) store(&words_[k][index], boards[k]);
  }

  PUZZLESMITH_INLINE void set_chosen(std::size_t index, const Many& boards, unsigned chosen) {
    PUZZLESMITH_EACH_WORD(k) store_chosen(&words_[k][index], boards[k], chosen);
  }

 private:
  /// Whole vectors are written past the end of a list.
  alignas(64) std::array<std::array<std::uint64_t, Size + 40>, K> words_;
};

}  // namespace puzzlesmith::sokoban::pull::PUZZLESMITH_TARGET
