// A loop of cells that meets each house twice or not at all cannot be filled with just two digits,
// since swapping them would give a second solution. So one of its extra digits is true.

#include <utility>

#include "sudoku/logic/patterns/patterns.h"
#include "sudoku/logic/patterns/tuples.h"

namespace puzzlesmith::sudoku::logic {
namespace {

/// A 9x9 grid has none longer, and on a giant the search for them would not end.
constexpr std::size_t longest_loop = 18;
constexpr int largest_set = 4;

/// What a loop allows. The types are numbered as players number them.
class Deductions {
 public:
  Deductions(Hunt& hunt, const std::vector<int>& loop, Mask pair, int& type)
      : hunt_(hunt), board_(hunt.board), loop_(loop), pair_(pair), type_(type) {
    for (const int cell : loop) {
      if ((board_.digits(cell) & ~pair) != 0) roof_.push_back(cell);
      extras_ |= board_.digits(cell) & ~pair;
    }
  }

  void offer_all() {
    if (roof_.size() == 1) {
      begin(1);
      hunt_.remove(roof_[0], pair_);
      offer([&](const Names& names) { return names.cell(roof_[0]) + " must take another digit"; });
    } else if (is_one(extras_)) {
      begin(2);
      hunt_.remove_from_peers(roof_, lowest(extras_));
      offer([&](const Names& names) { return extra_words(names); });
    }
    if (roof_.size() != 2) return;
    const Geometry& geometry = hunt_.geometry;
    for (const Seat& seat : geometry.seats(roof_[0])) {
      const Mask other = geometry.place_of(geometry.candidate(roof_[1], 0), seat.first_item);
      if (other == 0) continue;
      const int house = geometry.house_of(seat.first_item);
      for (int size = size_of(extras_); has_several(extras_) && size <= largest_set; ++size) {
        offer_naked_sets(house, seat.place | other, size);
        offer_hidden_sets(house, seat.place | other, size);
      }
      offer_locked(house, seat.place | other);
    }
  }

 private:
  void begin(int type, int surcharge = 0) {
    constexpr std::array<int, 4> by_length{45, 46, 47, 50};
    type_ = type;
    hunt_.begin(loop_.size() == 4 ? Technique::unique_rectangle : Technique::unique_loop);
    hunt_.found.rating = by_length[std::min<std::size_t>(loop_.size() / 2 - 2, 3)] + surcharge;
  }

  template <class Ending>
  void offer(const Ending& ending) {
    if (hunt_.found.removed.empty()) return;
    std::ranges::for_each(loop_, [&](int cell) { hunt_.show(cell); });
    static_cast<void>(hunt_.offer([&](const Names& names) {
      return words("with only ", names.digits(pair_), " in ", names.cells(loop_),
                   " there would be two solutions; ", ending(names));
    }));
  }

  [[nodiscard]] std::string extra_words(const Names& names) const {
    return words(names.cells(roof_, "or"), " must be ", names.digits(extras_, "or"));
  }

  /// The two roof cells act as one that holds the extra digits.
  void offer_naked_sets(int house, Mask roof, int size) {
    const Geometry& geometry = hunt_.geometry;
    if (2 * size > board_.unsolved_in(house) && !hunt_.is_thorough) return;
    Masks masks;
    const auto digits_at = [&](int place) { return board_.digits(geometry.cell_at(house, place)); };
    const Mask eligible = gather(masks, geometry.digits(), size, digits_at) & ~roof;
    const auto show = [&](Mask places, Mask digits) {
      const Mask in_both = board_.digits(roof_[0]) & board_.digits(roof_[1]) & extras_;
      if (size_of(digits | extras_) != size || size_of(digits | in_both) != size) return false;
      begin(3, size - 1);
      for (const int place : Each{geometry.all_digits() & ~places & ~roof}) {
        hunt_.remove(geometry.cell_at(house, place), digits | extras_);
      }
      for (const int place : Each{places}) {
        hunt_.rest_on(geometry.cell_item(geometry.cell_at(house, place)));
      }
      offer([&](const Names& names) {
        return words(extra_words(names), ", and with ", names.places(house, places), " takes ",
                     names.digits(digits | extras_), " for ", names.house(house));
      });
      return false;
    };
    for_each_tuple(masks, eligible, size - 1, size, show);
  }

  /// The two roof cells are only one place for the loop's digits.
  void offer_hidden_sets(int house, Mask roof, int size) {
    const Geometry& geometry = hunt_.geometry;
    if (2 * size >= board_.unsolved_in(house) || (pair_ & ~board_.missing(house)) != 0) return;
    Masks masks;
    const auto places_of = [&](int digit) { return board_.places(house, digit); };
    const Mask eligible = gather(masks, geometry.digits(), size, places_of) & ~pair_ & ~extras_;
    Mask needed = 0;
    for (const int digit : Each{pair_}) {
      needed |= masks[digit] & ~roof;
    }
    const auto show = [&](Mask digits, Mask places) {
      if (size_of(places) != size - 1) return false;
      begin(3, size - 2);
      for (const int place : Each{places}) {
        hunt_.remove(geometry.cell_at(house, place), ~(digits | pair_));
      }
      for (const int digit : Each{digits | pair_}) {
        hunt_.rest_on(geometry.item(house, digit));
      }
      offer([&](const Names& names) {
        return words("in ", names.house(house), ", ", names.digits(digits | pair_),
                     " can take only one of ", names.cells(roof_), ", and must fill ",
                     names.places(house, places));
      });
      return false;
    };
    for_each_tuple(masks, eligible, size - 2, size - 1, show, 0, needed);
  }

  void offer_locked(int house, Mask roof) {
    for (const int digit : Each{pair_}) {
      const Mask places = board_.places(house, digit);
      if (places == 0 || (places & ~roof) != 0) continue;
      begin(4);
      hunt_.remove(roof_[0], pair_ & ~bit(digit));
      hunt_.remove(roof_[1], pair_ & ~bit(digit));
      hunt_.rest_on(hunt_.geometry.item(house, digit));
      offer([&](const Names& names) {
        return words("in ", names.house(house), ", ", names.digit(digit), " must be in ",
                     names.cells(roof_, "or"));
      });
      return;
    }
  }

  Hunt& hunt_;
  const Board& board_;
  const std::vector<int>& loop_;
  Mask pair_;
  int& type_;
  /// The loop's cells that have extra digits.
  std::vector<int> roof_;
  Mask extras_ = 0;
};

class LoopSearch {
 public:
  /// A `loose` search takes only rectangles, but their cells need just one of the two digits.
  LoopSearch(Hunt& hunt, int& type, bool loose)
      : hunt_(hunt),
        geometry_(hunt.geometry),
        type_(type),
        is_loose_(loose),
        visits_(geometry_.houses()) {}

  /// The loops in which this is the first cell of just two digits.
  void start_at(int cell) {
    pair_ = hunt_.board.digits(cell);
    if (is_two(pair_) && may_join(cell)) extend(cell, 0, 0);
  }

 private:
  /// A house may have one cell from the odd steps of the loop, and one from the even.
  [[nodiscard]] int parity() const { return 1 << loop_.size() % 2; }

  void flip(int cell) {
    for (const Seat& seat : geometry_.seats(cell)) {
      int& visits = visits_[geometry_.house_of(seat.first_item)];
      visits ^= parity();
      unmatched_ += visits == 0 || visits == 3 ? -1 : 1;
    }
  }

  [[nodiscard]] Mask places_for_pair(int house) const {
    const Mask first = hunt_.board.places(house, lowest(pair_));
    const Mask second = hunt_.board.places(house, lowest(without_lowest(pair_)));
    return is_loose_ ? first | second : first & second;
  }

  /// Each of its houses must have room for it, and another cell to match it.
  [[nodiscard]] bool may_join(int cell) const {
    return std::ranges::all_of(geometry_.seats(cell), [&](const Seat& seat) {
      const int house = geometry_.house_of(seat.first_item);
      return (visits_[house] & parity()) == 0 && has_several(places_for_pair(house));
    });
  }

  void extend(int cell, int roof_size, Mask extras) {
    const Mask own = hunt_.board.digits(cell) & ~pair_;
    roof_size += own != 0 ? 1 : 0;
    extras |= own;
    if (roof_size > 2 && has_several(extras)) return;
    flip(cell);
    loop_.push_back(cell);
    if (unmatched_ == 0 && loop_.size() >= 4) Deductions(hunt_, loop_, pair_, type_).offer_all();
    for (const Seat& seat : geometry_.seats(cell)) {
      const int house = geometry_.house_of(seat.first_item);
      if (visits_[house] == 3 || loop_.size() == (is_loose_ ? 4 : longest_loop)) continue;
      for (const int place : Each{places_for_pair(house) & ~seat.place}) {
        const int next = geometry_.cell_at(house, place);
        const bool is_earlier_start = next < loop_[0] && hunt_.board.digits(next) == pair_;
        if (!is_earlier_start && may_join(next)) extend(next, roof_size, extras);
      }
    }
    loop_.pop_back();
    flip(cell);
  }

  Hunt& hunt_;
  const Geometry& geometry_;
  int& type_;
  bool is_loose_;
  Mask pair_ = 0;
  std::vector<int> loop_;
  std::vector<int> visits_;
  /// The houses that the loop has met once.
  int unmatched_ = 0;
};

bool find_loops(Hunt& hunt, bool loose) {
  std::vector<std::pair<int, Finding>> all;
  int type = 0;
  const Hunt::Taker keep = [&](const Finding& finding) {
    all.emplace_back(finding.rating * 10 + type, finding);
    return false;
  };
  Hunt gathering = hunt.diverted(keep);
  LoopSearch search(gathering, type, loose);
  for (int cell = 0; cell < hunt.geometry.cells(); ++cell) {
    search.start_at(cell);
  }
  std::ranges::stable_sort(all, {}, &std::pair<int, Finding>::first);
  return std::ranges::any_of(all, [&](const auto& entry) { return hunt.pass_on(entry.second); });
}

}  // namespace

bool find_unique_loops(Hunt& hunt) {
  return find_loops(hunt, false);
}

bool find_worn_rectangles(Hunt& hunt) {
  // The swap would bring back a candidate that a step has removed, but not one that a mark forbids.
  return !hunt.board.has_pencil_marks() && find_loops(hunt, true);
}

}  // namespace puzzlesmith::sudoku::logic
