#include <gmock/gmock.h>

#include "plain.h"

namespace puzzlesmith::crossword {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class CrosswordVerbs : public testing::Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    write("ring.txt", "Title: Ring\nStyle: british\nCAT\nO#E\nWIN\n\nA1. Pet\n");
    write("list", "cat\ncow\nten\nwin;40\nbat;30\nbow\ncut;20\nwon;10\n");
  }

  /// With the list.
  [[nodiscard]] testing::Ran ask(const std::string& verb, const std::string& grid = "") const {
    if (!grid.empty()) write("grid", "Style: british\n" + grid);
    return run("puzzlesmith " + verb + " --words list " + (grid.empty() ? "ring.txt" : "grid"));
  }
};

TEST_F(CrosswordVerbs, CheckListsRoguesAndFailsOnlyOnFaultsUnlessStrict) {
  const testing::Ran ran = ask("check");
  EXPECT_EQ(ran.out, "sound\t\tr1c1=B:BAT/BOW:30 r1c2=U:CUT:20 r3c2=O:WON:10\t\t\n");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ask("check --strict").status, 1);
  EXPECT_EQ(ask("check --strict --min-score 40").status, 0);
  EXPECT_THAT(ask("check --style american").out, StartsWith("flawed\tunchecked:r1c2 "));
  EXPECT_THAT(run_on_terminal("puzzlesmith check --words list ring.txt").out,
              HasSubstr("1A BAT for CAT, 1D BOW for COW"));
}

TEST_F(CrosswordVerbs, ADismissalTravelsThroughEveryFormat) {
  const testing::Ran ran =
      run("puzzlesmith convert ring.txt --dismiss r1c1=B --dismiss r1c2,r3c2=O -o a.puz && "
          "puzzlesmith convert a.puz --to ipuz | puzzlesmith convert --to xd | "
          "puzzlesmith convert --to line | puzzlesmith check --json --words list | "
          "puzzlesmith check --strict --words list");
  EXPECT_EQ(ran.out, "sound\t\t\t\t\n") << ran.err;
}

TEST_F(CrosswordVerbs, APartialGridIsJudgedByItsFills) {
  EXPECT_EQ(ask("count", "CA.\n.#.\n.I.\n").out, "1\n");
  EXPECT_THAT(ask("check", "CA.\n.#.\n.I.\n").out, StartsWith("unique\t"));
  EXPECT_THAT(ask("check --why", "CA.\n.#.\n...\n").out, HasSubstr("\tr3c2\t\n"));
  EXPECT_EQ(ask("check --expect 2", "CA.\n.#.\n...\n").status, 0);
  EXPECT_EQ(ask("check --expect 2", "CA.\n.#.\n.I.\n").status, 1);
  EXPECT_EQ(ask("check --why", "Q..\n.#.\n...\n").out, "none\t\t\t\t\tnone\t0\t\t\t1A 1D\n");
  EXPECT_EQ(ask("solve", "CA.\n.#.\n...\n").out, "CAT/O#E/WIN\tStyle=british\n");
  EXPECT_EQ(ask("solve --schrodinger 1A=CAT/BAT", "...\n.#.\n...\n").out,
            "[C/B]AT/O#E/WIN\tStyle=british\n");
}

TEST_F(CrosswordVerbs, RateAndRepairAnswerInTheirFields) {
  EXPECT_THAT(ask("rate").out, StartsWith("47.50\t4\tr3c1:WIN/COW "));
  write("more", "cup\npin\n");
  const std::string lists = " --words list --words more --rogue-size 1";
  EXPECT_EQ(
      run("puzzlesmith repair ring.txt --keep 1A" + lists + " | puzzlesmith convert --to line").out,
      "CAT/U#E/PIN\tTitle=Ring Style=british 1A=Pet\n");
}

TEST_F(CrosswordVerbs, JsonHasTheFieldsOfEveryGenre) {
  EXPECT_THAT(ask("check --why --json").out,
              HasSubstr(R"("count":"1","exact":true,"solutions":["CAT/O#E/WIN"],)"
                        R"("differences":[],"conflict":[])"));
  EXPECT_THAT(ask("rate --json").out,
              HasSubstr(R"("unlisted_count":0,"blocks":1,"rating":47.50,"exact":true)"));
}

TEST_F(CrosswordVerbs, NewGridsPipeIntoTheOtherVerbs) {
  const std::string make =
      "puzzlesmith generate --genre crossword -n 4 --size 9x9 --style british ";
  EXPECT_EQ(run(make + "| puzzlesmith check | cut -f1 | uniq -c | xargs").out, "4 sound\n");
  EXPECT_EQ(run(make + "--threads 1").out, run(make).out);
  const std::string solve = make + "--empty | puzzlesmith solve ";
  EXPECT_EQ(run(solve + "| puzzlesmith rate | wc -l").out, "4\n");
  EXPECT_NE(run(solve).out, run(solve + "--seed 1").out);
}

TEST_F(CrosswordVerbs, ABadRecordCostsOnlyItself) {
  write("three", "CAT\nO#E\nWIN\n\nCAT\nO#\nWIN\n\nBAT\nO#E\nWIN\n");
  const testing::Ran ran = run("puzzlesmith count --words list three");
  EXPECT_EQ(ran.out, "1\nerror\n1\n");
  EXPECT_EQ(ran.err, "three:6: row 2 has 2 squares, expected 3\n");
  write("bad", "cat;1\ndog;x\n");
  EXPECT_THAT(run("puzzlesmith check --words bad ring.txt").err, HasSubstr("bad:2: 'x' is not"));
}

TEST_F(CrosswordVerbs, ConvertRefusesToLoseAnythingUnlessTold) {
  write("barred", "Bars-right: r1c2\nHERE\nITEM\n");
  EXPECT_THAT(run("puzzlesmith convert barred --to puz").err, HasSubstr("puz would lose the bars"));
  EXPECT_EQ(run("puzzlesmith convert barred --lossy -o out.puz").status, 0);
}

TEST_F(CrosswordVerbs, WordsListsMatchesPairsAndWhatFitsASlot) {
  const auto words = [&](const std::string& rest) {
    return run("puzzlesmith words --words list " + rest);
  };
  EXPECT_EQ(words("'?@t' --limit 2").out, "CAT\t50\nBAT\t30\n");
  EXPECT_EQ(words("--anagram now").out, "WON\t10\n");
  EXPECT_EQ(words("'{c/b}*'").out, "COW\tBOW\t50\t50\nCAT\tBAT\t50\t30\n");
  EXPECT_EQ(words("--json - <<< 'te?'").out,
            R"({"pattern":"te?","count":"1","exact":true,"words":[{"word":"TEN","score":50}]})"
            "\n");
  EXPECT_EQ(words("--slot 1a <<< 'C../##E/##N'").out, "CAT\t50\nCUT\t20\n");
  EXPECT_EQ(words("zzz").status, 1);
  EXPECT_EQ(words("'[a' cat").status, 2);
}

TEST_F(CrosswordVerbs, PicturesAndBooksHaveTheNumbersAndClues) {
  write("mini.xd", plain::example("mini.xd"));
  const std::string svg = run("puzzlesmith render mini.xd").out;
  EXPECT_THAT(svg, HasSubstr(">ACROSS<"));
  EXPECT_THAT(svg, HasSubstr(">8<"));
  EXPECT_EQ(run("puzzlesmith book mini.xd ring.txt -o book.pdf").status, 0);
  EXPECT_EQ(run("puzzlesmith book ring.txt --style american -o book.pdf").status, 1);
}

}  // namespace
}  // namespace puzzlesmith::crossword
