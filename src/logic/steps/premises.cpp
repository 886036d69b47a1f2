// The earlier marks on which a step rests.

#include <algorithm>
#include <utility>

#include "logic/steps/sheet.h"

namespace puzzlesmith::logic {
namespace {

/// Whether a rule, given only these rows, makes the crosses or finds the dead end.
bool is_enough(const Rulebook& book, const Rulebook::Rule& rule, Excerpt rows,
               std::span<const Mark> marks, const Grid& grid) {
  const std::span<const Id> items = book.items_of(rule);
  if (!book.narrow(rule, rows, grid)) return true;
  const auto lacks = [&](Id item, Id partner) {
    const auto slot = std::ranges::find(items, item);
    return slot != items.end() && !has(rows[slot - items.begin()], partner);
  };
  const auto is_made = [&](const Mark& mark) {
    return lacks(mark.item, mark.partner) || lacks(mark.partner, mark.item);
  };
  return !marks.empty() && std::ranges::all_of(marks, is_made);
}

void find_transfer_premises(Step& step) {
  const bool joins = step.marks[0].is_tick;
  if (!joins) step.premises.push_back({step.item, step.other, true});
  Row named{};
  for (const Mark& mark : step.marks) {
    named |= row_of(mark.partner) | (joins ? row_of(mark.item) : Row{});
  }
  for_each_in(named, [&](Id id) { step.premises.push_back({step.other, id, joins}); });
}

}  // namespace

std::vector<Mark> overlap_premises(const Step& step, Mask options, const Grid& grid) {
  std::vector<Mark> premises;
  const auto add = [&](Id item, Mask crossed) {
    for_each_in(row_of(step.lane, crossed), [&](Id other) { premises.push_back({item, other}); });
  };
  for (const Mark& mark : step.marks) {
    add(mark.partner, options);
  }
  add(step.item, grid.items()[step.lane] & ~options);
  return premises;
}

Row Sheet::row_before(Id item, int step) const {
  Row row = grid_[item];
  for_each_in(grid_.blank_row(item) & ~row, [&](Id other) {
    if (marked_by_[item][other] >= step) row |= row_of(other);
  });
  return row;
}

/// Where a tick made them, it stands for them all.
void Sheet::add_crosses(Id item, Row crosses, int number, Step& step) const {
  for (int lane = 0; lane < grid_.categories(); ++lane) {
    const Mask tick = ticks_[item][lane];
    if (crosses[lane] != 0 && tick != 0 && (crosses[lane] & tick) == 0 &&
        has_several(crosses[lane]) && marked_by_[item][first_in(lane, tick)] < number) {
      step.premises.push_back({item, first_in(lane, tick), true});
      continue;
    }
    for_each_in(row_of(lane, crosses[lane]), [&](Id other) {
      step.premises.push_back({item, other});
    });
  }
}

/// Rubs out each block of a row, and then each cross, that the clue can do without.
void Sheet::find_clue_premises(Step& step, int number) const {
  std::vector<Mark> left = step.marks;
  for (const Rulebook::Rule& rule : book_->rules_of(step.clues[0])) {
    const std::span<const Id> items = book_->items_of(rule);
    Excerpt rows{};
    std::ranges::transform(items, rows.begin(), [&](Id item) { return row_before(item, number); });
    const auto taken = std::ranges::partition(left, [&](const Mark& mark) {
      return mark.is_tick || !is_enough(*book_, rule, rows, {&mark, 1}, grid_);
    });
    const std::vector<Mark> own(taken.begin(), taken.end());
    left.erase(taken.begin(), taken.end());
    if (!is_enough(*book_, rule, rows, own, grid_)) continue;
    for (std::size_t slot = 0; slot < items.size(); ++slot) {
      const Row blank = grid_.blank_row(items[slot]);
      const auto rub_out = [&](Row crosses) {
        const Row marked = std::exchange(rows[slot], rows[slot] | crosses);
        if (!is_enough(*book_, rule, rows, own, grid_)) rows[slot] = marked;
      };
      for (int lane = grid_.categories(); lane-- > 0;) {
        rub_out(row_of(lane, blank[lane]));
      }
      for_each_in(blank & ~rows[slot], [&](Id other) { rub_out(row_of(other)); });
      add_crosses(items[slot], blank & ~rows[slot], number, step);
    }
    if (step.is_dead_end) return;
  }
}

void Sheet::find_premises(Step& step, int number) const {
  const auto add_block = [&](Id item, Mask spared) {
    const Row block = row_of(step.lane, grid_.items()[step.lane] & ~spared);
    for_each_in(block, [&](Id other) { step.premises.push_back({item, other}); });
  };
  switch (step.technique) {
    case Technique::last_option:
      return add_block(step.item, step.is_dead_end ? 0 : bit_of(step.marks[0].partner));
    case Technique::transfer:
      return find_transfer_premises(step);
    case Technique::comparison:
    case Technique::cases:
      return find_clue_premises(step, number);
    case Technique::overlap:
      step.premises = overlap_premises(step, row_before(step.item, number)[step.lane], grid_);
      return;
    case Technique::subset:
      return for_each_in(row_of(lane_of(step.item), step.subset.items),
                         [&](Id item) { add_block(item, step.subset.partners); });
    default:
      return;
  }
}

}  // namespace puzzlesmith::logic
