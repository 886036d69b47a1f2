#pragma once

// One draft's way through its orbits. A puzzle that is unique stays so without a clue unless it
// then has a rival: a solution with another digit in that cell. An orbit's clues are lifted one
// by one, and all come back if one has a rival.

#include "sudoku/kernel/thinning/cycles.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning {

class Trial {
 public:
  void begin(Draft& draft, const Thinning& how) {
    draft_ = &draft;
    clues_ = {};
    cycles_.begin(draft.solution);
    spare_ = int{cell_count} - static_cast<int>(std::min(how.least_clues, cell_count));
    if (draft.clues != draft.solution) remove_blanks();
    line_up(how);
  }

  [[nodiscard]] bool is_over() const { return next_ == end_; }

  /// Lifts the next clue, and says whether it plainly may go. If not, it is in doubt.
  PUZZLESMITH_INLINE bool lift() {
    const Turn turn = turns_[next_++];
    clues_.flip(places[turn.cell()], turn.digit());
    const bool forced = clues_.force(places[turn.cell()], turn.digit());
    return both(--spare_ >= 0, forced);
  }

  /// Whether the clue in doubt plainly must stay.
  [[nodiscard]] PUZZLESMITH_INLINE bool needs_clue() const {
    return !both(spare_ >= 0, cycles_.are_held(clues_, places[cell()], digit()));
  }

  /// Puts back the clue in doubt with the rest of its orbit, and moves past them.
  PUZZLESMITH_INLINE void keep_orbit() {
    int lifted = next_;
    do {
      const Turn turn = turns_[--lifted];
      clues_.flip(places[turn.cell()], turn.digit());
      ++spare_;
    } while (!turns_[lifted - 1].ends_orbit());
    while (!turns_[next_ - 1].ends_orbit()) {
      ++next_;
    }
  }

  /// Goes on to the next clue that needs a search, and says whether there was one.
  [[gnu::noinline]] bool advance() {
    while (!is_over()) {
      if (lift()) continue;
      if (!needs_clue()) return true;
      keep_orbit();
    }
    return false;
  }

  /// Changes the draft. No clue may be in doubt.
  void write_back() const {
    const Clues clues = clues_;
    Grid& grid = draft_->clues;
    for (int row = 0; row < 9; ++row) {
      const std::uint64_t empty = clues.empty_in(row);
      PUZZLESMITH_UNROLL
      for (int column = 0; column < 9; ++column) {
        grid[row * 9 + column] &= (empty >> column & 1) - 1;
      }
    }
  }

  /// Of the clue in doubt.
  [[nodiscard]] int cell() const { return turns_[next_ - 1].cell(); }
  [[nodiscard]] int digit() const { return turns_[next_ - 1].digit(); }
  /// Without the clue in doubt, and those of its orbit that were lifted before it.
  [[nodiscard]] const Clues& clues() const { return clues_; }
  [[nodiscard]] const Grid& solution() const { return draft_->solution; }

 private:
  /// A clue to lift. It is one short word, since a write of a byte might change anything.
  struct Turn {
    static constexpr unsigned last = 0x80;
    std::uint16_t bits;

    [[nodiscard]] unsigned cell() const { return bits & (last - 1); }
    [[nodiscard]] int digit() const { return bits >> 8; }
    [[nodiscard]] bool ends_orbit() const { return (bits & last) != 0; }
  };

  void remove_blanks() {
    for (int cell = 0; cell < int{cell_count}; ++cell) {
      if (draft_->clues[cell] != 0) continue;
      clues_.flip(places[cell], draft_->solution[cell] - 1);
      --spare_;
    }
  }

  void line_up(const Thinning& how) {
    const Draft& draft = *draft_;
    turns_[0] = {Turn::last};
    Turn* last = turns_.data();
    for (const std::uint8_t orbit : std::span(draft.order).first(how.orbits.size())) {
      for (const int cell : how.orbits[orbit]) {
        last[1].bits = (draft.solution[cell] - 1) << 8 | cell;
        last += draft.clues[cell] != 0 ? 1 : 0;
      }
      last->bits |= Turn::last;
    }
    next_ = 1;
    end_ = last + 1 - turns_.data();
  }

  Clues clues_;
  /// How many more clues may go.
  int spare_;
  int next_;
  int end_;
  /// The first stands for the end of an earlier orbit.
  std::array<Turn, 1 + cell_count> turns_;
  Cycles cycles_;
  Draft* draft_;
};

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning
