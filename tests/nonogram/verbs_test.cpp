#include <gmock/gmock.h>

#include "support/shell.h"

namespace puzzlesmith::nonogram {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class NonogramVerbs : public testing::Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    ASSERT_EQ(
        run("cp '" PUZZLESMITH_SOURCE_DIR "'/{examples/nonogram/*,tests/nonogram/*.{png,jpg}} .")
            .status,
        0);
    write("two.txt", "#.\n.#\n");
  }

  void expect(const std::string& arguments, int status, const std::string& out) const {
    const testing::Ran ran = run("puzzlesmith " + arguments);
    EXPECT_EQ(ran.status, status) << arguments << "\n" << ran.err;
    EXPECT_EQ(ran.out, out) << arguments;
  }
};

TEST_F(NonogramVerbs, CheckGivesEachVerdictWithItsEvidence) {
  expect("check teapot.non boat.xml", 0, "unique\nunique\n");
  expect("check --why two.txt", 1, "multiple\t10/01\t01/10\tr1c1 r1c2 r2c1 r2c2\n");
  expect("check --expect 2 two.txt", 0, "multiple\t2\n");
  expect("check --why impossible.mk | cut -f1,2", 1, "none\tr1 r2 c3 c4\n");
  expect(
      "check 'nonogram 1x2 rows=1 columns=1/1'", 1,
      "none\tthe sums disagree: the rows' clues add up to 1 filled cell, and the columns' to 2\n");
  expect("check 'nonogram 1x2 rows=1,1 columns=1/1'", 1,
         "none\tthe clue of row 1 does not fit: it needs 3 cells, and the line has 2\n");
  expect("check 'nonogram 1x2 rows=1 columns=1/0 goal=01'", 1,
         "unique\tthe goal contradicts the clues of column 1 and column 2\n");
  EXPECT_THAT(run_on_terminal("NO_COLOR=1 puzzlesmith check --why two.txt").out,
              HasSubstr("[]()    ()[]"));
}

TEST_F(NonogramVerbs, SolveAndCountAgree) {
  expect("solve --all two.txt", 0, "10/01\t1\n01/10\t1\n");
  expect("solve --candidates two.txt", 0, "?\?/?\?\tmultiple\n");
  expect("count two.txt impossible.mk teapot.non", 0, "2\n0\n1\n");
  expect("solve teapot.non | puzzlesmith check", 0, "unique\n");
  expect("solve --json boat.xml | puzzlesmith convert --to xml | grep -c '<count'", 0, "28\n");
}

TEST_F(NonogramVerbs, APipeKeepsTitlesColoursAndOddPictures) {
  expect("check --json teapot.non | puzzlesmith convert | head -1", 0, "title \"Teapot\"\n");
  for (const std::string line :
       {"nonogram 1x2 rows=1 columns=1/0 goal=10", "nonogram 2x2 rows=0/0 columns=0/0 goal=00/00",
        "nonogram 2x2 rows=2r/2y columns=1r,1y/1r,1y colors=r:ff0000,y:ffff00 goal=rr/yy"}) {
    expect("solve --all '" + line + "' | puzzlesmith convert --to line", 0, line + "\n");
  }
}

TEST_F(NonogramVerbs, ACountSplitsAmongShards) {
  write("rooks", "#......\n.#.....\n..#....\n...#...\n....#..\n.....#.\n......#\n");
  const std::string share = "puzzlesmith count --split rooks two.txt impossible.mk --shard $i/3";
  EXPECT_EQ(run("for i in 1 2 3; do " + share + "; done | puzzlesmith merge -").out,
            "5040\n2\n0\n");
}

TEST_F(NonogramVerbs, ABadPuzzleLeavesTheRestOfItsBatch) {
  const testing::Ran ran = run(
      R"sh((cat teapot.non; printf '====\nwidth 0\n====\n'; cat teapot.non) | puzzlesmith check)sh");
  EXPECT_EQ(ran.out, "unique\nerror\nunique\n");
  EXPECT_THAT(ran.err, HasSubstr("the width is '0'"));
  EXPECT_EQ(ran.status, 2);
}

TEST_F(NonogramVerbs, WhatIsMadePipesIntoTheNextVerb) {
  expect("repair kite.txt two.txt teapot.non | puzzlesmith check", 0, "unique\nunique\nunique\n");
  expect("repair impossible.mk", 1, "none\n");
  write("meant.txt", "####\n#..#\n##..\n#...\n");
  expect("repair --solution meant.txt impossible.mk | puzzlesmith check", 0, "unique\n");
  const std::string order = "generate --genre nonogram --size 10x8 -n 20 --seed 3";
  expect(order + " | puzzlesmith rate | cut -f3 | uniq -c | tr -d ' '", 0, "20line-logic\n");
  expect(order + " --threads 1", 0, run("puzzlesmith " + order).out);
  const std::string probing = "generate --genre nonogram --size 8 --needs probing";
  expect(probing + " | puzzlesmith rate | cut -f2,3", 0, "expert\tprobing\n");
  expect(probing + " | puzzlesmith repair --line-solvable | puzzlesmith rate | cut -f3", 0,
         "line-logic\n");
  EXPECT_THAT(run("puzzlesmith minimize teapot.non").err, HasSubstr("no clues to drop"));
}

TEST_F(NonogramVerbs, AHintStartsFromTheSavedGrid) {
  const std::string hint = "explain --hint 'nonogram 2x3 rows=3/1 columns=2/1/1 saved=";
  expect(hint + "111?\?\?' | cut -f1,4", 0,
         "Column 1 (2) has no room to spare, so r2c1 is filled.\tr2c1=1\n");
  expect(hint + "1110?\?' | cut -f1,2", 0, "r2c1 is wrong; rub it out.\tmistake\n");
  // The first steps here only rule colours out.
  expect("explain --hint 'nonogram 2x3 rows=1a/1b columns=1a/0/1b' | cut -f4", 0,
         "r1c1=a r2c1=0\n");
}

TEST_F(NonogramVerbs, AnImageIsTracedToOrder) {
  // Each has the same 4 by 3 flag, 16 pixels to a cell. The JPEG is stored on its side.
  for (const std::string image : {"flag.png", "flag.jpg"}) {
    const std::string art = "convert --to art " + image;
    expect(art + " --size 4", 0, "##.#\n#...\n##..\n");
    expect(art + " --size 3x4 --threshold 10%", 0, "#...\n#...\n#...\n");
    expect(art + " --size 3x --invert", 0, "..#.\n.###\n..##\n");
    expect(art + " --size 4 --palette black,red,blue | tail -3", 0, "ab.c\na...\nab..\n");
    expect(art + " --size 4 --colours 3 | tail -3", 0, "ca.b\nc...\nca..\n");
  }
  expect("convert --to art flag.png", 0, "##.#\n#...\n##..\n");
  expect("convert --size 7x250 flag.png | head -2", 0, "width 250\nheight 7\n");
  EXPECT_THAT(run("head -c -30 flag.jpg | puzzlesmith check").err, HasSubstr("JPEG is damaged"));
  EXPECT_THAT(run("puzzlesmith check --size 5 teapot.non").err, HasSubstr("is for a PNG"));
}

TEST_F(NonogramVerbs, PicturesAndBooksAreDrawn) {
  EXPECT_THAT(run("puzzlesmith render --why kite.txt").out, HasSubstr("Two solutions"));
  EXPECT_THAT(run("puzzlesmith render --step 2 --mono boat.xml").out, HasSubstr(">15b<"));
  expect("render --solution kite.txt", 1, "multiple\n");
  EXPECT_EQ(run("puzzlesmith book teapot.non boat.xml -o book.pdf").status, 0);
  EXPECT_THAT(read("book.pdf"), StartsWith("%PDF"));
  EXPECT_EQ(run("puzzlesmith book kite.txt -o bad.pdf").status, 1);
}

}  // namespace
}  // namespace puzzlesmith::nonogram
