#include "sudoku/logic/board/geometry.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::logic {
namespace {

constexpr int most_digits = 64;
constexpr int most_cells = 8192;

/// Where a house's place lies in its grid, row by row.
int index_in_grid(const House& house, int place, canvas::Box box) {
  const int size = box.height * box.width;
  switch (house.kind) {
    case Kind::box:
      return (house.number / box.height * box.height + place / box.width) * size +
             house.number % box.height * box.width + place % box.width;
    case Kind::column:
      return place * size + house.number;
    case Kind::row:
      return house.number * size + place;
    case Kind::diagonal:
      break;
  }
  return place * size + (house.number == 0 ? place : size - 1 - place);
}

}  // namespace

Geometry::Geometry(canvas::Layout layout)
    : layout_(std::move(layout)),
      digits_(layout_->digits()),
      cells_(static_cast<int>(layout_->cells().size())),
      shift_(std::bit_width(static_cast<unsigned>(digits_ - 1))) {
  if (digits_ > most_digits || cells_ > most_cells) {
    throw std::invalid_argument("solving by logic takes at most 64 digits and 8,192 cells");
  }
  find_houses();
  first_cell_item_ = item(houses(), 0);
  find_peers();
  find_crossings();
}

Geometry::Geometry(int digits, std::vector<Area> areas)
    : areas_(std::move(areas)),
      digits_(digits),
      cells_(digits * digits),
      shift_(std::bit_width(static_cast<unsigned>(digits - 1))),
      lines_(1) {
  for (const auto& [kind, cells, name] : areas_) {
    if (kind == Kind::column) lines_[0][0].push_back(houses());
    if (kind == Kind::row) lines_[0][1].push_back(houses());
    const auto number = std::ranges::count(houses_, kind, &House::kind);
    houses_.push_back({kind, 0, static_cast<int>(number)});
    for (int place = 0; place < 1 << shift_; ++place) {
      members_.push_back(place < digits ? candidate(cells[place], 0) : 0);
    }
  }
  first_cell_item_ = item(houses(), 0);
  find_peers();
  find_crossings();
}

void Geometry::find_houses() {
  const search::Lists& grids = layout_->shape().grids;
  lines_.resize(grids.size());
  std::map<std::vector<int>, int> numbers;
  for (const Kind kind : {Kind::box, Kind::column, Kind::row, Kind::diagonal}) {
    const int diagonals = layout_->has_diagonals() ? 2 : 0;
    const int in_grid = kind == Kind::diagonal ? diagonals : digits_;
    for (int index = 0; index < grids.size() * in_grid; ++index) {
      const House house{kind, index / in_grid, index % in_grid};
      std::vector<int> cells(1 << shift_);
      for (int place = 0; place < digits_; ++place) {
        cells[place] = candidate(grids[house.grid][index_in_grid(house, place, layout_->box())], 0);
      }
      const auto [entry, is_new] = numbers.emplace(cells, houses());
      if (kind == Kind::column) lines_[house.grid][0].push_back(entry->second);
      if (kind == Kind::row) lines_[house.grid][1].push_back(entry->second);
      if (!is_new) continue;
      houses_.push_back(house);
      members_.insert(members_.end(), cells.begin(), cells.end());
    }
  }
}

void Geometry::find_peers() {
  std::vector<std::vector<Seat>> seats(cells_);
  for (const Kind kind : {Kind::box, Kind::row, Kind::column, Kind::diagonal}) {
    for (int house = 0; house < houses(); ++house) {
      for (int place = 0; houses_[house].kind == kind && place < digits_; ++place) {
        seats[cell_at(house, place)].push_back({item(house, 0), bit(place)});
      }
    }
  }
  peer_sets_ = Rows(cells_, cells_);
  first_seat_ = {0};
  for (int cell = 0; cell < cells_; ++cell) {
    std::vector<int> peers;
    for (const Seat& seat : seats[cell]) {
      seats_.push_back(seat);
      for (const int place : Each{all_digits() & ~seat.place}) {
        const int peer = cell_at(house_of(seat.first_item), place);
        if (!sees(cell, peer)) peers.push_back(peer);
        add(peer_sets_[cell], peer);
      }
    }
    first_seat_.push_back(static_cast<int>(seats_.size()));
    peers_.add(peers);
  }
}

void Geometry::find_crossings() {
  for (int house = 0; house < houses(); ++house) {
    std::map<int, Crossing> met;
    for (int place = 0; place < digits_; ++place) {
      for (const Seat& seat : seats(cell_at(house, place))) {
        const int other = house_of(seat.first_item);
        Crossing& crossing = met.try_emplace(other, Crossing{house, other, 0, 0}).first->second;
        crossing.inside |= bit(place);
        crossing.inside_other |= seat.place;
      }
    }
    for (const auto& [other, crossing] : met) {
      if (other != house && has_several(crossing.inside)) crossings_.push_back(crossing);
    }
  }
  std::ranges::stable_sort(crossings_, {}, [&](const Crossing& crossing) {
    return std::pair(houses_[crossing.house].kind, houses_[crossing.other].kind);
  });
  search::Lists places;
  std::map<std::pair<int, int>, int> numbers;
  for (const Crossing& crossing : crossings_) {
    numbers[{crossing.house, crossing.other}] = places.size();
    std::vector<int> held;
    std::vector<int> rest;
    for (int place = 0; place < digits_; ++place) {
      if ((crossing.inside & bit(place)) != 0) held.push_back(item(crossing.house, place));
      if ((crossing.inside & bit(place)) == 0)
        rest.push_back(cell_item(cell_at(crossing.house, place)));
    }
    places.add(held);
    outside_.add(rest);
  }
  for (Crossing& crossing : crossings_) {
    crossing.reverse = numbers[{crossing.other, crossing.house}];
  }
  crossings_at_ = places.transposed(first_cell_item_);
}

Mask Geometry::place_of(int candidate, int item) const {
  const int digit = digit_of(candidate);
  if (is_cell_item(item)) return cell_of_item(item) == cell_of(candidate) ? bit(digit) : 0;
  for (const Seat& seat : seats(cell_of(candidate))) {
    if (seat.first_item + digit == item) return seat.place;
  }
  return 0;
}

int Geometry::shared_house(int cell, int other, Kind kind) const {
  for (const Seat& seat : seats(cell)) {
    const int house = house_of(seat.first_item);
    if (houses_[house].kind == kind && place_of(candidate(other, 0), seat.first_item) != 0) {
      return house;
    }
  }
  return none;
}

std::shared_ptr<const Geometry> geometry_of(const canvas::Layout& layout) {
  thread_local std::shared_ptr<const Geometry> last;
  if (!last || last->layout() != layout) last = std::make_shared<const Geometry>(layout);
  return last;
}

}  // namespace puzzlesmith::sudoku::logic
