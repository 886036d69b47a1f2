// Cages, lines, dots and clues for a solution. Each is proposed at random by its shape, and kept if
// the rule's plain checker accepts it, so a new rule needs nothing here.

#include <algorithm>
#include <numeric>

#include "variant/rules/rule.h"
#include "variant/setting/setting.h"

namespace puzzlesmith::variant {
namespace {

/// Whether a digit is new to a cage.
bool fits_cage(const Cells& cage, const Grid& solution, Cell cell) {
  return std::ranges::none_of(cage, [&](Cell each) { return solution[each] == solution[cell]; });
}

/// A lone cell would be a given, so it joins a neighbour where it can.
void absorb_lone_cells(std::vector<Cells>& cages, const Grid& solution, int size) {
  for (Cells& lone : cages) {
    if (lone.size() != 1) continue;
    const Cells around = neighbours(lone[0], size);
    const auto host = std::ranges::find_if(cages, [&](const Cells& cage) {
      return std::ranges::find_first_of(cage, around) != cage.end() &&
             fits_cage(cage, solution, lone[0]);
    });
    if (host != cages.end()) host->push_back(std::exchange(lone, {})[0]);
  }
  std::erase(cages, Cells{});
}

void cut_cages(Puzzle& puzzle, const Grid& solution, Cells free, Random& random) {
  constexpr std::array lengths{2, 2, 2, 2, 3, 3, 3, 4, 4, 5};
  random.shuffle(free);
  std::vector<Cells> cages;
  while (!free.empty()) {
    Cells& cage = cages.emplace_back();
    // Large grids are slow to prove unless their cages are small.
    const int length =
        lengths[random.below(puzzle.size > 9 || puzzle.size < 6 ? 7 : lengths.size())];
    for (auto next = free.begin(); next != free.end() && std::ssize(cage) < length;) {
      cage.push_back(*next);
      free.erase(next);
      next = std::ranges::find_if(free, [&](Cell cell) {
        return fits_cage(cage, solution, cell) &&
               std::ranges::find_first_of(cage, neighbours(cell, puzzle.size)) != cage.end();
      });
    }
  }
  absorb_lone_cells(cages, solution, puzzle.size);
  for (Cells& cage : cages) {
    std::ranges::sort(cage);
    const auto add = [&](int sum, Cell cell) { return sum + solution[cell]; };
    const int sum = std::accumulate(cage.begin(), cage.end(), 0, add);
    puzzle.constraints.push_back({.rule = Rule::cage, .cells = std::move(cage), .values = {sum}});
  }
}

class Marker {
 public:
  Marker(Puzzle& puzzle, const Grid& solution, const Order& order, Random& random)
      : puzzle_(puzzle),
        solution_(solution),
        order_(order),
        random_(random),
        size_(puzzle.size),
        kinds_(static_cast<int>(std::ranges::count_if(
            order.rules, [](Rule rule) { return entry_of(rule).shape != Shape::global; }))),
        is_taken_(puzzle.cell_count()) {}

  void add(Rule rule) {
    switch (entry_of(rule).shape) {
      case Shape::cell:
        return add_signs(rule);
      case Shape::edge:
        return add_dots(rule);
      case Shape::corner:
        return add_quadruples();
      case Shape::area:
        return add_cages();
      case Shape::lines:
      case Shape::arrow:
        return add_lines(rule);
      case Shape::lane:
      case Shape::diagonal:
        return add_outside_clues(rule);
      default:
        return;
    }
  }

 private:
  [[nodiscard]] bool holds(const Constraint& constraint) const {
    return entry_of(constraint.rule).holds(constraint, puzzle_, solution_);
  }

  [[nodiscard]] bool wants(Rule rule) const { return std::ranges::count(order_.rules, rule) > 0; }

  /// Of an amount that would suit one rule alone.
  [[nodiscard]] int share_of(int amount) const { return std::max(1, 2 * amount / (kinds_ + 1)); }

  [[nodiscard]] Cells shuffled_cells() {
    Cells cells(puzzle_.cell_count());
    std::iota(cells.begin(), cells.end(), 0);
    random_.shuffle(cells);
    return cells;
  }

  void add_cages() {
    const std::size_t before = puzzle_.constraints.size();
    cut_cages(puzzle_, solution_, shuffled_cells(), random_);
    // Cages everywhere would leave nothing for the other marks to do.
    const auto cages = static_cast<int>(puzzle_.constraints.size() - before);
    if (kinds_ > 1) puzzle_.constraints.resize(before + share_of(cages / 2));
  }

  void add_signs(Rule rule) {
    int left = share_of(puzzle_.cell_count() / 6);
    for (const Cell cell : shuffled_cells()) {
      const Constraint sign{.rule = rule, .cells = {cell}};
      if (left == 0 || is_taken_[cell] || !holds(sign)) continue;
      puzzle_.constraints.push_back(sign);
      is_taken_[cell] = true;
      --left;
    }
  }

  void add_dots(Rule rule) {
    const Rule negative = rule == Rule::difference ? Rule::non_consecutive
                          : rule == Rule::ratio    ? Rule::negative_ratio
                                                   : Rule::negative_xv;
    int left = wants(negative) ? 2 * puzzle_.cell_count() : share_of(puzzle_.cell_count() / 4);
    const std::vector values =
        rule == Rule::xv ? std::vector{5, 10} : std::vector{rule == Rule::ratio ? 2 : 1};
    for (const Cell cell : shuffled_cells()) {
      for (const Cell other : neighbours(cell, size_)) {
        for (const int value : values) {
          const Constraint dot{.rule = rule, .cells = {cell, other}, .values = {value}};
          if (left == 0 || other < cell || !holds(dot) || is_crowded(dot, wants(negative)))
            continue;
          puzzle_.constraints.push_back(dot);
          --left;
        }
      }
    }
  }

  /// A dot that must be shown gives way only to the other colour, as between 1 and 2.
  [[nodiscard]] bool is_crowded(const Constraint& dot, bool must_show) const {
    return std::ranges::any_of(puzzle_.constraints, [&](const Constraint& other) {
      return entry_of(other.rule).shape == Shape::edge && other.cells == dot.cells &&
             (!must_show || dot.rule != Rule::xv);
    });
  }

  void add_quadruples() {
    int left = share_of(puzzle_.cell_count() / 8);
    std::vector<bool> is_used(puzzle_.cell_count());
    for (const Cell cell : shuffled_cells()) {
      if (left == 0 || cell % size_ == size_ - 1 || cell / size_ == size_ - 1) continue;
      Constraint corner{.rule = Rule::quadruple,
                        .cells = {cell, cell + 1, cell + size_, cell + size_ + 1}};
      if (std::ranges::count_if(corner.cells, [&](Cell each) { return is_used[each]; }) > 1)
        continue;
      for (const Cell each : corner.cells) {
        corner.values.push_back(solution_[each]);
        is_used[each] = true;
      }
      std::ranges::sort(corner.values);
      puzzle_.constraints.push_back(std::move(corner));
      --left;
    }
  }

  [[nodiscard]] Constraint line_along(Rule rule, const Cells& path) const {
    Constraint line{.rule = rule, .lines = {path}};
    if (rule == Rule::arrow) line.cells = {path[0]};
    if (rule == Rule::whispers) line.values = {(size_ + 1) / 2};
    return line;
  }

  /// The free cells a king's move from the end of a path, but not across another line.
  [[nodiscard]] Cells steps_from(const Cells& path) const {
    const auto is_used = [&](Cell cell) {
      return is_taken_[cell] || std::ranges::count(path, cell) > 0;
    };
    const int row = path.back() / size_;
    const int column = path.back() % size_;
    Cells steps;
    for (int to_row = std::max(row - 1, 0); to_row <= std::min(row + 1, size_ - 1); ++to_row) {
      for (int to = std::max(column - 1, 0); to <= std::min(column + 1, size_ - 1); ++to) {
        const Cell cell = (to_row * size_) + to;
        const bool is_straight = to_row == row || to == column;
        const bool crosses = is_used((row * size_) + to) && is_used((to_row * size_) + column);
        // Straight steps look better, so they are likelier.
        if (!is_used(cell) && (is_straight || !crosses))
          steps.insert(steps.end(), is_straight ? 3 : 1, cell);
      }
    }
    return steps;
  }

  [[nodiscard]] bool says_something(Rule rule, const Cells& path) const {
    const auto is_elsewhere = [&](Cell cell) {
      return puzzle_.regions[cell] != puzzle_.regions[path[0]];
    };
    return rule != Rule::region_sum || std::ranges::any_of(path, is_elsewhere);
  }

  /// The longest stretch of a random walk that obeys the rule, from the walk's start.
  [[nodiscard]] Cells walk_from(Cell start, Rule rule) {
    const bool holds_all_along = rule == Rule::thermometer || rule == Rule::slow_thermometer ||
                                 rule == Rule::whispers || rule == Rule::entropic;
    const int longest = std::min(size_, 6);
    Cells path{start};
    Cells best;
    while (std::ssize(path) < longest) {
      Cells steps = steps_from(path);
      std::erase_if(steps, [&](Cell cell) {
        Cells longer = path;
        longer.push_back(cell);
        return holds_all_along && !holds(line_along(rule, longer));
      });
      if (steps.empty()) break;
      path.push_back(steps[random_.below(steps.size())]);
      if (path.size() >= 3 && says_something(rule, path) && holds(line_along(rule, path)))
        best = path;
    }
    return best;
  }

  void add_lines(Rule rule) {
    constexpr int walks = 12;
    int left = share_of(puzzle_.cell_count() * 11 / 20);
    // Long lines are laid while there is room for them.
    for (const std::size_t shortest : {5, 4, 3}) {
      for (const Cell start : shuffled_cells()) {
        for (int walk = 0; walk < walks && left > 0 && !is_taken_[start]; ++walk) {
          const Cells path = walk_from(start, rule);
          if (path.size() < shortest) continue;
          puzzle_.constraints.push_back(line_along(rule, path));
          std::ranges::for_each(path, [&](Cell cell) { is_taken_[cell] = true; });
          left -= static_cast<int>(path.size());
        }
      }
    }
  }

  /// Every way for a clue of the rule to look at the grid.
  [[nodiscard]] std::vector<Constraint> outlooks(Rule rule) const {
    std::vector<Constraint> clues;
    const bool is_diagonal = entry_of(rule).shape == Shape::diagonal;
    const auto add = [&](Place place, int row_step, int column_step) {
      Cells cells = ray(place, row_step, column_step, size_);
      if (cells.size() > 1)
        clues.push_back({.rule = rule, .cells = std::move(cells), .clue = place});
    };
    const int slant = is_diagonal ? 1 : 0;
    for (int line = 0; line < size_; ++line) {
      add({-1, line}, 1, -slant);
      add({line, -1}, slant, 1);
      // A sandwich is the same from either end.
      if (rule == Rule::sandwich) continue;
      add({size_, line}, -1, slant);
      add({line, size_}, -slant, -1);
    }
    return clues;
  }

  void add_outside_clues(Rule rule) {
    std::vector<Constraint> clues = outlooks(rule);
    random_.shuffle(clues);
    int left = share_of(2 * size_);
    for (Constraint& clue : clues) {
      if (left == 0 || std::ranges::count(margin_, clue.clue) > 0) continue;
      clue.values = {entry_of(rule).values.low};
      while (!holds(clue)) {
        ++clue.values[0];
      }
      margin_.push_back(clue.clue);
      puzzle_.constraints.push_back(std::move(clue));
      --left;
    }
  }

  Puzzle& puzzle_;
  const Grid& solution_;
  const Order& order_;
  Random& random_;
  int size_;
  int kinds_;
  /// By a line or a sign.
  std::vector<bool> is_taken_;
  std::vector<Place> margin_;
};

}  // namespace

bool can_be_marked(Rule rule) {
  const Shape shape = entry_of(rule).shape;
  return shape != Shape::twins && (shape != Shape::area || rule == Rule::cage);
}

void add_marks(Puzzle& puzzle, const Grid& solution, const Order& order, Random& random) {
  Marker marker(puzzle, solution, order, random);
  for (const Rule rule : order.rules) {
    marker.add(rule);
  }
}

void recut_cages(Puzzle& puzzle, const Grid& solution, Cell cell, Random& random) {
  Cells near = neighbours(cell, puzzle.size);
  near.push_back(cell);
  Cells freed;
  std::erase_if(puzzle.constraints, [&](const Constraint& cage) {
    if (cage.rule != Rule::cage ||
        std::ranges::find_first_of(cage.cells, near) == cage.cells.end()) {
      return false;
    }
    freed.insert(freed.end(), cage.cells.begin(), cage.cells.end());
    return true;
  });
  cut_cages(puzzle, solution, std::move(freed), random);
}

}  // namespace puzzlesmith::variant
