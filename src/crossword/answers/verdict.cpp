#include "crossword/answers/verdict.h"

#include <chrono>

#include "core/budget_left.h"
#include "crossword/grid.h"

namespace puzzlesmith::crossword {

Judgement judgement_of(const Puzzle& puzzle, const Choices& choices, const CheckRequest& request,
                       const Budget& budget) {
  const WordList& words = choices.words->list();
  const auto start = std::chrono::steady_clock::now();
  Judgement result{.findings = check(puzzle, words, choices.checking, budget)};
  result.verdict = result.findings.verdict;
  result.cutoff = result.findings.cutoff;
  if (is_filled(puzzle)) return result;

  const std::uint64_t limit = request.expected.value_or(Expectation{}).limit();
  std::uint64_t seen = 0;
  const auto keep = [&](const Puzzle& filled) {
    if (seen < 2) result.fills.push_back(filled);
    return ++seen < limit;
  };
  const Count count = for_each_solution(puzzle, words, keep, budget_left(budget, start));
  result.count = count;
  if (count.cutoff != Cutoff::none) result.cutoff = count.cutoff;
  if (result.verdict == Verdict::sound) {
    result.verdict = count.cutoff == Cutoff::none ? count.verdict() : Verdict::unknown;
  }
  for (int square = 0; seen > 1 && square < std::ssize(puzzle.squares); ++square) {
    if (result.fills[0].squares[square] != result.fills[1].squares[square]) {
      result.differences.push_back(square);
    }
  }
  if (count.verdict() == Verdict::none && request.wants_evidence) {
    result.conflict = find_conflict(puzzle, words, budget_left(budget, start));
    if (result.conflict.cutoff != Cutoff::none) result.cutoff = result.conflict.cutoff;
  }
  return result;
}

std::vector<int> squares_at_fault(const Puzzle& puzzle, const Judgement& judgement) {
  std::vector<int> squares;
  for (const Fault& fault : judgement.findings.faults) {
    squares.insert(squares.end(), fault.squares.begin(), fault.squares.end());
  }
  for (const std::string& slot : judgement.conflict.slots) {
    const std::vector<int> own = squares_named(puzzle, slot);
    squares.insert(squares.end(), own.begin(), own.end());
  }
  return squares;
}

std::vector<int> squares_in_doubt(const Judgement& judgement) {
  std::vector<int> squares = judgement.differences;
  for (const Rogue& rogue : judgement.findings.rogues) {
    if (!rogue.is_dismissed && rogue.letters.size() == 1)
      squares.push_back(rogue.letters[0].square);
  }
  return squares;
}

}  // namespace puzzlesmith::crossword
