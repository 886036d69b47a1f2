#include <gmock/gmock.h>

#include "studio/support/served.h"

namespace puzzlesmith::testing {
namespace {

using SudokuSets = Served;

TEST_F(SudokuSets, OneIsStartedWatchedStoppedAndWalked) {
  using ::testing::HasSubstr;
  start();
  const Reply refused = post("/sudoku/new", {{"fitness", "chaos"}, {"layout", "samurai"}});
  EXPECT_EQ(refused.status, 400);
  EXPECT_THAT(refused.body, HasSubstr("only plain 9x9"));

  ASSERT_EQ(post("/sudoku/new",
                 {{"fitness", "clues"}, {"layout", "9x9"}, {"title", "<Few>"}, {"seed", "77"}})
                .status,
            303);
  ASSERT_TRUE(
      eventually([&] { return get("/sets/1").body.find("data-best") != std::string::npos; }));
  ASSERT_EQ(post("/sets/1/stop").status, 303);
  const std::vector<std::string> best =
      split(run("puzzlesmith sets members 1 --store sets.db").out, '\t');
  const std::string page = get("/sets/1").body;
  EXPECT_EQ(text_between(page, "data-best>", "</b> clues"), best.at(2));
  const std::string stage = "/sets/1/stages/" + text_between(page, "/stages/", "\"");
  EXPECT_THAT(get(stage).body, HasSubstr("/desk/sudoku#puzzle=" + best[0]));
  EXPECT_THAT(get("/sets/1/tree").body, HasSubstr(stage));
  EXPECT_THAT(get("/sets").body, HasSubstr("&lt;Few&gt;"));
  EXPECT_THAT(page, HasSubstr("<dt>Seed</dt><dd>77</dd>"));

  ASSERT_EQ(post("/sokoban/new", {{"title", "Yard"}}).headers.at("location"), "/sets/2");
  EXPECT_THAT(get("/sets").body, ::testing::ContainsRegex("Yard.*&lt;Few&gt;"));
}

}  // namespace
}  // namespace puzzlesmith::testing
