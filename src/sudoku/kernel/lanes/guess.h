#pragma once

#include "sudoku/kernel/lanes/rules.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

[[gnu::noinline]] inline void choose_guesses(Planes& planes, const Review& review) {
  constexpr int S = 5;
  std::array<Lanes, S> best{};
  std::array<Lanes, 9> code{};
  for (int way = 0; way < 2; ++way) {
    for (int chute = 0; chute < 3; ++chute) {
      Lanes here{};
      PUZZLESMITH_UNROLL
      for (int digit = 0; digit < 9; ++digit) {
        Triads open, wide;
        std::array<std::array<Lanes, 3>, 3> v;
        PUZZLESMITH_UNROLL
        for (int p = 0; p < 3; ++p) {
          const int box = box_in_chute(way, chute, p);
          const Triads t = read_triads(planes, way, box, digit);
          const Triads o = read_triads(planes, 1 - way, box, digit);
          open[p] = two_of3(t[0], t[1], t[2]);
          wide[p] = all3(t[0], t[1], t[2]);
          const Lanes both = open[p] & two_of3(o[0], o[1], o[2]);
          const Triads& two = review.two[way][box];
          const Triads g{t[0] & two[0], t[1] & two[1], t[2] & two[2]};
          const Triads& one = review.one[way][box];
          const Triads e{t[0] & one[0], t[1] & one[1], t[2] & one[2]};
#if HEUR == 0
          v[p] = {both & odd3(g[0], g[1], g[2]), both & two_of3(g[0], g[1], g[2]), Lanes{}};
#else
          // 0..4
          const Lanes g1 = any3(g[0], g[1], g[2]), g2 = two_of3(g[0], g[1], g[2]);
          const Lanes e1 = any3(e[0], e[1], e[2]), e2 = two_of3(e[0], e[1], e[2]);
#if HEUR == 1
          v[p] = {both & (g1 ^ g2 ^ e1 ^ e2), both & (g1 | e2) & ~g2, both & g2};
#elif HEUR == 2
          v[p] = {both & (g1 ^ g2 ^ e2), both & g1 & e2, Lanes{}};
#elif HEUR == 3
          v[p] = {both & ~(g1 ^ g2), both & g1, Lanes{}};
#endif
#endif
        }
        std::array<Lanes, S> s;
        s[0] = odd3(v[0][0], v[1][0], v[2][0]);
        const Lanes c0 = two_of3(v[0][0], v[1][0], v[2][0]);
        const Lanes s1 = odd3(v[0][1], v[1][1], v[2][1]);
        const Lanes c1 = two_of3(v[0][1], v[1][1], v[2][1]);
        s[1] = s1 ^ c0;
        const Lanes s2 = odd3(v[0][2], v[1][2], v[2][2]);
        s[2] = odd3(s2, c1, s1 & c0);
        s[3] = two_of3(s2, c1, s1 & c0) | two_of3(v[0][2], v[1][2], v[2][2]);
        s[4] = ~any3(wide[0], wide[1], wide[2]);
        Lanes worse{};
        PUZZLESMITH_UNROLL
        for (int k = 0; k < S; ++k) worse = two_of3(worse, best[k], ~s[k]);
        const Lanes take = (open[0] | open[1]) & ~worse;
        PUZZLESMITH_UNROLL
        for (int k = 0; k < S; ++k) best[k] = choose(take, s[k], best[k]);
        PUZZLESMITH_UNROLL
        for (int k = 0; k < 4; ++k) code[k] = (digit >> k & 1) ? code[k] | take : code[k] & ~take;
        code[4] = choose(take, ~open[0], code[4]);
        here |= take;
      }
      code[5] = (chute & 1) ? code[5] | here : code[5] & ~here;
      code[6] = (chute & 2) ? code[6] | here : code[6] & ~here;
      code[7] = way ? code[7] | here : code[7] & ~here;
    }
  }
  for (int k = 0; k < 8; ++k) planes[spare_byte(0) * 8 + k] = code[k];
}

struct Site { std::uint16_t first; std::uint16_t step; };
inline constexpr auto sites = [] {
  std::array<Site, 256> s{};
  for (int c = 0; c < 256; ++c) {
    int digit = c & 15, way = c >> 7;
    s[c] = {std::uint16_t(plane_of(way, box_in_chute(way, c >> 5 & 3, c >> 4 & 1), 0, digit)), std::uint16_t(digit < 8 ? 8 : 1)};
  }
  return s;
}();

/// Leaves in the lane the node where the digit is in its first triad, and in `other` the rest.
PUZZLESMITH_INLINE void split(Planes& block, int lane, Node& other) {
  read_node(block, lane, other);
  const Site site = sites[*node_byte(block, lane, spare_byte(0))];
  const unsigned absent = (~*node_byte(block, lane, site.first / 8) >> (site.first % 8)) & 1;
  const unsigned chosen = site.first + absent * site.step;
  const unsigned second = chosen + site.step;
  const unsigned third = site.first + 2 * site.step;
  bytes_of(other)[chosen / 8] &= ~(1U << (chosen % 8));
  *node_byte(block, lane, second / 8) &= ~(1U << (second % 8));
  *node_byte(block, lane, third / 8) &= ~(1U << (third % 8));
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
