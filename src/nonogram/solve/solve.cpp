#include "nonogram/solve/solve.h"

#include <algorithm>
#include <set>

#include "core/records_of.h"
#include "nonogram/lines.h"
#include "nonogram/search/finder.h"
#include "nonogram/solve/conflict.h"
#include "nonogram/solve/counter.h"
#include "search/estimate.h"

namespace puzzlesmith::nonogram {
namespace {

using engine::Outcome;

/// `Finder` is far better than `Counter` where solutions are hard to find, but keeps a clause for
/// each. So it goes on while that is cheap, and then `Counter` starts again.
std::uint64_t most_to_find(const Puzzle& puzzle) {
  return std::clamp(2'000'000 / (puzzle.width() * puzzle.height()), 32, 2000);
}

bool adds_up(const Puzzle& puzzle) {
  require_valid(puzzle);
  return !miscount_in(puzzle);
}

/// Gives `visit` up to `most` solutions, until it returns false. Returns how many.
template <class Visit>
std::uint64_t find_some(const Puzzle& puzzle, std::uint64_t most, Meter& meter,
                        const Visit& visit) {
  engine::Finder finder(puzzle, meter);
  std::uint64_t found = 0;
  while (found < most && finder.next() == Outcome::found) {
    ++found;
    if (!visit(finder.solution()) || (found > 2 && !meter.poll(1))) break;
  }
  return found;
}

std::uint64_t count_on(const Puzzle& puzzle, std::uint64_t limit, Meter& meter) {
  if (!adds_up(puzzle)) return 0;
  const std::uint64_t most = std::min(limit, most_to_find(puzzle));
  const std::uint64_t found = find_some(puzzle, most, meter, [](const Picture&) { return true; });
  if (found < most || found == limit) return found;
  return std::max(found, engine::Counter(puzzle, meter).count(limit));
}

/// A node of the tree that an estimate samples.
struct Guesses {
  std::vector<engine::Option> options;
  float freedom;
};

long double sample_once(const Puzzle& puzzle, Random& random, Meter& meter) {
  constexpr float bits_in_open_cell = 0.25F;
  engine::Grid grid(puzzle);
  grid.start_cache();
  if (!grid.settle()) return 0;
  const std::size_t root = grid.trail().size();
  const auto expand = [&](const Guesses& node, std::vector<Guesses>& open) {
    grid.undo(root);
    for (const engine::Option option : node.options) {
      grid.choose(option, engine::Grid::assumed);
    }
    int solutions = 0;
    if (!meter.poll() || !grid.settle()) return solutions;
    const std::size_t mark = grid.trail().size();
    const engine::Spot spot = grid.open_spots().front();
    engine::for_each_colour(grid.domain(spot), [&](int colour) {
      grid.choose(grid.option(spot, colour), engine::Grid::assumed);
      const bool holds = grid.settle();
      if (holds && grid.is_full()) ++solutions;
      if (holds && !grid.is_full()) {
        open.push_back(
            {node.options, bits_in_open_cell * static_cast<float>(grid.open_spots().size())});
        open.back().options.push_back(grid.option(spot, colour));
      }
      grid.undo(mark);
    });
    return solutions;
  };
  return search::descend(Guesses{}, expand, random, meter);
}

}  // namespace

Result decide(const Puzzle& puzzle, Meter& meter) {
  Result result;
  if (adds_up(puzzle)) {
    find_some(puzzle, 2, meter, [&](const Picture& solution) {
      result.solutions.push_back(solution);
      return true;
    });
  }
  const Count found = count_of(result.solutions.size(), 2, meter);
  result.verdict = found.verdict();
  result.cutoff = found.cutoff;
  return result;
}

std::optional<Picture> first_solution(const Puzzle& puzzle, Meter& meter) {
  if (!adds_up(puzzle)) return std::nullopt;
  engine::Finder finder(puzzle, meter);
  return finder.next() == Outcome::found ? std::optional(finder.solution()) : std::nullopt;
}

Result check(const Puzzle& puzzle, const Budget& budget) {
  Meter meter(budget);
  Result result = decide(puzzle, meter);
  if (result.verdict == Verdict::none) {
    result.conflict = conflict_in(puzzle, meter);
    result.cutoff = meter.cutoff();
  }
  return result;
}

Count count(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget) {
  Meter meter(budget);
  return count_of(count_on(puzzle, limit, meter), limit, meter);
}

Count count_share(const Puzzle& puzzle, Share share, std::uint64_t limit, const Budget& budget) {
  Meter meter(budget);
  const std::uint64_t most = most_to_find(puzzle);
  const std::uint64_t found = count_on(puzzle, most, meter);
  if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
  // A few solutions are all in the first share, since only `Finder` is sure to find them soon.
  if (found < most) return count_of(share.index == 0 ? found : 0, limit, meter);
  return count_of(engine::Counter(puzzle, meter).count_share(share, limit), limit, meter);
}

Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const Picture&)>& visit,
                        const Budget& budget) {
  if (!adds_up(puzzle)) return {};
  Meter meter(budget);
  Count listed;
  const auto show = [&](const Picture& solution) {
    ++listed.solutions;
    listed.at_limit = !visit(solution);
    return !listed.at_limit;
  };
  std::set<std::string> shown;
  const auto key_of = [](const Picture& solution) {
    return std::string(solution.cells().begin(), solution.cells().end());
  };
  find_some(puzzle, most_to_find(puzzle), meter, [&](const Picture& solution) {
    shown.insert(key_of(solution));
    return show(solution);
  });
  if (!listed.at_limit && shown.size() == most_to_find(puzzle)) {
    engine::Counter(puzzle, meter).list([&](const Picture& solution) {
      return shown.contains(key_of(solution)) || show(solution);
    });
  }
  if (!listed.at_limit) listed.cutoff = meter.cutoff();
  return listed;
}

Result common_ground(const Puzzle& puzzle, const Budget& budget) {
  if (!adds_up(puzzle)) return {.verdict = Verdict::none};
  Meter meter(budget);
  engine::Finder finder(puzzle, meter);
  if (const Outcome first = finder.next(); first != Outcome::found) {
    return {first == Outcome::exhausted ? Verdict::none : Verdict::unknown, meter.cutoff()};
  }
  Picture common = finder.solution();
  Verdict verdict = Verdict::unique;
  for_each_cell(common, [&](Cell cell) {
    if (common[cell] == undecided || meter.cutoff() != Cutoff::none) return;
    const engine::Option usual = finder.grid().option(finder.grid().spot_at(cell), common[cell]);
    if (finder.next(unlimited, usual) != Outcome::found) return;
    verdict = Verdict::multiple;
    for (const Cell varies : differences(common, finder.solution())) {
      common[varies] = undecided;
    }
    static_cast<void>(meter.poll());
  });
  if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
  return {.verdict = verdict, .solutions = {common}};
}

Estimate estimate_count(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget) {
  Meter meter(budget);
  const Count few =
      count_of(count_on(puzzle, search::countable + 1, meter), search::countable + 1, meter);
  if (!few.at_limit) return search::estimate_from(few);
  return search::estimate([&](Random& random) { return sample_once(puzzle, random, meter); },
                          few.solutions, seed, meter);
}

}  // namespace puzzlesmith::nonogram
