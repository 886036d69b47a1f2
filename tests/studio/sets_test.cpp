#include <gmock/gmock.h>

#include "studio/sets/families.h"
#include "studio/sokoban/picture.h"
#include "studio/support/served.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class StudioSets : public Served {
 protected:
  /// Set 1, from the command line, and the address of its best level.
  std::string breed(const std::string& options = "") {
    const Ran ran =
        run("puzzlesmith evolve --genre sokoban --store sets.db --size 5x6 --threads 1 "
            "--max-boxes 2 --evaluations 1500 --json " +
            options);
    return "/sets/1/stages/" + text_between(ran.out, "\"stage\":", ",");
  }

  [[nodiscard]] std::string state_of(int set) const {
    return text_between(get("/sets/" + std::to_string(set)).body, "data-state>", "<");
  }

  /// The studio's one child.
  [[nodiscard]] pid_t worker() const {
    return std::stoi(run("grep -l '^PPid:.\\b" + std::to_string(process()) +
                         "$' /proc/[0-9]*/status | cut -d/ -f3")
                         .out);
  }
};

TEST_F(StudioSets, QueueUntilThereIsRoomAndCannotBeDeletedWhileActive) {
  start("running_sets=1");
  for (int set = 1; set <= 3; ++set) {
    EXPECT_EQ(post("/sokoban/new").headers["location"], "/sets/" + std::to_string(set));
  }
  EXPECT_EQ(state_of(1), "running");
  EXPECT_EQ(state_of(3), "queued, number 2");
  EXPECT_THAT(get("/sets/1").body, HasSubstr(R"(http-equiv="refresh" content="2")"));
  EXPECT_EQ(post("/sets/1/delete").status, 409);
  EXPECT_EQ(post("/sets/2/delete").status, 409);
  EXPECT_EQ(post("/sets/2/stop").status, 303);
  EXPECT_EQ(post("/sets/1/stop").status, 303);
  EXPECT_TRUE(eventually([&] { return state_of(3) == "running"; }));
  EXPECT_EQ(state_of(2), "stopped");
  EXPECT_THAT(get("/sets/1").body, Not(HasSubstr("refresh")));
  EXPECT_EQ(get("/sets/1/delete").status, 200);
  EXPECT_EQ(post("/sets/1/delete").status, 303);
  EXPECT_EQ(get("/sets/1").status, 404);

  for (int set = 0; set < 32; ++set) {
    ASSERT_EQ(post("/sokoban/new").status, 303);
  }
  EXPECT_EQ(post("/sokoban/new").status, 503);
}

TEST_F(StudioSets, TheFormSaysWhatIsWrongAndKeepsWhatWasTyped) {
  start("max_memory=64");
  const Reply reply =
      post("/sokoban/new", {{"rows", "51"}, {"memory", "65"}, {"title", std::string(31, 'x')}});
  EXPECT_EQ(reply.status, 400);
  for (const char* const text : {"from 2 to 50", "at most 64 MB", "this has 31", "value=\"51\""}) {
    EXPECT_THAT(reply.body, HasSubstr(text));
  }
  EXPECT_EQ(
      post("/sokoban/templates", {{"name", "A"}, {"drawing", "####\n#..#\n#--#\n####"}}).status,
      303);
  EXPECT_THAT(post("/sokoban/new", {{"template", "1"}, {"max_boxes", "1"}}).body,
              HasSubstr("more than the maximum boxes"));
  EXPECT_EQ(run("puzzlesmith sets --store sets.db").out, "");
}

TEST_F(StudioSets, TheFormsFieldsBecomeTheSetsParameters) {
  start();
  EXPECT_EQ(post("/sokoban/new", {{"rows", "2"},
                                  {"columns", "3"},
                                  {"goals", "connected"},
                                  {"fitness", "lines"},
                                  {"random_walls", "no"},
                                  {"open_limit", ""},
                                  {"max_boxes", "2"},
                                  {"population", "7"},
                                  {"islands", "2"},
                                  {"memory", "32"},
                                  {"fast_mutations", "yes"},
                                  {"seed", "5"}})
                .status,
            303);
  EXPECT_TRUE(eventually([&] { return state_of(1) == "complete"; }));
  EXPECT_THAT(run("puzzlesmith sets --store sets.db --json").out,
              HasSubstr(R"({"fitness":"lines","goals":"connected","max-boxes":"2",)"
                        R"("open-limit":"none","size":"2x3","walls":"none"},"seed":"5",)"
                        R"("population":7,"islands":2,"memory":32,"fast_mutations":true)"));
}

TEST_F(StudioSets, TheLastSetRestartsAfterItsDelayWithinTheMostMemory) {
  breed();
  start("auto_restart=yes auto_restart_delay=2 max_memory=16");
  EXPECT_EQ(state_of(1), "queued, number 1");
  ASSERT_TRUE(eventually([&] { return state_of(1) == "running"; }));
  const std::string arguments = "/proc/" + std::to_string(worker()) + "/cmdline";
  EXPECT_TRUE(eventually(
      [&] { return read_file(arguments).find("--max-memory=16") != std::string::npos; }));
}

TEST_F(StudioSets, AWorkerThatDiesIsReportedAndNoneOutlivesTheStudio) {
  start();
  EXPECT_EQ(post("/sokoban/new").status, 303);
  ::kill(worker(), SIGKILL);
  ASSERT_TRUE(eventually([&] { return state_of(1) == "stopped"; }));
  EXPECT_THAT(get("/sets/1").body, HasSubstr("The last run failed"));
  EXPECT_THAT(read("err.log"), HasSubstr("set 1 stopped: its worker was ended by signal 9"));

  const auto is = [&](const std::string& state) {
    return run("puzzlesmith sets --store sets.db").out.starts_with("1\t" + state);
  };
  EXPECT_EQ(post("/sets/1/continue").status, 303);
  ASSERT_TRUE(eventually([&] { return is("running"); }));
  stop(SIGKILL);
  EXPECT_TRUE(eventually([&] { return is("stopped"); }));
}

TEST_F(StudioSets, ALinkToALevelOutlivesItsSetAndTitlesStayText) {
  const std::string best = breed("--title '<i>\"a/b\" & é'");
  start("base_address=https://studio.test/ solution_line_length=10");
  for (const std::string& path : std::vector<std::string>{
           "/sets", "/sets/1", "/sets/1/tree", "/sets/1/delete", best, best + "/ancestry"}) {
    EXPECT_THAT(get(path).body, HasSubstr("&lt;i&gt;&quot;a/b&quot; &amp; é")) << path;
    EXPECT_THAT(get(path).body, Not(HasSubstr("<i>"))) << path;
  }
  const std::string page = get(best).body;
  EXPECT_EQ(text_between(page, "data-moves>", "\n").size(), 10);
  std::string query = text_between(page, "https://studio.test/sokoban/play", "\"");
  for (std::size_t at = 0; (at = query.find("&amp;")) != std::string::npos;) {
    query.erase(at + 1, 4);
  }
  EXPECT_EQ(post("/sets/1/delete").status, 303);
  EXPECT_EQ(text_between(get("/sokoban/play" + query).body, "data-level=", ">"),
            text_between(page, "data-level=", ">"));
  EXPECT_THAT(get("/sokoban/level.html" + query).body, Not(HasSubstr("<i>")));

  Reply file = get("/sokoban/level.xsb" + query);
  EXPECT_EQ(file.headers["content-type"], "application/x-sokoban");
  EXPECT_THAT(file.headers["content-disposition"], HasSubstr("filename=\"_i__a_b_ & _ "));
  write("level.xsb", file.body);
  EXPECT_EQ(split(run("puzzlesmith rate level.xsb").out, '\t').at(0),
            text_between(page, "Pushes</dt><dd>", "<"));
  EXPECT_EQ(get("/sokoban/play?level=www_wpw").status, 400);
}

TEST_F(StudioSets, ADeadLevelSaysSoAndAnAncestorLivesOn) {
  const std::string best = breed();
  start();
  const std::string ancestry = get(best + "/ancestry").body;
  const std::string first = text_between(ancestry, "</span> <a href=\"", "?");
  EXPECT_THAT(get(first).body, HasSubstr("kept as an ancestor"));
  Reply dead;
  for (int stage = 1; stage < 200 && dead.status != 410; ++stage) {
    dead = get("/sets/1/stages/" + std::to_string(stage));
  }
  EXPECT_THAT(dead.body, HasSubstr("This level has made way"));
  EXPECT_EQ(get("/sets/1/stages/999999").status, 404);
}

TEST_F(StudioSets, SettingsChooseTheViewAndHideTheSolution) {
  const std::string best = breed();
  start("view=raw show_solution=no table_columns=8");
  const std::string page = get(best).body;
  EXPECT_EQ(split(text_between(page, "data-text>", "<")).size(), 7);
  EXPECT_NE(text_between(get(best + "?view=simplified").body, "data-text>", "<"),
            text_between(page, "data-text>", "<"));
  for (const char* const shown : {" open>", "&amp;solution=", "data-loads-solution"}) {
    EXPECT_THAT(page, Not(HasSubstr(shown)));
  }
  EXPECT_THAT(get("/sets/1").body, HasSubstr("columns-8"));
}

TEST(StudioPictures, OnlySealedCellsBecomeWall) {
  EXPECT_EQ(studio::with_sealed_cells_walled({" ######", "##@$.##", "# #### ", "###    "}),
            (studio::LevelRows{" ######", "##@$.##", "###### ", "###    "}));
}

TEST(StudioFamilies, KeepTheirColoursAsTheyOvertakeEachOther) {
  // Stages 1, 2 and 3 are founders. 10 to 40 are one line from 3.
  std::vector<store::Kin> kin{{1, 0}, {2, 0}, {3, 0}, {4, 1}, {5, 1},
                              {6, 1}, {7, 2}, {8, 2}, {9, 2}};
  for (std::uint64_t id = 10; id <= 40; ++id) {
    kin.push_back({id, id == 10 ? 3 : id - 1});
  }
  studio::Families families;
  EXPECT_EQ(families.colour(1, kin, std::vector<std::uint64_t>{4, 5, 6, 7, 8, 40}),
            (studio::FamilyColours{{4, 1}, {5, 1}, {6, 1}, {7, 2}, {8, 2}}));
  EXPECT_EQ(families.colour(1, kin, std::vector<std::uint64_t>{9, 8, 7, 6, 5, 40, 3}),
            (studio::FamilyColours{{5, 1}, {6, 1}, {7, 2}, {8, 2}, {9, 2}, {3, 3}, {40, 3}}));
}

}  // namespace
}  // namespace puzzlesmith::testing
