#include "variant/logic/demands.h"

#include <algorithm>
#include <set>

#include "variant/rules/rule.h"

namespace puzzlesmith::variant {
namespace {

using sudoku::logic::Area;
using sudoku::logic::Kind;

constexpr std::size_t most_in_total = 4;

std::string name_of_extra_house(const Cells& cells, int size) {
  if (cells == ray({-1, -1}, 1, 1, size)) return "the falling diagonal";
  if (cells == ray({-1, size}, 1, -1, size)) return "the rising diagonal";
  return "the group at " + cell_name(cells[0], size);
}

std::vector<Area> areas_of(const Puzzle& puzzle, const Deductions& deductions) {
  const int size = puzzle.size;
  std::vector<Area> areas;
  std::set<Cells> seen;
  const auto add = [&](Kind kind, const Cells& cells, std::string name) {
    if (seen.insert(cells).second) areas.push_back({kind, cells, std::move(name)});
  };
  for (int line = 0; line < size; ++line) {
    add(Kind::column, ray({-1, line}, 1, 0, size), "column " + std::to_string(line + 1));
    add(Kind::row, ray({line, -1}, 0, 1, size), "row " + std::to_string(line + 1));
  }
  const bool has_boxes = puzzle.regions == default_regions(size);
  for (const Cells& region : region_cells(puzzle)) {
    add(Kind::box, region,
        has_boxes ? "box " + std::to_string(puzzle.regions[region[0]] + 1)
                  : "the region at " + cell_name(region[0], size));
  }
  for (Cells house : deductions.houses()) {
    std::ranges::sort(house);
    add(Kind::diagonal, house, name_of_extra_house(house, size));
  }
  std::ranges::stable_sort(areas, {}, &Area::kind);
  return areas;
}

int rating_of(Rule rule) {
  const Shape shape = entry_of(rule).shape;
  if (shape == Shape::lane || shape == Shape::diagonal || rule == Rule::region_sum ||
      rule == Rule::zipper) {
    return ratings::far_reaching;
  }
  const bool is_local = shape == Shape::global || shape == Shape::cell || shape == Shape::edge ||
                        shape == Shape::twins || rule == Rule::thermometer ||
                        rule == Rule::slow_thermometer || rule == Rule::palindrome;
  return is_local ? ratings::neighbours : ratings::groups;
}

}  // namespace

bool Demand::is_self_contained() const {
  using enum Rule;
  return constraint == nullptr || constraint->rule > box_index ||
         constraint->rule == extra_region || constraint->rule == odd || constraint->rule == even;
}

Demands::Demands(const Puzzle& puzzle)
    : puzzle_(puzzle),
      deductions_(puzzle),
      geometry_(puzzle.size, areas_of(puzzle, deductions_)),
      peers_(puzzle.cell_count()),
      watching_(puzzle.cell_count()) {
  for (const Constraint& constraint : puzzle.constraints) {
    // These only keep digits apart, which the peers do.
    const bool is_house =
        constraint.rule == Rule::extra_region && std::ssize(constraint.cells) == puzzle.size;
    if (constraint.rule <= Rule::anti_king || is_house) continue;
    all_.push_back({&constraint, cells_of(constraint), rating_of(constraint.rule)});
  }
  add_totals();
  are_only_houses_ = all_.empty();
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    for (Cell other = 0; other < puzzle.cell_count(); ++other) {
      if (other != cell && deductions_.sees(cell, other)) peers_[cell].push_back(other);
    }
    if (peers_[cell].size() > geometry_.peers(cell).size()) are_only_houses_ = false;
    for (int index = 0; index < std::ssize(all_); ++index) {
      const Demand& demand = all_[index];
      if (!demand.is_self_contained() || std::ranges::count(demand.cells, cell) > 0) {
        watching_[cell].push_back(index);
      }
    }
  }
}

void Demands::add_totals() {
  // Cages that overlap would count a cell twice.
  std::vector<const Constraint*> cages;
  Cells caged;
  for (const Constraint& cage : puzzle_.constraints) {
    if (cage.rule != Rule::cage || cage.values.empty() ||
        std::ranges::find_first_of(cage.cells, caged) != cage.cells.end()) {
      continue;
    }
    cages.push_back(&cage);
    caged.insert(caged.end(), cage.cells.begin(), cage.cells.end());
  }
  if (cages.empty()) return;
  for (int house = 0; house < geometry_.houses(); ++house) {
    add_totals_of(geometry_.area(house).cells, geometry_.area(house).name, cages);
  }
  for (const Kind kind : {Kind::row, Kind::column}) {
    const std::span<const int> lines = geometry_.lines(0, kind);
    for (int first = 0; first < puzzle_.size; ++first) {
      Cells area = geometry_.area(lines[first]).cells;
      for (int last = first + 1; last < puzzle_.size; ++last) {
        std::ranges::copy(geometry_.area(lines[last]).cells, std::back_inserter(area));
        const std::string span = std::to_string(first + 1) + " to " + std::to_string(last + 1);
        add_totals_of(area, (kind == Kind::row ? "rows " : "columns ") + span, cages);
      }
    }
  }
}

void Demands::add_totals_of(const Cells& area, const std::string& name,
                            const std::vector<const Constraint*>& cages) {
  const int total = static_cast<int>(area.size()) * (puzzle_.size + 1) / 2;
  std::vector<bool> is_inside(puzzle_.cell_count());
  std::ranges::for_each(area, [&](Cell cell) { is_inside[cell] = true; });
  Demand inner{.cells = area, .rating = ratings::house_total, .sum = total, .houses = name};
  Demand outer{.rating = ratings::house_total, .sum = -total, .houses = name, .is_outside = true};
  std::size_t covered = 0;
  for (const Constraint* cage : cages) {
    const std::size_t inside =
        std::ranges::count_if(cage->cells, [&](Cell cell) { return is_inside[cell]; });
    if (inside == 0) continue;
    covered += inside;
    outer.sum += cage->values[0];
    std::ranges::copy_if(cage->cells, std::back_inserter(outer.cells),
                         [&](Cell cell) { return !is_inside[cell]; });
    if (inside < cage->cells.size()) continue;
    inner.sum -= cage->values[0];
    std::ranges::for_each(cage->cells, [&](Cell cell) { std::erase(inner.cells, cell); });
  }
  if (covered < area.size()) outer.cells.clear();
  if (inner.cells.size() == area.size()) inner.cells.clear();
  for (Demand* demand : {&inner, &outer}) {
    std::ranges::sort(demand->cells);
    const auto is_same = [&](const Demand& other) {
      return other.constraint == nullptr && other.cells == demand->cells;
    };
    if (demand->cells.empty() || demand->cells.size() > most_in_total) continue;
    if (std::ranges::none_of(all_, is_same)) all_.push_back(std::move(*demand));
  }
}

bool Demands::find_sums(const Demand& demand, const Candidates& candidates, std::size_t from,
                        int sum, std::array<Digits, 4>& chosen,
                        std::array<Digits, 4>& found) const {
  if (from == demand.cells.size()) return true;
  const Cell cell = demand.cells[from];
  Digits options = sum < 1 ? 0 : candidates[cell];
  if (from + 1 == demand.cells.size()) options &= sum < 1 || sum > max_size ? 0 : only(sum);
  for (std::size_t earlier = 0; earlier < from && options != 0; ++earlier) {
    if (deductions_.sees(cell, demand.cells[earlier])) options &= ~chosen[earlier];
  }
  bool is_possible = false;
  for (const int place : sudoku::logic::Each{options}) {
    chosen[from] = static_cast<Digits>(sudoku::logic::bit(place));
    if (!find_sums(demand, candidates, from + 1, sum - place - 1, chosen, found)) continue;
    found[from] |= chosen[from];
    is_possible = true;
  }
  return is_possible;
}

bool Demands::narrow(int demand, Candidates& candidates) {
  const Demand& wanted = all_[demand];
  if (wanted.constraint != nullptr) {
    return deductions_.narrow(wanted.constraint - puzzle_.constraints.data(), candidates);
  }
  std::array<Digits, 4> chosen{};
  std::array<Digits, 4> found{};
  if (!find_sums(wanted, candidates, 0, wanted.sum, chosen, found)) return false;
  for (std::size_t index = 0; index < wanted.cells.size(); ++index) {
    candidates[wanted.cells[index]] = found[index];
  }
  return true;
}

}  // namespace puzzlesmith::variant
