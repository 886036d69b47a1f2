// The steps that need no supposition.

#include <algorithm>

#include "logic/steps/sheet.h"

namespace puzzlesmith::logic {
namespace {

bool is_comparison(const Rulebook& book, int clue) {
  return std::ranges::all_of(book.rules_of(clue), [&](const Rulebook::Rule& rule) {
    return book.root_of(rule).op <= Rulebook::Op::compare;
  });
}

/// Keeps the first of the steps that are open, and counts them.
void offer(std::optional<Step>& first, Step step) {
  if (first) {
    ++first->open;
  } else {
    first = std::move(step);
  }
}

}  // namespace

/// Crosses for all that the row loses.
void Sheet::add_marks(Id item, Row kept, Step& step) const {
  for_each_in(grid_[item] & ~kept, [&](Id other) {
    if (std::ranges::find(step.marks, Mark{other, item}) == step.marks.end()) {
      step.marks.push_back({item, other});
    }
  });
}

std::optional<Step> Sheet::find_last_option() {
  std::optional<Step> first;
  Row pending{};
  for_each_in(unsettled_, [&](Id item) {
    for (int lane = 0; lane < grid_.categories(); ++lane) {
      const Mask options = grid_[item][lane];
      if (lane == lane_of(item) || has_several(options) ||
          (options != 0 && ticks_[item][lane] != 0)) {
        continue;
      }
      pending |= row_of(item);
      if (first && options != 0) {
        ++first->open;
        continue;
      }
      first = {.technique = Technique::last_option,
               .is_dead_end = options == 0,
               .item = item,
               .lane = lane};
      if (options != 0) first->marks = {{item, first_in(lane, options), true}};
    }
  });
  unsettled_ = pending;
  return first;
}

/// All that go with one item go with each other.
std::optional<Step> Sheet::find_joining() {
  std::optional<Step> first;
  for_each_in(unjoined_, [&](Id hub) {
    if (first && is_scratch_) return;
    Step step{.technique = Technique::transfer, .other = hub};
    for_each_in(ticks_[hub], [&](Id item) {
      // A tick that would land on a cross is left to the crosses, which find the dead end.
      for_each_in(ticks_[hub] & grid_[item] & ~ticks_[item], [&](Id partner) {
        if (partner > item) step.marks.push_back({item, partner, true});
      });
    });
    if (step.marks.empty()) {
      unjoined_ &= ~row_of(hub);
    } else {
      offer(first, std::move(step));
    }
  });
  return first;
}

/// What an item cannot go with, its partners cannot.
std::optional<Step> Sheet::find_transfer() {
  std::optional<Step> first;
  Row pending{};
  for_each_in(untransferred_, [&](Id source) {
    if (first && is_scratch_) {
      pending |= row_of(source);
      return;
    }
    for_each_in(ticks_[source], [&](Id item) {
      const Row kept = grid_[source] | row_of(lane_of(source), grid_.items()[0]);
      if (is_empty(grid_[item] & ~kept)) return;
      Step step{.technique = Technique::transfer, .item = item, .other = source};
      if (!first) add_marks(item, kept, step);
      pending |= row_of(source);
      offer(first, std::move(step));
    });
  });
  untransferred_ = pending;
  return first;
}

Step Sheet::apply_clue(int clue, Technique technique) const {
  Step step{.technique = technique, .clues = {clue}};
  for (const Rulebook::Rule& rule : book_->rules_of(clue)) {
    const std::span<const Id> items = book_->items_of(rule);
    Excerpt rows;
    std::ranges::transform(items, rows.begin(), [&](Id item) {
      return technique == Technique::clue ? grid_.blank_row(item) : grid_[item];
    });
    if (!book_->narrow(rule, rows, grid_)) return {technique, {}, {}, {clue}, true};
    if (book_->root_of(rule).op == Rulebook::Op::same) {
      const Mark tick{items.front(), items.back(), true};
      const bool is_new = items.size() == 2 && !has(ticks_[tick.item], tick.partner) &&
                          std::ranges::count(step.marks, tick) == 0 &&
                          std::ranges::count(step.marks, Mark{tick.partner, tick.item, true}) == 0;
      if (is_new) step.marks.push_back(tick);
      continue;
    }
    for (std::size_t slot = 0; slot < items.size(); ++slot) {
      add_marks(items[slot], rows[slot], step);
    }
  }
  // Two parts of one clue may both cross a square.
  std::vector<Mark> marks;
  for (const Mark& mark : step.marks) {
    if (std::ranges::find(marks, mark) == marks.end()) marks.push_back(mark);
  }
  step.marks = std::move(marks);
  return step;
}

std::optional<Step> Sheet::find_in_clues(Technique technique) {
  const bool is_first_reading = technique == Technique::clue;
  std::optional<Step> first;
  for (std::size_t index = 0; index < clues_.size(); ++index) {
    if (is_first_reading ? is_read_[index]
                         : is_spent_[index] || is_comparison(*book_, clues_[index]) !=
                                                   (technique == Technique::comparison)) {
      continue;
    }
    if (first && is_first_reading) {
      ++first->open;
      continue;
    }
    Step step = apply_clue(clues_[index], technique);
    if (step.is_dead_end) return step;
    is_read_[index] = true;
    is_spent_[index] = step.marks.empty() && !is_first_reading;
    if (!step.marks.empty()) offer(first, std::move(step));
  }
  return first;
}

/// Two items cannot go together if they have no partner in common in a third category.
std::optional<Step> Sheet::find_overlap() const {
  std::optional<Step> first;
  for_each_in(grid_.items(), [&](Id item) {
    for (int lane = 0; lane < grid_.categories() && !(first && is_scratch_); ++lane) {
      Row lost = confined(grid_[item], lane, 0);
      for (Mask left = grid_[item][lane]; left != 0 && !is_empty(lost); left &= left - 1) {
        lost &= ~grid_[first_in(lane, left)];
      }
      if (is_empty(lost)) continue;
      Step step{.technique = Technique::overlap, .item = item, .lane = lane};
      if (!first) add_marks(item, ~lost, step);
      offer(first, std::move(step));
    }
  });
  return first;
}

std::optional<Step> Sheet::find_subset_step() const {
  std::optional<Step> best;
  std::size_t open = 0;
  for (int pair = 0; pair < grid_.categories() * grid_.categories(); ++pair) {
    const int own = pair / grid_.categories();
    const int across = pair % grid_.categories();
    const std::optional<Subset> subset =
        own == across ? std::nullopt : find_subset(grid_, own, across);
    if (!subset) continue;
    ++open;
    if (best && std::popcount(best->subset.items) <= std::popcount(subset->items)) continue;
    best = {.technique = Technique::subset,
            .is_dead_end = std::popcount(subset->items) > std::popcount(subset->partners),
            .item = first_in(own, subset->items),
            .lane = across,
            .subset = *subset};
    for_each_in(row_of(across, best->is_dead_end ? 0 : subset->partners), [&](Id partner) {
      add_marks(partner, confined(grid_.items(), own, subset->items), *best);
    });
  }
  if (best) best->open = (open + 1) / 2;
  return best;
}

std::optional<Step> Sheet::find_step(Grade hardest) {
  std::optional<Step> step = find_in_clues(Technique::clue);
  if (!step) step = find_last_option();
  if (!step) step = find_joining();
  if (!step) step = find_transfer();
  if (!step) step = find_in_clues(Technique::comparison);
  if (step || hardest == Grade::easy) return step;
  step = find_overlap();
  if (!step) step = find_in_clues(Technique::cases);
  return step || hardest == Grade::medium ? step : find_subset_step();
}

}  // namespace puzzlesmith::logic
