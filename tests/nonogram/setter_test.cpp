#include <gmock/gmock.h>

#include <map>

#include "nonogram/lines.h"
#include "nonogram/logic/telling.h"
#include "nonogram/make/fingerprint.h"
#include "nonogram/words.h"
#include "plain.h"

namespace puzzlesmith::nonogram {
namespace {

bool is_plainly_sound(const Picture& picture, int inks, bool by_lines) {
  const Puzzle puzzle = plain::clues_of(picture, inks);
  return plain::solutions(puzzle).size() == 1 &&
         (!by_lines || plain::technique_for(puzzle) == Technique::line_logic);
}

/// Tries every set of up to so many flips among the cells from `first` on.
bool can_be_mended(Picture picture, int inks, bool by_lines, int flips, int first = 0) {
  if (is_plainly_sound(picture, inks, by_lines)) return true;
  for (int place = first; flips > 0 && place < std::ssize(picture.cells()); ++place) {
    Colour& colour = picture[{place / picture.width(), place % picture.width()}];
    for (int turn = 0; turn <= inks; ++turn) {
      colour = (colour + 1) % (inks + 1);
      if (turn < inks && can_be_mended(picture, inks, by_lines, flips - 1, place + 1)) return true;
    }
  }
  return false;
}

TEST(NonogramRepair, FlipsAsFewCellsAsBruteForce) {
  Random random(8);
  std::map<std::size_t, int> sizes;
  for (int trial = 0; trial < 300; ++trial) {
    const int inks = trial % 5 == 0 ? 2 : 1;
    const bool by_lines = trial % 2 == 0;
    const Picture picture = plain::random_picture(6, 5, inks, 25, random);
    const Repair mended = repair(puzzle_of(picture, plain::palette_of(inks)), {by_lines});
    const Picture after = mended.puzzle.goal.value_or(picture);
    SCOPED_TRACE(to_string(picture, mended.puzzle.palette));
    ASSERT_TRUE(mended.is_smallest && goal_fits(mended.puzzle));
    ASSERT_TRUE(mended.flips == differences(picture, after));
    ASSERT_TRUE(is_plainly_sound(after, inks, by_lines));
    const int flips = static_cast<int>(mended.flips.size());
    ASSERT_FALSE(flips > 0 && can_be_mended(picture, inks, by_lines, flips - 1));
    ++sizes[flips];
  }
  EXPECT_GT(sizes[2], 3);
}

TEST(NonogramRepair, MendsNoiseAndClaimsNoProof) {
  Random random(9);
  const Puzzle noise = puzzle_of(plain::random_picture(60, 50, 1, 45, random));
  const Repair mended = repair(noise, {.is_line_solvable = true, .effort = 0});
  EXPECT_FALSE(mended.is_smallest);
  EXPECT_EQ(rate(mended.puzzle).technique, Technique::line_logic);
  EXPECT_EQ(rate(mended.puzzle).verdict, Verdict::unique);
}

TEST(NonogramRating, NamesTheEasiestTechniqueThatIsEnough) {
  Random random(10);
  std::map<Technique, int> seen;
  for (int trial = 0; trial < 2500; ++trial) {
    const int inks = trial % 4 == 0 ? 2 : 1;
    const Puzzle puzzle = plain::clues_of(plain::random_picture(7, 6, inks, 35, random), inks);
    const Rating rating = rate(puzzle);
    if (rating.verdict != Verdict::unique) continue;
    ASSERT_EQ(rating.technique, plain::technique_for(puzzle)) << to_non(puzzle);
    ASSERT_EQ(rating.tenths >= 40, rating.technique != Technique::line_logic);
    ++seen[rating.technique];
  }
  EXPECT_GT(seen[Technique::probing], 20);
}

void expect_true_steps(const Puzzle& puzzle, const Picture& solution, const Rating& rating) {
  std::set<std::string> truths;
  for_each_cell(solution,
                [&](Cell cell) { truths.insert(label_of(cell, puzzle.palette[solution[cell]])); });
  const Walkthrough walkthrough = logic::explain(puzzle, unlimited, {}).walkthrough;
  EXPECT_EQ(walkthrough.steps.size(), rating.steps);
  std::multiset<std::string> placed;
  for (const Deduction& step : walkthrough.steps) {
    placed.insert(step.placed.begin(), step.placed.end());
    for (const std::string& removed : step.removed) {
      EXPECT_FALSE(truths.contains(removed));
    }
    EXPECT_EQ(step.chains.size(), step.technique == "probing" ? 1 : 0);
  }
  EXPECT_TRUE(std::ranges::equal(placed, truths));
}

TEST(NonogramGenerator, MeetsEachOrderAndEveryStepOfItsSolveIsTrue) {
  for (const Design& design : {Design{8, 12}, Design{14, 9, 3}, Design{15, 15, 1, {}, 30, 39},
                               Design{10, 10, 1, {}, 40, 69}, Design{10, 10, 2, {}, 40, 69},
                               Design{12, 12, 1, {}, 70, 99}}) {
    const Generated made = generate(design, 1);
    const Puzzle puzzle = made.puzzle.value_or(Puzzle{});
    ASSERT_EQ(puzzle.width(), design.columns);
    ASSERT_EQ(puzzle.height(), design.rows);
    EXPECT_EQ(puzzle.palette.size(), design.colours + 1U);
    const Rating rating = rate(puzzle);
    ASSERT_EQ(rating.verdict, Verdict::unique);
    EXPECT_TRUE(rating.tenths >= design.easiest && rating.tenths <= design.hardest);
    if (design.columns <= 12) {
      EXPECT_EQ(rating.technique, plain::technique_for(puzzle));
    }
    expect_true_steps(puzzle, check(puzzle).solutions[0], rating);
  }
}

TEST(NonogramGenerator, KnowsAPuzzleThatIsTurnedOrRecoloured) {
  const auto print = [](const char* picture) { return fingerprint(parse(picture)); };
  EXPECT_EQ(print("aa0/0b0"), print("0b0/aa0"));
  EXPECT_EQ(print("aa0/0b0"), print("00/ba/b0"));
  EXPECT_NE(print("aa0/0b0"), print("ab0/0b0"));
}

}  // namespace
}  // namespace puzzlesmith::nonogram
