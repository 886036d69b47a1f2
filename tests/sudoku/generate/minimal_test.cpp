#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <stop_token>

#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canvas/symmetry.h"
#include "sudoku/generate/full_grid.h"
#include "sudoku/generate/thinning.h"
#include "sudoku/kernel/kernel.h"
#include "support/plain_solver.h"
#include "support/puzzles.h"

namespace puzzlesmith::sudoku::wide {
extern const Kernel kernel;
}

namespace puzzlesmith::testing {
namespace {

using namespace sudoku;
using canvas::Symmetry;

Thinning thinning(Symmetry symmetry, std::size_t least_clues = 0) {
  return {canvas::orbits_of(canvas::Layout({Cell{}}), symmetry), least_clues};
}

std::vector<Draft> full_drafts(std::size_t count, const Thinning& how) {
  std::vector<Draft> drafts;
  for (std::size_t index = 0; index < count; ++index) {
    Random random(7, index);
    const Grid grid = random_full_grid(random);
    drafts.push_back(draft_of(grid, grid, how, random));
  }
  return drafts;
}

std::size_t count_clues(const Grid& clues) {
  return cell_count - std::ranges::count(clues, 0);
}

Grid plainly_thinned(const Draft& draft, const Thinning& how) {
  Grid clues = draft.clues;
  for (std::size_t turn = 0; turn < how.orbits.size(); ++turn) {
    Grid fewer = clues;
    for (const int cell : how.orbits[draft.order[turn]]) {
      fewer[cell] = 0;
    }
    if (fewer == clues || count_clues(fewer) < how.least_clues) continue;
    if (plain_solutions(Puzzle(fewer), 2).size() == 1) clues = fewer;
  }
  return clues;
}

/// The drafts are repeated, so that even the widest lanes take a second.
template <class Thin>
void expect_clues(const std::vector<Draft>& drafts, const std::vector<Grid>& expected, Thin thin) {
  for (const std::size_t size : {1, 40, 700}) {
    std::vector<Draft> batch;
    for (std::size_t index = 0; index < size; ++index) {
      batch.push_back(drafts[index % drafts.size()]);
    }
    ASSERT_TRUE(thin(batch));
    for (std::size_t index = 0; index < size; ++index) {
      ASSERT_EQ(to_string(Puzzle(batch[index].clues)),
                to_string(Puzzle(expected[index % drafts.size()])))
          << "draft " << index << " of " << size;
    }
  }
}

void expect_as_plain_loop(const std::vector<Draft>& drafts, const Thinning& how) {
  std::vector<Grid> expected(drafts.size());
  std::ranges::transform(drafts, expected.begin(),
                         [&](const Draft& draft) { return plainly_thinned(draft, how); });
  for (const Isa isa : supported_isas()) {
    SCOPED_TRACE(to_string(isa));
    const Budget budget{.isa = isa};
    Meter meter(budget);
    expect_clues(drafts, expected, [&](auto& batch) { return thin_out(batch, how, meter); });
  }
  SCOPED_TRACE("wide");
  const Budget budget;
  Meter meter(budget);
  expect_clues(drafts, expected,
               [&](auto& batch) { return wide::kernel.thin_batch(batch, how, meter); });
}

TEST(Thinning, AgreesWithAPlainLoop) {
  const Thinning how = thinning(Symmetry::none);
  expect_as_plain_loop(full_drafts(100, how), how);
}

TEST(Thinning, DropsWholeOrbits) {
  for (const Symmetry symmetry : {Symmetry::half_turn, Symmetry::diagonal, Symmetry::full}) {
    const Thinning how = thinning(symmetry);
    expect_as_plain_loop(full_drafts(60, how), how);
  }
}

TEST(Thinning, LeavesTheLeastClues) {
  for (const Thinning& how :
       {thinning(Symmetry::none, 27), thinning(Symmetry::mirror, 31), thinning(Symmetry::none, 70),
        thinning(Symmetry::quarter_turn, 1000)}) {
    expect_as_plain_loop(full_drafts(50, how), how);
  }
}

TEST(Thinning, StartsFromAPuzzleWhoseOrbitsArePartlyEmpty) {
  const Thinning first = thinning(Symmetry::none, 31);
  std::vector<Draft> drafts = full_drafts(50, first);
  const Thinning how = thinning(Symmetry::half_turn, 26);
  Random random(3);
  for (Draft& draft : drafts) {
    draft = draft_of(draft.solution, plainly_thinned(draft, first), how, random);
  }
  expect_as_plain_loop(drafts, how);
}

TEST(Thinning, GivesTheSameWithLittleMemory) {
  const Thinning how = thinning(Symmetry::none);
  std::vector<Draft> roomy = full_drafts(200, how);
  std::vector<Draft> cramped = roomy;
  const Budget plenty;
  const Budget little{.memory = 1};
  Meter roomy_meter(plenty);
  Meter cramped_meter(little);
  ASSERT_TRUE(thin_out(roomy, how, roomy_meter));
  ASSERT_TRUE(thin_out(cramped, how, cramped_meter));
  EXPECT_TRUE(std::ranges::equal(roomy, cramped, {}, &Draft::clues, &Draft::clues));
}

TEST(Thinning, LeavesUniquePuzzlesWhenCutShort) {
  const Thinning how = thinning(Symmetry::half_turn);
  for (const Isa isa : supported_isas()) {
    for (const std::size_t size : {20, 600}) {
      std::vector<Draft> drafts = full_drafts(size, how);
      const Budget budget{.isa = isa};
      Meter meter(budget);
      meter.allow_polls(size == 20 ? 10 : 50);
      EXPECT_FALSE(thin_out(drafts, how, meter));
      EXPECT_TRUE(std::ranges::any_of(
          drafts, [](const Draft& draft) { return draft.clues != draft.solution; }));
      for (const Draft& draft : drafts) {
        ASSERT_EQ(plain_solutions(Puzzle(draft.clues), 2), std::vector{draft.solution});
      }
    }
  }
}

TEST(Thinning, ObeysAStop) {
  const Thinning how = thinning(Symmetry::none);
  std::stop_source source;
  source.request_stop();
  const Budget budget{.stop = source.get_token()};
  for (const std::size_t size : {1, 600}) {
    std::vector<Draft> drafts = full_drafts(size, how);
    Meter meter(budget);
    EXPECT_FALSE(thin_out(drafts, how, meter));
  }
}

TEST(Thinning, RefusesCellsOffTheGridOrInTwoOrbits) {
  const Budget budget;
  Meter meter(budget);
  EXPECT_THROW((void)thin_out({}, {.orbits = {{81}}}, meter), std::invalid_argument);
  EXPECT_THROW((void)thin_out({}, {.orbits = {{-1}}}, meter), std::invalid_argument);
  EXPECT_THROW((void)thin_out({}, {.orbits = {{0, 1}, {1}}}, meter), std::invalid_argument);
}

constexpr int samples = 9000;

std::vector<Grid> sample_grids() {
  std::vector<Grid> grids;
  for (int index = 0; index < samples; ++index) {
    Random random(index % 90, index / 90);
    grids.push_back(random_full_grid(random));
  }
  return grids;
}

TEST(FullGrids, AreValidAndDifferForEachSeedAndStream) {
  const std::vector<Grid> grids = sample_grids();
  for (const Grid& grid : grids) {
    ASSERT_TRUE(is_solution(grid, Puzzle()));
  }
  EXPECT_EQ(std::set(grids.begin(), grids.end()).size(), grids.size());
}

TEST(FullGrids, PutEachDigitInEachCellAboutEquallyOften) {
  std::array<std::array<int, 9>, cell_count> counts{};
  for (const Grid& grid : sample_grids()) {
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
      ++counts[cell][grid[cell] - 1];
    }
  }
  for (const auto& cell : counts) {
    for (const int count : cell) {
      ASSERT_NEAR(count, samples / 9.0, 150);
    }
  }
}

/// Those whose two digits can trade places.
int count_rectangles(const Grid& grid) {
  int count = 0;
  for (int a = 0; a < 81; ++a) {
    for (int b = (a / 9 + 1) * 9; b < 81; ++b) {
      const bool two_boxes = a / 27 == b / 27 || a % 9 / 3 == b % 9 / 3;
      if (two_boxes && a % 9 < b % 9 && grid[a] == grid[b] &&
          grid[a / 9 * 9 + b % 9] == grid[b / 9 * 9 + a % 9]) {
        ++count;
      }
    }
  }
  return count;
}

// No disguise of a grid changes this number. Over all grids its mean is about 11.6.
TEST(FullGrids, VaryInTheirNumberOfRectangles) {
  std::set<int> seen;
  double total = 0;
  for (const Grid& grid : sample_grids()) {
    const int count = count_rectangles(grid);
    seen.insert(count);
    total += count;
  }
  EXPECT_GE(seen.size(), 18U);
  EXPECT_NEAR(total / samples, 11.6, 2);
}

}  // namespace
}  // namespace puzzlesmith::testing
