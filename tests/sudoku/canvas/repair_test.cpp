// Repairs, against trying every set of clues to drop and to add.

#include "puzzlesmith/sudoku/repair.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <bitset>

#include "sudoku/canvas/repair/additions.h"
#include "sudoku/canvas/repair/trial.h"
#include "support/collections.h"
#include "support/plain_canvas.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using namespace sudoku::canvas;
using sudoku::Cell;
using Cells = std::vector<int>;
using CellSet = std::bitset<81>;

constexpr std::size_t too_many = 1000;

/// Whether the test passes for some union of `groups` that has `size` more cells.
bool any_union(std::span<const Cells> groups, std::size_t size, Cells& cells,
               const std::function<bool()>& test) {
  if (size == 0) return test();
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const Cells& group = groups[index];
    if (group.size() > size) continue;
    cells.insert(cells.end(), group.begin(), group.end());
    const bool passes = any_union(groups.subspan(index + 1), size - group.size(), cells, test);
    cells.resize(cells.size() - group.size());
    if (passes) return true;
  }
  return false;
}

CellSet differences_of(const Digits& solution, const Digits& other) {
  CellSet cells;
  for (std::size_t cell = 0; cell < solution.size(); ++cell) {
    cells[cell] = solution[cell] != other[cell];
  }
  return cells;
}

std::size_t plain_additions(const Puzzle& puzzle, const Intent& intent, std::size_t below) {
  const std::vector<Digits> solutions = plain_solutions(puzzle, unlimited);
  Cells cells;
  std::vector<Cells> open;
  for (const Orbit& orbit : orbits_of(puzzle.layout, intent.symmetry.value_or(Symmetry::none))) {
    Cells empty = orbit;
    std::erase_if(empty, [&](int cell) { return puzzle.clues[cell] != 0; });
    if (empty == orbit) open.push_back(orbit);
    if (empty != orbit) cells.insert(cells.end(), empty.begin(), empty.end());
  }
  // For each solution that may be chosen, where the others differ from it: the nearest first.
  std::vector<std::vector<CellSet>> rivals;
  for (const Digits& solution : solutions) {
    if (intent.solution && solution != *intent.solution) continue;
    std::vector<CellSet>& differences = rivals.emplace_back();
    for (const Digits& other : solutions) {
      if (other != solution) differences.push_back(differences_of(solution, other));
    }
    std::ranges::sort(differences, {}, [](const CellSet& each) { return each.count(); });
  }
  const auto singles_one_out = [&] {
    CellSet given;
    for (const int cell : cells) {
      given.set(cell);
    }
    return std::ranges::any_of(rivals, [&](const std::vector<CellSet>& differences) {
      return std::ranges::all_of(differences, [&](auto& each) { return (each & given).any(); });
    });
  };
  for (std::size_t size = cells.size(); !solutions.empty() && size < below; ++size) {
    if (any_union(open, size - cells.size(), cells, singles_one_out)) return size;
  }
  return below;
}

/// The fewest drops, and then the fewest additions.
std::pair<std::size_t, std::size_t> plain_repair(const Puzzle& puzzle, const Intent& intent) {
  std::vector<Cells> droppable;
  for (int cell = 0; cell < std::ssize(puzzle.clues); ++cell) {
    if (puzzle.clues[cell] != 0 &&
        std::ranges::count(intent.keep, puzzle.layout.cells()[cell]) == 0)
      droppable.push_back({cell});
  }
  std::size_t added = too_many;
  for (std::size_t dropped = 0;; ++dropped) {
    Cells cells;
    any_union(droppable, dropped, cells, [&] {
      Puzzle fewer = puzzle;
      for (const int cell : cells) {
        fewer.clues[cell] = 0;
      }
      if (intent.solution && !is_solution(*intent.solution, fewer)) return false;
      const bool is_sound = dropped == 0 && plain_solutions(fewer, 2).size() == 1;
      added = is_sound ? 0 : plain_additions(fewer, intent, added);
      return false;
    });
    if (added < too_many) return {dropped, added};
  }
}

void expect_sound(const Puzzle& puzzle, const Intent& intent, const Repair& repaired) {
  ASSERT_EQ(repaired.verdict, Verdict::unique);
  const Puzzle sound{puzzle.layout, repaired.clues};
  const Result result = check(sound, {}, Engine::sat);
  ASSERT_EQ(result.verdict, Verdict::unique);
  EXPECT_EQ(intent.solution.value_or(result.solutions[0]), result.solutions[0]);
  EXPECT_TRUE(has_symmetry(sound, repaired.symmetry));
  Digits clues = puzzle.clues;
  for (const Cell cell : repaired.dropped) {
    EXPECT_THAT(intent.keep, ::testing::Not(::testing::Contains(cell)));
    clues[puzzle.layout.index_of(cell).value()] = 0;
  }
  for (const Cell cell : repaired.added) {
    const std::size_t index = puzzle.layout.index_of(cell).value();
    clues[index] += result.solutions[0][index];
  }
  EXPECT_EQ(clues, repaired.clues);
}

struct Case {
  Puzzle puzzle;
  Intent intent;
  /// The cells with no error leave few enough solutions for the plain search.
  bool is_small = false;
};

Case random_case(const Layout& layout, std::uint64_t percent, int errors, Random& random) {
  const Digits solution = random_puzzle(layout, 100, random).clues;
  const auto symmetry = random.below(2) == 0 ? Symmetry::none : Symmetry(random.below(10));
  Case made{{layout, solution}, {.symmetry = symmetry}};
  for (const Orbit& orbit : orbits_of(layout, random.below(4) == 0 ? Symmetry::none : symmetry)) {
    const bool stays = random.below(100) < percent;
    for (const int cell : orbit) {
      if (!stays) made.puzzle.clues[cell] = 0;
    }
  }
  Puzzle faultless = made.puzzle;
  for (int error = 0; error < errors; ++error) {
    const std::size_t cell = random.below(solution.size());
    made.puzzle.clues[cell] = 1 + random.below(layout.digits());
    faultless.clues[cell] = 0;
  }
  made.is_small = count(faultless, 400).is_exact();
  for (std::size_t cell = 0; cell < solution.size(); ++cell) {
    if (made.puzzle.clues[cell] == solution[cell] && random.below(4) == 0)
      made.intent.keep.push_back(layout.cells()[cell]);
  }
  if (random.below(3) == 0) made.intent.solution = solution;
  return made;
}

void compare_with_plain(const char* name, int percent, int most_errors, int rounds) {
  Random random(percent);
  int compared = 0;
  for (int round = 0; round < rounds; ++round) {
    const auto [puzzle, intent, is_small] =
        random_case(layout_called(name), percent, round % (most_errors + 1), random);
    if (!is_small) continue;
    SCOPED_TRACE(to_string(puzzle) + ", round " + std::to_string(round));
    ++compared;
    const Repair repaired = repair(puzzle, intent);
    expect_sound(puzzle, intent, repaired);
    ASSERT_TRUE(repaired.smallest);
    ASSERT_EQ(std::pair(repaired.dropped.size(), repaired.added.size()),
              plain_repair(puzzle, intent));
  }
  EXPECT_GT(compared, rounds / 3);
}

TEST(Repair, IsSmallestOnFourByFour) {
  compare_with_plain("4x4", 10, 0, 60);
  compare_with_plain("4x4", 25, 5, 300);
  compare_with_plain("4x4 x", 20, 3, 60);
}

TEST(Repair, IsSmallestOnSixBySix) {
  compare_with_plain("6x6", 26, 0, 80);
  compare_with_plain("6x6", 40, 2, 120);
}

TEST(Repair, IsSmallestOnNineByNine) {
  compare_with_plain("9x9", 44, 0, 50);
  compare_with_plain("9x9", 55, 2, 60);
}

// In a repair, the greedy answer and the other method may cover for either.
TEST(Repair, EachExactMethodFindsTheFewestClues) {
  Random random(9);
  for (int round = 0; round < 150; ++round) {
    auto [puzzle, intent, is_small] = random_case(Layout::named(round % 2 == 0 ? "6x6" : "9x9"),
                                                  round % 2 == 0 ? 27 : 44, 0, random);
    if (!is_small || count(puzzle).solutions == 1) continue;
    SCOPED_TRACE(to_string(puzzle));
    intent.solution.reset();
    const int fewest = static_cast<int>(plain_additions(puzzle, intent, too_many));
    const Draft draft(puzzle.clues, orbits_of(puzzle.layout, intent.symmetry.value()), {});
    Effort effort(puzzle, 1, {});
    Sound best{.added = too_many};
    ASSERT_TRUE(add_fewest(draft, 0, best, effort));
    ASSERT_EQ(best.added, fewest);
    if (fewest - std::ssize(draft.owed) > 3) continue;
    ASSERT_FALSE(add_by_trial(draft, fewest - 1, effort));
    ASSERT_EQ(add_by_trial(draft, fewest, effort).value().added, fewest);
  }
}

TEST(Repair, FindsTheSymmetryOfTheClues) {
  const Layout layout = Layout::named("9x9");
  for (int each = 0; each <= static_cast<int>(Symmetry::full); ++each) {
    const auto symmetry = static_cast<Symmetry>(each);
    Puzzle puzzle{layout, generate(layout, {.seed = 1, .symmetry = symmetry}).clues};
    const auto has_clue = [&](const Orbit& orbit) { return puzzle.clues[orbit[0]] != 0; };
    const std::vector<Orbit> orbits = orbits_of(layout, symmetry);
    for (const int cell : *std::ranges::find_if(orbits, has_clue)) {
      puzzle.clues[cell] = 0;
    }
    const Repair repaired = repair(puzzle);
    expect_sound(puzzle, {}, repaired);
    EXPECT_EQ(to_string(repaired.symmetry), to_string(symmetry));
    EXPECT_EQ(symmetry_named(to_string(symmetry)), symmetry);
  }
}

TEST(Repair, OfTheEmptyGridIsSoundUnprovedAndTheSameOnEveryInstructionSet) {
  const Puzzle puzzle = parse(empty_grid);
  const Repair repaired = repair(puzzle, {.symmetry = Symmetry::none});
  expect_sound(puzzle, {}, repaired);
  EXPECT_FALSE(repaired.smallest);
  EXPECT_EQ(repaired.cutoff, Cutoff::none);
  EXPECT_LE(repaired.added.size(), 22);
  EXPECT_EQ(repair(puzzle, {.symmetry = Symmetry::none}, {.isa = Isa::scalar}).clues,
            repaired.clues);
}

TEST(Repair, CutShortIsSoundAndClaimsOnlyWhatIsTrue) {
  Random random(7);
  int unproved = 0;
  for (int round = 0; round < 60; ++round) {
    const auto [puzzle, intent, is_small] =
        random_case(Layout::named("9x9"), 42, round % 3, random);
    if (!is_small) continue;
    const Repair best = repair(puzzle, intent);
    const Repair hasty = repair(puzzle, intent, {.time = Seconds(round * round * 1e-6)});
    if (!hasty.smallest) {
      ++unproved;
      EXPECT_TRUE(hasty.cutoff == Cutoff::time || !best.smallest);
    }
    if (hasty.verdict == Verdict::unknown) continue;
    expect_sound(puzzle, intent, hasty);
    EXPECT_TRUE(!hasty.fewest_dropped || hasty.dropped.size() == best.dropped.size());
    EXPECT_TRUE(!hasty.smallest || hasty.added.size() == best.added.size());
  }
  EXPECT_GT(unproved, 0);
}

TEST(Repair, MakesNoiseSound) {
  Random random(8);
  for (const char* name : {"9x9", "6x6", "0,0+6,6 x"}) {
    Puzzle puzzle = random_puzzle(layout_called(name), 0, random);
    std::ranges::generate(puzzle.clues, [&] { return random.below(puzzle.layout.digits() + 1); });
    expect_sound(puzzle, {}, repair(puzzle));
  }
}

TEST(Repair, NeverDropsAClueToKeep) {
  const Puzzle puzzle = parse(twin_clues);
  EXPECT_EQ(repair(puzzle, {.keep = {{0, 0}, {0, 1}}}).verdict, Verdict::none);
  for (const int column : {0, 1}) {
    const Repair repaired = repair(puzzle, {.keep = {{0, column}}, .effort = 0});
    EXPECT_THAT(repaired.dropped, ::testing::ElementsAre(Cell{0, 1 - column}));
  }
}

class RepairCollections : public WithCollections {};

TEST_F(RepairCollections, AmbiguousSamuraiBecomeUnique) {
  const std::vector<std::string> texts = split(read_file(folder() / "samurai/ambiguous-200.txt"));
  ASSERT_EQ(texts.size(), 200);
  for (std::size_t index = 0; index < texts.size(); index += 4) {
    const Puzzle puzzle = parse(texts[index]);
    const Repair repaired = repair(puzzle);
    expect_sound(puzzle, {}, repaired);
    // Each lacks just one clue, though some have over 100 million solutions.
    EXPECT_TRUE(repaired.smallest) << index;
    EXPECT_EQ(repaired.added.size(), 1) << index;
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
