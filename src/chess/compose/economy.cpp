#include "chess/board/squares.h"
#include "chess/compose/trial.h"
#include "chess/search/pulse.h"
#include "core/random.h"
#include "puzzlesmith/chess/compose.h"

namespace puzzlesmith::chess {
namespace {

Problem without(Problem problem, Square square) {
  problem.diagram.pieces[square].reset();
  return problem;
}

std::vector<Square> men_but_kings(const Diagram& diagram) {
  std::vector<Square> men;
  for (const Square square : Each{every_square}) {
    const std::optional<Piece>& piece = diagram.pieces[square];
    if (piece && piece->kind != Kind::king) men.push_back(square);
  }
  return men;
}

/// Calls `find` with a trial and the list to fill, if the problem is sound.
template <class Find>
Economy economy_of(const Problem& problem, const Budget& budget, const Find& find) {
  Meter meter(budget);
  const Result before = survey(problem, meter);
  Economy economy{before.verdict, before.cutoff};
  try {
    if (before.verdict == Verdict::sound) find(Trial(before, meter), economy.needless);
  } catch (const OutOfBudget&) {
    return {Verdict::unknown, meter.cutoff()};
  }
  return economy;
}

}  // namespace

Economy find_needless(const Problem& problem, const Budget& budget) {
  return economy_of(problem, budget, [&](const Trial& trial, std::vector<Square>& needless) {
    for (const Square square : men_but_kings(problem.diagram)) {
      if (trial.is_passed_by(without(problem, square))) needless.push_back(square);
    }
  });
}

Economy minimize(const Problem& problem, std::uint64_t seed, const Budget& budget) {
  return economy_of(problem, budget, [&](const Trial& trial, std::vector<Square>& needless) {
    Random random(seed);
    Problem lean = problem;
    // A man may be needed only against another that has since gone, so the rounds repeat.
    for (bool has_dropped = true; std::exchange(has_dropped, false);) {
      std::vector<Square> men = men_but_kings(lean.diagram);
      random.shuffle(men);
      for (const Square square : men) {
        if (!trial.is_passed_by(without(lean, square))) continue;
        lean = without(lean, square);
        needless.push_back(square);
        has_dropped = true;
      }
    }
  });
}

}  // namespace puzzlesmith::chess
