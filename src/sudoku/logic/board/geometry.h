#pragma once

// A layout as the techniques see it. An item is a thing that must be placed exactly once: a digit
// in a house, or some digit in a cell. Its options are candidates, and it keeps them as a mask, of
// places in the house or of digits. Digits count from 0.
//
// Everything is numbered in the order in which Sudoku Explainer looks at it, because which of two
// equal steps is taken can change a rating.

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "puzzlesmith/sudoku/layout.h"
#include "search/cover/problem.h"
#include "sudoku/logic/board/bits.h"

namespace puzzlesmith::sudoku::logic {

inline constexpr int none = -1;

enum class Kind { box, column, row, diagonal };

struct House {
  Kind kind;
  /// The first grid that has it, and its number among that grid's houses of its kind.
  int grid;
  int number;
};

/// A house of a variant. One that is no region, row or column counts as a diagonal.
struct Area {
  Kind kind;
  std::vector<int> cells;
  std::string name;
};

/// A cell's place in one of its houses.
struct Seat {
  /// The house's item for the first digit.
  int first_item;
  Mask place;
};

/// Two houses that share several cells.
struct Crossing {
  int house;
  int other;
  /// The shared cells, as places in each.
  Mask inside;
  Mask inside_other;
  /// The number of the same crossing, the other way round.
  int reverse = 0;
};

class Geometry {
 public:
  /// Throws std::invalid_argument for more than 64 digits or 8,192 cells.
  explicit Geometry(canvas::Layout layout);
  /// One square grid, whose houses come in the order of their kinds, and are all different. It has
  /// no layout, and may have further rules.
  Geometry(int digits, std::vector<Area> areas);

  [[nodiscard]] bool has_layout() const { return layout_.has_value(); }
  [[nodiscard]] const canvas::Layout& layout() const { return *layout_; }
  /// Only where there is no layout.
  [[nodiscard]] const Area& area(int house) const { return areas_[house]; }
  [[nodiscard]] Cell position(int cell) const {
    return layout_ ? layout_->cells()[cell] : Cell{cell / digits_, cell % digits_};
  }
  [[nodiscard]] int digits() const { return digits_; }
  [[nodiscard]] int cells() const { return cells_; }
  [[nodiscard]] int houses() const { return static_cast<int>(houses_.size()); }
  [[nodiscard]] int grids() const { return static_cast<int>(lines_.size()); }
  [[nodiscard]] Mask all_digits() const { return ~Mask{0} >> (64 - digits_); }

  // Not every number below these bounds is used.
  [[nodiscard]] int candidate_bound() const { return cells_ << shift_; }
  [[nodiscard]] int item_bound() const { return first_cell_item_ + cells_; }

  [[nodiscard]] int candidate(int cell, int digit) const { return cell << shift_ | digit; }
  [[nodiscard]] int cell_of(int candidate) const { return candidate >> shift_; }
  /// Of a candidate, or of a house's item.
  [[nodiscard]] int digit_of(int number) const { return number & ((1 << shift_) - 1); }

  [[nodiscard]] int item(int house, int digit) const { return house << shift_ | digit; }
  [[nodiscard]] int cell_item(int cell) const { return first_cell_item_ + cell; }
  [[nodiscard]] bool is_cell_item(int item) const { return item >= first_cell_item_; }
  [[nodiscard]] int cell_of_item(int item) const { return item - first_cell_item_; }
  [[nodiscard]] int house_of(int item) const { return item >> shift_; }
  [[nodiscard]] int option(int item, int place) const {
    return is_cell_item(item) ? candidate(cell_of_item(item), place)
                              : members_[item - digit_of(item) + place] + digit_of(item);
  }
  /// A candidate's bit in an item's mask, or 0 if it is no option of that item.
  [[nodiscard]] Mask place_of(int candidate, int item) const;

  [[nodiscard]] const House& house(int house) const { return houses_[house]; }
  [[nodiscard]] int cell_at(int house, int place) const {
    return cell_of(members_[item(house, place)]);
  }
  /// In boxes, then rows, columns and diagonals.
  [[nodiscard]] std::span<const Seat> seats(int cell) const {
    return {seats_.data() + first_seat_[cell], seats_.data() + first_seat_[cell + 1]};
  }
  /// The candidate for the first digit, at a place in a seat's house.
  [[nodiscard]] int first_candidate(const Seat& seat, int place) const {
    return members_[seat.first_item + place];
  }
  /// A grid's columns or rows, in order.
  [[nodiscard]] std::span<const int> lines(int grid, Kind kind) const {
    return lines_[grid][kind == Kind::row ? 1 : 0];
  }

  /// The other cells of its houses.
  [[nodiscard]] std::span<const int> peers(int cell) const { return peers_[cell]; }
  [[nodiscard]] ConstRow peer_set(int cell) const { return peer_sets_[cell]; }
  [[nodiscard]] bool sees(int cell, int other) const { return has(peer_sets_[cell], other); }
  /// The first house of a kind that has both cells, or `none`.
  [[nodiscard]] int shared_house(int cell, int other, Kind kind) const;

  /// Those of boxes first. Each pair of houses comes twice, once either way round.
  [[nodiscard]] const std::vector<Crossing>& crossings() const { return crossings_; }
  /// The items of the cells of a crossing's house that are not shared.
  [[nodiscard]] std::span<const int> outside(int crossing) const { return outside_[crossing]; }
  /// The numbers of a house's crossings that hold one of its places.
  [[nodiscard]] std::span<const int> crossings_at(int house, int place) const {
    return crossings_at_[item(house, place)];
  }

 private:
  void find_houses();
  void find_peers();
  void find_crossings();

  std::optional<canvas::Layout> layout_;
  std::vector<Area> areas_;
  int digits_;
  int cells_;
  int shift_;
  int first_cell_item_ = 0;
  std::vector<House> houses_;
  /// For each place in each house, its candidate for the first digit.
  std::vector<int> members_;
  std::vector<Seat> seats_;
  std::vector<int> first_seat_;
  std::vector<std::array<std::vector<int>, 2>> lines_;
  search::Lists peers_;
  Rows peer_sets_;
  std::vector<Crossing> crossings_;
  search::Lists outside_;
  search::Lists crossings_at_;
};

/// Each thread remembers the last one, since the puzzles of a file seldom differ in layout.
[[nodiscard]] std::shared_ptr<const Geometry> geometry_of(const canvas::Layout& layout);

}  // namespace puzzlesmith::sudoku::logic
