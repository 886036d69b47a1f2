#include <gmock/gmock.h>

#include "plain.h"

namespace puzzlesmith::crossword {
namespace {

using ::testing::ElementsAre;

std::set<std::string> fills_found(const Puzzle& puzzle, const WordList& list) {
  std::set<std::string> fills;
  const Count count = for_each_solution(puzzle, list, [&](const Puzzle& filled) {
    return fills.insert(plain::grid_of(filled).squares).second;
  });
  EXPECT_EQ(count, Count{fills.size()});
  return fills;
}

TEST(Fill, FindsJustTheFillsThatBruteForceDoes) {
  std::set<Verdict> verdicts;
  for (int seed = 0; seed < 250; ++seed) {
    Random random(seed);
    // The longer lists are held as bit sets, and the shorter as lists.
    const int letters = 3 + seed % 3;
    const plain::Scores scores = plain::random_words(random, letters, 4, 25 + seed % 30);
    const plain::Grid grid = plain::random_grid(random, 3, 4, letters, 115 - 13 * letters);
    const WordList list = plain::list_of(scores);
    const std::set<std::string> expected = plain::all_fills(grid, scores, letters);
    ASSERT_EQ(fills_found(grid.puzzle(), list), expected) << seed;
    verdicts.insert(count(grid.puzzle(), list, 2).verdict());
    const Fill good = solve(grid.puzzle(), list, seed);
    ASSERT_EQ(good.puzzle.has_value(), !expected.empty()) << seed;
    EXPECT_TRUE(!good.puzzle || expected.contains(plain::grid_of(*good.puzzle).squares)) << seed;
  }
  EXPECT_THAT(verdicts, ElementsAre(Verdict::unique, Verdict::multiple, Verdict::none));
}

TEST(Fill, CountsEachFillOnceThoughTheSearchRestarts) {
  // Three-letter words meet in a ring, with one word too few for the eight slots.
  const Puzzle rings = parse("...#...\n.#.#.#.\n...#...\n");
  const std::string words = "aba\naca\nada\naea\nafa\naga\naha\n";
  EXPECT_EQ(count(rings, WordList(words)), Count{0});
  EXPECT_EQ(count(rings, WordList(words + "aia\n")), Count{40320});
}

TEST(Fill, GivesASmallGridItsBestScore) {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const plain::Scores scores = plain::random_words(random, 4, 3, 40);
    const plain::Grid grid = plain::random_grid(random, 3, 3, 4, 75);
    const auto total_of = [&](const std::string& squares) {
      int total = 0;
      for (const std::vector<int>& run : grid.runs()) {
        const std::string word = plain::Grid{3, squares}.word(run);
        total += word == grid.word(run) ? 0 : scores.at(word);
      }
      return total;
    };
    const Fill good = solve(grid.puzzle(), plain::list_of(scores), seed);
    const int found = good.puzzle ? total_of(plain::grid_of(*good.puzzle).squares) : -1;
    for (const std::string& other : plain::all_fills(grid, scores, 4)) {
      ASSERT_GE(found, total_of(other)) << seed;
    }
  }
}

TEST(Fill, KeepsAnUnlistedThemeAndSpellsThroughARebus) {
  const WordList list("heartache\nachoo\nhearth\nhearts\nxenon");
  const Puzzle filled = solve(parse("[HEART]....\n.####\n#QZXQ\n"), list).puzzle.value_or(Puzzle{});
  EXPECT_EQ(answers_of(filled, entries_of(filled)[0])[0], "HEARTACHE");
  EXPECT_EQ(count(parse("[HEART]....\n.####\n#QZXQ\n"), list), Count{2});
}

TEST(Fill, WorksInBothReadingsOfASchrodingerEntry) {
  const Puzzle puzzle = parse("[C/B]..\n.##\n.##\n");
  EXPECT_EQ(fills_found(puzzle, WordList("cat\nbat\ncow\nbow\ncup\nbun")),
            (std::set<std::string>{"CATO##W##", "COWA##T##"}));
  // A second reading is a use of its word too.
  EXPECT_EQ(count(parse("[C/B]..#...\n"), WordList("cat\nbat")), Count{0});
  EXPECT_EQ(count(parse("[C/B]..#BAT\n"), WordList("cat\nbat")), Count{0});
}

TEST(Fill, SaysUnknownWhenItIsCutShort) {
  const Puzzle open =
      parse("........\n........\n........\n........\n........\n........\n........\n");
  const WordList list = WordList::standard();
  const Budget brief{.time = Seconds(0.01)};
  EXPECT_EQ(count(open, list, 2, brief).verdict(), Verdict::unknown);
  EXPECT_EQ(solve(open, list, 0, brief).cutoff, Cutoff::time);
  EXPECT_THAT(find_conflict(open, list, brief).slots, ElementsAre());
}

TEST(Conflict, NamesSlotsThatCannotBeFilledWithNoneToSpare) {
  const WordList list("cat\ncow\ntea\nwig\nzoo\nzip");
  const Conflict dead = find_conflict(parse("Q..#Z..#X..\n"), list);
  EXPECT_THAT(dead.slots, ElementsAre("1A", "3A"));
  EXPECT_TRUE(dead.is_each_dead);
  const Conflict clash = find_conflict(parse("C..#Z..\n##.####\n##P####\n"), WordList("cat\nzip"));
  EXPECT_THAT(clash.slots, ElementsAre("1A", "2D"));
  EXPECT_TRUE(clash.is_minimal);
  EXPECT_THAT(find_conflict(parse("C..#Z..#C..#C..\n"), list).slots, ElementsAre("1A", "3A", "4A"));
  EXPECT_THAT(find_conflict(parse("C..\n"), list).slots, ElementsAre());
}

TEST(WordsForASlot, LeaveAWordForEachCrossing) {
  const WordList list("cat;30\ncow;40\ncup\ntea\nwig");
  EXPECT_THAT(words_for(parse("C..\n##.\n##.\n"), {Direction::across, 1}, list),
              ElementsAre(Word{"COW", 40}, Word{"CAT", 30}));
}

TEST(Generate, MakesLegalPatternsOfEverySize) {
  for (int side = 3; side <= 21; side += side < 12 ? 1 : 3) {
    for (const Style style : {Style::american, Style::british}) {
      if (style == Style::british && side % 2 == 0) continue;
      const Puzzle pattern = make_pattern({side, side + 2, style}, side).puzzle.value_or(Puzzle{});
      EXPECT_THAT(check_structure(pattern), ElementsAre()) << side;
    }
  }
  EXPECT_EQ(entries_of(make_pattern({}, 1).puzzle.value_or(Puzzle{})).size(), 78U);
  EXPECT_LE(entries_of(make_pattern({.most_entries = 70}, 1).puzzle.value_or(Puzzle{})).size(),
            70U);
}

TEST(Generate, StopsPlacingBlocksWhenItIsToldTo) {
  const std::stop_source source;
  source.request_stop();
  const Budget stopped{.stop = source.get_token()};
  EXPECT_EQ(make_pattern({35, 35}, 0, stopped).cutoff, Cutoff::stop);
  EXPECT_EQ(generate({35, 35}, WordList("cat"), 0, stopped).cutoff, Cutoff::stop);
}

TEST(Generate, FillsThemWithListedWordsByTheSeed) {
  const WordList list = WordList::standard();
  for (const Style style : {Style::american, Style::british}) {
    const Puzzle made = generate({.style = style}, list, 5).puzzle.value_or(Puzzle{});
    EXPECT_TRUE(is_filled(made));
    EXPECT_EQ(check(made, list, {.rogue_size = 0, .is_strict = true}).verdict, Verdict::sound);
    EXPECT_EQ(generate({.style = style}, list, 5).puzzle, made);
    EXPECT_NE(generate({.style = style}, list, 6).puzzle, made);
  }
}

}  // namespace
}  // namespace puzzlesmith::crossword
