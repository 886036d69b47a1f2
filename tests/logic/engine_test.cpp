#include <gmock/gmock.h>

#include <map>

#include "logic/engine/learning/learner.h"

#include "logic/engine/search.h"
#include "logic/setting/counting.h"
#include "logic/setting/evidence.h"
#include "logic/verbs/choices.h"
#include "plain.h"

namespace puzzlesmith::logic {
namespace {

TEST(LogicEngine, ListsAndCountsWhatBruteForceDoes) {
  std::map<Verdict, int> verdicts;
  for (std::uint64_t seed = 0; seed < 1200; ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    const std::vector<Solution> expected = brute_force(puzzle);
    std::vector<Solution> listed;
    for_each_solution(puzzle, [&](const Solution& solution) {
      listed.push_back(solution);
      return true;
    });
    std::ranges::sort(listed);
    ASSERT_EQ(listed, expected) << seed;
    ASSERT_EQ(count(puzzle), Count{expected.size()}) << seed;
    ASSERT_EQ(count(puzzle, 20).solutions, std::min<std::size_t>(expected.size(), 20)) << seed;
    ASSERT_EQ(check(puzzle).verdict, Count{expected.size()}.verdict()) << seed;
    ++verdicts[check(puzzle).verdict];
  }
  for (const Verdict verdict : {Verdict::unique, Verdict::multiple, Verdict::none}) {
    EXPECT_GT(verdicts[verdict], 30);
  }
}

std::uint64_t sum_of_shares(const Puzzle& puzzle, std::uint64_t shares) {
  const Budget budget;
  std::uint64_t sum = 0;
  for (std::uint64_t index = 0; index < shares; ++index) {
    Meter meter(budget);
    const Count share = count_solutions(Rulebook(puzzle), unlimited, meter, {index, shares});
    EXPECT_TRUE(share.is_exact());
    sum += share.solutions;
  }
  return sum;
}

TEST(LogicEngine, SharesAddUpToWhatBruteForceCounts) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    ASSERT_EQ(sum_of_shares(puzzle, 2 + seed % 4), brute_force(puzzle).size()) << seed;
  }
  const Puzzle clustered = parse(
      "House: 1..6\nName: Ann, Bob, Cy, Di, Ed, Flo\nPet: cat, dog, fox, hen, owl, pig\n"
      "Ann is left of Bob.\nCy is left of Di.\nEd is left of Flo.\nThe cat is left of the dog.");
  EXPECT_EQ(sum_of_shares(clustered, 7), 720 / 8 * 720 / 2);
}

TEST(LogicEngine, LearningFindsWhatBruteForceDoes) {
  const Budget budget;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    const Rulebook book(puzzle);
    Meter meter(budget);
    std::vector<Solution> found;
    // With no marks, it has all the work to do.
    add_solutions_by_learning(book, book.all_clues(), Grid(puzzle), unlimited, meter, found);
    std::ranges::sort(found);
    ASSERT_EQ(found, brute_force(puzzle)) << seed;
  }
}

TEST(LogicEngine, LearningAgreesWithPlainSearchOnLargePuzzles) {
  const Budget budget;
  Meter meter(budget);
  const Order order = order_of({{"--size", "6x9"}});
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Puzzle made = generate(order, seed, meter).puzzle.value();
    Puzzle puzzle = with_clues(made, find_minimal(made, {}, seed, meter));
    if (seed % 3 == 1) puzzle.clues.pop_back();
    if (seed % 3 == 2) puzzle.clues[0].meaning = denied(puzzle.clues[0].meaning);
    const Rulebook book(puzzle);
    constexpr std::size_t limit = 200;
    std::vector<Solution> learnt;
    add_solutions_by_learning(book, book.all_clues(), Grid(puzzle), limit, meter, learnt);
    Grid grid(puzzle);
    Search search(book, book.all_clues(), meter);
    std::size_t searched = 0;
    const auto note = [&](const Grid& /*solved*/) { return ++searched < limit; };
    static_cast<void>(search.start(grid) && search.explore(grid, note));
    ASSERT_EQ(learnt.size(), searched) << seed;
    for (const Solution& solution : learnt) {
      const auto is_true = [&](const Clue& clue) { return holds(clue.meaning, solution, puzzle); };
      ASSERT_TRUE(std::ranges::all_of(puzzle.clues, is_true)) << seed;
    }
  }
}

TEST(LogicEngine, AConflictHasNoClueToSpare) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    const Result result = check(puzzle);
    if (result.verdict != Verdict::none) continue;
    const Selection conflict(result.conflict.begin(), result.conflict.end());
    ASSERT_TRUE(brute_force(puzzle, conflict).empty()) << seed;
    for (const int clue : conflict) {
      ASSERT_FALSE(brute_force(puzzle, without(conflict, {clue})).empty()) << seed;
    }
  }
}

TEST(LogicEngine, WhatIsLeftOpenIsWhatSomeSolutionHas) {
  const Budget budget;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    const std::vector<Solution> all = brute_force(puzzle);
    if (all.empty()) continue;
    Meter meter(budget);
    const Grid possible = find_possible(Rulebook(puzzle), {all.data(), 1}, meter);
    for_each_in(possible.items(), [&](Id one) {
      for_each_in(possible.items(), [&](Id other) {
        const auto links = [&](const Solution& solution) {
          return solution.group_of(item_of(one)) == solution.group_of(item_of(other));
        };
        ASSERT_EQ(has(possible[one], other), std::ranges::any_of(all, links)) << seed;
      });
    });
  }
}

const std::string two_dozens =
    "House: 1..12\nName: A1, B1, C1, D1, E1, F1, G1, H1, I1, J1, K1, L1\n";

TEST(LogicEngine, CountsMultiplyAndStopAtTheGreatestNumber) {
  constexpr std::uint64_t orders = 479'001'600;
  EXPECT_EQ(count(parse(two_dozens + "Age: 21..32")), Count{orders * orders});
  EXPECT_EQ(count(parse(two_dozens + "A1 is left of B1.")), Count{orders / 2});
  EXPECT_EQ(count(parse(two_dozens + "Age: 21..32\nScore: 41..52")), (Count{unlimited, true}));
}

TEST(LogicEngine, AnEstimateHoldsTheTrueCount) {
  const Puzzle puzzle =
      parse(two_dozens + "A1 is left of B1.\nC1 is next to D1.\nE1 is left of A1.");
  const Budget budget;
  Meter meter(budget);
  const Estimate estimate = estimate_solutions(Rulebook(puzzle), 1, meter);
  const long double truth = 479'001'600.0L / 6 / 6;
  EXPECT_LE(estimate.low, truth);
  EXPECT_GE(estimate.high, truth);
  EXPECT_LT(estimate.high, 1.3 * truth);
}

TEST(LogicEngine, SeesElevenPeopleInTenHouses) {
  std::string text = two_dozens;
  for (char name = 'A'; name < 'L'; ++name) {
    text += name + std::string("1 is left of house 11.\n");
  }
  EXPECT_EQ(check(parse(text)).conflict.size(), 11);
}

TEST(LogicEngine, ASearchThatIsStoppedGivesNoExactCount) {
  std::string text = two_dozens;
  for (char name = 'A'; name < 'L'; ++name) {
    text += name + std::string("1 is not next to ") + static_cast<char>(name + 1) + "1.\n";
  }
  const std::stop_source source;
  source.request_stop();
  EXPECT_EQ(count(parse(text), unlimited, {.stop = source.get_token()}).cutoff, Cutoff::stop);
}

TEST(LogicEngine, RefusesAPuzzleThatIsNotWellFormed) {
  Puzzle puzzle = parse(two_dozens);
  puzzle.clues.push_back({1, "", same({0, 0}, {2, 0})});
  EXPECT_THROW(static_cast<void>(check(puzzle)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(count(Puzzle{})), std::invalid_argument);
}

}  // namespace
}  // namespace puzzlesmith::logic
