#pragma once

// Every lane's guess is chosen at once, as planes, and left in the node's spare byte. Only the
// lanes that need theirs then read it.

#include "sudoku/kernel/lanes/boxes.h"
#include "sudoku/kernel/score.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

// A guess's byte: the digit, whether the box is the chute's second, the chute, and the way.
inline constexpr int position_bit = 4;
inline constexpr int chute_bit = 5;
inline constexpr int way_bit = 7;
using GuessPlanes = std::array<Lanes, 8>;

template <int First, int Count>
PUZZLESMITH_INLINE void set_field(GuessPlanes& guess, Lanes lanes, int value) {
  PUZZLESMITH_UNROLL
  for (int bit = 0; bit < Count; ++bit) {
    Lanes& plane = guess[First + bit];
    plane = (value >> bit & 1) != 0 ? plane | lanes : plane & ~lanes;
  }
}

/// Keeps the higher score in each of the `open` lanes, and returns those where it is the new one.
PUZZLESMITH_INLINE Lanes keep_best(Score<Lanes>& best, const Score<Lanes>& score, Lanes open) {
  Lanes worse{};
  PUZZLESMITH_UNROLL
  for (int bit = 0; bit < score_bits; ++bit) {
    worse = two_of3(worse, best[bit], ~score[bit]);
  }
  const Lanes taken = open & ~worse;
  PUZZLESMITH_UNROLL
  for (int bit = 0; bit < score_bits; ++bit) {
    best[bit] = choose(taken, score[bit], best[bit]);
  }
  return taken;
}

/// Returns the lanes that have a guess, as all do that have come to rest.
[[gnu::noinline]] inline Lanes choose_guesses(Planes& planes, const Review& review) {
  Score<Lanes> best{};
  GuessPlanes guess{};
  Lanes found{};
  for (int way = 0; way < 2; ++way) {
    for (int chute = 0; chute < 3; ++chute) {
      Lanes taken_here{};
      PUZZLESMITH_UNROLL
      for (int digit = 0; digit < 9; ++digit) {
        Triads open;
        Triads wide;
        std::array<Pressure<Lanes>, 3> pressures;
        PUZZLESMITH_UNROLL
        for (int position = 0; position < 3; ++position) {
          const int box = box_in_chute(way, chute, position);
          const Triads triads = read_triads(planes, way, box, digit);
          open[position] = two_of(triads);
          wide[position] = all_of(triads);
          pressures[position] =
              pressure_on(triads, review.one_locked[way][box], review.two_locked[way][box],
                          open[position] & two_of(read_triads(planes, 1 - way, box, digit)));
        }
        // A chute with an open box has two, so one of them is among the first two.
        const Lanes taken = keep_best(best, score_of(pressures, ~any_of(wide)), open[0] | open[1]);
        set_field<0, position_bit>(guess, taken, digit);
        guess[position_bit] = choose(taken, ~open[0], guess[position_bit]);
        taken_here |= taken;
      }
      set_field<chute_bit, 2>(guess, taken_here, chute);
      set_field<way_bit, 1>(guess, taken_here, way);
      found |= taken_here;
    }
  }
  std::ranges::copy(guess, &planes[std::size_t{spare_byte} * 8]);
  return found;
}

/// The bits of a node that a guess is about: three, evenly spaced.
struct Site {
  std::uint16_t first;
  std::uint16_t step;
};

inline constexpr auto site_of_guess = [] {
  std::array<Site, 256> sites{};
  for (int guess = 0; guess < 256; ++guess) {
    const int digit = guess % (1 << position_bit);
    const int way = guess >> way_bit;
    const int box = box_in_chute(way, guess >> chute_bit & 3, guess >> position_bit & 1);
    const int first = plane_of(way, box, 0, digit);
    sites[guess] = {static_cast<std::uint16_t>(first),
                    static_cast<std::uint16_t>(plane_of(way, box, 1, digit) - first)};
  }
  return sites;
}();

/// Leaves in the lane the node where the digit is in its first triad, and in `other` the rest.
PUZZLESMITH_INLINE void split(Planes& block, int lane, Node& other) {
  read_node(block, lane, other);
  const Site site = site_of_guess[*node_byte(block, lane, spare_byte)];
  const unsigned absent = (~*node_byte(block, lane, site.first / 8) >> (site.first % 8)) & 1;
  const unsigned chosen = site.first + absent * site.step;
  const unsigned second = chosen + site.step;
  const unsigned third = site.first + 2 * site.step;
  bytes_of(other)[chosen / 8] &= ~(1U << (chosen % 8));
  *node_byte(block, lane, second / 8) &= ~(1U << (second % 8));
  *node_byte(block, lane, third / 8) &= ~(1U << (third % 8));
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
