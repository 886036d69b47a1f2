// A conflict is narrowed by leaving slots out, those least to blame first: many at a time, and in
// the end one by one. Slots stay out if the rest are proved to have no fill.

#include <algorithm>
#include <numeric>

#include "crossword/fill/filler.h"
#include "puzzlesmith/crossword/solve.h"

namespace puzzlesmith::crossword {
namespace {

Search::End seek_any_fill(Filler& filler, std::uint64_t failures) {
  return filler.for_each(failures, [] { return false; });
}

void narrow_conflict(const Problem& problem, std::uint64_t failures, Meter& meter,
                     std::vector<int>& slots, Conflict& conflict) {
  conflict.is_minimal = true;
  for (std::ptrdiff_t stride = std::ssize(slots); stride > 1;) {
    stride = (stride + 1) / 2;
    for (std::ptrdiff_t start = 0; start < std::ssize(slots);) {
      std::vector<int> rest = slots;
      rest.erase(rest.begin() + start, rest.begin() + std::min(start + stride, std::ssize(rest)));
      const Problem part = problem.only(rest);
      Filler filler(part, meter, 0);
      const Search::End end = seek_any_fill(filler, failures);
      if (!meter.poll()) {
        conflict = {.cutoff = meter.cutoff()};
        return;
      }
      if (end == Search::End::exhausted) {
        slots = std::move(rest);
        continue;
      }
      if (stride == 1 && end == Search::End::gave_up) conflict.is_minimal = false;
      start += stride;
    }
  }
}

}  // namespace

Conflict find_conflict(const Puzzle& puzzle, const WordList& words, const Budget& budget) {
  const Problem problem(puzzle, Lexicon::of(words));
  Conflict conflict;
  for (const Slot& slot : problem.slots) {
    if (slot.is_dead()) conflict.slots.push_back(slot.name);
  }
  if (!conflict.slots.empty()) {
    conflict.is_each_dead = true;
    conflict.is_minimal = conflict.slots.size() == 1;
    return conflict;
  }
  Meter meter(budget);
  Filler whole(problem, meter, 0);
  const Search::End end = seek_any_fill(whole, unlimited);
  if (end == Search::End::cut_short) conflict.cutoff = meter.cutoff();
  if (end != Search::End::exhausted) return conflict;

  std::vector<int> slots(problem.slots.size());
  std::iota(slots.begin(), slots.end(), 0);
  std::ranges::stable_sort(slots, {}, [&](int slot) {
    const auto gaps = static_cast<float>(problem.slots[slot].gaps.size());
    return whole.network().blame_of_slot(slot) / gaps;
  });
  constexpr std::uint64_t least_failures = 5000;
  narrow_conflict(problem, least_failures + 2 * whole.guesses(), meter, slots, conflict);
  std::ranges::sort(slots);
  for (const int slot : slots) {
    conflict.slots.push_back(problem.slots[slot].name);
  }
  return conflict;
}

}  // namespace puzzlesmith::crossword
