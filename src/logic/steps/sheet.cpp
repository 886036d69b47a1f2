#include "logic/steps/sheet.h"

#include <algorithm>
#include <set>

namespace puzzlesmith::logic {

Sheet::Sheet(const Rulebook& book, const Selection& clues)
    : book_(&book),
      clues_(clues),
      grid_(book.puzzle()),
      ticks_left_(grid_.categories() * (grid_.categories() - 1) / 2 * grid_.size()),
      marked_by_(ids),
      is_read_(clues.size()),
      is_spent_(clues.size()),
      items_of_clue_(clues.size()) {
  for (std::size_t index = 0; index < clues.size(); ++index) {
    for (const Rulebook::Rule& rule : book.rules_of(clues[index])) {
      items_of_clue_[index] |= rule.items;
    }
  }
}

Sheet Sheet::scratch_copy() const {
  Sheet copy(*book_, clues_);
  copy.grid_ = grid_;
  copy.ticks_ = ticks_;
  copy.ticks_left_ = ticks_left_;
  copy.is_read_ = is_read_;
  copy.is_spent_ = is_spent_;
  copy.is_scratch_ = true;
  return copy;
}

void Sheet::take(Step step) {
  const auto number = static_cast<std::uint16_t>(steps_.size() + 1);
  const auto note = [&](Id item, Row squares) {
    for_each_in(squares,
                [&](Id other) { marked_by_[item][other] = marked_by_[other][item] = number; });
  };
  Row touched{};
  for (const Mark& mark : step.marks) {
    const Row before = grid_[mark.item];
    const Row partner_before = grid_[mark.partner];
    enter({&mark, 1}, grid_);
    note(mark.item, before & ~grid_[mark.item]);
    note(mark.partner, partner_before & ~grid_[mark.partner]);
    if (!mark.is_tick) continue;
    note(mark.item, row_of(mark.partner) & before);
    ticks_[mark.item] |= row_of(mark.partner);
    ticks_[mark.partner] |= row_of(mark.item);
    touched |= row_of(mark.item) | row_of(mark.partner);
    --ticks_left_;
  }
  unjoined_ |= touched;
  touched |= grid_.take_changed();
  unsettled_ |= touched;
  untransferred_ |= touched;
  for (std::size_t index = 0; index < clues_.size(); ++index) {
    if (!is_empty(items_of_clue_[index] & touched)) is_spent_[index] = false;
  }
  steps_.push_back(std::move(step));
}

std::vector<Step> Sheet::needed_steps(std::vector<Mark>& premises) const {
  const bool wants_ticks = steps_.empty() || !steps_.back().is_dead_end;
  Rows needed{};
  // Whether a step has crossed a square that is needed, by one of its ticks.
  const auto is_needed = [&](const Mark& mark, int number) {
    if (has(needed[mark.item], mark.partner) || (mark.is_tick && wants_ticks)) return true;
    bool has_needed_cross = false;
    for (const auto& [one, other] :
         {std::pair(mark.item, mark.partner), {mark.partner, mark.item}}) {
      const Id item = one;
      for_each_in(row_of(lane_of(other), mark.is_tick ? needed[item][lane_of(other)] : 0),
                  [&](Id crossed) { has_needed_cross |= marked_by_[item][crossed] == number; });
    }
    return has_needed_cross;
  };
  std::vector<Step> kept;
  for (int number = static_cast<int>(steps_.size()); number > 0; --number) {
    const Step& whole_step = steps_[number - 1];
    const auto is_spare = [&](const Mark& mark) { return !is_needed(mark, number); };
    if (!whole_step.is_dead_end && std::ranges::all_of(whole_step.marks, is_spare)) continue;
    Step& step = kept.emplace_back(whole_step);
    std::erase_if(step.marks, is_spare);
    find_premises(step, number);
    for (const Mark& mark : step.premises) {
      if (marked_by_[mark.item][mark.partner] == 0 && !has(needed[mark.item], mark.partner)) {
        premises.push_back(mark);
      }
      needed[mark.item] |= row_of(mark.partner);
      needed[mark.partner] |= row_of(mark.item);
    }
  }
  std::ranges::reverse(kept);
  return kept;
}

std::vector<std::size_t> Sheet::steps_behind(std::span<const Mark> marks) const {
  std::set<std::size_t> steps;
  for (const Mark& mark : marks) {
    const std::size_t number = marked_by_[mark.item][mark.partner];
    if (number > 0) steps.insert(number - 1);
  }
  return {steps.begin(), steps.end()};
}

}  // namespace puzzlesmith::logic
