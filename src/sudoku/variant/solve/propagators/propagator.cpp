#include "variant/solve/propagators/propagator.h"

#include "variant/solve/propagators/lanes.h"

namespace puzzlesmith::variant {
namespace {

/// The cells have usually lost the digit already, which is quicker to see for all at once.
bool remove_from(const CellSet& cells, Digits digit, Board& board) {
  bool is_possible = true;
  for (int word = 0; word * 64 < board.cell_count; ++word) {
    std::uint64_t lacking = 0;
    for (int part = 0; part < 64 && (word * 64) + part < board.cell_count; part += 2 * lane_count) {
      const Digits* const first = &board.cells[(word * 64) + part];
      const Lanes low = where_empty(load_lanes(first) & digit);
      const Lanes high = where_empty(load_lanes(first + lane_count) & digit);
      lacking |= std::uint64_t{bits_of_tests(low, high)} << part;
    }
    for (auto left = cells.words[word] & ~lacking; left != 0; left &= left - 1) {
      is_possible &= board.keep((word * 64) + std::countr_zero(left), ~digit);
    }
  }
  return is_possible;
}

}  // namespace

bool Board::require(std::span<const Cell> group, unsigned digits) {
  static constexpr CellSet everywhere{{~0ULL, ~0ULL, ~0ULL, ~0ULL}};
  bool is_possible = true;
  for (const int digit : EachDigit{digits}) {
    const Digits sought = only(digit);
    CellSet witnesses = everywhere;
    int places = 0;
    Cell place = 0;
    for (const Cell cell : group) {
      const bool has_it = (cells[cell] & sought) != 0;
      witnesses = witnesses & *(has_it ? &sight[cell] : &everywhere);
      place |= has_it ? cell : 0;
      places += has_it ? 1 : 0;
    }
    if (places == 0) return false;
    if (places == 1) {
      cells[place] = sought;
    } else if (!witnesses.empty()) {
      is_possible &= remove_from(witnesses, sought, *this);
    }
  }
  return is_possible;
}

}  // namespace puzzlesmith::variant
