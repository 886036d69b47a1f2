// The verbs that change a puzzle's clues or their order: repair, minimize --keep and minlex.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::Not;

/// It has half-turn symmetry, and its r1c5 should be a 3.
const std::string mistyped = "....6" + unique.substr(5);

class Mending : public Shell {
 protected:
  [[nodiscard]] std::string out(const std::string& arguments) const {
    return run("puzzlesmith " + arguments).out;
  }
};

TEST_F(Mending, RepairGivesThePuzzleItsChangesAndItsProof) {
  EXPECT_EQ(out("repair " + unique), unique + "\tunchanged\tsmallest\n");
  const Ran ran = run("puzzlesmith repair " + six_solutions);
  EXPECT_THAT(ran.out, MatchesRegex("[1-9.]{81}\t\\+r.c.=.\tsmallest\n"));
  EXPECT_EQ(ran.status, 0);
  write("answer", out("convert --to grid " + its_solution));
  for (const std::string& solution : {its_solution, std::string("answer")}) {
    EXPECT_EQ(out("repair --solution " + solution + " " + mistyped),
              unique + "\t+r1c5=3 -r1c5=6\tsmallest\n");
  }
  const Ran hasty = run("puzzlesmith repair --timeout 0.05 --effort 100 " + empty_grid);
  EXPECT_THAT(hasty.out, ::testing::EndsWith("\tunproved\n"));
  EXPECT_EQ(hasty.status, 0);
}

TEST_F(Mending, RepairsOfAnyLayoutPipeIntoCheck) {
  for (const std::string options : {"", "--diagonals", "--genre samurai", "--layout 4x4",
                                    "--layout 0,0+6,6", "--layout 12x12 --symbols letters"}) {
    SCOPED_TRACE(options);
    write("made", out("generate " + options));
    write("answer", out("solve made"));
    write("broken", out("convert made | sed -E 's/[1-9A-L]/./; s/[1-9A-L]/./'"));
    EXPECT_EQ(out("repair broken made | puzzlesmith check"), "unique\nunique\n");
    EXPECT_EQ(out("repair --json broken | puzzlesmith check"), "unique\n");
    EXPECT_EQ(out("repair --solution answer broken | puzzlesmith solve"), read("answer"));
  }
}

TEST_F(Mending, RepairSaysTheSameToProgramsAndPeople) {
  const std::string repair = "repair --solution " + its_solution + " " + mistyped;
  const auto object = nlohmann::json::parse(out(repair + " --json"));
  EXPECT_EQ(object["puzzle"], unique);
  EXPECT_EQ(object["added"][0], "r1c5=3");
  EXPECT_EQ(object["dropped"][0], "r1c5=6");
  EXPECT_EQ(object["symmetry"], "half-turn");
  EXPECT_EQ(object["smallest"], true);
  const std::string shown = run_on_terminal("NO_COLOR=1 puzzlesmith " + repair).out;
  for (const char* part : {"dropped 1 clue: r1c5=6", "no repair is smaller", "[3]"}) {
    EXPECT_THAT(shown, HasSubstr(part));
  }
}

TEST_F(Mending, CluesToKeepThatConflictLeaveNoRepair) {
  const Ran ran = run("puzzlesmith repair --keep r1c1,r1c2 " + twin_clues);
  EXPECT_EQ(ran.out, "none\n");
  EXPECT_EQ(ran.status, 1);
}

TEST_F(Mending, MinimizeLeavesAloneTheCluesToKeep) {
  const std::string row = "'R1C1, r1c2 r1c3;r1c4,r1c5,r1c6,r1c7,r1c8,r1c9' ";
  EXPECT_THAT(out("minimize --keep " + row + its_solution), MatchesRegex("894132675.*\\..*"));
  EXPECT_THAT(out("minimize --symmetry 180 --keep " + row + its_solution),
              MatchesRegex("894132675.*\\..*738651492\n"));
  const std::string listed = out("minimize --list --keep " + row + its_solution);
  EXPECT_THAT(listed, HasSubstr("r2c1=5"));
  EXPECT_THAT(listed, Not(HasSubstr("r1c")));
}

TEST_F(Mending, MinlexIsOneLineForEveryDisguise) {
  write("turned", std::string(unique.rbegin(), unique.rend()));
  const std::string form = out("convert --to minlex " + unique);
  EXPECT_THAT(form, MatchesRegex("\\.+1[1-9.]+\n"));
  EXPECT_EQ(out("convert --to minlex <(tr 1-9 2-91 < turned)"), form);
  EXPECT_EQ(out("convert --to minlex " + empty_grid), empty_grid + "\n");
  EXPECT_THAT(out("convert --to minlex " + its_solution), MatchesRegex("12345678945[1-9]{70}\n"));
}

TEST_F(Mending, CandidatesOfALayoutEndInItsTags) {
  EXPECT_THAT(out("solve --candidates 12343412........"),
              ::testing::EndsWith("\tmultiple\tlayout=4x4\n"));
}

TEST_F(Mending, WhatCannotBeDoneIsNamed) {
  write("puzzle", mistyped);
  write("answer", its_solution);
  write("twins", "9" + its_solution.substr(1));
  for (const auto& [arguments, message] :
       {std::pair{"repair --keep r1c1 puzzle", "cannot keep r1c1, which has no clue"},
        {"minimize --list --keep r10c1 puzzle", "r10c1, which is not a cell of the 9x9"},
        {"minimize --keep r0c1 puzzle", "count from 1"},
        {"repair --keep 1,5 puzzle", "such as r1c1,r4c7"},
        {"repair --symmetry vertical puzzle", "say left-right or top-bottom"},
        {"repair --solution missing puzzle", "--solution 'missing': there is no such file"},
        {"repair --solution twins puzzle", "same digit in r1c1 and r1c2"},
        {"repair --solution puzzle answer", "the intended solution has"},
        {"repair --solution $EXAMPLES/samurai.txt puzzle", "--solution"},
        {"repair --solution answer --keep r1c5 puzzle", "differs from the clue to keep in r1c5"},
        {"repair --solution - < answer", "cannot both be standard input"},
        {"convert --to minlex --diagonals puzzle", "only for plain 9x9"},
        {"convert --to minlex $EXAMPLES/samurai.txt", "this is samurai"},
        {"convert --to minlex $EXAMPLES/pencil-marks.txt", "cannot hold pencil marks"}}) {
    const Ran ran = run(std::string("puzzlesmith ") + arguments);
    EXPECT_THAT(ran.err, HasSubstr(message));
    EXPECT_EQ(ran.status, 2) << arguments;
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
