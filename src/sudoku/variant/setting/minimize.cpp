#include <algorithm>
#include <stdexcept>

#include "sudoku/canvas/symmetry.h"
#include "variant/rules/rule.h"
#include "variant/setting/setting.h"

namespace puzzlesmith::variant {
namespace {

/// Why some clues must stay.
struct Need {
  bool is_needed = false;
  /// The search gave up, so asking again would not help.
  bool is_undecided = false;
  /// A second solution that the draft has without them.
  Grid rival{};
};

/// The draft is a unique puzzle, less the group.
Need need_for(const Clues& group, const Puzzle& draft, const Grid& solution, std::uint64_t guesses,
              Prober& prober) {
  if (group[0].kind == Clue::constraint && !is_solution(draft, solution)) return {true};
  Query query{.start = starting_candidates(draft), .guesses = guesses};
  if (group.size() == 1 && group[0].kind != Clue::constraint) {
    // Any other solution has another digit there.
    query.start[group[0].index] &= ~only(solution[group[0].index]);
    query.limit = 1;
  }
  Outcome outcome = prober.search(draft, std::move(query));
  std::erase(outcome.examples, solution);
  if (!outcome.examples.empty()) return {.is_needed = true, .rival = outcome.examples[0]};
  return {.is_needed = outcome.cut_short, .is_undecided = outcome.cut_short};
}

/// The givens' orbits in a random order, then other marks, and last the rules of the whole grid.
std::vector<Clues> groups_to_try(const Puzzle& puzzle, const Order& order, Random& random) {
  const Clues loose = loose_clues(puzzle, order.keep);
  std::vector<Clues> groups;
  for (const Cells& orbit : orbits_of(puzzle.size, order.symmetry)) {
    Clues group;
    for (const Cell cell : orbit) {
      if ((puzzle.givens[cell] == 0) != (puzzle.givens[orbit[0]] == 0)) {
        throw std::invalid_argument("the givens do not have " +
                                    std::string(to_string(order.symmetry)) + " symmetry");
      }
      group.push_back({Clue::given, cell});
    }
    const auto is_loose = [&](Clue clue) { return std::ranges::binary_search(loose, clue); };
    if (std::ranges::all_of(group, is_loose)) groups.push_back(std::move(group));
  }
  for (const Clue clue : loose) {
    if (clue.kind != Clue::given) groups.push_back({clue});
  }
  random.shuffle(groups);
  std::ranges::stable_sort(groups, {}, [&](const Clues& group) {
    return std::pair(group[0].kind, cells_under(group[0], puzzle).empty());
  });
  return groups;
}

}  // namespace

std::vector<Cells> orbits_of(int size, Symmetry symmetry) {
  // No layout has a prime size, but the middle of a larger one has the same symmetries.
  const sudoku::canvas::Layout frame({sudoku::Cell{}},
                                     {size % 2 == 0 ? 4 : 3, size % 2 == 0 ? 4 : 5});
  const int side = frame.digits();
  const int margin = (side - size) / 2;
  std::vector<Cells> orbits;
  for (Cells orbit : sudoku::canvas::orbits_of(frame, symmetry)) {
    const auto [low, high] = std::minmax({orbit[0] / side, orbit[0] % side});
    if (low < margin || high >= margin + size) continue;
    for (Cell& cell : orbit) {
      cell = ((cell / side - margin) * size) + (cell % side) - margin;
    }
    orbits.push_back(std::move(orbit));
  }
  return orbits;
}

Puzzle thin(const Puzzle& puzzle, const Grid& solution, const Thinning& thinning, Prober& prober) {
  const std::vector<Clues>& groups = thinning.groups;
  std::vector<Need> needs(groups.size());
  std::vector<bool> is_settled(groups.size());
  Clues gone;
  // Dropping a constraint can lose a rival, so a clue that was needed may be needed no longer.
  for (bool must_repeat = true; std::exchange(must_repeat, false);) {
    for (std::size_t index = 0; index < groups.size() && !prober.is_cut_off(); ++index) {
      if (is_settled[index]) continue;
      const Clues& group = groups[index];
      Clues more = gone;
      more.insert(more.end(), group.begin(), group.end());
      const Puzzle draft = without(puzzle, more);
      if (group[0].kind == Clue::given && count_givens(draft) < thinning.least_givens) continue;
      Need& need = needs[index];
      if (!need.rival.empty() && is_solution(draft, need.rival)) continue;
      need = need_for(group, draft, solution, thinning.guesses, prober);
      is_settled[index] = need.is_undecided || !need.is_needed;
      if (need.is_needed || (thinning.accepts && !thinning.accepts(draft))) continue;
      gone = std::move(more);
      must_repeat = must_repeat || group[0].kind == Clue::constraint;
    }
  }
  return without(puzzle, gone);
}

Produced minimize(const Puzzle& puzzle, const Order& order, std::uint64_t seed,
                  const Budget& budget) {
  Random random(seed);
  const Thinning thinning{groups_to_try(puzzle, order, random), order.least_givens};
  Meter meter(budget);
  const Checked checked = find_verdict(puzzle, meter);
  if (checked.verdict != Verdict::unique) return {checked.verdict, checked.cutoff};
  Prober prober(meter);
  Puzzle thinned = thin(puzzle, checked.solutions[0], thinning, prober);
  return {prober.is_cut_off() ? Verdict::unknown : Verdict::unique, meter.cutoff(),
          std::move(thinned)};
}

Needless find_needless(const Puzzle& puzzle, const Keep& keep, const Budget& budget) {
  const Clues loose = loose_clues(puzzle, keep);
  Meter meter(budget);
  const Checked checked = find_verdict(puzzle, meter);
  Needless needless{checked.verdict, checked.cutoff};
  if (checked.verdict != Verdict::unique) return needless;
  Prober prober(meter);
  for (const Clue clue : loose) {
    const Clues group{clue};
    const Need need =
        need_for(group, without(puzzle, group), checked.solutions[0], unlimited, prober);
    if (need.is_undecided) return {.cutoff = meter.cutoff()};
    if (!need.is_needed) needless.clues.push_back(clue);
  }
  return needless;
}

}  // namespace puzzlesmith::variant
