#pragma once

// Grids in and out of the lanes.

#include "sudoku/kernel/kernel.h"
#include "sudoku/kernel/lanes/planes.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

/// The cells that do not fit the low nibbles of a node.
inline constexpr int overhang = cell_count - node_bytes;

/// A new puzzle enters its lane as four bits a cell, which costs a few instructions. `unpack_clues`
/// turns those into triads, for all new lanes at once. `largest` gathers the digits' maximum.
PUZZLESMITH_INLINE void pack_clues(const Grid& clues, Planes& block, int lane, LaneBytes& largest) {
  PUZZLESMITH_UNROLL
  for (int part = 0; part < node_parts; ++part) {
    const Digit* digits = clues.data() + std::ptrdiff_t{part} * vector_bytes;
    const auto low = load<LaneBytes>(digits);
    const auto high = load<LaneBytes>(digits + overhang);
    block[part * lane_count + lane] = as<Lanes>(low) | as<Lanes>(high) << 4;
    const LaneBytes larger = low > high ? low : high;
    largest = larger > largest ? larger : largest;
  }
}

constexpr int first_plane_of_cell(int cell) {
  return cell < node_bytes ? cell * 8 : (cell - overhang) * 8 + 4;
}

/// A cell's four bits. Each test reads only the bits that tell its digit from the rest of 0 to 9.
using Code = std::array<Lanes, 4>;

PUZZLESMITH_INLINE Lanes where_code_is(int digit, const Code& code) {
  switch (digit) {
    case 1:
      return only_first(code[0], code[1], code[2]) & ~code[3];
    case 2:
      return only_first(code[1], code[0], code[2]);
    case 3:
      return both_unless(code[0], code[1], code[2]);
    case 4:
      return only_first(code[2], code[0], code[1]);
    case 5:
      return both_unless(code[0], code[2], code[1]);
    case 6:
      return both_unless(code[1], code[2], code[0]);
    case 7:
      return all3(code[0], code[1], code[2]);
    case 8:
      return code[3] & ~code[0];
    default:
      return code[3] & code[0];
  }
}

[[gnu::noinline]] inline void unpack_clues(Planes& planes, Lanes fresh) {
  std::array<Code, cell_count> codes;
  for (int cell = 0; cell < int{cell_count}; ++cell) {
    PUZZLESMITH_UNROLL
    for (int bit = 0; bit < 4; ++bit) {
      codes[cell][bit] = planes[first_plane_of_cell(cell) + bit] & fresh;
    }
  }
  for (int box = 0; box < 9; ++box) {
    const auto* corner = &codes[box / 3 * 27 + box % 3 * 3];
    PUZZLESMITH_UNROLL
    for (int digit = 0; digit < 9; ++digit) {
      Cells given;
      PUZZLESMITH_UNROLL
      for (int place = 0; place < 9; ++place) {
        given[place / 3][place % 3] = where_code_is(digit + 1, corner[place / 3 * 9 + place % 3]);
      }
      PUZZLESMITH_UNROLL
      for (int way = 0; way < 2; ++way) {
        const Triads old = read_triads(planes, way, box, digit);
        const Triads required =
            way == minirows ? triads_of<minirows>(given) : triads_of<minicolumns>(given);
        write_triads(planes, way, box, digit,
                     confine({old[0] | fresh, old[1] | fresh, old[2] | fresh}, required));
      }
    }
  }
}

/// For each cell of a band, its minirow's or minicolumn's byte among the band's nine.
template <int Way>
inline constexpr auto triad_of_cell = [] {
  std::array<std::uint8_t, 32> triads{};
  for (int cell = 0; cell < 27; ++cell) {
    triads[cell] = Way == minirows ? cell % 9 / 3 * 3 + cell / 9 : cell % 9;
  }
  return triads;
}();

PUZZLESMITH_INLINE void write_solution(const Planes& block, int lane, Grid& solution) {
  Node solved;
  read_node(block, lane, solved);
  // A cell's two triads share one digit. Its byte has that bit, or none for a 9.
  static constexpr std::array<std::uint8_t, 16> low_digit{9, 1, 2, 0, 3, 0, 0, 0, 4};
  static constexpr std::array<std::uint8_t, 16> below_nine{0, 4, 3, 0, 2, 0, 0, 0, 1};
  PUZZLESMITH_UNROLL
  for (std::size_t band = 0; band < 3; ++band) {
    // A table is 16 bytes, so it starts early enough to end within the node.
    const auto early = static_cast<std::uint8_t>(band * 2);
    const std::uint8_t* triads = bytes_of(solved) + band * 9 - early;
    const Bytes32 bit =
        look_up(triads, load<Bytes32>(triad_of_cell<minirows>.data()) + early) &
        look_up(triads + 32, load<Bytes32>(triad_of_cell<minicolumns>.data()) + early);
    const Bytes32 digits =
        look_up(low_digit.data(), bit & 15) - look_up(below_nine.data(), bit >> 4);
    std::memcpy(&solution[band * 27], &digits, band < 2 ? 32 : 27);
  }
}

/// The node's cells, for handing it to the solo engine.
inline Marks marks_of(Node& node) {
  const auto holds = [&](int way, int box, int line, int digit) {
    const int plane = plane_of(way, box, line, digit);
    return (bytes_of(node)[plane / 8] >> (plane % 8) & 1) != 0;
  };
  Marks marks{};
  for (int cell = 0; cell < int{cell_count}; ++cell) {
    const int box = cell / 27 * 3 + cell % 9 / 3;
    for (int digit = 0; digit < 9; ++digit) {
      if (holds(minirows, box, cell / 9 % 3, digit) && holds(minicolumns, box, cell % 3, digit)) {
        marks[cell] |= only(digit + 1);
      }
    }
  }
  return marks;
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
