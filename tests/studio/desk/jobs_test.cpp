#include <gmock/gmock.h>

#include "core/sanitizers.h"
#include "studio/desk/asking.h"
#include "studio/jobs/order.h"
#include "studio/jobs/queue.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;

/// Counting its solutions would take for ever.
std::string empty_grid() {
  return std::string(81, '.') + "\n";
}

class StudioJobs : public Asked {
 protected:
  [[nodiscard]] std::string start_endless() const {
    const Reply reply = send("/api/v1/count/jobs?threads=1", empty_grid());
    EXPECT_EQ(reply.status, 202);
    return reply.headers.at("location");
  }

  [[nodiscard]] nlohmann::json report(const std::string& job) const { return json_in(get(job)); }

  [[nodiscard]] std::vector<std::string> workers() const {
    const std::string lists = "/proc/" + std::to_string(process()) + "/task/*/children";
    return split(run("cat " + lists).out, ' ');
  }

  /// One that nobody has waited for yet is as good as gone.
  [[nodiscard]] bool has_ended(const std::string& worker) const {
    return run("grep -sv ') Z ' /proc/" + worker + "/task/*/stat").out.empty();
  }
};

TEST_F(StudioJobs, LongOnesTakeTurnsAndQuickOnesPassThem) {
  start("running_jobs=1 max_jobs=2");
  const std::string first = start_endless();
  ASSERT_TRUE(eventually([&] { return report(first)["seconds"] > 1.3; }));
  ASSERT_TRUE(eventually([&] { return report(first).contains("progress"); }));
  const std::string second = start_endless();
  ASSERT_TRUE(eventually([&] {
    const nlohmann::json job = report(second);
    return job["state"] == "queued" && job["seconds"] > 1;
  }));
  EXPECT_EQ(workers().size(), 1U);
  EXPECT_EQ(send("/api/v1/count/jobs", empty_grid()).status, 429);
  EXPECT_EQ(json_in(send("/api/v1/check", empty_grid()))["results"][0]["verdict"], "multiple");

  const nlohmann::json cancelled = json_in(send(first + "/cancel"));
  EXPECT_EQ(cancelled["cutoff"], "stop");
  EXPECT_EQ(cancelled["results"][0]["verdict"], "unknown");
  ASSERT_TRUE(eventually([&] { return report(second)["state"] == "running"; }));
  const Reply quick = send("/api/v1/count/jobs", example("sudoku/ambiguous.sdk"));
  EXPECT_EQ(report(quick.headers.at("location") + "?wait=30")["results"][0]["count"], "2");
  EXPECT_EQ(report(second)["state"], "running");
  EXPECT_EQ(stop(), 0);
}

TEST_F(StudioJobs, OneThatOutlastsItsTimeIsUnknown) {
  start("job_seconds=1 allow=127.0.0.2");
  const std::string job = start_endless();
  const Reply of_reader = client("127.0.0.2").request("POST", "/api/v1/count", empty_grid());
  EXPECT_EQ(json_in(of_reader)["cutoff"], "time");
  const nlohmann::json ended = report(job + "?wait=30");
  EXPECT_EQ(ended["cutoff"], "time");
  EXPECT_NE(ended["results"][0]["exact"], true);
}

TEST_F(StudioJobs, OneThatOutgrowsItsMemoryEndsAlone) {
  start("job_memory=200");
  // Its pixels take 800 MB.
  const nlohmann::json ended = json_in(send("/api/v1/render?to=png&width=14400", empty_grid()));
  EXPECT_EQ(ended["cutoff"], "memory");
  EXPECT_FALSE(ended.contains("exit"));
  EXPECT_EQ(json_in(send("/api/v1/check", empty_grid()))["exit"], 1);
}

TEST_F(StudioJobs, OneThatIsRefusedMemoryHasThatCutoff) {
  if (is_sanitized) GTEST_SKIP() << "A sanitizer cannot run under such a cap.";
  write("capped",
        "#!/bin/sh\nulimit -d 20000\nexec '" PUZZLESMITH_PROGRAM_DIR "/puzzlesmith' \"$@\"\n");
  studio::Jobs jobs(run("chmod +x capped; printf %s \"$PWD/capped\"").out, {});
  const studio::Task task = studio::task_for("convert", {}, std::string(15 << 20, '1'));
  const studio::Outcome outcome = *jobs.run(task, Seconds(60), [] { return false; }).outcome;
  EXPECT_THAT(outcome.messages, ::testing::Contains(HasSubstr("out of memory")));
  EXPECT_EQ(outcome.cutoff, studio::JobCutoff::memory);
}

TEST_F(StudioJobs, OneThatCrashesEndsAlone) {
  start();
  const std::string job = start_endless();
  ASSERT_TRUE(eventually([&] { return workers().size() == 1; }));
  ::kill(std::stoi(workers().at(0)), SIGKILL);
  EXPECT_THAT(get(job + "?wait=30").body, HasSubstr("ended by signal 9"));
  EXPECT_EQ(send("/api/v1/check", empty_grid()).status, 200);
}

TEST_F(StudioJobs, AWorkerEndsWithItsClientOrWithTheStudio) {
  start();
  {
    const Connection leaving(client().port);
    leaving.send(client().bytes_of("POST", "/api/v1/count?threads=1", empty_grid()));
    ASSERT_TRUE(eventually([&] { return workers().size() == 1; }));
  }
  const auto hung_up = std::chrono::steady_clock::now();
  ASSERT_TRUE(eventually([&] { return workers().empty(); }));
  // Left alone, it would have ended after 30 seconds.
  EXPECT_LT(std::chrono::steady_clock::now() - hung_up, std::chrono::seconds(20));

  static_cast<void>(start_endless());
  ASSERT_TRUE(eventually([&] { return workers().size() == 1; }));
  const std::string worker = workers().at(0);
  stop(SIGKILL);
  EXPECT_TRUE(eventually([&] { return has_ended(worker); }));
}

TEST_F(StudioJobs, AWorkerWaitsForTheNextCheckAndItsLossIsHarmless) {
  start();
  const auto verdict = [&](const std::string& query, const std::string& name) {
    return json_in(send("/api/v1/check" + query, example(name)))["results"][0]["verdict"];
  };
  const auto waiting = [&] {
    EXPECT_TRUE(eventually([&] { return workers().size() == 1; }));
    return workers().at(0);
  };
  EXPECT_EQ(verdict("", "sudoku/ambiguous.sdk"), "multiple");
  const std::string used = waiting();
  EXPECT_EQ(verdict("", "sudoku/x-wing.txt"), "unique");
  EXPECT_TRUE(has_ended(used));
  const std::string lost = waiting();
  ::kill(std::stoi(lost), SIGKILL);
  ASSERT_TRUE(eventually([&] { return has_ended(lost); }));
  EXPECT_EQ(verdict("", "sudoku/impossible.csv"), "none");
  static_cast<void>(waiting());
  EXPECT_EQ(verdict("?diagonals", "sudoku/x-wing.txt"), "none");
}

constexpr const char* program_of_jobs = PUZZLESMITH_PROGRAM_DIR "/puzzlesmith";

TEST(JobQueue, OutputIsCutAtAWholeLine) {
  studio::Jobs jobs(program_of_jobs, {.output = 10'000});
  const auto outcome_of = [&](const studio::Task& task) {
    return *jobs.run(task, Seconds(60), [] { return false; }).outcome;
  };
  const studio::Outcome listed = outcome_of(studio::task_for("solve", {{"all", ""}}, empty_grid()));
  EXPECT_EQ(listed.cutoff, studio::JobCutoff::output);
  EXPECT_THAT(listed.lines.size(), ::testing::AllOf(::testing::Gt(9000U), ::testing::Le(10'001U)));
  EXPECT_TRUE(listed.lines.ends_with("}\n"));
  const studio::Outcome drawn =
      outcome_of(studio::task_for("render", {{"to", "png"}}, example("sudoku/samurai.txt")));
  EXPECT_EQ(drawn.cutoff, studio::JobCutoff::output);
  EXPECT_EQ(drawn.file, "");
}

TEST(JobQueue, OnlyTheNewestFinishedJobsAreKept) {
  studio::Jobs jobs(program_of_jobs, {.kept = 2});
  std::vector<std::string> ids;
  for (int round = 0; round < 3; ++round) {
    ids.push_back(jobs.start(studio::task_for("check", {}, empty_grid())).id);
    ASSERT_EQ(jobs.find(ids.back(), Seconds(60)).value().state, studio::JobState::done);
  }
  EXPECT_FALSE(jobs.find(ids[0]));
  EXPECT_TRUE(jobs.find(ids[1]));
}

}  // namespace
}  // namespace puzzlesmith::testing
