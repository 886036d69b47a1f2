#pragma once

#include <span>
#include <vector>

#include "sudoku/logic/board/geometry.h"

namespace puzzlesmith::sudoku::logic {

/// A puzzle part of the way through: the options that each item has left. An item that is settled
/// has none.
class Board {
 public:
  /// The geometry must outlive it, and no two clues may clash.
  Board(const Geometry& geometry, std::span<const Digit> clues);

  [[nodiscard]] const Geometry& geometry() const { return *geometry_; }
  [[nodiscard]] Mask operator[](int item) const { return masks_[item]; }
  [[nodiscard]] std::span<const Mask> masks() const { return masks_; }
  [[nodiscard]] Mask digits(int cell) const { return masks_[geometry_->cell_item(cell)]; }
  [[nodiscard]] Mask places(int house, int digit) const {
    return masks_[geometry_->item(house, digit)];
  }
  [[nodiscard]] bool holds(int cell, int digit) const { return (digits(cell) & bit(digit)) != 0; }

  /// From 1, or 0 if the cell is open.
  [[nodiscard]] Digit placed(int cell) const { return placed_[cell]; }
  [[nodiscard]] int unsolved() const { return unsolved_; }
  /// The digits that a house still lacks.
  [[nodiscard]] Mask missing(int house) const { return missing_[house]; }
  [[nodiscard]] int unsolved_in(int house) const { return size_of(missing_[house]); }
  /// The items that have one option.
  [[nodiscard]] ConstRow singles() const { return singles_; }

  /// Does nothing if it has gone already.
  void remove(int candidate);
  /// The same, for one that the puzzle itself forbids.
  void forbid(int candidate) {
    remove(candidate);
    has_pencil_marks_ = true;
  }
  [[nodiscard]] bool has_pencil_marks() const { return has_pencil_marks_; }
  void place(int candidate);

  /// Takes a candidate out for the sake of an argument, or puts it back. Only the masks change.
  void toggle(int candidate) {
    const int cell = geometry_->cell_of(candidate);
    const int digit = geometry_->digit_of(candidate);
    Mask* const masks = masks_.data();
    masks[geometry_->cell_item(cell)] ^= bit(digit);
    for (const Seat& seat : geometry_->seats(cell)) {
      masks[seat.first_item + digit] ^= seat.place;
    }
  }

 private:
  void take(int item, Mask place) {
    const Mask before = masks_[item];
    masks_[item] = before & ~place;
    singles_[item >> 6] ^= static_cast<Mask>(is_one(before) != is_one(masks_[item])) << (item & 63);
  }

  const Geometry* geometry_;
  std::vector<Digit> placed_;
  std::vector<Mask> masks_;
  std::vector<Mask> singles_;
  std::vector<Mask> missing_;
  int unsolved_ = 0;
  bool has_pencil_marks_ = false;
};

}  // namespace puzzlesmith::sudoku::logic
