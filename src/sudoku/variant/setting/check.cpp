#include "variant/setting/check.h"

#include <algorithm>

#include "variant/setting/prober.h"

namespace puzzlesmith::variant {

Checked find_verdict(const Puzzle& puzzle, Meter& meter) {
  Counted counted = count_solutions(puzzle, 2, meter);
  // The meter goes on to serve other searches.
  meter.count_up_to(unlimited);
  Checked checked{.verdict = counted.count.verdict()};
  if (checked.verdict == Verdict::unknown) return {.cutoff = counted.count.cutoff};
  checked.solutions = std::move(counted.examples);
  for (Cell cell = 0; checked.solutions.size() > 1 && cell < puzzle.cell_count(); ++cell) {
    if (checked.solutions[0][cell] != checked.solutions[1][cell])
      checked.differences.push_back(cell);
  }
  return checked;
}

Count list_solutions(const Puzzle& puzzle, const std::function<bool(const Grid&)>& visit,
                     const Budget& budget) {
  Meter meter(budget);
  bool wants_more = true;
  const auto show = [&](const Grid& solution) { return wants_more = visit(solution); };
  const Outcome outcome = Prober(meter).search(puzzle, {.limit = unlimited, .visit = show});
  const bool is_cut_off = wants_more && outcome.cut_short;
  return {outcome.solutions, !wants_more, is_cut_off ? meter.cutoff() : Cutoff::none};
}

Clues find_conflict(const Puzzle& puzzle, Clues suspects, Meter& meter) {
  Prober prober(meter);
  Puzzle draft = puzzle;
  Clues needed;
  const auto sweep = [&](std::size_t run, std::uint64_t guesses) {
    for (std::size_t at = 0; at < suspects.size() && !prober.is_cut_off();) {
      const std::span<Clue> tried =
          std::span(suspects).subspan(at, std::min(run, suspects.size() - at));
      Puzzle trial = with_muted(draft, tried);
      const Outcome outcome = prober.search(trial, {.limit = 1, .guesses = guesses});
      if (outcome.solutions == 0 && !outcome.cut_short) {
        draft = std::move(trial);
      } else if (outcome.solutions > 0 && tried.size() == 1) {
        needed.push_back(tried[0]);
      } else {
        at += tried.size();
        continue;
      }
      suspects.erase(suspects.begin() + at, suspects.begin() + at + tried.size());
    }
  };
  // The quick proofs come first, so that the conflict stays one that is easy to see.
  for (std::size_t run = suspects.size() / 2; run > 1; run /= 2) {
    sweep(run, 100);
  }
  for (const std::uint64_t guesses : {std::uint64_t{100}, std::uint64_t{10'000}, unlimited}) {
    sweep(1, guesses);
  }
  needed.insert(needed.end(), suspects.begin(), suspects.end());
  std::ranges::sort(needed);
  return needed;
}

Checked check(const Puzzle& puzzle, const Budget& budget) {
  Meter meter(budget);
  Checked checked = find_verdict(puzzle, meter);
  if (checked.verdict != Verdict::none) return checked;
  checked.conflict = find_conflict(puzzle, clues_of(puzzle), meter);
  checked.cutoff = meter.cutoff();
  return checked;
}

std::vector<std::string> conflict_names(const Checked& checked, const Puzzle& puzzle) {
  if (checked.verdict == Verdict::none && checked.conflict.empty()) return {"regions"};
  return names_of(checked.conflict, puzzle);
}

}  // namespace puzzlesmith::variant
