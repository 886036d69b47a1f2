#include "logic/engine/grid.h"

#include <utility>

namespace puzzlesmith::logic {

Grid::Grid(int categories, int size) : categories_(categories), size_(size) {
  for (int lane = 0; lane < categories; ++lane) {
    items_ |= row_of(lane, static_cast<Mask>((1U << size) - 1));
  }
  for_each_in(items_, [&](Id id) { rows_[id] = blank_row(id); });
  changed_ = items_;
}

void Grid::cross_out(Id id, Row lost) {
  const Row self = row_of(id);
  rows_[id] &= ~lost;
  for_each_in(lost, [&](Id other) {
    rows_[other] &= ~self;
    stale_[lane_of(other)] |= self;
  });
  stale_[lane_of(id)] |= lost;
  changed_ |= lost | self;
}

bool Grid::revise(Id id, int lane) {
  const Mask partners = rows_[id][lane];
  if (partners == 0) {
    culprit_ = id;
    return false;
  }
  Row support{};
  for (Mask left = partners; left != 0; left &= left - 1) {
    support |= rows_[first_in(lane, left)];
  }
  narrow(id, support);
  if (!has_several(partners)) narrow(first_in(lane, partners), rows_[id]);
  return true;
}

bool Grid::settle() {
  bool is_possible = true;
  for (int lane = 0, quiet = 0; quiet < categories_ && is_possible;) {
    const Row stale = std::exchange(stale_[lane], Row{});
    quiet = is_empty(stale) ? quiet + 1 : 0;
    for_each_in(stale, [&](Id id) { is_possible = is_possible && revise(id, lane); });
    if (++lane == categories_) lane = 0;
  }
  return is_possible;
}

bool Grid::settle_by_links() {
  Row seen{};
  for (Row changed = take_changed(); !is_empty(changed); changed = take_changed()) {
    seen |= changed;
    for_each_in(changed, [&](Id id) {
      const Row row = rows_[id];
      const Row certain = row & std::bit_cast<Row>((row & (row - 1)) == 0);
      for_each_in(certain, [&](Id partner) {
        narrow(partner, rows_[id]);
        narrow(id, rows_[partner]);
      });
    });
  }
  changed_ = seen;
  bool is_possible = true;
  for_each_in(seen, [&](Id id) { is_possible = is_possible && !has_gap(rows_[id]); });
  return is_possible;
}

bool Grid::is_decided() const {
  Row choices{};
  for_each_in(items_, [&](Id id) { choices |= rows_[id] & (rows_[id] - 1); });
  return is_empty(choices);
}

Solution Grid::solution() const {
  Solution solution;
  for_each_in(items_, [&](Id id) {
    solution.groups[lane_of(id)][item_of(id).index] = first_in(0, rows_[id][0]);
  });
  return solution;
}

}  // namespace puzzlesmith::logic
