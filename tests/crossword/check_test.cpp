#include <gmock/gmock.h>

#include "plain.h"

namespace puzzlesmith::crossword {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::vector<std::string> faults_of(const std::string& text) {
  std::vector<std::string> names;
  for (const Fault& fault : check_structure(parse(text))) {
    names.push_back(std::string(to_string(fault.kind)) + " " + fault.place);
  }
  return names;
}

std::vector<std::string> standing_rogues(const Result& findings) {
  std::vector<std::string> names;
  for (const Rogue& rogue : findings.rogues) {
    if (!rogue.is_dismissed) names.push_back(rogue.name);
  }
  return names;
}

plain::Changes changes_of(const Rogue& rogue) {
  plain::Changes changes;
  for (const auto& [square, letter] : rogue.letters) {
    changes[square] = letter[0];
  }
  return changes;
}

TEST(Structure, FindsEachKindOfFault) {
  EXPECT_THAT(faults_of("#...\n....\n....\n...#\n"), IsEmpty());
  EXPECT_THAT(faults_of("#...\n....\n....\n....\n"), ElementsAre("asymmetric r1c1"));
  EXPECT_THAT(faults_of("#..\n...\n..#\n"),
              ElementsAre("short 1A", "short 4A", "short 2D", "short 3D"));
  EXPECT_THAT(faults_of("...#...\n...#...\n...#...\n"), ElementsAre("disconnected r1c5"));
  EXPECT_THAT(faults_of("CAT\nA..\nT..\n"), ElementsAre("repeated 1A,1D"));
  EXPECT_THAT(faults_of("...\n.#.\n...\n"),
              ElementsAre("unchecked r1c2", "unchecked r2c1", "unchecked r2c3", "unchecked r3c2"));
  EXPECT_THAT(faults_of("Bars-right: r1c3\n......\n......\n......\n"),
              ElementsAre("asymmetric r1c3"));
}

TEST(Structure, AllowsABritishGridTwoUncheckedSquaresInARowButNotThree) {
  EXPECT_THAT(faults_of("Style: british\n....\n.##.\n....\n"), IsEmpty());
  EXPECT_THAT(faults_of("Style: british\n.....\n.###.\n.....\n"),
              ElementsAre("unchecked 1A", "unchecked 3A"));
  EXPECT_THAT(faults_of("Style: british\n##.##\n##.##\n.....\n##.##\n##.##\n"),
              ElementsAre("unchecked 2A", "unchecked 1D"));
}

TEST(Rogues, AreJustThoseThatBruteForceFinds) {
  std::map<std::size_t, int> by_size;
  for (int seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const plain::Scores scores = plain::random_words(random, 3, 4, 25 + seed % 25);
    const plain::Grid grid = plain::random_grid(random, 3 + seed % 2, 4, 3, 0);
    const int most = seed % 8 == 0 ? 4 : 1 + seed % 3;
    const Result findings = check(grid.puzzle(), plain::list_of(scores), {.rogue_size = most});
    std::set<plain::Changes> found;
    for (const Rogue& rogue : findings.rogues) {
      ASSERT_TRUE(found.insert(changes_of(rogue)).second) << seed;
      ++by_size[rogue.letters.size()];
    }
    ASSERT_EQ(found, plain::all_rogues(grid, scores, 3, most)) << seed;
    EXPECT_TRUE(std::ranges::is_sorted(findings.rogues, std::greater(), &Rogue::score));
  }
  EXPECT_EQ(by_size.size(), 4U);
}

TEST(Rogues, OnlyWarnUnlessTheCheckIsStrict) {
  Puzzle puzzle = parse("Style: free\nORATE\nN####\n");
  const WordList list("orate\nirate;40\non\nin\n");
  EXPECT_EQ(check(puzzle, list).verdict, Verdict::sound);
  EXPECT_EQ(check(puzzle, list).rogues.at(0).score, 40);
  EXPECT_EQ(check(puzzle, list, {.is_strict = true}).verdict, Verdict::flawed);
  dismiss(puzzle, "R1C1=i");
  EXPECT_EQ(check(puzzle, list, {.is_strict = true}).verdict, Verdict::sound);
  EXPECT_EQ(check(puzzle, WordList("orate"), {.is_strict = true}).verdict, Verdict::flawed);
}

TEST(Rogues, ComeBackWhenTheirEntriesChange) {
  Puzzle puzzle = parse("Style: free\nORATE\nN####\n");
  const WordList list("orate\nirate\non\nin\nof\nif\n");
  dismiss(puzzle, "r1c1");
  EXPECT_THAT(standing_rogues(check(puzzle, list)), ElementsAre("r2c1=F"));
  puzzle.squares[5].readings = {"F"};
  EXPECT_THAT(standing_rogues(check(puzzle, list)), ElementsAre("r1c1=I", "r2c1=N"));
}

TEST(Schrodinger, ReadingsAreIntendedAndMustWorkBothWays) {
  Puzzle puzzle = parse("Style: free\nCAT\nO##\nW##\n");
  const std::string words = "cat\nbat\ncow\n";
  EXPECT_THAT(standing_rogues(check(puzzle, WordList(words + "bow"), {1})), ElementsAre("r1c1=B"));
  declare_schrodinger(puzzle, "1A=BAT");
  EXPECT_EQ(check(puzzle, WordList(words + "bow"), {1, true}).verdict, Verdict::sound);
  EXPECT_THAT(standing_rogues(check(puzzle, WordList(words + "bow\nsat\nsow"), {1})),
              ElementsAre("r1c1=S"));
  const Result broken = check(puzzle, WordList(words));
  EXPECT_EQ(broken.verdict, Verdict::flawed);
  EXPECT_EQ(broken.faults.at(0).place, "1D");
  EXPECT_THROW(declare_schrodinger(puzzle, "1A=BATS"), std::invalid_argument);
  EXPECT_THROW(declare_schrodinger(puzzle, "1A=DOG/PIG"), std::invalid_argument);
}

TEST(Schrodinger, TheElectionPuzzleOf1996WorksForBothCandidates) {
  const std::filesystem::path folder = plain::outside_data();
  if (!exists(folder)) GTEST_SKIP() << "there is no " << folder;
  Puzzle puzzle = parse(testing::read_file(folder / "nyt_nov0596.puz"));
  declare_schrodinger(puzzle, "39A=BOBDOLE");
  const Result findings =
      check(puzzle, WordList(testing::read_file(folder / "spreadthewordlist.dict")));
  EXPECT_EQ(findings.verdict, Verdict::sound);
  EXPECT_EQ(findings.readings.size(), 16U);
  EXPECT_EQ(findings.readings.at(1).text, "BOBDOLE");
}

TEST(Rating, PutsFirstTheCrossingWhoseBetterWordIsWorst) {
  const Rating rating = rate(parse("CAT\nO#E\nWIG\n"), WordList("cat;10\ncow;60\nteg;20\nwig;30"));
  EXPECT_EQ(rating.entries, 4);
  EXPECT_DOUBLE_EQ(rating.mean_score, 30);
  std::vector<int> squares(rating.crossings.size());
  std::ranges::transform(rating.crossings, squares.begin(), &Crossing::square);
  EXPECT_THAT(squares, ElementsAre(2, 8, 0, 6));
}

bool is_connected(const plain::Grid& grid, const plain::Changes& changes) {
  std::set<int> reached{changes.begin()->first};
  for (std::size_t round = 0; round < changes.size(); ++round) {
    for (std::vector<int> run : grid.runs()) {
      std::erase_if(run, [&](int square) { return !changes.contains(square); });
      if (std::ranges::any_of(run, [&](int square) { return reached.contains(square); })) {
        reached.insert(run.begin(), run.end());
      }
    }
  }
  return reached.size() == changes.size();
}

/// Whether the changes leave no rogue at the target's square, no new one and no new repeat.
bool mends(const plain::Grid& grid, const plain::Changes& changes, const plain::Scores& scores,
           int target) {
  const plain::Grid after = plain::changed(grid, changes);
  const auto runs = grid.runs();
  const auto is_new_repeat = [&](const std::vector<int>& run) {
    const auto word_of = [&](const std::vector<int>& each) { return after.word(each); };
    return after.word(run) != grid.word(run) &&
           std::ranges::count(runs, after.word(run), word_of) > 1;
  };
  const std::set<plain::Changes> before = plain::all_rogues(grid, scores, 3, 1);
  const auto is_wrong = [&](const plain::Changes& rogue) {
    return rogue.contains(target) || !before.contains(rogue);
  };
  return is_connected(grid, changes) && std::ranges::none_of(runs, is_new_repeat) &&
         std::ranges::none_of(plain::all_rogues(after, scores, 3, 1), is_wrong);
}

TEST(Repair, ChangesAsFewSquaresAsBruteForceNeeds) {
  int repaired = 0;
  for (int seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const plain::Scores scores = plain::random_words(random, 3, 3, 45);
    const plain::Grid grid = plain::random_grid(random, 3, 3, 3, 0);
    const WordList list = plain::list_of(scores);
    const std::vector<Rogue> rogues = check(grid.puzzle(), list, {.rogue_size = 1}).rogues;
    const Repair mended = repair(grid.puzzle(), list, {.rogue_size = 1});
    if (rogues.empty() || !mended.puzzle || !mended.is_proved) continue;
    plain::Changes changes;
    for (const int square : mended.changed) {
      changes[square] = mended.puzzle->squares[square].readings[0][0];
    }
    const int target = rogues[0].letters[0].square;
    const auto variations = plain::all_variations(grid, scores, 3, changes.size());
    ASSERT_TRUE(variations.contains(changes) && mends(grid, changes, scores, target)) << seed;
    for (const plain::Changes& other : variations) {
      ASSERT_FALSE(other.size() < changes.size() && mends(grid, other, scores, target)) << seed;
    }
    ++repaired;
  }
  EXPECT_GT(repaired, 15);
}

TEST(Repair, LeavesKeptSquaresAndDropsOnlyTheCluesThatChange) {
  const Puzzle puzzle = parse("Style: free\nCAT\nO##\nW##\nA1. Pet\nD1. Farm animal\n");
  const WordList list("cat\nbat\ncow\nbow\ncup;40\n");
  const Repair mended = repair(puzzle, list, {.rogue_size = 1, .kept = {0, 1, 2}});
  const Puzzle after = mended.puzzle.value_or(Puzzle{});
  EXPECT_EQ(plain::grid_of(after).squares, "CATU##P##");
  EXPECT_EQ(after.clues.size(), 1U);
  EXPECT_THAT(mended.removed, ElementsAre("r1c1=B"));
  const Repair stuck = repair(puzzle, WordList("cat\nbat\ncow\nbow"), {.kept = {1, 3}});
  EXPECT_TRUE(!stuck.puzzle && stuck.is_proved);
}

}  // namespace
}  // namespace puzzlesmith::crossword
