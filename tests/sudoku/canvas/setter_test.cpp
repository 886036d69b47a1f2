// Minimising, generating and studying subgrids, each checked with another engine.

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "support/plain_canvas.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using namespace sudoku::canvas;
using sudoku::Cell;

const Layout samurai = Layout::named("samurai");

bool is_unique(const Puzzle& puzzle) {
  return count(puzzle, 2, {}, Engine::sat).verdict() == Verdict::unique;
}

std::vector<Cell> needless_by_dropping_each(const Puzzle& puzzle) {
  std::vector<Cell> cells;
  for (std::size_t cell = 0; cell < puzzle.clues.size(); ++cell) {
    Puzzle fewer = puzzle;
    fewer.clues[cell] = 0;
    if (puzzle.clues[cell] != 0 && is_unique(fewer)) cells.push_back(puzzle.layout.cells()[cell]);
  }
  return cells;
}

bool is_in(Cell cell, Cell corner) {
  return cell.row >= corner.row && cell.row < corner.row + 9 && cell.column >= corner.column &&
         cell.column < corner.column + 9;
}

/// Looks for a solution with any other digit in any cell of the grid.
bool can_vary(Puzzle puzzle, const Digits& solution, Cell corner) {
  for (std::size_t cell = 0; cell < solution.size(); ++cell) {
    if (!is_in(puzzle.layout.cells()[cell], corner) || puzzle.clues[cell] != 0) continue;
    for (int digit = 1; digit <= 9; ++digit) {
      puzzle.clues[cell] = digit;
      if (digit != solution[cell] && count(puzzle, 1).solutions == 1) return true;
    }
    puzzle.clues[cell] = 0;
  }
  return false;
}

bool is_interdependent(const Puzzle& puzzle) {
  const Digits solution = check(puzzle).solutions.at(0);
  return std::ranges::all_of(puzzle.layout.corners(), [&](Cell gone) {
    Puzzle fewer = puzzle;
    for (std::size_t cell = 0; cell < solution.size(); ++cell) {
      if (is_in(puzzle.layout.cells()[cell], gone)) fewer.clues[cell] = 0;
    }
    return std::ranges::all_of(puzzle.layout.corners(),
                               [&](Cell corner) { return can_vary(fewer, solution, corner); });
  });
}

TEST(Generate, MakesUniqueMinimalPuzzles) {
  for (const char* name :
       {"samurai", "samurai x", "butterfly", "0,0+4,5", "4x4", "6x6", "9x9", "12x12"}) {
    const Puzzle puzzle{layout_called(name), generate(layout_called(name), {.seed = 1}).clues};
    EXPECT_TRUE(is_unique(puzzle)) << name;
    EXPECT_THAT(needless_by_dropping_each(puzzle), ::testing::IsEmpty()) << name;
  }
}

TEST(Generate, DependsOnTheSeedAndNotOnTheEngineOrInstructionSet) {
  const Digits expected = generate(samurai, {.seed = 2}).clues;
  for (const Isa isa : supported_isas()) {
    EXPECT_EQ(generate(samurai, {.seed = 2}, {.isa = isa}).clues, expected);
  }
  for (const Engine engine : {Engine::sat, Engine::four_corners}) {
    EXPECT_EQ(generate(samurai, {.seed = 2}, {}, engine).clues, expected);
  }
  EXPECT_NE(generate(samurai, {.seed = 3}).clues, expected);
}

TEST(Generate, KeepsASymmetryAndALeastNumberOfClues) {
  const std::vector<std::pair<Symmetry, Cell (*)(Cell)>> images{
      {Symmetry::half_turn,
       [](Cell cell) {
         return Cell{20 - cell.row, 20 - cell.column};
       }},
      {Symmetry::quarter_turn,
       [](Cell cell) {
         return Cell{20 - cell.column, cell.row};
       }},
      {Symmetry::mirror,
       [](Cell cell) {
         return Cell{cell.row, 20 - cell.column};
       }},
      {Symmetry::diagonal,
       [](Cell cell) {
         return Cell{cell.column, cell.row};
       }},
      {Symmetry::top_bottom,
       [](Cell cell) {
         return Cell{20 - cell.row, cell.column};
       }},
      {Symmetry::both_mirrors,
       [](Cell cell) {
         return Cell{20 - cell.row, 20 - cell.column};
       }},
      {Symmetry::anti_diagonal,
       [](Cell cell) {
         return Cell{20 - cell.column, 20 - cell.row};
       }},
      {Symmetry::both_diagonals,
       [](Cell cell) {
         return Cell{20 - cell.row, 20 - cell.column};
       }},
      {Symmetry::full, [](Cell cell) {
         return Cell{20 - cell.row, cell.column};
       }}};
  for (const auto& [symmetry, image_of] : images) {
    const Puzzle puzzle{samurai, generate(samurai, {.symmetry = symmetry}).clues};
    for (std::size_t cell = 0; cell < puzzle.clues.size(); ++cell) {
      ASSERT_EQ(puzzle.clues[cell] == 0,
                puzzle.clues[samurai.index_of(image_of(samurai.cells()[cell])).value()] == 0);
    }
    EXPECT_TRUE(is_unique(puzzle));
    EXPECT_EQ(minimize(puzzle, {.seed = 5, .symmetry = symmetry}).clues, puzzle.clues);
  }
  EXPECT_EQ(std::ranges::count(generate(samurai, {.least_clues = 200}).clues, 0), 169);
  EXPECT_THROW((void)generate(Layout::named("windmill"), {.symmetry = Symmetry::mirror}),
               std::invalid_argument);
}

TEST(Generate, OutOfTimeIsUnknownButItsCluesAreSound) {
  const Layout layout = Layout::named("36x36");
  const Made made = generate(layout, {}, {.time = Seconds(0.02)});
  EXPECT_EQ(made.verdict, Verdict::unknown);
  EXPECT_TRUE(is_unique({layout, made.clues}));
}

TEST(Generate, MakesInterdependentPuzzlesWhenAsked) {
  for (const char* name : {"samurai", "sohei", "windmill", "gattai8"}) {
    const Layout layout = Layout::named(name);
    const Puzzle puzzle{layout, generate(layout, {.seed = 4, .interdependent = true}).clues};
    EXPECT_TRUE(is_interdependent(puzzle)) << name;
    EXPECT_TRUE(find_needless_clues(puzzle).cells.empty());
  }
  EXPECT_THROW((void)generate(Layout::named("0,0+0,9"), {.interdependent = true}),
               std::invalid_argument);
}

TEST(Minimize, KeepsNeededCluesInSharedBoxesAndNamesTheNeedlessOnes) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Puzzle loose{samurai, generate(samurai, {.seed = seed, .least_clues = 125}).clues};
    const std::vector<Cell> needless = needless_by_dropping_each(loose);
    EXPECT_FALSE(needless.empty());
    EXPECT_EQ(find_needless_clues(loose).cells, needless);
    const Puzzle minimal{samurai, minimize(loose, {.seed = seed}).clues};
    EXPECT_TRUE(is_solution(check(minimal).solutions.at(0), loose));
    EXPECT_TRUE(is_unique(minimal));
    EXPECT_THAT(needless_by_dropping_each(minimal), ::testing::IsEmpty());
  }
}

TEST(Minimize, LeavesAPuzzleThatIsNotUniqueAlone) {
  EXPECT_EQ(minimize(parse(six_solutions)).verdict, Verdict::multiple);
  EXPECT_EQ(find_needless_clues(parse(twin_clues)).verdict, Verdict::none);
  EXPECT_THROW((void)minimize(parse(twin_clues), {.symmetry = Symmetry::half_turn}),
               std::invalid_argument);
}

TEST(Subgrids, GiveEachGridsOwnCountAndCommonCells) {
  const Puzzle puzzle{samurai, generate(samurai, {.seed = 6, .least_clues = 150}).clues};
  const Subgrids subgrids = study_subgrids(puzzle);
  ASSERT_EQ(subgrids.grids.size(), 5);
  for (std::size_t grid = 0; grid < 5; ++grid) {
    const std::vector<Digits> solutions =
        plain_solutions(parse(to_string(puzzle).substr(grid * 81, 81)), unlimited);
    Digits common = solutions.at(0);
    for (const Digits& solution : solutions) {
      std::ranges::transform(common, solution, common.begin(),
                             [](int a, int b) { return a == b ? a : 0; });
    }
    EXPECT_EQ(subgrids.grids[grid].count, Count{.solutions = solutions.size()});
    EXPECT_EQ(subgrids.grids[grid].common, common);
  }
}

TEST(Subgrids, TellWhetherAPuzzleIsInterdependent) {
  std::set<bool> seen;
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    const Puzzle puzzle{samurai,
                        generate(samurai, {.seed = seed, .interdependent = seed % 4 == 0}).clues};
    seen.insert(is_interdependent(puzzle));
    EXPECT_EQ(study_subgrids(puzzle, 2).interdependent, is_interdependent(puzzle));
  }
  EXPECT_EQ(seen.size(), 2);
}

}  // namespace
}  // namespace puzzlesmith::testing
