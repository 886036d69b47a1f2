// A good fill is first looked for among the best words alone. Each time that the search gives up,
// the slots that failed most are allowed worse ones. In the end all may have any, so the search is
// complete. Then the area around each poor word is searched again for a higher total.

#include "crossword/fill/filler.h"

#include <algorithm>
#include <numeric>

namespace puzzlesmith::crossword {
namespace {

using End = Search::End;

// How soon each kind of search gives up.
constexpr std::uint64_t failures_above_floors = 600;
constexpr std::uint64_t failures_near_a_word = 60;
constexpr std::uint64_t failures_in_all = 300;

}  // namespace

Filler::Filler(const Problem& problem, Meter& meter, std::uint64_t seed)
    : problem_(problem),
      meter_(meter),
      network_(problem),
      search_(network_, *problem.lexicon, meter, seed),
      is_alive_(network_.settle()),
      kept_(problem.slots.size()) {}

End Filler::for_each(std::uint64_t failures, const Search::Visit& visit) {
  if (!is_alive_) return End::exhausted;
  return search_.run_with_restarts(failures, [&] {
    keep();
    return visit();
  });
}

End Filler::find_good(std::uint64_t failures) {
  if (!is_alive_) return End::exhausted;
  std::vector<std::size_t> tiers(kept_.size());
  End end = End::gave_up;
  bool has_floors = problem_.lexicon->floors().size() > 1;
  for (std::size_t round = 1; has_floors; ++round) {
    const std::uint64_t allowed = std::min(failures_above_floors, failures);
    end = find_above(tiers, allowed);
    if (end == End::satisfied || end == End::cut_short) break;
    failures -= end == End::gave_up ? allowed : 0;
    has_floors = lower_floors(tiers, 4 * round);
  }
  if (!has_floors) end = for_each(failures, [] { return false; });
  if (end == End::satisfied) polish();
  return end;
}

void Filler::write(Puzzle& puzzle) const {
  for (std::size_t index = 0; index < kept_.size(); ++index) {
    const Slot& slot = problem_.slots[index];
    for (const Gap& gap : slot.gaps) {
      puzzle.squares[gap.square].readings = {
          problem_.lexicon->text_of(slot.shelf->symbol(kept_[index], gap.position))};
    }
  }
}

void Filler::keep() {
  for (int slot = 0; slot < std::ssize(kept_); ++slot) {
    kept_[slot] = network_.best_word(slot);
  }
}

End Filler::find_above(const std::vector<std::size_t>& tiers, std::uint64_t failures) {
  network_.push();
  for (int slot = 0; slot < std::ssize(tiers); ++slot) {
    const Shelf& shelf = *problem_.slots[slot].shelf;
    const int best = shelf.score(network_.best_word(slot));
    const int floor = std::min(best, problem_.lexicon->floors()[tiers[slot]]);
    network_.keep_before(slot, shelf.count_from(floor));
  }
  const End end = network_.settle() ? for_each(failures, [] { return false; }) : End::exhausted;
  network_.pop();
  return end;
}

/// False once every slot is at the lowest.
bool Filler::lower_floors(std::vector<std::size_t>& tiers, std::size_t count) const {
  const std::size_t lowest = problem_.lexicon->floors().size() - 1;
  std::vector<std::pair<float, int>> ranked;
  for (int slot = 0; slot < std::ssize(tiers); ++slot) {
    if (tiers[slot] < lowest) ranked.emplace_back(-network_.blame_of_slot(slot), slot);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(count, ranked.size()));
  for (const auto& [blame, slot] : ranked) {
    ++tiers[slot];
  }
  return std::ranges::any_of(tiers, [&](std::size_t tier) { return tier < lowest; });
}

/// If it is cut short, the fill that is kept is still a fill.
void Filler::polish() {
  const std::int64_t ideal = search_.best_total();
  for (int reach = 1; reach <= 2; ++reach) {
    for (int slot = 0; slot < std::ssize(kept_); ++slot) {
      const Shelf& shelf = *problem_.slots[slot].shelf;
      if (shelf.score(kept_[slot]) == shelf.score(network_.best_word(slot))) continue;
      if (!meter_.poll()) return;
      improve_around(slot, reach, failures_near_a_word);
    }
  }
  // This settles a small grid for good.
  if (kept_total() < ideal) improve_around(no_slot, 0, failures_in_all);
}

/// Frees the squares of the slots within so many crossings of one or, with no slot, every square.
void Filler::improve_around(int slot, int reach, std::uint64_t failures) {
  std::vector<bool> is_free(kept_.size(), slot == no_slot);
  if (slot != no_slot) is_free[slot] = true;
  for (; reach > 0; --reach) {
    const std::vector<bool> inner = is_free;
    for (std::size_t index = 0; index < inner.size(); ++index) {
      for (const Gap& gap : problem_.slots[index].gaps) {
        if (inner[index] && gap.other != no_slot) is_free[gap.other] = true;
      }
    }
  }
  network_.push();
  for (int index = 0; index < std::ssize(kept_); ++index) {
    const Slot& place = problem_.slots[index];
    for (int gap = 0; gap < std::ssize(place.gaps) && !is_free[index]; ++gap) {
      if (place.gaps[gap].other != no_slot && is_free[place.gaps[gap].other]) continue;
      const Symbol symbol = place.shelf->symbol(kept_[index], place.gaps[gap].position);
      network_.allow(index, gap, set_of(symbol));
    }
    // No word may get worse than the one that is to get better.
    if (slot == no_slot) continue;
    const int poor = problem_.slots[slot].shelf->score(kept_[slot]);
    const int floor = index == slot ? poor + 1 : std::min(poor, place.shelf->score(kept_[index]));
    network_.keep_before(index, place.shelf->count_from(floor));
  }
  if (network_.settle()) {
    search_.require_total(kept_total() + 1);
    static_cast<void>(search_.run(failures, [&] {
      keep();
      search_.require_total(kept_total() + 1);
      return true;
    }));
    search_.require_total(std::nullopt);
  }
  network_.pop();
}

std::int64_t Filler::kept_total() const {
  std::int64_t total = 0;
  for (std::size_t slot = 0; slot < kept_.size(); ++slot) {
    total += problem_.slots[slot].shelf->score(kept_[slot]);
  }
  return total;
}

}  // namespace puzzlesmith::crossword
