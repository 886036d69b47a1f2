#include "chess/compose/trial.h"

#include <algorithm>

#include "chess/search/battle.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::chess {
namespace {

/// Most changes fail here, at a small part of the cost of a whole search.
bool keeps_some_key(const Part& part, const PartResult& before, Meter& meter) {
  if (!part.stipulation.has_defence() || before.solutions.empty()) return true;
  const Position start = start_of(part);
  Table table(memory_of(meter.budget()));
  Battle battle(part.stipulation, table, meter);
  return any_move(start, [&](Ply ply) {
    const auto is_it = [&](const Solution& key) { return key.moves[0] == ply.move(); };
    return std::ranges::any_of(before.solutions, is_it) &&
           battle.loses(start.after(ply), part.stipulation.moves - 1);
  });
}

bool has_no_new_solution(const PartResult& after, const PartResult& before) {
  return std::ranges::all_of(after.solutions, [&](const Solution& solution) {
    return std::ranges::count(before.solutions, solution.moves, &Solution::moves) > 0;
  });
}

}  // namespace

Result survey(const Problem& problem, Meter& meter) {
  return check_within(problem, meter, {.finds_duals = false});
}

bool Trial::is_passed_by(const Problem& changed) const {
  if (!meter_.poll()) throw OutOfBudget{};
  // Keys that are named are kept by the verdict itself, even where they did not work before.
  const bool has_keys = !changed.intention.keys.empty();
  try {
    const std::vector<Part> parts = parts_of(changed);
    for (std::size_t part = 0; !has_keys && part < parts.size(); ++part) {
      if (!keeps_some_key(parts[part], before_.parts[part], meter_)) return false;
    }
    const std::uint64_t intended = intended_solutions(changed.intention, parts.size());
    const bool is_open = changed.intention.or_more || intended == unlimited;
    const Result after = check_within(
        changed, meter_, {.finds_duals = false, .limit = is_open ? unlimited : intended + 1});
    if (after.cutoff != Cutoff::none) throw OutOfBudget{};
    return after.verdict == Verdict::sound &&
           (has_keys || std::ranges::equal(after.parts, before_.parts, has_no_new_solution));
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace puzzlesmith::chess
