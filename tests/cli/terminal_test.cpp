// What a person sees.

#include <gmock/gmock.h>

#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

using Terminal = Shell;

TEST_F(Terminal, ShowsGridsInColourUnlessThatIsDeclined) {
  EXPECT_THAT(run_on_terminal("puzzlesmith check " + unique).out, HasSubstr("\x1B[1;32munique"));
  const std::string plain = run_on_terminal("NO_COLOR=1 puzzlesmith check --why " + twin_clues).out;
  EXPECT_THAT(plain, HasSubstr("│[1][1] . │ .  .  . │"));
  EXPECT_THAT(plain, HasSubstr("These cannot all hold: r1c1=1 r1c2=1"));
  EXPECT_THAT(plain, Not(HasSubstr("\x1B")));
}

TEST_F(Terminal, ListsOnlyTheBrokenPuzzlesOfALongFile) {
  std::vector<std::string> puzzles(2000, unique);
  puzzles[11] = six_solutions;
  write("book", lines(puzzles));
  const Ran ran = run_on_terminal("NO_COLOR=1 puzzlesmith check book 2>/dev/null");
  EXPECT_THAT(
      split(ran.out),
      ::testing::ElementsAre("book:12  multiple: at least 2 solutions",
                             ContainsRegex("^2,000 puzzles in .*: 1,999 unique, 1 multiple$")));
  EXPECT_EQ(ran.status, 1);
}

TEST_F(Terminal, ShowsProgressThatStaysOutOfTheOutput) {
  const Ran ran = run_on_terminal("puzzlesmith count --timeout 2 " + empty_grid + " >out");
  EXPECT_THAT(ran.out, ContainsRegex("solutions, [0-9,.]+/s"));
  EXPECT_THAT(read("out"), ::testing::MatchesRegex("unknown\t[0-9]+\\+\n"));
}

TEST_F(Terminal, HelpNamesEveryVerbAndItsOptions) {
  const Ran ran = run("puzzlesmith --help && puzzlesmith count -h && puzzlesmith --version");
  for (const char* word :
       {"check", "solve", "convert", "--estimate", "--shard", "puzzlesmith 0."}) {
    EXPECT_THAT(ran.out, HasSubstr(word));
  }
  EXPECT_EQ(ran.status, 0);
}

}  // namespace
}  // namespace puzzlesmith::testing
