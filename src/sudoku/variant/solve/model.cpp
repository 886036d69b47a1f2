#include "variant/solve/model.h"

#include <algorithm>

#include "variant/rules/rule.h"

namespace puzzlesmith::variant {

Model::Model(int size)
    : size_(size), allowed_(size * size, all_digits(size)), sight_(size * size) {}

Model Model::of(const Puzzle& puzzle) {
  Model model(puzzle.size);
  for (const Cells& house : plain_houses(puzzle)) {
    model.differ(house);
  }
  for (const Constraint& constraint : puzzle.constraints) {
    if (!constraint.muted) entry_of(constraint.rule).post(constraint, puzzle, model);
  }
  return model;
}

void Model::differ(Cell one, Cell other) {
  if (one == other) return contradict();
  sight_[one].add(other);
  sight_[other].add(one);
}

void Model::differ(std::span<const Cell> cells) {
  const CellSet set = CellSet::of(cells);
  const int count = static_cast<int>(cells.size());
  if (count > size_ || set.size() < count) return contradict();
  for (const Cell cell : cells) {
    sight_[cell] = sight_[cell] | set;
    sight_[cell].remove(cell);
  }
  if (count == size_ && std::ranges::find(house_sets_, set) == house_sets_.end()) {
    houses_.emplace_back(cells.begin(), cells.end());
    house_sets_.push_back(set);
  }
}

void Model::relate(Cell first, Cell second, const Relation& relation) {
  if (first == second) return restrict(first, relation.shared());
  if (first > second) return relate(second, first, relation.reversed());
  if (relation.shared() == 0) differ(first, second);
  links_from_.resize(allowed_.size());
  for (const int index : links_from_[first]) {
    if (links_[index].second != second) continue;
    for (int digit = 0; digit < size_; ++digit) {
      links_[index].relation.partners[digit] &= relation.partners[digit];
    }
    return;
  }
  links_from_[first].push_back(static_cast<int>(links_.size()));
  links_.push_back({first, second, relation});
}

void Model::add_sum(Sum sum) {
  const auto& terms = sum.terms;
  if (terms.empty()) {
    if (sum.total != 0) contradict();
  } else if (terms.size() == 2 && sum.total == 0 && terms[0].factor == -terms[1].factor) {
    relate(terms[0].cell, terms[1].cell, Relation::equality(size_));
  } else {
    sums_.push_back(std::move(sum));
  }
}

void Model::equate_sums(std::span<const Cells> groups) {
  if (groups.empty()) return;
  // Every pair says more than each group against one, but there must not be too many.
  constexpr std::size_t most_for_all_pairs = 6;
  const auto shortest = std::ranges::min_element(groups, {}, &Cells::size);
  const bool is_all_pairs = groups.size() <= most_for_all_pairs && shortest->size() > 1;
  for (auto one = groups.begin(); one != groups.end(); ++one) {
    for (auto other = groups.begin(); other != one; ++other) {
      if (is_all_pairs || one == shortest || other == shortest) {
        add_sum(Sum{}.add(*one).add(*other, -1));
      }
    }
  }
}

void Model::widen_sight() {
  for (const Cells& house : implied_houses_) {
    differ(house);
  }
  const Relation equality = Relation::equality(size_);
  for (const Link& link : links_) {
    if (link.relation != equality) continue;
    (sight_[link.first] | sight_[link.second]).for_each([&](Cell cell) {
      differ(cell, link.first);
      differ(cell, link.second);
    });
  }
}

Propagators Model::take_propagators(const Sight& sight) {
  Propagators propagators = std::exchange(own_, {});
  for (const Link& link : links_) {
    propagators.push_back(pair_propagator(link.first, link.second, link.relation, sight));
  }
  for (const Sum& sum : sums_) {
    propagators.push_back(sum_propagator(sum, size_, sight, Propagator::Effort::medium));
  }
  return propagators;
}

}  // namespace puzzlesmith::variant
