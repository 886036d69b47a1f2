#include <gmock/gmock.h>

#include <atomic>
#include <bitset>
#include <thread>

#include "studio/support/served.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;

class StudioTemplates : public Served {
 protected:
  /// A row of walls spells the number.
  static std::string drawing(int number, const std::string& line_break = "\n") {
    const std::string edge = std::string(18, '#') + line_break;
    return edge + "#" + std::bitset<16>(number).to_string('-', '#') + "#" + line_break +
           "#GWF-------------#" + line_break + edge;
  }

  [[nodiscard]] Reply edit(int revision, const std::string& action, int number = 0) const {
    return post(
        "/sokoban/templates/1/edit",
        {{"revision", std::to_string(revision)}, {"action", action}, {"drawing", drawing(number)}});
  }

  void add_first() {
    ASSERT_EQ(post("/sokoban/templates", {{"name", "A"}, {"drawing", drawing(1, "\r\n")}}).status,
              303);
  }
};

TEST_F(StudioTemplates, KillingTheStudioLosesNoEditThatWasShownAsSaved) {
  start();
  add_first();
  // Edit N makes revision N, and draws N.
  std::atomic<int> saved = 1;
  for (int round = 0; round < 3; ++round) {
    const int enough = saved + 5 + round;
    std::thread editor([&] {
      try {
        while (edit(saved, "draw", saved + 1).status == 200) {
          ++saved;
        }
      } catch (const std::runtime_error&) {
        // The studio has gone.
      }
    });
    EXPECT_TRUE(eventually([&] { return saved >= enough; }));
    EXPECT_EQ(stop(SIGKILL), 128 + SIGKILL);
    editor.join();
    start();
    const std::string page = get("/sokoban/templates/1").body;
    const int kept = std::stoi(text_between(page, "revision&quot;:", ","));
    EXPECT_THAT(kept - saved, ::testing::AnyOf(0, 1));
    EXPECT_THAT(page, HasSubstr(drawing(kept, "\\n")));
    saved = kept;
  }
  EXPECT_THAT(edit(saved, "undo").body, HasSubstr(drawing(saved - 1, "\\n")));
}

TEST_F(StudioTemplates, HistoryBranchesAndAStaleEditorIsRefused) {
  start();
  add_first();
  EXPECT_THAT(edit(1, "undo").body, HasSubstr(R"("revision":1,)"));
  EXPECT_EQ(edit(1, "draw", 2).status, 200);
  EXPECT_EQ(edit(1, "draw", 3).status, 409);
  EXPECT_THAT(edit(2, "undo").body, HasSubstr(R"("can_undo":false,"can_redo":true)"));
  EXPECT_THAT(edit(3, "redo").body, HasSubstr(drawing(2, "\\n")));
  EXPECT_EQ(edit(4, "undo").status, 200);
  EXPECT_THAT(edit(5, "draw", 9).body, HasSubstr(R"("can_undo":true,"can_redo":false)"));
  EXPECT_THAT(edit(6, "undo").body, HasSubstr(drawing(1, "\\n")));
}

TEST_F(StudioTemplates, AreRenamedDuplicatedAndDeleted) {
  start();
  add_first();
  EXPECT_EQ(post("/sokoban/templates/1/rename", {{"name", "<Yard>"}}).status, 303);
  EXPECT_EQ(post("/sokoban/templates/1/rename", {{"name", " "}}).status, 400);
  EXPECT_EQ(post("/sokoban/templates/1/duplicate").headers["location"], "/sokoban/templates/2");
  EXPECT_EQ(post("/sokoban/templates/1/delete").status, 303);
  EXPECT_EQ(get("/sokoban/templates/1").status, 404);
  EXPECT_THAT(get("/sokoban/templates").body, HasSubstr("&lt;Yard&gt; (copy)"));
  EXPECT_THAT(get("/sokoban/templates/2").body, HasSubstr(drawing(1, "\\n")));
  EXPECT_THAT(post("/sokoban/templates", {{"name", "B"}, {"drawing", "#####\n#-?-#\n#####"}}).body,
              HasSubstr("Line 2: "));
}

TEST_F(StudioTemplates, OpenFromTheStoredExampleOfFormatTwo) {
  ASSERT_EQ(run("cp " PUZZLESMITH_SOURCE_DIR "/tests/store/format-2.db sets.db").status, 0);
  start();
  EXPECT_THAT(get("/sokoban/templates/1").body, HasSubstr("#-WW-G-#"));
  EXPECT_THAT(get("/sokoban/gallery").body, HasSubstr("<b>107</b> pushes"));
  EXPECT_THAT(get("/sets/1").body, HasSubstr(R"(class="worst" d="M)"));
}

}  // namespace
}  // namespace puzzlesmith::testing
