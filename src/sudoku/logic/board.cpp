#include "sudoku/logic/board.h"

namespace puzzlesmith::sudoku::logic {

Board::Board(const Geometry& geometry, std::span<const Digit> clues)
    : geometry_(&geometry),
      placed_(clues.begin(), clues.end()),
      masks_(geometry.item_bound()),
      singles_(geometry.item_bound() / 64 + 1),
      unsolved_in_(geometry.houses()) {
  std::vector<Mask> given(geometry.houses());
  for (int cell = 0; cell < geometry.cells(); ++cell) {
    if (clues[cell] == 0) continue;
    for (const Seat& seat : geometry.seats(cell)) {
      given[geometry.house_of(seat.first_item)] |= bit(clues[cell] - 1);
    }
  }
  for (int cell = 0; cell < geometry.cells(); ++cell) {
    if (clues[cell] != 0) continue;
    ++unsolved_;
    Mask open = geometry.all_digits();
    for (const Seat& seat : geometry.seats(cell)) {
      open &= ~given[geometry.house_of(seat.first_item)];
      ++unsolved_in_[geometry.house_of(seat.first_item)];
    }
    for (const int digit : Each{open}) {
      toggle(geometry.candidate(cell, digit));
    }
  }
  for (int item = 0; item < geometry.item_bound(); ++item) {
    singles_[item >> 6] |= static_cast<Mask>(is_one(masks_[item])) << (item & 63);
  }
}

void Board::remove(int candidate) {
  const int cell = geometry_->cell_of(candidate);
  const int digit = geometry_->digit_of(candidate);
  take(geometry_->cell_item(cell), bit(digit));
  for (const Seat& seat : geometry_->seats(cell)) {
    take(seat.first_item + digit, seat.place);
  }
}

void Board::place(int candidate) {
  const Geometry& geometry = *geometry_;
  const int cell = geometry.cell_of(candidate);
  const int digit = geometry.digit_of(candidate);
  for (const int each : Each{digits(cell)}) {
    remove(geometry.candidate(cell, each));
  }
  for (const Seat& seat : geometry.seats(cell)) {
    const int house = geometry.house_of(seat.first_item);
    for (const int place : Each{places(house, digit)}) {
      remove(geometry.candidate(geometry.cell_at(house, place), digit));
    }
    --unsolved_in_[house];
  }
  placed_[cell] = digit + 1;
  --unsolved_;
}

}  // namespace puzzlesmith::sudoku::logic
