#include <gmock/gmock.h>

#include <set>

#include "logic/setting/evidence.h"
#include "logic/setting/repair.h"
#include "logic/verbs/choices.h"
#include "plain.h"

namespace puzzlesmith::logic {
namespace {

class LogicSetter : public ::testing::Test {
 protected:
  Puzzle made(const GenreChoices& choices, std::uint64_t seed) {
    return generate(order_of(choices), seed, meter).puzzle.value();
  }

  Budget budget;
  Meter meter{budget};
};

bool has_marks(const Solution& solution, std::span<const Mark> marks) {
  return std::ranges::all_of(marks, [&](const Mark& mark) {
    return (solution.group_of(item_of(mark.item)) == solution.group_of(item_of(mark.partner))) ==
           mark.is_tick;
  });
}

/// Whether the marks are in every solution of the clues that has what is known.
bool entails(const Puzzle& puzzle, const Selection& clues, std::span<const Mark> known,
             std::span<const Mark> marks) {
  return std::ranges::all_of(brute_force(puzzle, clues), [&](const Solution& solution) {
    return !has_marks(solution, known) || has_marks(solution, marks);
  });
}

void expect_sound_steps(const Puzzle& puzzle, Meter& meter, std::set<Technique>& seen) {
  const Rulebook book(puzzle);
  Walk steps = walk(book, book.all_clues(), check(puzzle).solutions.at(0), meter);
  ASSERT_TRUE(steps.is_complete);
  const Walk uncut = steps;
  cite_grounds(book, steps.steps, meter);
  std::vector<Mark> known;
  Grid grid(puzzle);
  for (std::size_t index = 0; index < steps.steps.size(); ++index) {
    const Step& step = steps.steps[index];
    seen.insert(step.technique);
    ASSERT_TRUE(entails(puzzle, step.is_overlap ? Selection{} : uncut.steps[index].clues,
                        step.premises, step.marks))
        << index;
    ASSERT_TRUE(entails(puzzle, step.clues, known, step.marks)) << index;
    for (const int clue : step.clues) {
      ASSERT_FALSE(entails(puzzle, without(step.clues, {clue}), known, step.marks)) << index;
    }
    for (const Mark& premise : step.premises) {
      ASSERT_EQ(has(grid[premise.item], premise.partner), premise.is_tick) << index;
    }
    std::vector<Mark> sourced;
    for (const std::size_t source : step.sources) {
      ASSERT_LT(source, index);
      std::ranges::copy(steps.steps[source].marks, std::back_inserter(sourced));
    }
    if (step.clues.empty() && step.aids.empty() && step.technique != Technique::search) {
      ASSERT_TRUE(entails(puzzle, {}, sourced, step.marks)) << index;
    }
    known.insert(known.end(), step.marks.begin(), step.marks.end());
    enter(step.marks, grid);
  }
  EXPECT_TRUE(grid.is_decided());
}

TEST_F(LogicSetter, EachStepFollowsFromItsCluesAndHasNoneToSpare) {
  std::set<Technique> seen;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle =
        seed < 24
            ? made({{"--size", "3x4"}, {"--difficulty", seed % 2 == 0 ? "hard" : "expert"}}, seed)
            : random_puzzle(seed);
    if (check(puzzle).verdict == Verdict::unique) expect_sound_steps(puzzle, meter, seen);
  }
  EXPECT_GE(seen.size(), 9);
}

TEST_F(LogicSetter, MinimizeLeavesOnlyNeededClues) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    if (check(puzzle).verdict != Verdict::unique) continue;
    const Selection all = Rulebook(puzzle).all_clues();
    const Selection minimal = find_minimal(puzzle, {}, seed, meter);
    const Selection needless = find_needless(puzzle, {}, meter);
    ASSERT_EQ(brute_force(puzzle, minimal).size(), 1);
    for (const int clue : all) {
      ASSERT_EQ(contains(needless, clue), brute_force(puzzle, without(all, {clue})).size() == 1);
      ASSERT_TRUE(!contains(minimal, clue) ||
                  brute_force(puzzle, without(minimal, {clue})).size() > 1);
    }
  }
}

TEST_F(LogicSetter, ARepairIsUniqueAndDropsTheFewest) {
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    const Repair repair = find_repair(puzzle, {}, meter);
    std::size_t fewest = puzzle.clues.size();
    for (const Solution& solution : brute_force(puzzle, {})) {
      const auto is_broken = [&](const Clue& clue) {
        return !holds(clue.meaning, solution, puzzle);
      };
      fewest = std::min<std::size_t>(fewest, std::ranges::count_if(puzzle.clues, is_broken));
    }
    ASSERT_EQ(repair.dropped.size(), fewest) << seed;
    ASSERT_TRUE(repair.fewest_dropped);
    Puzzle mended = with_clues(puzzle, without(Rulebook(puzzle).all_clues(), repair.dropped));
    for (const auto& [one, other] : repair.added) {
      mended.clues.push_back({0, "", same(one, other)});
    }
    ASSERT_EQ(brute_force(mended).size(), 1) << seed;
  }
}

TEST_F(LogicSetter, AnEmptyGridNeedsALinkForAllButOneItemOfEachOtherCategory) {
  const Repair repair = find_repair(parse("Name: Ann, Bob, Cy\nPet: cat, dog, fox"), {}, meter);
  EXPECT_EQ(repair.added.size(), 2);
  EXPECT_TRUE(repair.smallest);
}

TEST_F(LogicSetter, NewPuzzlesReadBackAndHaveTheirGrade) {
  constexpr std::array sizes{"4x5", "5x4", "3x6", "8x4", "4x7"};
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    const auto grade = static_cast<Grade>(seed % 4);
    GenreChoices choices{{"--size", sizes[seed % 5]},
                         {"--difficulty", std::string(grade_names[seed % 4])}};
    if (seed % 5 < 2 && seed % 3 == 0) choices["--theme"] = example("themes/wizards.txt");
    const Puzzle puzzle = made(choices, seed);
    ASSERT_EQ(parse(to_string(puzzle)), puzzle) << to_string(puzzle);
    const Result result = check(puzzle);
    ASSERT_EQ(result.verdict, Verdict::unique);
    const Rulebook book(puzzle);
    ASSERT_EQ(rung_of(walk(book, book.all_clues(), result.solutions[0], meter).hardest()).grade,
              grade);
  }
}

TEST_F(LogicSetter, EveryThemeFillsTheLargestGridInItsOwnWords) {
  for (const BuiltInTheme& theme : built_in_themes()) {
    const Puzzle puzzle = made({{"--size", "8x12"}, {"--theme", std::string(theme.name)}}, 1);
    EXPECT_EQ(check(parse(to_string(puzzle))).verdict, Verdict::unique);
    for (const Clue& clue : puzzle.clues) {
      for (const Category& category : puzzle.categories) {
        EXPECT_THAT(clue.text, Not(::testing::HasSubstr(" " + category.name + " ")));
      }
    }
  }
}

TEST_F(LogicSetter, AFingerprintSeesThroughNamesAndOrder) {
  const auto print = [](const char* text) { return fingerprint_of(parse(text)); };
  const std::uint64_t first =
      print("House: 1..3\nName: Ann, Bob, Cy\nAnn is left of Bob.\nCy is not in house 1.");
  EXPECT_EQ(
      first,
      print("Pet: cat, dog, fox\nSeat: 1..3\nSeat 1 is not the dog.\nThe cat is after the fox."));
  EXPECT_NE(first,
            print("House: 1..3\nName: Ann, Bob, Cy\nAnn is left of Bob.\nBob is not in house 1."));
}

}  // namespace
}  // namespace puzzlesmith::logic
