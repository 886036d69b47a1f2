#include "variant/solve/solver.h"

#include <gmock/gmock.h>

#include <cstdlib>

#include "sample_puzzles.h"
#include "variant/solve/deduction.h"
#include "variant/solve/search.h"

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

/// Killers and little killers all over the grid, so that the implied sums have much to work with.
TEST(VariantSolver, ImpliedSumsLoseNoSolution) {
  for (int trial = 0; trial < trials(30); ++trial) {
    SCOPED_TRACE("trial " + std::to_string(trial));
    Random random(3, trial);
    Puzzle puzzle = blank_puzzle(std::array{4, 6, 9}[trial % 3]);
    const Grid grid = some_solution(puzzle, trial);
    puzzle = loosened(puzzle, grid, random);
    for (int left = 2 * puzzle.size; left > 0; --left) {
      const Rule rule = trial % 2 == 0 ? Rule::cage : Rule::little_killer;
      Constraint constraint = ConstraintSampler(puzzle, random).obeyed_by(rule, grid);
      constraint.values = {0};
      for (const Cell cell : constraint.cells) {
        constraint.values[0] += grid[cell];
      }
      puzzle.constraints.push_back(constraint);
    }
    expect_plain_answers(puzzle, PlainFiller(puzzle).grids);
  }
}

/// Brute force needs few candidates. This reaches what propagators do with many, at every size.
TEST(VariantSolver, PropagationKeepsAKnownSolutionAmongManyCandidates) {
  for (int trial = 0; trial < trials(26); ++trial) {
    SCOPED_TRACE("trial " + std::to_string(trial));
    Random random(4, trial);
    Puzzle puzzle = blank_puzzle(4 + (trial % 13));
    const Grid grid = some_solution(puzzle, trial);
    if (trial % 5 == 0) jumble_regions(puzzle, grid, random);
    const std::array sums{Rule::cage, Rule::arrow, Rule::little_killer, Rule::region_sum};
    for (int left = 2 * puzzle.size; left > 0; --left) {
      const Rule rule = trial % 2 == 0 ? sums[random.below(sums.size())]
                                       : rules()[random.below(rules().size())].rule;
      Constraint constraint = ConstraintSampler(puzzle, random).obeyed_by(rule, grid);
      if (constraint.rule == Rule::little_killer) {
        const auto add = [&](int sum, Cell cell) { return sum + grid[cell]; };
        constraint.values = {
            std::accumulate(constraint.cells.begin(), constraint.cells.end(), 0, add)};
      }
      puzzle.constraints.push_back(constraint);
      if (!is_solution(puzzle, grid)) puzzle.constraints.pop_back();
    }
    const Network network(puzzle);
    Search search(network);
    Candidates candidates = starting_candidates(puzzle);
    for (int round = 0; round < 40; ++round) {
      ASSERT_TRUE(search.settle(candidates));
      const Candidates left = search.candidates();
      for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
        ASSERT_NE(left[cell] & only(grid[cell]), 0);
        if (random.below(16) == 0) candidates[cell] &= only(grid[cell]) | random.below(0x10000);
      }
    }
  }
}

TEST(VariantSolver, CountsTheKnownNumbersOfGrids) {
  const auto count = [](const Puzzle& puzzle, unsigned threads, std::uint64_t limit = unlimited) {
    const Budget budget{.threads = threads};
    Meter meter(budget);
    return count_solutions(puzzle, limit, meter).count;
  };
  EXPECT_EQ(count(blank_puzzle(4), 1), Count{288});
  // Latin squares of order 5, and the 28,200,960 Sudokus of order 6 with their first row fixed.
  Puzzle six = blank_puzzle(6);
  std::iota(six.givens.begin(), six.givens.begin() + 6, 1);
  EXPECT_EQ(count(blank_puzzle(5), 2), Count{161'280});
  EXPECT_EQ(count(six, 1), Count{28'200'960 / 720});
  EXPECT_EQ(count(six, 2), Count{28'200'960 / 720});
  EXPECT_EQ(count(six, 2, 30'000), (Count{.solutions = 30'000, .at_limit = true}));
  Puzzle miracle = blank_puzzle(9);
  miracle.constraints = {{Rule::anti_knight}, {Rule::anti_king}, {Rule::non_consecutive}};
  EXPECT_EQ(count(miracle, 2), Count{72});
}

TEST(VariantSolver, ASearchThatIsCutShortSaysSo) {
  const Puzzle puzzle = blank_puzzle(9);
  Solver solver(puzzle);
  Meter meter(one_thread);
  const Outcome tired = solver.search({.start = starting_candidates(puzzle), .guesses = 5}, meter);
  EXPECT_TRUE(tired.cut_short);
  EXPECT_EQ(tired.guesses, 5);
  EXPECT_TRUE(solver
                  .search({.start = starting_candidates(puzzle),
                           .visit = [](const Grid&) { return false; }},
                          meter)
                  .cut_short);

  const Budget two_threads{.threads = 2};
  Meter counting(two_threads);
  counting.allow_polls(10);
  const Count count = count_solutions(puzzle, unlimited, counting).count;
  EXPECT_EQ(count.cutoff, Cutoff::time);
  EXPECT_GT(count.solutions, 0);

  Meter surveying(one_thread);
  surveying.allow_polls(3);
  const TrueCandidates candidates = true_candidates(puzzle, surveying);
  EXPECT_EQ(candidates.cutoff, Cutoff::time);
  EXPECT_NE(candidates.found, puzzle.pencil_marks);
  for (Cell cell = 0; cell < 81; ++cell) {
    EXPECT_EQ(candidates.found[cell] ^ candidates.undecided[cell], all_digits(9));
  }
}

TEST(VariantSolver, AnOutcomeDependsOnlyOnItsQuery) {
  Puzzle puzzle = blank_puzzle(9);
  puzzle.constraints = {{Rule::anti_knight}, {Rule::diagonal_up}};
  Solver solver(puzzle);
  Meter meter(one_thread);
  const auto search = [&](std::uint64_t seed) {
    return solver.search({.start = starting_candidates(puzzle), .seed = seed}, meter).examples;
  };
  const std::vector<Grid> first = search(1);
  EXPECT_NE(search(2), first);
  EXPECT_EQ(search(1), first);
}

TEST(VariantSolver, AnEstimateHoldsTheKnownCount) {
  Meter meter(one_thread);
  const Estimate estimate = estimate_solutions(blank_puzzle(6), 1, meter);
  EXPECT_FALSE(estimate.exact);
  EXPECT_LT(estimate.low, 28'200'960);
  EXPECT_GT(estimate.high, 28'200'960);
  EXPECT_LT(estimate.high, 1.5 * estimate.low);
}

TEST(VariantSolver, AnEstimateIsExactBelowAMillion) {
  Meter meter(one_thread);
  const Estimate estimate = estimate_solutions(blank_puzzle(5), 1, meter);
  EXPECT_TRUE(estimate.exact);
  EXPECT_EQ(estimate.solutions, 161'280);
}

}  // namespace
}  // namespace puzzlesmith::variant
