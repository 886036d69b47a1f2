#include "variant/solve/propagators/propagator.h"

namespace puzzlesmith::variant {

bool Board::require(std::span<const Cell> group, unsigned digits) {
  bool is_possible = true;
  for (const int digit : EachDigit{digits}) {
    CellSet witnesses{{~0ULL, ~0ULL, ~0ULL, ~0ULL}};
    int places = 0;
    Cell place = 0;
    for (const Cell cell : group) {
      if ((cells[cell] & only(digit)) == 0) continue;
      witnesses = witnesses & sight[cell];
      place = cell;
      ++places;
    }
    if (places == 0) return false;
    if (places == 1) {
      cells[place] = only(digit);
    } else {
      witnesses.for_each([&](Cell cell) { is_possible &= keep(cell, ~only(digit)); });
    }
  }
  return is_possible;
}

}  // namespace puzzlesmith::variant
