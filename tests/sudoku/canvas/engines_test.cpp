#include <gmock/gmock.h>

#include <algorithm>

#include "sudoku/canvas/engines/encoding.h"
#include "sudoku/canvas/engines/grids.h"
#include "support/plain_canvas.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using namespace sudoku::canvas;

std::vector<Engine> engines_for(const Layout& layout) {
  std::vector engines{Engine::tuned, Engine::dlx, Engine::sat};
  if (layout.digits() == 9) engines.push_back(Engine::four_corners);
  return engines;
}

std::vector<Digits> listed(const Puzzle& puzzle, Engine engine, Isa isa = best_isa()) {
  std::vector<Digits> found;
  const auto keep = [&](const Digits& solution) {
    found.push_back(solution);
    return true;
  };
  const Count total = for_each_solution(puzzle, keep, {.isa = isa}, engine);
  EXPECT_EQ(total, Count{.solutions = found.size()});
  std::ranges::sort(found);
  return found;
}

/// A minimal puzzle, less one clue.
Puzzle loosened(const Layout& layout, Random& random) {
  Puzzle puzzle{layout, generate(layout, {.seed = random.below(unlimited)}).clues};
  std::size_t cell = 0;
  do {
    cell = random.below(puzzle.clues.size());
  } while (puzzle.clues[cell] == 0);
  puzzle.clues[cell] = 0;
  return puzzle;
}

class EveryLayout : public ::testing::TestWithParam<std::string> {};

TEST_P(EveryLayout, EnginesAgreeWithThePlainSolver) {
  const Layout layout = layout_called(GetParam());
  Random random(21);
  std::array<int, 3> kinds{};
  for (int round = 0; round < 200 && (round < 24 || std::ranges::min(kinds) == 0); ++round) {
    Puzzle puzzle = random_puzzle(layout, (layout.digits() < 6 ? 10 : 40) + round % 8 * 6, random);
    if (round % 3 == 0)
      puzzle.clues[random.below(puzzle.clues.size())] = 1 + random.below(layout.digits());
    // Dancing links cannot be relied on to end in good time where there are more.
    if (count(puzzle, 200).at_limit) continue;
    const std::vector<Digits> expected = plain_solutions(puzzle, unlimited);
    ++kinds[std::min<std::size_t>(expected.size(), 2)];
    for (const Engine engine : engines_for(layout)) {
      ASSERT_EQ(listed(puzzle, engine), expected) << to_string(puzzle);
      ASSERT_EQ(count(puzzle, unlimited, {}, engine), Count{.solutions = expected.size()});
      ASSERT_EQ(count(puzzle, 3, {}, engine).solutions, std::min<std::size_t>(expected.size(), 3));
    }
    for (const Isa isa : supported_isas()) {
      ASSERT_EQ(listed(puzzle, Engine::tuned, isa), expected);
    }
  }
  EXPECT_THAT(kinds, ::testing::Each(::testing::Gt(0)));
}

TEST_P(EveryLayout, EnginesAgreeOnPuzzlesThatNeedMuchSearch) {
  const Layout layout = layout_called(GetParam());
  Random random(22);
  for (int round = 0; round < (layout.digits() > 12 ? 2 : 6); ++round) {
    const Puzzle puzzle = loosened(layout, random);
    const Count expected = count(puzzle, 150, {}, Engine::sat);
    EXPECT_GT(expected.solutions, 1);
    EXPECT_EQ(count(puzzle, 150), expected) << to_string(puzzle);
    // The others may run out of time, but must not be wrong.
    for (const Engine engine : engines_for(layout)) {
      const Count found = count(puzzle, 150, {.time = Seconds(0.1)}, engine);
      EXPECT_TRUE(found == expected ||
                  (found.cutoff == Cutoff::time && found.solutions <= expected.solutions));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Canvas, EveryLayout, ::testing::ValuesIn(layout_names));

TEST(CanvasCount, MultiplyingCornersAgreesWithListingAndLearning) {
  Random random(23);
  int large = 0;
  for (int round = 0; round < 60; ++round) {
    const Puzzle puzzle = loosened(layout_called(round % 4 == 0 ? "samurai x" : "samurai"), random);
    const Count multiplied = count(puzzle, 30'000);
    large += multiplied.solutions > 1000 && multiplied.is_exact() ? 1 : 0;
    const Query query{.clues = puzzle.clues, .limit = 30'000};
    const Layout::Shape& shape = puzzle.layout.shape();
    EXPECT_EQ(sudoku::kernel_for(best_isa())
                  .search_joined(shape.joints, marks_of_grids(shape, query), {.limit = query.limit})
                  .solutions,
              multiplied.solutions);
    const Budget budget;
    Meter meter(budget);
    if (multiplied.is_exact()) {
      EXPECT_EQ(make_learning(puzzle.layout, meter)->search(query).solutions, multiplied.solutions);
    }
  }
  EXPECT_GT(large, 5);
}

TEST(CanvasCount, KnowsThePublishedNumbersOfSmallGrids) {
  const auto empty = [](const std::string& name) {
    const Layout layout = layout_called(name);
    return Puzzle{layout, Digits(layout.cells().size())};
  };
  for (const Engine engine : {Engine::tuned, Engine::dlx, Engine::sat}) {
    EXPECT_EQ(count(empty("4x4"), unlimited, {}, engine).solutions, 288);
    EXPECT_EQ(count(empty("4x4 x"), unlimited, {}, engine).solutions, 48);
  }
  Puzzle six = empty("6x6");
  std::ranges::copy(Digits{1, 2, 3, 4, 5, 6}, six.clues.begin());
  EXPECT_EQ(count(six).solutions, 28'200'960 / 720);
  const Estimate estimate = estimate_count(empty("6x6"));
  EXPECT_TRUE(estimate.low < 28'200'960 && estimate.high > 28'200'960 &&
              estimate.high < 1.25 * estimate.low);
  EXPECT_EQ(count(empty("samurai"), unlimited, {.time = Seconds(0.05)}).cutoff, Cutoff::time);
  EXPECT_EQ(check(empty("225x225")).cutoff, Cutoff::memory);
  EXPECT_EQ(check(empty("225x225")).verdict, Verdict::unknown);
}

TEST(CanvasCount, StopsAtTheLargestNumberAndSaysSo) {
  // Grids that share nothing, each with 1,004,616 solutions.
  const std::string grid =
      "..7.8.9...8.3.7......4...7..9.8.............5..............81...6.51.4...417.9...";
  EXPECT_EQ(count(parse(grid + grid + grid, Layout::named("0,0+9,0+18,0"))),
            Count{.solutions = 1004616ULL * 1004616 * 1004616});
  EXPECT_EQ(count(parse(grid + grid + grid + grid, Layout::named("0,0+9,0+18,0+27,0"))),
            (Count{.solutions = unlimited, .at_limit = true}));
}

TEST(CanvasCheck, SolvesGiantsThatNeedLocalSearch) {
  Random random(24);
  for (const auto& [name, percent] :
       {std::pair{"25x25", 45}, {"36x36", 40}, {"30x30", 60}, {"225x225", 90}}) {
    const Puzzle puzzle = random_puzzle(Layout::named(name), percent, random);
    const Result result = check(puzzle);
    ASSERT_FALSE(result.solutions.empty());
    EXPECT_TRUE(is_solution(result.solutions.front(), puzzle));
    EXPECT_TRUE(is_solution(result.solutions.back(), puzzle));
    EXPECT_EQ(result.verdict == Verdict::multiple, !result.differing_cells.empty());
  }
}

TEST(CanvasCheck, ConflictsHaveNoSolutionAndNoNeedlessClue) {
  Random random(25);
  for (const char* name : {"samurai", "samurai x", "6x6", "12x12"}) {
    const Layout layout = layout_called(name);
    Result result;
    Puzzle puzzle{layout, {}};
    while (result.conflict.size() < 3) {
      puzzle = random_puzzle(layout, 45, random);
      puzzle.clues[random.below(puzzle.clues.size())] = 1;
      result = check(puzzle);
    }
    Puzzle core{layout, Digits(puzzle.clues.size())};
    for (const sudoku::Cell cell : result.conflict) {
      core.clues[layout.index_of(cell).value()] = puzzle.clues[layout.index_of(cell).value()];
    }
    EXPECT_EQ(count(core, 1, {}, Engine::sat), Count{});
    for (const sudoku::Cell cell : result.conflict) {
      Puzzle relaxed = core;
      relaxed.clues[layout.index_of(cell).value()] = 0;
      EXPECT_TRUE(is_solution(check(relaxed).solutions.at(0), relaxed));
    }
  }
}

TEST(CanvasArguments, ThatMakeNoSenseAreRefused) {
  for (const char* name :
       {"", "ninja", "7x7", "9x12", "256x256", "6x6/2x2", "0,0+6", "0,0+0,0", "3,3", "0,0+0,250"}) {
    EXPECT_THROW((void)Layout::named(name), std::invalid_argument) << name;
  }
  const Layout small = Layout::named("4x4");
  EXPECT_THROW((void)check({small, Digits(15)}), std::invalid_argument);
  EXPECT_THROW((void)check({small, Digits(16, 5)}), std::invalid_argument);
  EXPECT_THROW((void)check({small, Digits(16)}, {}, Engine::four_corners), std::invalid_argument);
}

}  // namespace
}  // namespace puzzlesmith::testing
