#include <gmock/gmock.h>

#include "support/printed.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

using VariantPrinting = WithPoppler;

constexpr const char* small_thermo =
    "variant 4x4; author: \"<A> & B\"; grid: ......1..1......;"
    "thermometer: r1c1 r1c2 r1c3 r1c4; cage 7: r2c1 r2c2; ratio: r3c1 r3c2; even: r2c2";

TEST_F(VariantPrinting, EachSubjectIsDrawnWithItsWords) {
  const std::string sound = small_thermo;
  write("sound.txt", sound);
  write("loose.txt", "variant 4x4; cage 7: r2c1 r2c2");
  write("broken.txt", sound + "; even: r1c1");
  EXPECT_THAT(run("puzzlesmith render sound.txt").out,
              AllOf(HasSubstr("rise along a thermometer"), HasSubstr("By &lt;A&gt; &amp; B")));
  EXPECT_THAT(run("puzzlesmith render --step 1 sound.txt").out, HasSubstr("Step 1. "));
  EXPECT_THAT(run("puzzlesmith render --why loose.txt").out, HasSubstr("Two solutions"));
  EXPECT_THAT(run("puzzlesmith render --why broken.txt").out,
              AllOf(HasSubstr("cannot all hold"), Not(HasSubstr("cage"))));
  EXPECT_EQ(run("puzzlesmith render --solution broken.txt").status, 1);
  EXPECT_THAT(run("puzzlesmith render --step 999 sound.txt").err, HasSubstr("no step 999"));
}

TEST_F(VariantPrinting, ABookStatesEachPuzzlesRulesAndGivesItsSolution) {
  write("sound.txt", small_thermo);
  const Ran ran = run("puzzlesmith book sound.txt -o book.pdf && pdftotext -layout book.pdf -");
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out, AllOf(HasSubstr("Variant Sudoku"), HasSubstr("rise along a thermometer"),
                             ::testing::ContainsRegex("1 +2 +3 +4\\s+3 +4 +1 +2\\s+2 +1 +4 +3")));
}

}  // namespace
}  // namespace puzzlesmith::testing
