#include "chess/study/check.h"

#include <algorithm>

#include "chess/board/notation.h"
#include "chess/study/duals.h"
#include "chess/study/tree.h"
#include "core/text/characters.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::chess {
namespace {

using Keys = std::vector<std::vector<std::string>>;

/// The moves of each intended key. Throws InputError for one that no part can play.
Keys keys_of(const Intention& intention, const std::vector<Part>& parts) {
  Keys keys;
  for (const std::string& text : intention.keys) {
    keys.push_back(moves_in(text));
    std::ptrdiff_t most = 0;
    for (const Part& part : parts) {
      most = std::max(most, std::ranges::count_if(MoveList(start_of(part)), [&](Ply ply) {
                        return !keys.back().empty() && can_mean(keys.back()[0], ply);
                      }));
    }
    if (most == 0) throw InputError(0, "the key " + quote(text) + " is not a legal first move");
    if (most > 1) throw InputError(0, "the key " + quote(text) + " could be more than one move");
  }
  return keys;
}

bool is_among(const Line& line, const Keys& keys) {
  return std::ranges::any_of(keys, [&](const std::vector<std::string>& key) {
    const auto [move, ply] = std::ranges::mismatch(key, line, can_mean);
    return move == key.end() || ply == line.end();
  });
}

Solution solution_of(const Found& found, const Solver& solver, const Keys& keys,
                     Notation notation) {
  Solution solution{.length = found.length, .is_short = found.length < solver.stipulation().moves};
  solution.is_cook = solution.is_short || (!keys.empty() && !is_among(found.line, keys));
  std::ranges::transform(found.line, std::back_inserter(solution.moves), &Ply::move);
  solution.text =
      solver.stipulation().has_defence()
          ? text_of(solver.start(), found.line[0], notation)
          : text_of_chain(chain_of(solver.start(), solver.stipulation(), found.line, notation));
  return solution;
}

Verdict verdict_of(const PartResult& result, std::uint64_t intended, bool or_more) {
  const std::uint64_t count = result.count.solutions;
  if (std::ranges::any_of(result.solutions, &Solution::is_cook)) return Verdict::cooked;
  if (count > intended && !or_more) return Verdict::cooked;
  if (!result.count.is_exact()) return Verdict::unknown;
  if (count >= intended) return Verdict::sound;
  return count == 0 ? Verdict::none : Verdict::cooked;
}

Verdict worst_of(const std::vector<PartResult>& parts) {
  for (const Verdict verdict : {Verdict::none, Verdict::cooked, Verdict::unknown}) {
    if (std::ranges::count(parts, verdict, &PartResult::verdict) > 0) return verdict;
  }
  return Verdict::sound;
}

}  // namespace

std::uint64_t intended_solutions(const Intention& intention, std::size_t parts) {
  return intention.solutions.value_or(std::max<std::size_t>(intention.keys.size() / parts, 1));
}

Result check_within(const Problem& problem, Meter& meter, const Options& options, Engine engine,
                    std::vector<Tree>* trees) {
  const std::vector<Part> parts = parts_of(problem);
  const Keys keys = keys_of(problem.intention, parts);
  const std::uint64_t intended = intended_solutions(problem.intention, parts.size());
  // A verdict reads the first line for its length, and every intended one for its key.
  Options search = options;
  search.most_listed = std::max<std::uint64_t>(options.most_listed, keys.empty() ? 1 : intended);
  if (!keys.empty() && problem.intention.or_more) search.most_listed = unlimited;

  Result result;
  for (const Part& part : parts) {
    Solver solver(start_of(part), part.stipulation, meter);
    const Findings found = solver.find(search, engine);
    PartResult& judged = result.parts.emplace_back(PartResult{.part = part, .count = found.count});
    for (const Found& one : found.listed) {
      judged.solutions.push_back(solution_of(one, solver, keys, options.notation));
    }
    judged.verdict = verdict_of(judged, intended, problem.intention.or_more);
    const bool wants_duals =
        options.finds_duals && judged.verdict == Verdict::sound && part.stipulation.has_defence();
    try {
      if (found.count.cutoff != Cutoff::none) throw OutOfBudget{};
      for (std::size_t key = 0; wants_duals && key < found.listed.size(); ++key) {
        add_duals(solver, found.listed[key], options.notation, judged.duals);
      }
      if (trees != nullptr) trees->push_back(tree_of(solver, found, options.notation, meter));
    } catch (const OutOfBudget&) {
      result.cutoff = meter.cutoff();
    }
  }
  result.verdict = worst_of(result.parts);
  if (trees != nullptr && result.cutoff != Cutoff::none) trees->clear();
  return result;
}

Result check(const Problem& problem, const Budget& budget, const Options& options, Engine engine) {
  Meter meter(budget);
  return check_within(problem, meter, options, engine);
}

Analysis solve(const Problem& problem, const Budget& budget, const Options& options,
               Engine engine) {
  Meter meter(budget);
  Analysis analysis;
  analysis.result = check_within(problem, meter, options, engine, &analysis.trees);
  return analysis;
}

Result check(const Problem& problem, const Budget& budget, const Options& options) {
  return check(problem, budget, options, Engine::automatic);
}

Analysis solve(const Problem& problem, const Budget& budget, const Options& options) {
  return solve(problem, budget, options, Engine::automatic);
}

}  // namespace puzzlesmith::chess
