#include "logic/setting/evidence.h"

#include <algorithm>

#include "core/random.h"
#include "logic/engine/search.h"
#include "logic/statements.h"

namespace puzzlesmith::logic {
namespace {

/// Drops suspects in ever shorter runs, for as long as the rest still fail.
template <class Fails>
Selection narrowed(Selection suspects, const Fails& fails, Meter& meter) {
  for (std::size_t run = std::bit_floor(suspects.size()); run > 0; run /= 2) {
    for (std::size_t end = suspects.size(); end > 0 && meter.poll();) {
      const std::size_t begin = end - std::min(run, end);
      Selection rest = suspects;
      rest.erase(rest.begin() + begin, rest.begin() + end);
      if (fails(rest)) suspects = std::move(rest);
      end = begin;
    }
  }
  return suspects;
}

/// In a unique puzzle, any other solution of the rest must break this clue.
bool is_needless(Rulebook& book, const Selection& clues, int clue, Meter& meter) {
  Selection entries = without(clues, {clue});
  entries.push_back(book.add(denied(book.puzzle().clues[clue].meaning)));
  return meter.poll() && find_solutions(book, entries, 1, meter).empty() &&
         meter.cutoff() == Cutoff::none;
}

}  // namespace

bool contains(const Selection& entries, int entry) {
  return std::ranges::find(entries, entry) != entries.end();
}

Selection without(Selection entries, const Selection& dropped) {
  std::erase_if(entries, [&](int entry) { return contains(dropped, entry); });
  return entries;
}

Puzzle with_clues(const Puzzle& puzzle, const Selection& clues) {
  Puzzle chosen = puzzle;
  chosen.clues.clear();
  for (const int clue : clues) {
    chosen.clues.push_back(puzzle.clues[clue]);
    chosen.clues.back().number = static_cast<int>(chosen.clues.size());
  }
  return chosen;
}

Verdict verdict_of(std::span<const Solution> up_to_two, const Meter& meter) {
  return Count{.solutions = up_to_two.size(), .cutoff = meter.cutoff()}.verdict();
}

Result judge(const Rulebook& book, Meter& meter) {
  std::vector<Solution> solutions = find_solutions(book, book.all_clues(), 2, meter);
  return {verdict_of(solutions, meter), std::move(solutions), {}, meter.cutoff()};
}

Selection find_conflict(const Rulebook& book, const Selection& suspects, const Selection& given,
                        const Grid& grid, Meter& meter) {
  const auto with_given = [&](Selection entries) {
    entries.insert(entries.end(), given.begin(), given.end());
    return entries;
  };
  // A conflict that needs no search is quicker to find, and easier for a person to see.
  const auto fails_plainly = [&](const Selection& entries) {
    Grid marked = grid;
    return !Propagator(book, with_given(entries)).start(marked);
  };
  const auto fails = [&](const Selection& entries) {
    return find_solutions(book, with_given(entries), grid, 1, meter).empty() &&
           meter.cutoff() == Cutoff::none;
  };
  return narrowed(fails_plainly(suspects) ? narrowed(suspects, fails_plainly, meter) : suspects,
                  fails, meter);
}

Grid find_possible(const Rulebook& book, std::span<const Solution> known, Meter& meter) {
  const Selection clues = book.all_clues();
  Grid grid(book.puzzle());
  Propagator propagator(book, clues);
  static_cast<void>(propagator.start(grid, Strength::subsets));
  std::array<Row, most_categories * lane_bits> seen{};
  const auto note = [&](const Solution& solution) {
    std::array<Row, most_items> groups{};
    for_each_in(grid.items(), [&](Id id) { groups[solution.group_of(item_of(id))] |= row_of(id); });
    for_each_in(grid.items(), [&](Id id) { seen[id] |= groups[solution.group_of(item_of(id))]; });
  };
  std::ranges::for_each(known, note);
  for_each_in(grid.items(), [&](Id id) {
    for_each_in(grid[id], [&](Id other) {
      if (!has(grid[id] & ~seen[id], other) || !meter.poll()) return;
      Grid linked = grid;
      linked.link(id, other);
      const std::vector<Solution> found = find_solutions(book, clues, linked, 1, meter);
      if (!found.empty()) return note(found[0]);
      grid.part(id, other);
      static_cast<void>(propagator.run(grid));
    });
  });
  return grid;
}

Selection find_needless(const Puzzle& puzzle, const Selection& kept, Meter& meter) {
  Rulebook book(puzzle);
  const Selection clues = book.all_clues();
  Selection needless = without(clues, kept);
  std::erase_if(needless, [&](int clue) { return !is_needless(book, clues, clue, meter); });
  return needless;
}

Selection find_minimal(const Puzzle& puzzle, const Selection& kept, std::uint64_t seed,
                       Meter& meter) {
  Rulebook book(puzzle);
  Selection clues = book.all_clues();
  Selection turns = without(clues, kept);
  Random(seed).shuffle(turns);
  for (const int clue : turns) {
    if (is_needless(book, clues, clue, meter)) std::erase(clues, clue);
  }
  return clues;
}

}  // namespace puzzlesmith::logic
