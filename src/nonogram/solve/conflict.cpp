#include "nonogram/solve/conflict.h"

#include <algorithm>
#include <array>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "nonogram/colours.h"
#include "nonogram/lines.h"
#include "nonogram/search/finder.h"
#include "nonogram/words.h"

namespace puzzlesmith::nonogram {
namespace {

using Sums = std::array<std::int64_t, most_colours + 1>;

Sums sums_of(const std::vector<Clue>& clues) {
  Sums sums{};
  for (const Clue& clue : clues) {
    for (const Run& run : clue) {
      sums[run.colour] += run.length;
    }
  }
  return sums;
}

/// The lines that line logic does not need in order to fail. None, if it does not fail.
std::vector<int> bystanders_in(const Puzzle& puzzle, Meter& meter) {
  engine::Grid grid(puzzle);
  if (grid.settle(meter) || meter.cutoff() != Cutoff::none) return {};
  std::vector<bool> is_needed(grid.lines());
  for (const engine::Blame::Link& link : engine::Blame(grid).trace_failure(0)) {
    is_needed[link.cause] = true;
  }
  std::vector<int> bystanders;
  for (int line = 0; line < grid.lines(); ++line) {
    if (!is_needed[line]) bystanders.push_back(line);
  }
  return bystanders;
}

}  // namespace

std::optional<Conflict> miscount_in(const Puzzle& puzzle) {
  for (const Line line : lines_of(puzzle)) {
    const int span = span_of(puzzle.clue(line));
    if (span <= length_of(puzzle, line)) continue;
    return Conflict{"the clue of " + name_of(line) + " does not fit: it needs " +
                        counted(span, "cell") + ", and the line has " +
                        std::to_string(length_of(puzzle, line)),
                    {line},
                    true};
  }
  const Sums across = sums_of(puzzle.rows);
  const Sums down = sums_of(puzzle.columns);
  const auto colour = static_cast<Colour>(std::ranges::mismatch(across, down).in1 - across.begin());
  if (colour == across.size()) return std::nullopt;
  return Conflict{"the sums disagree: the rows' clues add up to " +
                      counted(across[colour], name_of(colour, puzzle.palette) + " cell") +
                      ", and the columns' to " + with_commas(down[colour]),
                  {},
                  true};
}

Conflict conflict_in(const Puzzle& puzzle, Meter& meter) {
  // With fewer clues a puzzle can be far harder, so each trial and all of them have a limit.
  constexpr std::uint64_t work_of_trial = 20'000'000;
  constexpr std::uint64_t work_of_all = 400'000'000;
  if (std::optional<Conflict> miscount = miscount_in(puzzle)) return *miscount;
  std::vector<int> released = bystanders_in(puzzle, meter);
  Conflict conflict{.is_minimal = true};
  std::vector<std::string> names;
  std::uint64_t work = 0;
  for (int number = -1; const Line line : lines_of(puzzle)) {
    if (std::ranges::count(released, ++number) > 0) continue;
    released.push_back(number);
    engine::Outcome outcome = engine::Outcome::paused;
    if (work < work_of_all && meter.poll()) {
      engine::Finder finder(puzzle, meter, released);
      outcome = finder.next(work_of_trial);
      work += finder.work() + puzzle.width() * puzzle.height();
    }
    if (outcome == engine::Outcome::exhausted) continue;
    released.pop_back();
    conflict.is_minimal = conflict.is_minimal && outcome == engine::Outcome::found;
    conflict.lines.push_back(line);
    names.push_back(name_of(line));
  }
  conflict.reason = "the clues of " + listed(names, 20) + " cannot " +
                    (names.size() == 2 ? "both" : "all") + " hold";
  return conflict;
}

}  // namespace puzzlesmith::nonogram
