#pragma once

// The lane engine's nodes for a clue in doubt. Clues are the solution's own triads, with all three
// opened wherever a box has no clue of a digit. So a node takes a few instructions to make.

#include "sudoku/kernel/lanes/planes.h"
#include "sudoku/kernel/thinning/trial.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning {

class Roots {
 public:
  void begin(const Grid& solution) {
    std::array<std::array<DigitSet, 27>, 2> triads{};
    PUZZLESMITH_UNROLL
    for (int box = 0; box < 9; ++box) {
      PUZZLESMITH_UNROLL
      for (int place = 0; place < 9; ++place) {
        const DigitSet digit =
            only(solution[box / 3 * 27 + box % 3 * 3 + place / 3 * 9 + place % 3]);
        triads[minirows][box * 3 + place / 3] |= digit;
        triads[minicolumns][box * 3 + place % 3] |= digit;
      }
    }
    solved_ = {half_of(triads[minirows]), half_of(triads[minicolumns])};
  }

  /// Triads cannot ban a digit from one cell. Either it leaves the cell's minirow, or it stays
  /// there and leaves the minicolumn. One node will do if the clues keep it out of the rest of
  /// either triad. Returns whether `second` is needed.
  PUZZLESMITH_INLINE bool make(const Trial& trial, lanes::Node& first, lanes::Node& second) const {
    const Place& place = places[trial.cell()];
    const int digit = trial.digit();
    const Half open = trial.clues().open_triads();
    const Half site = site_of(place.houses[2] - first_box, digit);
    const Half rows = solved_[minirows] | open;
    const Half columns = solved_[minicolumns] | open;
    const Half row = solved_[minirows] & site;
    const Half column = solved_[minicolumns] & site;
    const unsigned cells = trial.clues().cells_in_box(place, digit);
    const bool in_row = (cells & place.mates[minirows]) != 0;
    const bool in_column = (cells & place.mates[minicolumns]) != 0;
    const auto by_column = as<Half>(all_ones_if(!in_column));
    const Halves leaves{rows ^ (row & ~by_column), columns ^ (column & by_column)};
    const Halves stays{rows ^ site ^ row, columns ^ column};
    first = load<lanes::Node>(&leaves);
    second = load<lanes::Node>(&stays);
    return both(in_row, in_column);
  }

 private:
  Halves solved_;
};

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning
