#pragma once

// Deduction on every lane at once.

#include "sudoku/kernel/lanes/planes.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

/// Keeps only the triads that lie on a permutation of their digit's matrix.
[[gnu::noinline]] inline void narrow_chutes(Planes& planes) {
  PUZZLESMITH_UNROLL
  for (int way = 0; way < 2; ++way) {
    for (int chute = 0; chute < 3; ++chute) {
      PUZZLESMITH_UNROLL
      for (int digit = 0; digit < 9; ++digit) {
        const Triads a = read_triads(planes, way, box_in_chute(way, chute, 0), digit);
        const Triads b = read_triads(planes, way, box_in_chute(way, chute, 1), digit);
        const Triads c = read_triads(planes, way, box_in_chute(way, chute, 2), digit);
        const Triads rising{all3(a[0], b[1], c[2]), all3(a[1], b[2], c[0]), all3(a[2], b[0], c[1])};
        const Triads falling{all3(a[0], b[2], c[1]), all3(a[1], b[0], c[2]),
                             all3(a[2], b[1], c[0])};
        write_triads(planes, way, box_in_chute(way, chute, 0), digit,
                     {rising[0] | falling[0], rising[1] | falling[1], rising[2] | falling[2]});
        write_triads(planes, way, box_in_chute(way, chute, 1), digit,
                     {rising[2] | falling[1], rising[0] | falling[2], rising[1] | falling[0]});
        write_triads(planes, way, box_in_chute(way, chute, 2), digit,
                     {rising[1] | falling[2], rising[2] | falling[0], rising[0] | falling[1]});
      }
    }
  }
}

/// How many digits are locked into a triad.
struct Crowd {
  Lanes one;
  Lanes two;
  Lanes three;
  Lanes four;
};

PUZZLESMITH_INLINE Crowd count_crowd(const std::array<Lanes, 9>& digits) {
  const Triads ones{odd3(digits[0], digits[1], digits[2]), odd3(digits[3], digits[4], digits[5]),
                    odd3(digits[6], digits[7], digits[8])};
  const Triads twos{two_of3(digits[0], digits[1], digits[2]),
                    two_of3(digits[3], digits[4], digits[5]),
                    two_of3(digits[6], digits[7], digits[8])};
  const Lanes odd = odd3(ones[0], ones[1], ones[2]);
  const Lanes carry = two_of3(ones[0], ones[1], ones[2]);
  const Lanes pair = any3(twos[0], twos[1], twos[2]);
  const Lanes two = pair | carry;
  const Lanes four = or_both(two_of3(twos[0], twos[1], twos[2]), pair, carry);
  return {.one = odd | two, .two = two, .three = or_both(four, two, odd), .four = four};
}

PUZZLESMITH_INLINE Lanes two_or_more(const std::array<Lanes, 9>& digits) {
  const Lanes across = two_of3(any3(digits[0], digits[1], digits[2]),
                               any3(digits[3], digits[4], digits[5]),
                               any3(digits[6], digits[7], digits[8]));
  return across | any3(two_of3(digits[0], digits[1], digits[2]),
                       two_of3(digits[3], digits[4], digits[5]),
                       two_of3(digits[6], digits[7], digits[8]));
}

struct Review {
  Lanes changed;
  Lanes dead;
  Lanes unfilled;
  std::array<std::array<Triads, 9>, 2> one;
  std::array<std::array<Triads, 9>, 2> two;
};

template <bool Full, bool Naked, bool Check>
[[gnu::noinline]] void narrow_boxes(Planes& planes, Review& review) {
  Lanes changed{}, dead{}, unfilled{};
  for (int box = 0; box < 9; ++box) {
    std::array<std::array<std::array<Lanes, 9>, 3>, 2> locked;
    Cells taken{};
    PUZZLESMITH_UNROLL
    for (int digit = 0; digit < 9; ++digit) {
      const Triads rows = locked_in(read_triads(planes, minirows, box, digit));
      const Triads columns = locked_in(read_triads(planes, minicolumns, box, digit));
      PUZZLESMITH_UNROLL
      for (int line = 0; line < 3; ++line) {
        locked[0][line][digit] = rows[line];
        locked[1][line][digit] = columns[line];
      }
      PUZZLESMITH_UNROLL
      for (int place = 0; place < 9; ++place) {
        Lanes& cell = taken[place / 3][place % 3];
#ifdef CLASH
        if constexpr (Check) dead |= all3(cell, rows[place / 3], columns[place % 3]);
#endif
        cell = or_both(cell, rows[place / 3], columns[place % 3]);
      }
      BARRIER;
    }
    std::array<Triads, 2> full{};
    if constexpr (Full) {
      PUZZLESMITH_UNROLL
      for (int i = 0; i < 6; ++i) {
        const Crowd crowd = count_crowd(locked[i / 3][i % 3]);
        full[i / 3][i % 3] = crowd.three;
        if constexpr (Check) {
          dead |= crowd.four;
          review.one[i / 3][box][i % 3] = crowd.one;
          review.two[i / 3][box][i % 3] = crowd.two;
        }
      }
    }
    if constexpr (Check) {
      const Triads a{all3(taken[0][0], taken[0][1], taken[0][2]), all3(taken[1][0], taken[1][1], taken[1][2]), all3(taken[2][0], taken[2][1], taken[2][2])};
      unfilled |= ~all3(a[0], a[1], a[2]);
    }
    std::array<std::array<Lanes, 9>, 9> fits;
    auto fit = [&](int digit) __attribute__((always_inline)) {
      std::array<Triads, 2> t{read_triads(planes, 0, box, digit), read_triads(planes, 1, box, digit)};
      if constexpr (Full) {
        PUZZLESMITH_UNROLL
        for (int i = 0; i < 6; ++i)
          t[i / 3][i % 3] = or_unless(locked[i / 3][i % 3][digit], t[i / 3][i % 3], full[i / 3][i % 3]);
      }
      Cells cells;
      PUZZLESMITH_UNROLL
      for (int place = 0; place < 9; ++place)
        cells[place / 3][place % 3] = both_unless(t[0][place / 3], t[1][place % 3], taken[place / 3][place % 3]);
      return cells;
    };
    Cells shared;
    if constexpr (Naked) {
      PUZZLESMITH_UNROLL
      for (int digit = 0; digit < 9; ++digit) {
        const Cells cells = fit(digit);
        PUZZLESMITH_UNROLL
        for (int place = 0; place < 9; ++place) fits[place][digit] = cells[place / 3][place % 3];
        BARRIER;
      }
      PUZZLESMITH_UNROLL
      for (int place = 0; place < 9; ++place) {
        const auto& f = fits[place];
        shared[place / 3][place % 3] = two_or_more(f);
        if constexpr (Check) dead |= ~(taken[place / 3][place % 3] | any3(any3(f[0], f[1], f[2]), any3(f[3], f[4], f[5]), any3(f[6], f[7], f[8])));
      }
    }
    PUZZLESMITH_UNROLL
    for (int digit = 0; digit < 9; ++digit) {
      Cells cells;
      if constexpr (Naked) {
        PUZZLESMITH_UNROLL
        for (int place = 0; place < 9; ++place) cells[place / 3][place % 3] = fits[place][digit];
      } else {
        cells = fit(digit);
      }
      std::array<Triads, 2> t{triads_of<0>(cells), triads_of<1>(cells)};
      if constexpr (Naked) {
        Cells alone;
        PUZZLESMITH_UNROLL
        for (int place = 0; place < 9; ++place) alone[place / 3][place % 3] = cells[place / 3][place % 3] & ~shared[place / 3][place % 3];
        t[0] = confine(t[0], triads_of<0>(alone));
        t[1] = confine(t[1], triads_of<1>(alone));
      }
      PUZZLESMITH_UNROLL
      for (int i = 0; i < 6; ++i) {
        Lanes& plane = planes[plane_of(i / 3, box, i % 3, digit)];
        const Lanes after = t[i / 3][i % 3] | locked[i / 3][i % 3][digit];
        if constexpr (Check) if (i < NCH) changed = or_unless(changed, plane, after);
        plane = t[i / 3][i % 3] = after;
      }
      if constexpr (Check) dead |= ~(DEADX);
      BARRIER;
    }
  }
  if constexpr (Check) {
    review.changed = changed;
    review.dead = dead;
    review.unfilled = unfilled;
  }
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
