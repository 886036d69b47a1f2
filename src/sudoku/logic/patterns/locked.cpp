// A digit whose places in one house all lie in another has no other place in that one.

#include <utility>

#include "sudoku/logic/patterns/patterns.h"

namespace puzzlesmith::sudoku::logic {
namespace {

/// The number of a crossing, and a digit.
using Lock = std::pair<int, int>;

/// Those that rule something out.
std::vector<Lock> locks_of(const Board& board) {
  const Geometry& geometry = board.geometry();
  const std::vector<Crossing>& crossings = geometry.crossings();
  std::vector<Lock> locks;
  for (int number = 0; number < std::ssize(crossings); ++number) {
    const Crossing& crossing = crossings[number];
    if (crossing.reverse < number) continue;
    const std::span<const int> own = geometry.outside(number);
    const std::span<const int> others = geometry.outside(crossing.reverse);
    Mask in_own = 0;
    Mask in_other = 0;
    for (std::size_t index = 0; index < own.size(); ++index) {
      in_own |= board[own[index]];
      in_other |= board[others[index]];
    }
    const Mask open = board.missing(crossing.house) & board.missing(crossing.other);
    for (const int digit : Each{(in_own ^ in_other) & open}) {
      const int locked = (in_own & bit(digit)) == 0 ? number : crossing.reverse;
      if (has_several(board.places(crossings[locked].house, digit)))
        locks.emplace_back(locked, digit);
    }
  }
  std::ranges::sort(locks);
  return locks;
}

std::string lock_words(const Names& names, const Crossing& crossing, int digit) {
  return words("in ", names.house(crossing.house), ", ", names.digit(digit), " must lie in ",
               names.house(crossing.other));
}

/// The one place that a lock leaves for its digit in a house, or `none`.
int place_left(const Board& board, const Crossing& lock, int house, int digit) {
  const Geometry& geometry = board.geometry();
  Mask left = board.places(house, digit);
  if (!has_several(left)) return none;
  for (const int place : Each{board.places(lock.other, digit) & ~lock.inside_other}) {
    const int victim = geometry.option(geometry.item(lock.other, digit), place);
    left &= ~geometry.place_of(victim, geometry.item(house, digit));
  }
  return is_one(left) ? lowest(left) : none;
}

/// The houses, of the same kind as the lock's own, that it takes places from.
std::vector<int> houses_hit(const Board& board, const Crossing& lock, int digit) {
  const Geometry& geometry = board.geometry();
  std::vector<int> houses;
  for (const int place : Each{board.places(lock.other, digit) & ~lock.inside_other}) {
    for (const int number : geometry.crossings_at(lock.other, place)) {
      const int house = geometry.crossings()[number].other;
      if (geometry.house(house).kind == geometry.house(lock.house).kind) houses.push_back(house);
    }
  }
  sort_without_repeats(houses);
  return houses;
}

}  // namespace

bool find_locked(Hunt& hunt) {
  const Geometry& geometry = hunt.geometry;
  return std::ranges::any_of(locks_of(hunt.board), [&](const Lock& lock) {
    const Crossing& crossing = geometry.crossings()[lock.first];
    const int digit = lock.second;
    const bool from_box = geometry.house(crossing.house).kind == Kind::box;
    hunt.begin(from_box ? Technique::pointing : Technique::claiming);
    hunt.rest_on(geometry.item(crossing.house, digit));
    hunt.cover(geometry.item(crossing.other, digit), ~crossing.inside_other);
    return hunt.offer([&](const Names& names) { return lock_words(names, crossing, digit); });
  });
}

bool find_direct_locked(Hunt& hunt) {
  const Geometry& geometry = hunt.geometry;
  return std::ranges::any_of(locks_of(hunt.board), [&](const Lock& lock) {
    const Crossing& crossing = geometry.crossings()[lock.first];
    const int digit = lock.second;
    return std::ranges::any_of(houses_hit(hunt.board, crossing, digit), [&](int house) {
      const int place = place_left(hunt.board, crossing, house, digit);
      if (place == none) return false;
      const bool from_box = geometry.house(house).kind == Kind::box;
      hunt.begin(from_box ? Technique::direct_pointing : Technique::direct_claiming);
      hunt.rest_on(geometry.item(crossing.house, digit));
      hunt.rest_on(geometry.item(house, digit));
      hunt.found.placed = geometry.option(geometry.item(house, digit), place);
      return hunt.offer([&](const Names& names) {
        return words(lock_words(names, crossing, digit), ", which leaves it one place in ",
                     names.house(house));
      });
    });
  });
}

}  // namespace puzzlesmith::sudoku::logic
