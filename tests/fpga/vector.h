#pragma once

// The test vector of FPT'09, and frames built with no help from the product.

#include <string_view>

#include "fpga/frames.h"

namespace puzzlesmith::testing {

inline constexpr std::string_view vector_clues =
    "014520009300090451508000067000003700006205100003400000430000602827040005100052840";
inline constexpr std::string_view vector_solution =
    "614527389372698451598134267251863794946275138783419526435981672827346915169752843";

inline fpga::Grid grid_from(std::string_view digits) {
  fpga::Grid grid;
  for (const char digit : digits) {
    grid.cells.push_back(digit == '.' ? 0 : digit - '0');
  }
  return grid;
}

inline fpga::Bytes operator+(fpga::Bytes left, const fpga::Bytes& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

inline fpga::Bytes framed(const fpga::Bytes& body) {
  return fpga::Bytes{0xA5, 0x3C, 0x5A} + body;
}

/// The CRC as long division, a bit at a time.
inline fpga::Bytes with_crc(const fpga::Bytes& body) {
  unsigned rest = 0xFFFF;
  for (std::size_t bit = 0; bit < 8 * body.size(); ++bit) {
    const unsigned top = (rest >> 15 ^ body[bit / 8] >> (7 - bit % 8)) & 1;
    rest = (rest << 1 & 0xFFFF) ^ (top * 0x1021);
  }
  return framed(body) +
         fpga::Bytes{static_cast<std::uint8_t>(rest >> 8), static_cast<std::uint8_t>(rest)};
}

/// Of a 9x9 board at 50 MHz, after 258 cycles and 3 guesses.
inline fpga::Bytes report_frame(fpga::Reason reason, fpga::Tag tag,
                                fpga::State state = fpga::State::finished) {
  const auto why = static_cast<std::uint8_t>(reason);
  const auto doing = static_cast<std::uint8_t>(state);
  return with_crc(fpga::Bytes{0x52, why, tag, doing, 0, 3, 1, 3, 3, 0x02, 0xFA, 0xF0, 0x80} +
                  fpga::Bytes{0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0, 3});
}

inline fpga::Bytes grid_frame(fpga::Tag tag, std::uint8_t which, std::string_view digits) {
  return with_crc(fpga::Bytes{0x47, tag, which, 9} + grid_from(digits).cells);
}

inline fpga::Bytes vector_reply() {
  return framed({0xC3, 0x1D, 9}) + grid_from(vector_solution).cells;
}

}  // namespace puzzlesmith::testing
