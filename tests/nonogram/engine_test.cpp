#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "nonogram/engine/line_solver.h"
#include "nonogram/lines.h"
#include "nonogram/search/finder.h"
#include "nonogram/solve/counter.h"
#include "nonogram/solve/solve.h"
#include "plain.h"
#include "support/collections.h"

namespace puzzlesmith::nonogram {
namespace {

using engine::Limb;
using engine::Outcome;
using Texts = std::set<std::string>;

/// Sparse, so that many are ambiguous. One in three has two clues exchanged, and often no solution.
Puzzle small_puzzle(Random& random, int most_side = 7) {
  const auto side = [&] { return 1 + static_cast<int>(random.below(most_side)); };
  const int inks = random.below(3) == 0 ? 2 + static_cast<int>(random.below(2)) : 1;
  const int width = side();
  const int height = side();
  Puzzle puzzle = plain::clues_of(
      plain::random_picture(width, height, inks, 20 + random.below(35), random), inks);
  if (random.below(3) == 0) std::swap(puzzle.rows[random.below(height)], puzzle.rows[0]);
  return puzzle;
}

/// Its solutions are the permutations.
Puzzle rooks(int side) {
  return {std::vector<Clue>(side, Clue{Run{}}), std::vector<Clue>(side, Clue{Run{}})};
}

TEST(NonogramLines, KeepExactlyWhatSomeArrangementUsesAtEveryWidthOfWord) {
  Random random(1);
  int failures = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    constexpr std::array lengths{1, 2, 5, 9, 14, 62, 63, 64, 65, 126, 127, 128, 129, 191, 250};
    const int length = lengths[trial % lengths.size()];
    const int colours = 2 + static_cast<int>(random.below(3));
    const int limbs = engine::limbs_for(length);
    Clue clue(random.below(5));
    for (nonogram::Run& run : clue) {
      run = {1 + static_cast<int>(random.below(3)),
             static_cast<Colour>(1 + random.below(colours - 1))};
    }
    // One long run leaves few enough arrangements to list.
    if (length > 14 && !clue.empty()) clue[random.below(clue.size())].length = length - 9;
    const auto mask = [&](auto& masks, int colour, int place) -> Limb& {
      return masks[colour * limbs + place / 64];
    };
    std::vector<Limb> allowed(colours * limbs);
    for (int entry = 0; entry < colours * length; ++entry) {
      const int place = entry % length;
      if (random.below(length + 4) > 1)
        mask(allowed, entry / length, place) |= Limb{1} << place % 64;
    }
    std::vector<Limb> used(allowed.size());
    for (const plain::Filling& filling : plain::arrangements(clue, length)) {
      std::vector<Limb> own(allowed.size());
      for (int place = 0; place < length; ++place) {
        mask(own, filling[place], place) |= Limb{1} << place % 64;
      }
      if (!std::ranges::equal(own, allowed, [](Limb a, Limb b) { return (a & ~b) == 0; })) continue;
      std::ranges::transform(used, own, used.begin(), std::bit_or{});
    }
    std::vector<Limb> kept(allowed.size());
    failures += engine::solve_line(clue, length, colours, allowed.data(), kept.data()) ? 0 : 1;
    ASSERT_EQ(kept, used) << trial;
  }
  EXPECT_THAT(failures, ::testing::AllOf(::testing::Gt(400), ::testing::Lt(3400)));
}

/// By the learner or by CaDiCaL alone.
Texts listed_by(bool uses_sat, const Puzzle& puzzle, Meter& meter) {
  Texts all;
  engine::Grid grid(puzzle);
  if (!grid.settle()) return all;
  engine::Learner learner(grid);
  engine::Encoding encoding(grid);
  while ((uses_sat ? encoding.search({}, 1 << 30, meter) : learner.search({}, 1 << 30, meter)) ==
         Outcome::found) {
    const Picture picture = uses_sat ? encoding.picture() : grid.picture();
    EXPECT_TRUE(all.insert(to_string(picture, puzzle.palette)).second);
    std::vector<engine::Option> others;
    for_each_cell(picture, [&](Cell cell) {
      for (int colour = 0; colour < grid.colours(); ++colour) {
        if (colour != picture[cell]) others.push_back(grid.option(grid.spot_at(cell), colour));
      }
    });
    uses_sat ? encoding.require(others) : learner.require(learner.decisions());
  }
  return all;
}

std::uint64_t sum_of_shares(const Puzzle& puzzle, std::uint64_t shares) {
  const Budget budget;
  Meter meter(budget);
  std::uint64_t sum = 0;
  for (std::uint64_t index = 0; index < shares; ++index) {
    sum += engine::Counter(puzzle, meter).count_share({index, shares}, unlimited);
  }
  return sum;
}

TEST(NonogramEngines, EachListsWhatBruteForceDoes) {
  Random random(2);
  std::map<Verdict, int> verdicts;
  for (int trial = 0; trial < 700; ++trial) {
    const Puzzle puzzle = small_puzzle(random);
    SCOPED_TRACE(to_non(puzzle));
    const Texts expected = plain::solutions(puzzle);
    const Budget budget;
    Meter meter(budget);
    Texts listed;
    const auto keep = [&](const Picture& picture) {
      return listed.insert(to_string(picture, puzzle.palette)).second;
    };
    ASSERT_EQ(for_each_solution(puzzle, keep), Count{expected.size()});
    ASSERT_EQ(std::exchange(listed, {}), expected);
    engine::Counter(puzzle, meter).list(keep);
    ASSERT_EQ(listed, expected);
    ASSERT_EQ(engine::Counter(puzzle, meter).count(unlimited), expected.size());
    ASSERT_EQ(engine::Counter(puzzle, meter).count(5), std::min<std::size_t>(expected.size(), 5));
    ASSERT_EQ(sum_of_shares(puzzle, 3), expected.size());
    ASSERT_EQ(listed_by(false, puzzle, meter), expected);
    ASSERT_EQ(listed_by(true, puzzle, meter), expected);
    const Verdict verdict = check(puzzle).verdict;
    ASSERT_EQ(verdict, Count{expected.size()}.verdict());
    ++verdicts[verdict];
  }
  EXPECT_GT(std::min(verdicts[Verdict::none], verdicts[Verdict::multiple]), 40);
}

TEST(NonogramEngines, AgreeOnCountsWhereThereIsMuchToLearn) {
  Random random(3);
  for (int trial = 0; trial < 36; ++trial) {
    const int inks = 1 + trial % 2;
    // Long lines need the wider words.
    const int width = trial % 3 == 0 ? 70 + 3 * trial : 16;
    const int height = width == 16 ? 16 : 4;
    const int percent = width == 16 ? 48 - 8 * inks : 90 - 20 * inks;
    const Puzzle puzzle =
        plain::clues_of(plain::random_picture(width, height, inks, percent, random), inks);
    const Budget budget;
    Meter meter(budget);
    const std::uint64_t expected = engine::Counter(puzzle, meter).count(300);
    ASSERT_EQ(count(puzzle, 300).solutions, expected) << trial;
    if (expected < 40) {
      ASSERT_EQ(listed_by(true, puzzle, meter), listed_by(false, puzzle, meter));
    }
  }
}

TEST(NonogramEngines, CountsPastWhatTheFinderRemembers) {
  EXPECT_EQ(count(rooks(8)), Count{40320});
  EXPECT_EQ(count(rooks(8), 3000), (Count{3000, true}));
  Texts listed;
  const auto keep = [&](const Picture& picture) {
    return listed.insert(to_string(picture, black_and_white())).second;
  };
  EXPECT_EQ(for_each_solution(rooks(7), keep), Count{5040});
}

TEST(NonogramEngines, MultipliesPartsAndStopsAtTheLargestCount) {
  // Each block on the diagonal is a frame with a switch in it.
  const auto blocks = [](int number) {
    Picture picture(3 * number + 1, 3 * number + 1, 1);
    for (int block = 0; block < number; ++block) {
      for (const int offset : {1, 2}) {
        picture[{3 * block + offset, 3 * block + offset}] = blank;
        picture[{3 * block + offset, 3 * block + 3 - offset}] = 2;
      }
    }
    return plain::clues_of(picture, 2);
  };
  EXPECT_EQ(count(blocks(40)), Count{std::uint64_t{1} << 40});
  EXPECT_EQ(count(blocks(70)), (Count{unlimited, true}));
  EXPECT_EQ(sum_of_shares(blocks(40), 3), std::uint64_t{1} << 40);
  EXPECT_EQ(count_share(blocks(70), {1, 2}, unlimited, {}), (Count{unlimited, true}));
}

TEST(NonogramEngines, FindWhatAllSolutionsShare) {
  Random random(4);
  for (int trial = 0; trial < 300; ++trial) {
    const Puzzle puzzle = small_puzzle(random);
    const Texts all = plain::solutions(puzzle);
    const Result common = common_ground(puzzle, {});
    ASSERT_EQ(common.verdict, Count{all.size()}.verdict());
    if (all.empty()) continue;
    std::string expected = *all.begin();
    for (const std::string& solution : all) {
      std::ranges::transform(expected, solution, expected.begin(),
                             [](char a, char b) { return a == b ? a : '?'; });
    }
    ASSERT_EQ(to_string(common.solutions[0], puzzle.palette), expected);
  }
}

TEST(NonogramEngines, AConflictHasNoSolutionAndNoLineToSpare) {
  Random random(5);
  for (int seen = 0; seen < 40;) {
    const Puzzle puzzle = small_puzzle(random, 4);
    const Result result = check(puzzle);
    if (result.verdict != Verdict::none || is_coloured(puzzle)) continue;
    ++seen;
    const std::vector<Line>& lines = result.conflict.lines;
    ASSERT_TRUE(result.conflict.is_minimal);
    ASSERT_TRUE(plain::solutions(puzzle, lines).empty());
    for (const Line line : lines) {
      std::vector<Line> fewer = lines;
      std::erase(fewer, line);
      ASSERT_FALSE(plain::solutions(puzzle, fewer).empty());
    }
  }
}

TEST(NonogramEngines, SolveTournamentPuzzlesAndTheLargestGrid) {
  Random random(6);
  for (const auto& [side, inks, percent] :
       {std::tuple(25, 1, 50), {25, 1, 40}, {25, 1, 35}, {250, 1, 80}, {250, 26, 80}}) {
    const Puzzle puzzle =
        plain::clues_of(plain::random_picture(side, side, inks, percent, random), inks);
    const Result result = check(puzzle);
    ASSERT_FALSE(result.solutions.empty());
    EXPECT_EQ(result.solutions.front() == result.solutions.back(),
              result.verdict == Verdict::unique);
    for (const Picture& solution : result.solutions) {
      EXPECT_TRUE(broken_lines(puzzle, solution).empty());
    }
  }
}

TEST(NonogramEngines, ASearchThatIsCutShortSaysUnknown) {
  Random random(7);
  const Puzzle puzzle = plain::clues_of(plain::random_picture(120, 120, 1, 35, random), 1);
  const Budget budget{.time = Seconds(0.02)};
  EXPECT_EQ(check(puzzle, budget).verdict, Verdict::unknown);
  EXPECT_EQ(count(puzzle, unlimited, budget).cutoff, Cutoff::time);
  EXPECT_EQ(count(rooks(30), unlimited, budget).cutoff, Cutoff::time);
  EXPECT_EQ(rate(puzzle, budget).verdict, Verdict::unknown);
  EXPECT_EQ(repair(puzzle, {}, budget).verdict, Verdict::unknown);
}

TEST(NonogramEngines, RefuseAPuzzleThatIsMalformed) {
  EXPECT_THROW(static_cast<void>(check(Puzzle{})), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(check(rooks(251))), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(check({{{{1, 2}}}, {{{1, 2}}}})), std::invalid_argument);
}

using PublishedNonograms = testing::WithCollections;

TEST_F(PublishedNonograms, AreUniqueAndMatchTheirGoals) {
  for (const auto& file : std::filesystem::directory_iterator(folder() / "nonogram")) {
    const Puzzle puzzle = parse(testing::read_file(file));
    const Result result = check(puzzle);
    ASSERT_EQ(result.verdict, Verdict::unique) << file;
    EXPECT_TRUE(puzzle.goal.value_or(result.solutions[0]) == result.solutions[0]) << file;
  }
}

}  // namespace
}  // namespace puzzlesmith::nonogram
