#include "sudoku/logic/board/board.h"

#include <algorithm>

namespace puzzlesmith::sudoku::logic {

Board::Board(const Geometry& geometry, std::span<const Digit> clues)
    : geometry_(&geometry),
      placed_(clues.begin(), clues.end()),
      masks_(geometry.item_bound()),
      singles_(geometry.item_bound() / 64 + 1),
      missing_(geometry.houses(), geometry.all_digits()) {
  std::vector<int> open(geometry.cells());
  for (int cell = 0; cell < geometry.cells(); ++cell) {
    open[unsolved_] = cell;
    unsolved_ += clues[cell] == 0 ? 1 : 0;
    const Mask given = static_cast<Mask>(clues[cell] != 0) << ((clues[cell] - 1) & 63);
    for (const Seat& seat : geometry.seats(cell)) {
      missing_[geometry.house_of(seat.first_item)] &= ~given;
    }
  }
  for (const int cell : std::span(open).first(unsolved_)) {
    const std::span<const Seat> seats = geometry.seats(cell);
    Mask digits = geometry.all_digits();
    for (const Seat& seat : seats) {
      digits &= missing_[geometry.house_of(seat.first_item)];
    }
    masks_[geometry.cell_item(cell)] = digits;
    for (const int digit : Each{digits}) {
      for (const Seat& seat : seats) {
        masks_[seat.first_item + digit] |= seat.place;
      }
    }
  }
  for (std::size_t first = 0; first < masks_.size(); first += 64) {
    Mask singles = 0;
    for (std::size_t item = std::min(first + 64, masks_.size()); item-- > first;) {
      singles = singles * 2 + (is_one(masks_[item]) ? 1 : 0);
    }
    singles_[first / 64] = singles;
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
    missing_[house] &= ~bit(digit);
  }
  placed_[cell] = digit + 1;
  --unsolved_;
}

}  // namespace puzzlesmith::sudoku::logic
