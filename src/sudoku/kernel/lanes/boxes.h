#pragma once

// The rules that work within a box, on every lane at once. A digit always leaves the cells where
// another is placed. The dearer rules are chosen at compile time, since a step does best to take
// them in turn.

#include "sudoku/kernel/lanes/counting.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

struct Rules {
  bool full_triads = false;
  bool naked_singles = false;
  /// Fills in the review. It needs both rules.
  bool review = false;
};

/// What the last pass of a step found.
struct Review {
  Lanes changed;
  Lanes dead;
  Lanes unfilled;
  /// By way and box: the triads with at least one digit locked in, and with at least two.
  std::array<std::array<Triads, 9>, 2> one_locked;
  std::array<std::array<Triads, 9>, 2> two_locked;
};

template <Rules Use>
class BoxPass {
 public:
  PUZZLESMITH_INLINE BoxPass(Planes& planes, Review& review) : planes_(planes), review_(review) {}

  PUZZLESMITH_INLINE void run() {
    for (box_ = 0; box_ < 9; ++box_) {
      find_locked();
      if constexpr (Use.full_triads) find_full();
      if constexpr (Use.naked_singles) find_shared();
      PUZZLESMITH_UNROLL
      for (int digit = 0; digit < 9; ++digit) {
        narrow(digit);
        keep_order();
      }
    }
    if constexpr (Use.review) {
      review_.changed = changed_;
      review_.dead = dead_;
      review_.unfilled = unfilled_;
    }
  }

 private:
  PUZZLESMITH_INLINE void find_locked() {
    taken_ = {};
    PUZZLESMITH_UNROLL
    for (int digit = 0; digit < 9; ++digit) {
      const Triads rows = locked_in(read_triads(planes_, minirows, box_, digit));
      const Triads columns = locked_in(read_triads(planes_, minicolumns, box_, digit));
      PUZZLESMITH_UNROLL
      for (int line = 0; line < 3; ++line) {
        locked_[minirows][line][digit] = rows[line];
        locked_[minicolumns][line][digit] = columns[line];
      }
      PUZZLESMITH_UNROLL
      for (int place = 0; place < 9; ++place) {
        Lanes& cell = taken_[place / 3][place % 3];
        if constexpr (Use.review) dead_ |= all3(cell, rows[place / 3], columns[place % 3]);
        cell = or_both(cell, rows[place / 3], columns[place % 3]);
      }
      keep_order();
    }
    if constexpr (Use.review) {
      unfilled_ |= ~all3(all_of(taken_[0]), all_of(taken_[1]), all_of(taken_[2]));
    }
  }

  PUZZLESMITH_INLINE void find_full() {
    PUZZLESMITH_UNROLL
    for (int triad = 0; triad < 6; ++triad) {
      const int way = triad / 3;
      const int line = triad % 3;
      const AtLeast digits = count_digits(locked_[way][line]);
      full_[way][line] = digits.three;
      if constexpr (Use.review) {
        dead_ |= digits.four;
        review_.one_locked[way][box_][line] = digits.one;
        review_.two_locked[way][box_][line] = digits.two;
      }
    }
  }

  /// The free cells that a digit fits.
  [[nodiscard]] PUZZLESMITH_INLINE Cells free_cells(int digit) const {
    std::array<Triads, 2> triads{read_triads(planes_, minirows, box_, digit),
                                 read_triads(planes_, minicolumns, box_, digit)};
    if constexpr (Use.full_triads) {
      PUZZLESMITH_UNROLL
      for (int triad = 0; triad < 6; ++triad) {
        const int way = triad / 3;
        const int line = triad % 3;
        triads[way][line] =
            or_unless(locked_[way][line][digit], triads[way][line], full_[way][line]);
      }
    }
    Cells cells;
    PUZZLESMITH_UNROLL
    for (int place = 0; place < 9; ++place) {
      const int row = place / 3;
      const int column = place % 3;
      cells[row][column] =
          both_unless(triads[minirows][row], triads[minicolumns][column], taken_[row][column]);
    }
    return cells;
  }

  PUZZLESMITH_INLINE void find_shared() {
    PUZZLESMITH_UNROLL
    for (int digit = 0; digit < 9; ++digit) {
      const Cells cells = free_cells(digit);
      PUZZLESMITH_UNROLL
      for (int place = 0; place < 9; ++place) {
        fits_[place][digit] = cells[place / 3][place % 3];
      }
      keep_order();
    }
    PUZZLESMITH_UNROLL
    for (int place = 0; place < 9; ++place) {
      shared_[place] = two_or_more(fits_[place]);
      if constexpr (Use.review) {
        dead_ |= ~(taken_[place / 3][place % 3] | one_or_more(fits_[place]));
      }
    }
  }

  /// The triads in which a digit has a free cell, or just those of a cell that it has to itself.
  [[nodiscard]] PUZZLESMITH_INLINE std::array<Triads, 2> free_triads(int digit) const {
    if constexpr (Use.naked_singles) {
      Cells cells;
      Cells alone;
      PUZZLESMITH_UNROLL
      for (int place = 0; place < 9; ++place) {
        cells[place / 3][place % 3] = fits_[place][digit];
        alone[place / 3][place % 3] = fits_[place][digit] & ~shared_[place];
      }
      return {confine(triads_of<minirows>(cells), triads_of<minirows>(alone)),
              confine(triads_of<minicolumns>(cells), triads_of<minicolumns>(alone))};
    } else {
      const Cells cells = free_cells(digit);
      return {triads_of<minirows>(cells), triads_of<minicolumns>(cells)};
    }
  }

  PUZZLESMITH_INLINE void narrow(int digit) {
    std::array<Triads, 2> triads = free_triads(digit);
    PUZZLESMITH_UNROLL
    for (int triad = 0; triad < 6; ++triad) {
      const int way = triad / 3;
      const int line = triad % 3;
      Lanes& plane = planes_[plane_of(way, box_, line, digit)];
      triads[way][line] |= locked_[way][line][digit];
      if constexpr (Use.review) changed_ = or_unless(changed_, plane, triads[way][line]);
      plane = triads[way][line];
    }
    if constexpr (Use.review) dead_ |= ~(any_of(triads[minirows]) & any_of(triads[minicolumns]));
  }

  Planes& planes_;
  Review& review_;
  int box_ = 0;
  Lanes changed_{};
  Lanes dead_{};
  Lanes unfilled_{};

  // About the box in hand.
  std::array<std::array<ByDigit, 3>, 2> locked_;
  Cells taken_;
  std::array<Triads, 2> full_;
  /// By cell.
  std::array<ByDigit, 9> fits_;
  /// The cells that two or more digits fit.
  std::array<Lanes, 9> shared_;
};

template <Rules Use>
[[gnu::noinline]] void narrow_boxes(Planes& planes, Review& review) {
  BoxPass<Use>(planes, review).run();
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
