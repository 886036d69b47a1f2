#include "variant/solve/solver.h"

#include <gmock/gmock.h>

#include <cstdlib>

#include "sample_puzzles.h"
#include "variant/solve/deduction.h"

namespace puzzlesmith::variant {
namespace {

const Budget one_thread{.threads = 1};

/// PUZZLESMITH_TRIALS multiplies the number of random cases.
int trials(int usual) {
  const char* const factor = std::getenv("PUZZLESMITH_TRIALS");
  return usual * (factor == nullptr ? 1 : std::stoi(factor));
}

Grid some_solution(const Puzzle& puzzle, std::uint64_t seed) {
  Meter meter(one_thread);
  return Solver(puzzle)
      .search({starting_candidates(puzzle), 1, unlimited, seed}, meter)
      .examples.at(0);
}

/// A puzzle with the givens of a full grid, less a few of its digits and a few other cells.
Puzzle loosened(Puzzle puzzle, const Grid& grid, Random& random) {
  const int lost_digits = puzzle.size <= 5 ? 4 : 3;
  std::vector<int> digits(puzzle.size);
  std::iota(digits.begin(), digits.end(), 1);
  random.shuffle(digits);
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    const bool is_lost = std::count(digits.begin(), digits.begin() + lost_digits, grid[cell]) > 0;
    const bool is_kept = random.below(100) < (is_lost ? 3U * (puzzle.size - 4) : 85U);
    puzzle.givens[cell] = is_kept ? grid[cell] : 0;
  }
  return puzzle;
}

/// Trades cells that hold the same digit between regions, so that the grid still fits them.
void jumble_regions(Puzzle& puzzle, const Grid& grid, Random& random) {
  for (int trade = 0; trade < 4 * puzzle.size; ++trade) {
    const auto one = random.below(grid.size());
    const auto other = random.below(grid.size());
    if (grid[one] == grid[other]) std::swap(puzzle.regions[one], puzzle.regions[other]);
  }
}

void expect_plain_answers(const Puzzle& puzzle, const std::vector<Grid>& fillings) {
  ASSERT_EQ(fault_of(puzzle), "");
  const std::vector<Grid> expected = obeying(puzzle, fillings);
  const Candidates digits = digits_of_all(expected, puzzle.cell_count());
  Meter meter(one_thread);
  std::vector<Grid> found;
  const auto visit = [&](const Grid& grid) {
    found.push_back(grid);
    return true;
  };
  EXPECT_FALSE(Solver(puzzle)
                   .search({starting_candidates(puzzle), unlimited, unlimited, {}, visit}, meter)
                   .cut_short);
  std::ranges::sort(found);
  ASSERT_EQ(found.size(), expected.size());
  ASSERT_TRUE(found == expected);
  ASSERT_EQ(true_candidates(puzzle, meter).found, digits);
}

/// On a full grid a lone constraint's propagators are its checker, and they never lose a solution.
void expect_sound_deductions(const Puzzle& puzzle, const std::vector<Grid>& fillings) {
  Deductions deductions(puzzle);
  const Constraint& constraint = puzzle.constraints.at(0);
  for (std::size_t index = 0; index < fillings.size(); index += 1 + (fillings.size() / 16)) {
    const Grid& grid = fillings[index];
    const bool holds = entry_of(constraint.rule).holds(constraint, puzzle, grid);
    Candidates full = digits_of_all({grid}, puzzle.cell_count());
    ASSERT_EQ(deductions.narrow(0, full), holds);
    if (!holds) continue;
    Candidates loose =
        digits_of_all({grid, fillings.front(), fillings.back()}, puzzle.cell_count());
    ASSERT_TRUE(deductions.narrow(0, loose));
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
      ASSERT_NE(loose[cell] & only(grid[cell]), 0);
    }
  }
}

TEST(VariantSolver, EachRuleAgreesWithItsCheckerAtEverySize) {
  for (int trial = 0; trial < trials(16); ++trial) {
    Random random(1, trial);
    const Puzzle blank = blank_puzzle(trial % 16 < 13 ? 4 + (trial % 16) : 4);
    const Grid grid = some_solution(blank, trial);
    const Puzzle loose = loosened(blank, grid, random);
    const std::vector<Grid> fillings = PlainFiller(loose).grids;
    for (const RuleEntry& entry : rules()) {
      SCOPED_TRACE(std::string(entry.name) + " in trial " + std::to_string(trial));
      Puzzle puzzle = loose;
      puzzle.constraints = {ConstraintSampler(puzzle, random).obeyed_by(entry.rule, grid)};
      expect_plain_answers(puzzle, fillings);
      expect_sound_deductions(puzzle, fillings);
    }
  }
}

TEST(VariantSolver, MixesOfRulesAgreeWithTheCheckers) {
  for (int trial = 0; trial < trials(120); ++trial) {
    SCOPED_TRACE("trial " + std::to_string(trial));
    Random random(2, trial);
    Puzzle puzzle = blank_puzzle(4 + (trial % 6));
    const Grid grid = some_solution(puzzle, trial);
    if (trial % 5 == 0) jumble_regions(puzzle, grid, random);
    if (trial % 25 == 1) std::ranges::replace(puzzle.regions, 1, no_region);
    puzzle = loosened(puzzle, grid, random);
    const std::array sums{Rule::cage, Rule::cage, Rule::arrow, Rule::little_killer,
                          Rule::region_sum};
    for (auto left = 2 + random.below(7); left > 0; --left) {
      const Rule rule = trial % 7 < 3 ? sums[random.below(sums.size())]
                                      : rules()[random.below(rules().size())].rule;
      Constraint constraint = ConstraintSampler(puzzle, random).obeyed_by(rule, grid);
      constraint.muted =
          !entry_of(constraint.rule).holds(constraint, puzzle, grid) && random.below(4) > 0;
      puzzle.constraints.push_back(constraint);
    }
    expect_plain_answers(puzzle, PlainFiller(puzzle).grids);
  }
}

}  // namespace
}  // namespace puzzlesmith::variant
