#include "logic/engine/learning/trail.h"

#include <algorithm>
#include <utility>

namespace puzzlesmith::logic {
namespace {

// A clause's header, after its two links.
constexpr int size_at = 2;
constexpr int is_learnt_at = 3;
constexpr int header = 4;
constexpr int no_clause = -1;

}  // namespace

Trail::Trail(const Grid& grid, Row hubs, const Rows& named) : squares_(named.size()) {
  set(add_variable(), {});
  for_each_in(grid.items(), [&](Id id) { squares_[id].fill(never); });
  for_each_in(grid.items(), [&](Id id) {
    whole_[id] = confined(has(hubs, id) ? grid.items() : hubs, lane_of(id), 0);
    open_[id] = grid[id] & (whole_[id] | named[id]) & ~row_of(id);
    crossed_[id] = grid.items() & ~grid[id];
    squares_[id][id] = always;
    for_each_in(open_[id], [&](Id other) {
      if (other > id) squares_[id][other] = squares_[other][id] = add_variable(id, other);
    });
  });
  for_each_in(grid.items(), [&](Id id) {
    for_each_in(open_[id], [&](Id other) {
      if (!has_several(grid[id][lane_of(other)]) && is_open(square(id, other)))
        set(square(id, other), {});
    });
  });
}

Literal Trail::add_variable(Id one, Id other) {
  variables_.push_back({one, other});
  values_.resize(2 * variables_.size());
  first_watchers_.resize(values_.size(), no_clause);
  return 2 * (variables() - 1);
}

void Trail::set(Literal literal, Reason reason) {
  Variable& variable = variables_[literal / 2];
  values_[literal] = 1;
  variable.level = level();
  variable.reason = reason;
  assigned_.push_back(literal);
  if (variable.one == no_item) return;
  const Row one = row_of(variable.one);
  const Row other = row_of(variable.other);
  if (literal % 2 == 0) {
    ticked_[variable.one] |= other;
    ticked_[variable.other] |= one;
  } else {
    open_[variable.one] ^= other;
    open_[variable.other] ^= one;
    crossed_[variable.one] |= other;
    crossed_[variable.other] |= one;
  }
}

void Trail::back_to(int level) {
  if (level >= this->level()) return;
  followed_ = level_starts_[level];
  level_starts_.resize(level);
  for (const Literal literal : assigned().subspan(followed_)) {
    values_[literal] = 0;
    const Variable& variable = variables_[literal / 2];
    if (variable.one == no_item) continue;
    for (const auto& [item, partner] :
         {std::pair(variable.one, variable.other), {variable.other, variable.one}}) {
      const Row square = row_of(partner);
      open_[item] |= square;
      crossed_[item] &= ~square;
      ticked_[item] &= ~square;
    }
  }
  assigned_.resize(followed_);
}

void Trail::guess(Literal literal) {
  level_starts_.push_back(assigned_.size());
  set(literal, {});
}

bool Trail::force(Literal literal, Reason reason) {
  if (holds(literal)) return true;
  if (!holds(opposite(literal))) {
    set(literal, reason);
    return true;
  }
  conflict_ = {literal};
  spell_out(literal, reason, conflict_);
  return false;
}

void Trail::spell_out(Literal literal, Reason reason, std::vector<Literal>& causes) const {
  const auto add = [&](Literal cause) {
    if (cause != literal && level_of(cause) > 0) causes.push_back(cause);
  };
  if (reason.kind == Reason::Kind::pair) {
    add(reason.first);
    add(reason.second);
  } else if (reason.kind == Reason::Kind::last_option) {
    for_each_in(row_of(reason.second, whole_[reason.first][reason.second]),
                [&](Id other) { add(square(reason.first, other)); });
  } else if (reason.kind == Reason::Kind::clause) {
    std::ranges::for_each(
        std::span(&clauses_[reason.first + header], clauses_[reason.first + size_at]), add);
  }
}

bool Trail::explain(Literal literal, std::vector<Literal>& causes) const {
  const Reason reason = variables_[literal / 2].reason;
  spell_out(literal, reason, causes);
  return reason.kind != Reason::Kind::guess;
}

/// The item takes its partner's crosses and ticks.
bool Trail::follow_tick(Literal tick, Id item, Id partner) {
  bool is_possible = true;
  for_each_in(open_[item] & crossed_[partner], [&](Id other) {
    is_possible =
        is_possible && force(opposite(square(item, other)),
                             {Reason::Kind::pair, opposite(tick), square(partner, other)});
  });
  for_each_in(open_[item] & ticked_[partner] & ~ticked_[item], [&](Id other) {
    is_possible = is_possible && force(square(item, other), {Reason::Kind::pair, opposite(tick),
                                                             opposite(square(partner, other))});
  });
  return is_possible;
}

/// The item's partners take the cross, and the item may be left with one option.
bool Trail::follow_cross(Literal cross, Id item, Id other) {
  bool is_possible = true;
  for_each_in(ticked_[item] & open_[other], [&](Id partner) {
    is_possible = is_possible &&
                  force(opposite(square(partner, other)),
                        {Reason::Kind::pair, opposite(cross), opposite(square(item, partner))});
  });
  const int lane = lane_of(other);
  const Mask options = open_[item][lane];
  if (!is_possible || has_several(options) || whole_[item][lane] == 0) return is_possible;
  return force(square(item, options == 0 ? other : first_in(lane, options)),
               {Reason::Kind::last_option, item, lane});
}

bool Trail::follow_clauses(Literal failed) {
  for (int* link = &first_watchers_[failed]; *link != no_clause;) {
    const int start = *link;
    int* const links = &clauses_[start];
    Literal* const literals = links + header;
    const int own = literals[0] == failed ? 0 : 1;
    const Literal other = literals[1 - own];
    Literal* const end = literals + links[size_at];
    Literal* const next =
        holds(other) ? end : std::find_if(literals + 2, end, [&](Literal literal) {
          return !holds(opposite(literal));
        });
    if (next == end) {
      if (!force(other, {Reason::Kind::clause, start})) return false;
      link = &links[own];
      continue;
    }
    std::swap(literals[own], *next);
    *link = std::exchange(links[own], std::exchange(first_watchers_[literals[own]], start));
  }
  return true;
}

bool Trail::propagate() {
  while (followed_ < assigned_.size()) {
    const Literal literal = assigned_[followed_++];
    const Id row = variables_[literal / 2].one;
    const Id column = variables_[literal / 2].other;
    const bool fits_grid =
        row == no_item ||
        (literal % 2 == 0
             ? follow_tick(literal, row, column) && follow_tick(literal, column, row)
             : follow_cross(literal, row, column) && follow_cross(literal, column, row));
    if (!fits_grid || !follow_clauses(opposite(literal))) return false;
  }
  return true;
}

int Trail::store(std::span<const Literal> clause, bool is_learnt) {
  const int start = static_cast<int>(clauses_.size());
  clauses_.insert(clauses_.end(), {std::exchange(first_watchers_[clause[0]], start),
                                   std::exchange(first_watchers_[clause[1]], start),
                                   static_cast<int>(clause.size()), static_cast<int>(is_learnt)});
  clauses_.insert(clauses_.end(), clause.begin(), clause.end());
  return start;
}

bool Trail::add_clause(std::vector<Literal>& clause) {
  if (std::ranges::any_of(clause, [&](Literal literal) { return holds(literal); })) return true;
  std::erase_if(clause, [&](Literal literal) { return !is_open(literal); });
  std::ranges::sort(clause);
  clause.erase(std::ranges::unique(clause).begin(), clause.end());
  if (clause.size() == 1) set(clause[0], {});
  if (clause.size() > 1) store(clause, false);
  return !clause.empty();
}

void Trail::learn(std::span<const Literal> clause) {
  set(clause[0], clause.size() == 1 ? Reason{} : Reason{Reason::Kind::clause, store(clause, true)});
}

void Trail::forget() {
  constexpr std::size_t short_clause = 8;
  const std::vector<int> old = std::exchange(clauses_, {});
  std::ranges::fill(first_watchers_, no_clause);
  for (std::size_t start = 0; start < old.size(); start += header + old[start + size_at]) {
    const std::span<const Literal> clause(&old[start + header], old[start + size_at]);
    const bool is_learnt = old[start + is_learnt_at] != 0;
    if (!is_learnt || clause.size() <= short_clause || 2 * start > old.size())
      store(clause, is_learnt);
  }
}

}  // namespace puzzlesmith::logic
