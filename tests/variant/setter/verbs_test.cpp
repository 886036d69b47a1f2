#include <gmock/gmock.h>

#include "support/collections.h"
#include "variant/formats/formats.h"
#include "variant/formats/lz_string.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class VariantVerbs : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    write("open", "variant 4x4\nthermo: r1c1 r1c2 r1c3 r1c4\nthermo: r2c4 r2c3 r2c1 r2c2\n");
  }
};

TEST_F(VariantVerbs, CheckSaysWhyAndWhatItDidNotUse) {
  write("wordy",
        "variant 4x4\nrules: No knights.\ngrid: 1234341221434321\n"
        "cosmetic circle: {\"cells\":[\"R1C1\"]}\n");
  EXPECT_EQ(run("puzzlesmith check wordy").out, "unique\tunused=rules-text,circle\n");
  EXPECT_THAT(run("puzzlesmith check --json wordy").out,
              HasSubstr(R"("unused":["rules-text","circle"])"));
  const Ran broken = run("echo 'cage 4: r1c3 r2c3 r2c4' | cat open - | puzzlesmith check --why");
  EXPECT_EQ(broken.out, "none\tcage@r1c3\tunused=nothing\n");
  EXPECT_EQ(broken.status, 1);
  const Ran stale = run("echo 'solution: 4321214334121234' | cat wordy - | puzzlesmith check");
  EXPECT_THAT(stale.out, HasSubstr("\tstored-solution=wrong"));
  EXPECT_EQ(stale.status, 1);
}

TEST_F(VariantVerbs, ABadRecordKeepsItsPlace) {
  const Ran ran =
      run("echo 'variant 4x4; nabner: r1c1 r1c2' | cat open - open | puzzlesmith count");
  EXPECT_EQ(ran.out, "2\nerror\n2\n");
  EXPECT_THAT(ran.err, StartsWith("<stdin>:4: the rule 'nabner' is not known"));
  EXPECT_EQ(ran.status, 2);
}

TEST_F(VariantVerbs, APipedVerdictIsOneBadRecordAndSparesThePuzzleAbove) {
  const Ran ran = run("echo multiple | cat open - open | puzzlesmith count");
  EXPECT_EQ(ran.out, "2\nerror\n2\n");
  EXPECT_THAT(ran.err, StartsWith("<stdin>:4: 'multiple' stands where"));
}

TEST_F(VariantVerbs, AGridWithNoHeaderIsOneBadRecord) {
  write("mixed", "2024\nvariant 4x4; odd: r1c1\n1 . . .\n. . . .\n\n. . . .\n. . . .\n");
  const Ran ran = run("cat mixed open | puzzlesmith count");
  EXPECT_EQ(ran.out, "144\nerror\n2\n");
  EXPECT_THAT(ran.err, StartsWith("<stdin>:3: this grid needs a line"));
}

TEST_F(VariantVerbs, ALayoutThatDiffersIsRefused) {
  EXPECT_EQ(run("puzzlesmith count --layout 4x4 open").out, "2\n");
  EXPECT_THAT(run("puzzlesmith count --layout 6x6 open").err, HasSubstr("it is 4x4"));
  EXPECT_THAT(run("puzzlesmith generate --rules x --layout 6x6 --size 4").err,
              HasSubstr("another size"));
}

TEST_F(VariantVerbs, OneLineMayListSeveralPuzzles) {
  for (const std::string form : {"fpuzzles", "sudokupad"}) {
    const std::string list = "puzzlesmith convert --to " + form + " open open open | paste -sd,";
    EXPECT_EQ(run(list + " | sed 's/.*/[&]/' | puzzlesmith count").out, "2\n2\n2\n") << form;
  }
}

TEST_F(VariantVerbs, OutputPipesOnWithItsRules) {
  EXPECT_EQ(run("puzzlesmith solve --all open | puzzlesmith count").out, "1\n1\n");
  EXPECT_EQ(run("puzzlesmith solve --candidates open | puzzlesmith count").out, "2\n");
  EXPECT_THAT(run("puzzlesmith solve open | puzzlesmith convert").out,
              HasSubstr("; thermometer: r1c1"));
  EXPECT_EQ(run("puzzlesmith repair open | puzzlesmith minimize --json | puzzlesmith convert --to "
                "sudokupad"
                " | puzzlesmith minimize --list")
                .out,
            "minimal\n");
}

TEST_F(VariantVerbs, RulesMakeAVariantOfAClassicSudoku) {
  write("classic", "1234\n3412\n....\n....\n");
  EXPECT_EQ(run("puzzlesmith count --layout 4x4 classic").out, "4\n");
  EXPECT_EQ(run("puzzlesmith count --layout 4x4 --rules diagonal-down classic").out, "1\n");
  EXPECT_EQ(run("puzzlesmith count --genre sudoku open").out, "2\n");
  EXPECT_THAT(run("puzzlesmith count --rules killer classic").err,
              HasSubstr("only rules of the whole grid"));
  EXPECT_EQ(run("puzzlesmith generate | puzzlesmith convert --genre variant --to link"
                " | puzzlesmith solve | cut -f1")
                .out,
            run("puzzlesmith generate | puzzlesmith solve").out);
}

TEST_F(VariantVerbs, GenerateMeetsItsOrderWhateverTheThreads) {
  const std::string order =
      " --rules jigsaw,thermo --size 6 -n 6 --seed 3 --difficulty medium --symmetry 180";
  const Ran alone = run("puzzlesmith generate --threads 1 --genre variant" + order + " | tee made");
  EXPECT_EQ(run("puzzlesmith generate --threads 3 --genre sudoku" + order).out, alone.out);
  EXPECT_EQ(run("puzzlesmith rate made | cut -f2,5").out,
            lines(std::vector<std::string>(6, "medium\texact")));
  EXPECT_EQ(run("puzzlesmith minimize --symmetry 180 made").status, 0);
  EXPECT_THAT(run("puzzlesmith generate --genre variant --size 4").out, HasSubstr("; cage "));
  EXPECT_THAT(run("puzzlesmith generate --rules anti-king --size 4").err,
              HasSubstr("no 4x4 grid obeys"));
}

TEST_F(VariantVerbs, ACutoffIsNeverAVerdict) {
  const Ran ran = run("puzzlesmith count --timeout 0.05 'variant 9x9; anti-king; odd: r1c1'");
  EXPECT_THAT(ran.out, StartsWith("unknown\t"));
  EXPECT_EQ(ran.status, 3);
}

TEST_F(VariantVerbs, ATerminalShowsRegionsAndRules) {
  const Ran ran = run_on_terminal(
      "NO_COLOR=1 puzzlesmith check 'variant 4x4; regions: 1112312233423444; odd: r1c1'");
  EXPECT_THAT(ran.out, HasSubstr("├───┐   ┌───┘   │"));
  EXPECT_THAT(ran.out, HasSubstr("odd: r1c1"));
}

using VariantCollection = WithCollections;

TEST_F(VariantCollection, EveryPuzzleSolvesToItsRecordedSolution) {
  const std::vector<std::string> rows = split(read_file(folder() / "variants/fpuzzles.tsv"));
  const Ran ran = run("puzzlesmith check --why \"$PUZZLESMITH_DATA/variants/fpuzzles.tsv\"");
  const std::vector<std::string> answers = split(ran.out);
  ASSERT_EQ(answers.size(), rows.size()) << ran.err;
  ASSERT_FALSE(rows.empty());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<std::string> recorded = split(rows[row], '\t');
    const std::vector<std::string> answer = split(answers[row], '\t');
    ASSERT_EQ(answer[0], "unique") << recorded[0] << ran.err;
    const variant::Puzzle puzzle = variant::read_puzzle(rows[row]);
    std::string numbers;
    for (const int digit : variant::read_grid(answer[1], puzzle.size)) {
      numbers += std::to_string(digit);
    }
    EXPECT_EQ(numbers, recorded[2]) << recorded[0];
    EXPECT_EQ(variant::read_puzzle(variant::text_of(puzzle)), puzzle) << recorded[0];
    EXPECT_EQ(variant::read_puzzle(variant::fpuzzles_link_of(puzzle)), puzzle) << recorded[0];
    std::string_view packed = recorded[1];
    const std::string repacked =
        variant::lz_pack(variant::lz_unpack(packed, variant::largest_puzzle));
    EXPECT_EQ(repacked.substr(0, repacked.find('=')), recorded[1].substr(0, recorded[1].find('=')));
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
