#pragma once

// The rule that works along bands and stacks, on every lane at once.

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

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
