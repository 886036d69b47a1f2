#include <gmock/gmock.h>

#include "drafts.h"
#include "puzzlesmith/variant.h"
#include "variant/formats/formats.h"
#include "variant/verbs/choices.h"

namespace puzzlesmith::variant {
namespace {

/// The fewest givens that leave only the target, by trying every set of cells.
int fewest_givens_for(const Grid& target, const std::vector<Grid>& solutions, int most = 16) {
  std::vector<unsigned> differences;
  for (const Grid& other : solutions) {
    unsigned cells = 0;
    for (int cell = 0; cell < 16; ++cell) {
      cells |= other[cell] != target[cell] ? 1U << cell : 0;
    }
    if (cells != 0) differences.push_back(cells);
  }
  for (unsigned given = 0; given < 1U << 16; ++given) {
    const auto is_hit = [&](unsigned cells) { return (cells & given) != 0; };
    if (std::popcount(given) < most && std::ranges::all_of(differences, is_hit))
      most = std::popcount(given);
  }
  return most;
}

/// Whether dropping so many more clues, from `first` on, can leave a solution.
bool can_be_mended(const Puzzle& puzzle, const Clues& gone, std::size_t more,
                   std::size_t first = 0) {
  if (more == 0) return !plain_solutions(without(puzzle, gone)).empty();
  const Clues clues = clues_of(puzzle);
  for (std::size_t next = first; next < clues.size(); ++next) {
    Clues longer = gone;
    longer.push_back(clues[next]);
    if (can_be_mended(puzzle, longer, more - 1, next + 1)) return true;
  }
  return false;
}

TEST(VariantSetting, EveryClueOfAConflictIsNeeded) {
  Random random(3);
  for (int found = 0; found < 40;) {
    Puzzle puzzle = random_4x4(5, 3, random);
    puzzle.givens[random.below(16)] = 1;
    puzzle.pencil_marks[random.below(16)] = only(2) | only(3);
    const Checked checked = check(puzzle, {});
    ASSERT_EQ(checked.solutions.size(), std::min<std::size_t>(2, plain_solutions(puzzle).size()));
    if (checked.verdict != Verdict::none) continue;
    ++found;
    Clues others = clues_of(puzzle);
    std::erase_if(others,
                  [&](Clue clue) { return std::ranges::count(checked.conflict, clue) > 0; });
    const Puzzle core = with_muted(puzzle, others);
    ASSERT_TRUE(plain_solutions(core).empty()) << line_of(puzzle);
    for (const Clue clue : checked.conflict) {
      ASSERT_FALSE(plain_solutions(with_muted(core, {&clue, 1})).empty()) << line_of(puzzle);
    }
  }
}

TEST(VariantSetting, MinimizeLeavesOnlyWhatIsNeededAndListsTheRest) {
  Random random(4);
  for (int found = 0; found < 40;) {
    const Puzzle puzzle =
        found % 4 == 0 ? *generate(choices_of({{"--rules", "kropki"}, {"--size", "4"}}).order,
                                   random.below(unlimited), {})
                              .puzzle
                       : random_4x4(6, 4, random);
    const std::vector<Grid> solutions = plain_solutions(puzzle);
    if (solutions.size() != 1) continue;
    const auto needless_in = [&](const Puzzle& draft) {
      Clues clues = clues_of(draft);
      std::erase_if(clues, [&](Clue clue) {
        return plain_solutions(without(draft, {&clue, 1})) != solutions;
      });
      return clues;
    };
    ASSERT_EQ(find_needless(puzzle, {}, {}).clues, needless_in(puzzle)) << line_of(puzzle);
    const Puzzle minimal = minimize(puzzle, {}, ++found, {}).puzzle.value();
    ASSERT_EQ(plain_solutions(minimal), solutions) << line_of(puzzle);
    ASSERT_TRUE(needless_in(minimal).empty()) << line_of(puzzle);
    EXPECT_EQ(minimize(puzzle, {.keep = {.givens = true}}, 0, {}).puzzle->givens, puzzle.givens);
    EXPECT_EQ(minimize(puzzle, {.keep = {.constraints = true}}, 0, {}).puzzle->constraints,
              puzzle.constraints);
  }
}

TEST(VariantSetting, ARepairMayDropTheDotThatBansARatio) {
  const Puzzle puzzle = read_puzzle(
      "variant 4x4\ngrid:\n1234\n3412\n2143\n4321\nratio 3: r1c1 r2c1\nnegative-ratio\n"
      "ratio: r1c1 r1c2\nratio: r2c3 r2c4\nratio: r3c1 r3c2\nratio: r4c3 r4c4\n"
      "ratio: r3c1 r4c1\nratio: r1c2 r2c2\nratio: r3c3 r4c3\nratio: r1c4 r2c4\n");
  const Repaired repaired = repair(puzzle, {}, {}, {});
  ASSERT_EQ(repaired.dropped.size(), 1U);
  EXPECT_EQ(name_of(repaired.dropped[0], puzzle), "ratio@r1c1-r2c1");
}

TEST(VariantSetting, RepairsAreUniqueAndAsSmallAsTheyClaim) {
  Random random(5);
  int proved = 0;
  for (int round = 0; round < 40; ++round) {
    Puzzle puzzle = random_4x4(3, round % 3, random);
    if (round % 2 == 0) puzzle.givens[random.below(16)] = 1;
    const Repaired repaired = repair(puzzle, {}, {}, {});
    ASSERT_EQ(plain_solutions(repaired.puzzle).size(), 1U) << line_of(puzzle);
    ASSERT_EQ(without(repaired.puzzle, repaired.added), without(puzzle, repaired.dropped));
    if (!repaired.smallest) continue;
    ++proved;
    for (std::size_t fewer = 0; fewer < repaired.dropped.size(); ++fewer) {
      ASSERT_FALSE(can_be_mended(puzzle, {}, fewer)) << line_of(puzzle);
    }
    const std::vector<Grid> solutions = plain_solutions(without(puzzle, repaired.dropped));
    int fewest = 16;
    for (const Grid& target : solutions) {
      fewest = fewest_givens_for(target, solutions, fewest);
    }
    ASSERT_EQ(std::ssize(repaired.added), fewest) << line_of(puzzle);
  }
  EXPECT_GT(proved, 30);
}

TEST(VariantSetting, RepairReachesTheIntendedSolution) {
  Random random(6);
  for (int round = 0; round < 20; ++round) {
    const Puzzle puzzle = random_4x4(4, 3, random);
    const Grid intended = random_filling(blank_puzzle(4), random);
    const Repaired repaired = repair(puzzle, {}, {intended}, {});
    ASSERT_EQ(plain_solutions(repaired.puzzle), std::vector<Grid>{intended}) << line_of(puzzle);
    EXPECT_EQ(std::ssize(repaired.added),
              fewest_givens_for(intended, plain_solutions(without(puzzle, repaired.dropped))));
  }
  const Repaired open = repair(read_puzzle("variant 9x9; anti-king"), {}, {}, {});
  EXPECT_EQ(check(open.puzzle, {}).verdict, Verdict::unique);
  EXPECT_FALSE(open.smallest);
}

TEST(VariantSetting, WhatIsGeneratedHasItsRulesAndOneSolution) {
  for (const char* names : {"x", "jigsaw", "killer", "thermo", "kropki", "xv,negative-xv", "arrow",
                            "sandwich", "little-killer,quadruple", "renban,whispers,odd-even",
                            "x-sum,skyscraper", "zipper,between,max", "jigsaw,killer,windoku"}) {
    const Order order = choices_of({{"--rules", names}, {"--size", "4"}}).order;
    const Puzzle puzzle = generate(order, 7, {}).puzzle.value();
    EXPECT_EQ(fault_of(puzzle), "");
    EXPECT_EQ(plain_solutions(puzzle).size(), 1U) << line_of(puzzle);
    EXPECT_EQ(puzzle.regions != default_regions(4), order.is_jigsaw);
    for (const Rule rule : order.rules) {
      EXPECT_GT(std::ranges::count(puzzle.constraints, rule, &Constraint::rule), 0) << names;
    }
  }
}

TEST(VariantSetting, AKillerIsAllCagesWithNoGivenInDisguise) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Puzzle killer = generate({.rules = {Rule::cage}}, seed, {}).puzzle.value();
    std::size_t caged = 0;
    for (const Constraint& cage : killer.constraints) {
      EXPECT_GT(cage.cells.size(), 1U);
      caged += cage.cells.size();
    }
    EXPECT_EQ(caged, 81U);
    EXPECT_EQ(count_givens(killer), 0);
  }
}

TEST(VariantSetting, AFingerprintSeesThroughMirrorsOnly) {
  const auto print = [](const std::string& text) {
    return fingerprint_of(read_puzzle("variant 4x4; " + text));
  };
  EXPECT_EQ(print("thermo: r1c1 r1c2; diagonal-down"), print("diagonal-up; thermo: r1c4 r2c4"));
  EXPECT_NE(print("thermo: r1c1 r1c2"), print("thermo: r1c2 r1c1"));
  EXPECT_EQ(print("diagonals; grid: 12.............."), print("diagonals; grid: ..34............"));
  EXPECT_NE(print("odd: r2c2; grid: 1..............."), print("odd: r2c2; grid: 2..............."));
}

TEST(VariantLibrary, ServesTheSettersLoop) {
  const Sudoku killer = generate({.seed = 1, .size = 6, .most_rating = 2.5}).puzzle.value();
  const Sudoku again = parse(to_string(killer, Form::sudokupad));
  EXPECT_EQ(to_string(again), to_string(killer));
  EXPECT_EQ(check(minimize(again).puzzle.value()).solutions, check(killer).solutions);
  EXPECT_EQ(rate(killer).grade(), sudoku::Grade::medium);
  EXPECT_THROW(static_cast<void>(generate({.rules = "nabner"})), std::invalid_argument);

  const Sudoku open = parse("variant 4x4; title: Open; rules: anything; cage 3: r1c1 r1c2");
  EXPECT_EQ(count(open).solutions, 48U);
  EXPECT_EQ(estimate_count(open).high, 48);
  EXPECT_EQ(find_candidates(open).found[2], 0b1100);
  EXPECT_TRUE(for_each_solution(open, [](const Grid&) { return false; }).at_limit);
  EXPECT_EQ(open.unused(), std::vector<std::string>{"rules-text"});
  const Sudoku mended = repair(open).puzzle.value();
  EXPECT_EQ(check(mended).verdict, Verdict::unique);
  EXPECT_EQ(mended.title(), "Open");

  const std::vector<Sudoku> broken = parse_all(
      "variant 4x4; odd: r1c1; anti-knight; even: r1c1\n"
      "variant 4x4; regions: 1112312233423444; solution: 1111111111111111; cage 9: r1c1");
  EXPECT_EQ(check(broken.at(0)).conflict, (std::vector<std::string>{"odd@r1c1", "even@r1c1"}));
  EXPECT_EQ(repair(broken.at(1)).dropped, std::vector<std::string>{"cage@r1c1"});
  EXPECT_THROW(static_cast<void>(parse("variant 4x4; nabner: r1c1")), InputError);
}

}  // namespace
}  // namespace puzzlesmith::variant
