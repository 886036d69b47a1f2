#include "findall/engine/searcher.h"

#include <algorithm>

namespace puzzlesmith::findall {

Searcher::Searcher(const Tables& tables, Meter& meter)
    : tables_(tables),
      walk_(tables, meter),
      finish_(finish_for(meter.budget().isa)),
      order_(tables.usable),
      rank_(tables.options.size()),
      live_(static_cast<int>(order_.size())),
      open_items_(tables.primary_items),
      counts_(tables.primary_items) {
  for (int rank = 0; rank < live_; ++rank) {
    rank_[order_[rank]] = rank;
  }
  for (int item = 0; item < open_items_; ++item) {
    counts_[item] = static_cast<int>(column(item).size());
  }
}

Outcome Searcher::search(std::span<const int> start, const Goal& goal) {
  go_to(start);
  walk_.goal = goal;
  walk_.outcome = {};
  walk_.reported = 0;
  Level level;
  for (int item = visit(); !walk_.outcome.is_unfinished; item = visit()) {
    level = {};
    if (item >= 0) {
      level = {.next = tables_.column_starts[item], .end = tables_.column_starts[item + 1]};
    }
    while (level.next == level.end || !is_live(tables_.column_options[level.next])) {
      if (level.next < level.end) {
        ++level.next;
      } else if (levels_.size() > start.size()) {
        level = levels_.back();
        undo();
      } else {
        walk_.meter.add(walk_.outcome.solutions - walk_.reported);
        return walk_.outcome;
      }
    }
    choose(tables_.column_options[level.next]);
    levels_.back().next = level.next + 1;
    levels_.back().end = level.end;
  }
  walk_.meter.add(walk_.outcome.solutions - walk_.reported);
  return walk_.outcome;
}

Searcher::Fork Searcher::fork(std::span<const int> start) {
  go_to(start);
  if (open_items_ == 0) return {};
  Fork found{.item = walk_.open[0]};
  // Ties go to the first item, so that earlier questions have no say.
  for (const int item : std::span(walk_.open).first(open_items_)) {
    if (std::pair(counts_[item], item) < std::pair(counts_[found.item], found.item))
      found.item = item;
  }
  for (const int option : column(found.item)) {
    if (is_live(option)) found.options.push_back(option);
  }
  return found;
}

std::vector<int> Searcher::options_left(std::span<const int> start) {
  go_to(start);
  std::vector<int> left(order_.begin(), order_.begin() + live_);
  std::ranges::sort(left);
  return left;
}

void Searcher::go_to(std::span<const int> start) {
  const auto chosen = std::span(walk_.chosen).first(walk_.depth);
  const std::size_t shared = std::ranges::mismatch(start, chosen).in1 - start.begin();
  while (levels_.size() > shared) {
    undo();
  }
  for (const int option : start.subspan(shared)) {
    choose(option);
  }
}

void Searcher::choose(int option) {
  levels_.push_back({.live = live_, .open_items = open_items_});
  walk_.chosen[walk_.depth++] = option;
  const Tables::Option& parts = tables_.options[option];
  for (const int item : tables_.between(parts.primary, parts.plain)) {
    walk_.close(item, open_items_--);
  }
  for (const int item : tables_.between(parts.primary, parts.coloured)) {
    strike_column(item);
  }
  for (int entry = parts.coloured; entry < parts.supply; entry += 2) {
    // Both columns are in order, and the second is part of the first.
    std::span<const int> agreeing = column(tables_.entries[entry + 1]);
    for (const int other : column(tables_.entries[entry])) {
      if (!agreeing.empty() && agreeing.front() == other) {
        agreeing = agreeing.subspan(1);
      } else if (is_live(other)) {
        strike(other);
      }
    }
  }
  for (const int item : tables_.between(parts.supply, parts.end)) {
    const int supply = item - tables_.first_supply;
    if (++walk_.used[supply] == tables_.supplies[supply].most) strike_column(item);
  }
}

void Searcher::undo() {
  const Tables::Option& parts = tables_.options[walk_.chosen[--walk_.depth]];
  for (const int item : tables_.between(parts.supply, parts.end)) {
    --walk_.used[item - tables_.first_supply];
  }
  for (; live_ < levels_.back().live; ++live_) {
    const Tables::Option& struck = tables_.options[order_[live_]];
    for (const int item : tables_.between(struck.primary, struck.plain)) {
      ++counts_[item];
    }
  }
  open_items_ = levels_.back().open_items;
  levels_.pop_back();
}

void Searcher::strike(int option) {
  const int last = order_[--live_];
  order_[rank_[option]] = last;
  rank_[last] = rank_[option];
  order_[live_] = option;
  rank_[option] = live_;
  const Tables::Option& parts = tables_.options[option];
  for (const int item : tables_.between(parts.primary, parts.plain)) {
    --counts_[item];
  }
}

void Searcher::strike_column(int item) {
  for (const int option : column(item)) {
    if (is_live(option)) strike(option);
  }
}

std::span<const int> Searcher::column(int slot) const {
  const int* const options = tables_.column_options.data();
  return {options + tables_.column_starts[slot], options + tables_.column_starts[slot + 1]};
}

int Searcher::scarcest() const {
  // A long chain of forced choices must not look at every item each time.
  constexpr int patience = 256;
  int best = walk_.open[0];
  for (int index = 1; index < open_items_ && counts_[best] > (index < patience ? 0 : 1); ++index) {
    if (counts_[walk_.open[index]] < counts_[best]) best = walk_.open[index];
  }
  return best;
}

int Searcher::visit() {
  // A node here can take as long as thousands in a block.
  constexpr int large = 20'000;
  const int item = open_items_ == 0 ? -1 : scarcest();
  if (item >= 0 && counts_[item] > 1 && live_ <= Walk::block_options) {
    finish_(walk_, std::span(order_).first(live_), open_items_);
    return -1;
  }
  if (!walk_.may_go_on() || (live_ > large && !walk_.poll())) return -1;
  if (item < 0) walk_.record();
  return item;
}

}  // namespace puzzlesmith::findall
