// The clues to drop must include one of every conflict, so they are found breadth first: each set
// that still leaves no solution grows by each clue of one conflict that remains.

#include <algorithm>
#include <set>
#include <stdexcept>

#include "variant/rules/entries.h"
#include "variant/rules/rule.h"
#include "variant/setting/setting.h"

namespace puzzlesmith::variant {
namespace {

/// The ways to leave a solution, all of one size.
struct Drops {
  std::vector<Clues> ways{};
  /// No way is smaller, and none of that size is missing.
  bool is_complete = true;
};

Clues clues_besides(Clues clues, const Clues& others) {
  std::erase_if(clues, [&](Clue clue) { return std::ranges::count(others, clue) > 0; });
  return clues;
}

/// Dropping the last black dot of a ratio lifts the ban on it, which no conflict can show.
void add_dots_that_ban(const Puzzle& draft, const Clues& suspects, Clues& conflict) {
  const auto is_unusual = [](const Constraint& dot) {
    return dot.rule == Rule::ratio && value_or(dot, 2) != 2;
  };
  if (std::ranges::count(draft.constraints, Rule::negative_ratio, &Constraint::rule) == 0 ||
      std::ranges::none_of(draft.constraints, is_unusual)) {
    return;
  }
  std::ranges::copy_if(
      clues_besides(suspects, conflict), std::back_inserter(conflict), [&](Clue clue) {
        return clue.kind == Clue::constraint && draft.constraints[clue.index].rule == Rule::ratio;
      });
}

/// A conflict among what is left, by its clues' numbers in the whole puzzle.
Clues conflict_after(const Puzzle& puzzle, const Clues& loose, const Clues& gone, Meter& meter) {
  const Puzzle draft = without(puzzle, gone);
  const Clues old_clues = clues_besides(clues_of(puzzle), gone);
  const Clues new_clues = clues_of(draft);
  Clues suspects;
  for (std::size_t index = 0; index < new_clues.size(); ++index) {
    if (std::ranges::binary_search(loose, old_clues[index])) suspects.push_back(new_clues[index]);
  }
  Clues conflict = find_conflict(draft, suspects, meter);
  add_dots_that_ban(draft, suspects, conflict);
  for (Clue& clue : conflict) {
    clue = old_clues[std::ranges::find(new_clues, clue) - new_clues.begin()];
  }
  return conflict;
}

bool leaves_solution(const Puzzle& puzzle, const Clues& gone, Prober& prober) {
  return prober.search(without(puzzle, gone), {.limit = 1}).solutions > 0;
}

/// Puts back what need not have gone.
void restore_needless(const Puzzle& puzzle, Clues& gone, Prober& prober) {
  for (const Clue clue : Clues(gone)) {
    Clues fewer = clues_besides(gone, {clue});
    if (leaves_solution(puzzle, fewer, prober)) gone = std::move(fewer);
  }
}

Drops find_drops(const Puzzle& puzzle, const Clues& loose, const Intent& intent, Prober& prober) {
  constexpr std::uint64_t usual_conflicts = 40;
  std::uint64_t conflicts_left =
      usual_conflicts * std::min(intent.effort, unlimited / usual_conflicts);
  Drops drops;
  for (std::set<Clues> level{Clues{}}; !level.empty() && !prober.is_cut_off();) {
    std::ranges::copy_if(level, std::back_inserter(drops.ways),
                         [&](const Clues& gone) { return leaves_solution(puzzle, gone, prober); });
    if (!drops.ways.empty()) break;
    if (level.size() > conflicts_left) {
      level.erase(std::next(level.begin()), level.end());
      drops.is_complete = false;
    }
    conflicts_left -= std::min<std::uint64_t>(conflicts_left, level.size());
    for (const Clues& gone : std::exchange(level, {})) {
      for (const Clue clue : conflict_after(puzzle, loose, gone, prober.meter())) {
        Clues more = gone;
        more.insert(std::ranges::upper_bound(more, clue), clue);
        level.insert(std::move(more));
      }
    }
  }
  if (!drops.is_complete && !drops.ways.empty()) {
    drops.ways.resize(1);
    restore_needless(puzzle, drops.ways[0], prober);
  }
  return drops;
}

bool allows(const Puzzle& puzzle, Clue clue, const Grid& solution) {
  if (clue.kind == Clue::given) return puzzle.givens[clue.index] == solution[clue.index];
  if (clue.kind == Clue::pencil_marks) {
    return (puzzle.pencil_marks[clue.index] & only(solution[clue.index])) != 0;
  }
  const Constraint& constraint = puzzle.constraints[clue.index];
  return entry_of(constraint.rule).holds(constraint, puzzle, solution);
}

/// When a dot goes, a negative rule may come to disagree in its place, so this goes round again.
Clues disagreeing(const Puzzle& puzzle, const Grid& solution) {
  Clues gone;
  for (Puzzle draft = puzzle; !is_solution(draft, solution); draft = without(puzzle, gone)) {
    const Clues old_clues = clues_besides(clues_of(puzzle), gone);
    const Clues new_clues = clues_of(draft);
    for (std::size_t index = 0; index < new_clues.size(); ++index) {
      if (!allows(draft, new_clues[index], solution)) gone.push_back(old_clues[index]);
    }
  }
  std::ranges::sort(gone);
  return gone;
}

/// Whether it is full, and has each digit once in every row, column and region.
bool fills_houses(const Puzzle& puzzle, const Grid& grid) {
  return is_solution(without(puzzle, clues_of(puzzle)), grid);
}

Drops drops_for(const Puzzle& puzzle, const Clues& loose, const Intent& intent, Prober& prober) {
  if (!intent.solution) return find_drops(puzzle, loose, intent, prober);
  if (!fills_houses(puzzle, *intent.solution)) {
    throw std::invalid_argument(
        "the intended solution must have each digit once in every row, column and region");
  }
  Clues gone = disagreeing(puzzle, *intent.solution);
  if (const Clues kept = clues_besides(gone, loose); !kept.empty()) {
    throw std::invalid_argument("the intended solution disagrees with " + name_of(kept[0], puzzle) +
                                ", which is to be kept");
  }
  return {{std::move(gone)}};
}

void add_givens(Repaired& repaired, const Additions& additions, Symmetry symmetry) {
  Puzzle& puzzle = repaired.puzzle;
  const Grid before = puzzle.givens;
  for (const Cell cell : additions.cells) {
    puzzle.givens[cell] = additions.solution[cell];
  }
  for (const Cells& orbit : orbits_of(puzzle.size, symmetry)) {
    if (std::ranges::all_of(orbit, [&](Cell cell) { return puzzle.givens[cell] == 0; })) continue;
    for (const Cell cell : orbit) {
      puzzle.givens[cell] = additions.solution[cell];
      if (before[cell] == 0) repaired.added.push_back({Clue::given, cell});
    }
  }
  std::ranges::sort(repaired.added);
  if (!puzzle.solution.empty()) puzzle.solution = additions.solution;
}

}  // namespace

Repaired repair(const Puzzle& puzzle, const Order& order, Intent intent, const Budget& budget) {
  constexpr std::uint64_t usual_ways = 24;
  if (!intent.solution && fills_houses(puzzle, puzzle.solution)) intent.solution = puzzle.solution;
  Meter meter(budget);
  Prober prober(meter);
  Drops drops = drops_for(puzzle, loose_clues(puzzle, order.keep), intent, prober);
  if (drops.ways.empty()) {
    const bool is_hopeless = drops.is_complete && !prober.is_cut_off();
    return {is_hopeless ? Verdict::none : Verdict::unknown, meter.cutoff()};
  }
  // Among equals, a given is likelier to be wrong than a constraint, and that than a whole rule.
  std::ranges::stable_sort(drops.ways, {}, [&](const Clues& gone) {
    const auto is_rule = [&](Clue clue) { return cells_under(clue, puzzle).empty(); };
    return std::pair(std::ranges::count_if(gone, is_rule),
                     std::ranges::count(gone, Clue::constraint, &Clue::kind));
  });
  Repaired repaired{.fewest_dropped = drops.is_complete, .smallest = drops.is_complete};
  std::optional<Additions> best;
  for (std::size_t way = 0; way < drops.ways.size(); ++way) {
    const Outcome outcome = prober.search(without(puzzle, drops.ways[way]), {});
    if (outcome.solutions != 1 || outcome.cut_short) continue;
    best = {outcome.examples[0], {}, true};
    drops.ways = {repaired.dropped = drops.ways[way]};
  }
  for (std::size_t way = 0; way < drops.ways.size() && !(best && best->cells.size() < 2); ++way) {
    std::optional<Additions> additions;
    if (way / usual_ways < intent.effort) {
      additions = find_additions(without(puzzle, drops.ways[way]), intent, prober);
    }
    repaired.smallest = repaired.smallest && additions && additions->are_fewest;
    if (!additions || (best && additions->cells.size() >= best->cells.size())) continue;
    best = std::move(additions);
    repaired.dropped = drops.ways[way];
  }
  repaired.cutoff = meter.cutoff();
  if (!best) return {.cutoff = meter.cutoff()};
  repaired.verdict = Verdict::unique;
  repaired.puzzle = without(puzzle, repaired.dropped);
  add_givens(repaired, *best, order.symmetry);
  // No way needs none, so one given is the fewest.
  if (best->cells.size() < 2) repaired.smallest = drops.is_complete;
  if (prober.is_cut_off() || repaired.added.size() > best->cells.size()) repaired.smallest = false;
  return repaired;
}

}  // namespace puzzlesmith::variant
