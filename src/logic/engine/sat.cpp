// A variable for each square of the grid. Squares are made consistent through the first category
// and through each that a clue compares by, which is far fewer clauses than every triangle.

#include "logic/engine/sat.h"

#include <algorithm>

#include "search/sat/oracle.h"

namespace puzzlesmith::logic {
namespace {

class Encoding {
 public:
  Encoding(const Rulebook& book, const Grid& grid) : book_(book), grid_(grid) {
    add({truth});
    for_each_in(grid.items(), [&](Id id) {
      for_each_in(grid[id], [&](Id other) {
        if (other >= id) squares_[id][other] = squares_[other][id] = other == id ? truth : ++last_;
      });
    });
    squares_end_ = last_;
    for_each_in(grid.items(), [&](Id id) {
      for (int lane = 0; lane < grid.categories(); ++lane) {
        require_one(id, lane);
      }
    });
    join_through(0);
  }

  void require(const Rulebook::Rule& rule) {
    imply(truth, book_.root_of(rule), book_.items_of(rule));
  }

  void forbid(const Solution& solution) {
    std::vector<int> clause;
    for_each_in(grid_.items(),
                [&](Id id) { clause.push_back(-square(id, solution.group_of(item_of(id)))); });
    oracle_.add(clause);
  }

  std::optional<Solution> solve(Meter& meter) {
    if (oracle_.solve(&meter) != Verdict::solvable) return std::nullopt;
    const std::vector<bool> values = oracle_.model(squares_end_);
    Solution solution;
    for_each_in(grid_.items(), [&](Id id) {
      for_each_in(row_of(0, grid_[id][0]), [&](Id group) {
        if (values[square(id, group) - 1]) solution.groups[lane_of(id)][item_of(id).index] = group;
      });
    });
    return solution;
  }

 private:
  static constexpr int truth = 1;
  static constexpr int ids = most_categories * lane_bits;

  [[nodiscard]] int square(Id one, Id other) const {
    return squares_[one][other] == 0 ? -truth : squares_[one][other];
  }

  void add(std::initializer_list<int> clause) { oracle_.add({clause.begin(), clause.size()}); }

  /// Unless one of the literals holds, the item goes with one of these.
  void require_among(std::vector<int> clause, Id id, Row partners) {
    for_each_in(grid_[id] & partners, [&](Id other) { clause.push_back(square(id, other)); });
    oracle_.add(clause);
  }

  void require_one(Id id, int lane) {
    const Row partners = row_of(lane, grid_[id][lane]);
    require_among({}, id, partners);
    for_each_in(partners, [&](Id one) {
      for_each_in(partners, [&](Id other) {
        if (other > one) add({-square(id, one), -square(id, other)});
      });
    });
  }

  void join_through(int lane) {
    if (std::exchange(is_joined_[lane], true)) return;
    const Row others = confined(grid_.items(), lane, 0);
    for_each_in(grid_.items() & ~others, [&](Id hub) {
      for_each_in(grid_[hub] & others, [&](Id one) {
        for_each_in(confined(others, lane_of(one), 0), [&](Id other) {
          if (other > one && has(grid_[hub], other)) {
            add({-square(hub, one), -square(hub, other), square(one, other)});
          }
          if (has(grid_[one], other)) {
            add({-square(hub, one), -square(one, other), square(hub, other)});
          }
        });
      });
    });
  }

  void imply_comparison(int guard, const Rulebook::Node& node, Id first, Id second) {
    join_through(node.lane);
    if (node.is_strict) add({-guard, -square(first, second)});
    for (int place = 0; place < grid_.size(); ++place) {
      Mask firsts = 0;
      for (int other = 0; other < grid_.size(); ++other) {
        if ((node.places[other] & bit_of(place)) != 0) firsts |= bit_of(other);
      }
      const Id here = id_of({node.lane, place});
      require_among({-guard, -square(first, here)}, second, row_of(node.lane, node.places[place]));
      require_among({-guard, -square(second, here)}, first, row_of(node.lane, firsts));
    }
  }

  void imply(int guard, const Rulebook::Node& node, std::span<const Id> items) {
    using Op = Rulebook::Op;
    if (node.op == Op::within) {
      require_among({-guard}, items[node.first], row_of(node.lane, node.mask));
    } else if (node.op == Op::compare) {
      imply_comparison(guard, node, items[node.first], items[node.second]);
    } else if (node.op <= Op::differ) {
      add({-guard, (node.op == Op::same ? 1 : -1) * square(items[node.first], items[node.second])});
    } else {
      std::vector<int> branches{-guard};
      for (const auto* child = &node + 1; child < &node + node.size; child += child->size) {
        branches.push_back(node.op == Op::all ? guard : ++last_);
        imply(branches.back(), *child, items);
      }
      if (node.op == Op::any) oracle_.add(branches);
    }
  }

  const Rulebook& book_;
  const Grid& grid_;
  search::Oracle oracle_;
  /// 0 for one that is crossed out.
  std::vector<std::array<int, ids>> squares_ = std::vector<std::array<int, ids>>(ids);
  std::array<bool, most_categories> is_joined_{};
  int last_ = truth;
  int squares_end_ = 0;
};

}  // namespace

void add_solutions_by_sat(const Rulebook& book, std::span<const int> entries, const Grid& grid,
                          std::size_t limit, Meter& meter, std::vector<Solution>& found) {
  Encoding encoding(book, grid);
  for (const int entry : entries) {
    for (const Rulebook::Rule& rule : book.rules_of(entry)) {
      encoding.require(rule);
    }
  }
  for (const Solution& solution : found) {
    encoding.forbid(solution);
  }
  while (found.size() < limit) {
    const std::optional<Solution> solution = encoding.solve(meter);
    if (!solution) return;
    found.push_back(*solution);
    encoding.forbid(*solution);
  }
}

}  // namespace puzzlesmith::logic
