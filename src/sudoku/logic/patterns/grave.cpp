// Where every open cell has two digits and every digit two places in each house, solutions come in
// pairs. So of the few candidates that keep a unique puzzle from that state, one is true.

#include <map>

#include "sudoku/logic/patterns/patterns.h"
#include "sudoku/logic/patterns/tuples.h"

namespace puzzlesmith::sudoku::logic {
namespace {

constexpr int largest_naked_set = 6;

/// Each cell's extra digits. Empty if the board is not a grave without them.
std::map<int, Mask> extras_of(const Board& board) {
  const Geometry& geometry = board.geometry();
  std::map<int, Mask> extras;
  for (int item = 0; item < geometry.cell_item(0); ++item) {
    if (board[item] == 0 || is_two(board[item])) continue;
    int suspects = 0;
    int suspect = none;
    for (const int place : Each{board[item]}) {
      const int cell = geometry.cell_at(geometry.house_of(item), place);
      if (is_two(board.digits(cell))) continue;
      ++suspects;
      suspect = cell;
    }
    if (suspects == 0) return {};
    if (suspects == 1) extras[suspect] |= bit(geometry.digit_of(item));
  }
  if (extras.empty()) return {};
  Board grave = board;
  for (const auto& [cell, digits] : extras) {
    for (const int digit : Each{digits}) {
      grave.toggle(geometry.candidate(cell, digit));
    }
  }
  for (int item = 0; item < geometry.item_bound(); ++item) {
    if (board[item] != 0 && !is_two(grave[item])) return {};
  }
  return extras;
}

class Grave {
 public:
  Grave(Hunt& hunt, std::map<int, Mask> extras) : hunt_(hunt), extras_(std::move(extras)) {
    for (const auto& [cell, digits] : extras_) {
      cells_.push_back(cell);
      digits_ |= digits;
    }
  }

  bool offer_all() {
    if (cells_.size() == 1) {
      begin(0);
      hunt_.remove(cells_[0], ~digits_);
      return offer([](const Names& /*names*/) { return ""; });
    }
    if (is_one(digits_)) {
      begin(1);
      hunt_.remove_from_peers(cells_, lowest(digits_));
      if (offer([](const Names& /*names*/) { return ""; })) return true;
    }
    if (cells_.size() == 2 && offer_locked()) return true;
    return has_several(digits_) &&
           std::ranges::any_of(hunt_.geometry.seats(cells_[0]), [&](const Seat& seat) {
             return offer_naked_sets(hunt_.geometry.house_of(seat.first_item));
           });
  }

 private:
  void begin(int surcharge) {
    hunt_.begin(Technique::bivalue_universal_grave);
    hunt_.found.rating += surcharge;
    for (const auto& [cell, digits] : extras_) {
      hunt_.show(cell, digits);
    }
  }

  template <class Ending>
  bool offer(const Ending& ending) {
    return hunt_.offer([&](const Names& names) {
      std::vector<std::string> escapes;
      escapes.reserve(extras_.size());
      for (const auto& [cell, digits] : extras_) {
        escapes.push_back(words(names.cell(cell), " is ", names.digits(digits, "or")));
      }
      return words("unless ", listed(escapes, "or"),
                   ", every open cell has two digits, each with two places in each house, and "
                   "solutions come in pairs",
                   ending(names));
    });
  }

  /// The places of the cells in a house, or none unless it has them all.
  [[nodiscard]] Mask places_in(int house) const {
    const Geometry& geometry = hunt_.geometry;
    Mask places = 0;
    for (const int cell : cells_) {
      places |= geometry.place_of(geometry.candidate(cell, 0), geometry.item(house, 0));
    }
    return size_of(places) == std::ssize(cells_) ? places : 0;
  }

  bool offer_locked() {
    const Mask common = hunt_.board.digits(cells_[0]) & hunt_.board.digits(cells_[1]) & ~digits_;
    if (!is_one(common) || !hunt_.geometry.sees(cells_[0], cells_[1])) return false;
    begin(1);
    for (const auto& [cell, digits] : extras_) {
      hunt_.remove(cell, ~(digits | common));
    }
    return offer([&](const Names& names) {
      return words("; the other of the two must be ", names.digits(common));
    });
  }

  /// The cells act as one that holds the extra digits.
  bool offer_naked_sets(int house) {
    const Geometry& geometry = hunt_.geometry;
    const Mask own = places_in(house);
    Masks masks;
    const auto digits_at = [&](int at) { return hunt_.board.digits(geometry.cell_at(house, at)); };
    const Mask eligible = gather(masks, geometry.digits(), 2, digits_at) & ~own;
    for (int size = 2; own != 0 && size <= largest_naked_set; ++size) {
      const auto show = [&](Mask places, Mask digits) {
        if (size_of(digits) != size || (digits_ & ~digits) != 0) return false;
        begin(size);
        for (const int place : Each{eligible & ~places}) {
          hunt_.remove(geometry.cell_at(house, place), digits);
        }
        for (const int place : Each{places}) {
          hunt_.rest_on(geometry.cell_item(geometry.cell_at(house, place)));
        }
        return offer([&](const Names& names) {
          return words("; that cell and ", names.places(house, places), " must take ",
                       names.digits(digits), " for ", names.house(house));
        });
      };
      if (for_each_tuple(masks, eligible, size - 1, size, show)) return true;
    }
    return false;
  }

  Hunt& hunt_;
  std::map<int, Mask> extras_;
  std::vector<int> cells_;
  Mask digits_ = 0;
};

}  // namespace

bool find_graves(Hunt& hunt) {
  // Most boards are far from it, which is quick to see.
  int surplus = 0;
  for (int cell = 0; cell < hunt.geometry.cells(); ++cell) {
    surplus += has_several(without_lowest(hunt.board.digits(cell))) ? 1 : 0;
  }
  if (surplus > hunt.geometry.digits()) return false;
  std::map<int, Mask> extras = extras_of(hunt.board);
  return !extras.empty() && Grave(hunt, std::move(extras)).offer_all();
}

}  // namespace puzzlesmith::sudoku::logic
