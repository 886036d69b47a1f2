#include <gmock/gmock.h>

#include <regex>

#include "studio/desk/asking.h"
#include "studio/http/url.h"
#include "studio/jobs/order.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

using Api = Asked;

TEST_F(Api, TheManualsExamplesGiveWhatItShows) {
  start();
  std::string script = "cd '" PUZZLESMITH_SOURCE_DIR "'\nexport no_proxy=localhost\n";
  std::string shown;
  bool is_example = false;
  for (const std::string& line : split(read_file(PUZZLESMITH_SOURCE_DIR "/docs/api.md"))) {
    if (line.starts_with("```")) {
      is_example = line == "```console";
    } else if (is_example && line.starts_with("$ studio=")) {
      script += "studio=http://localhost:" + std::to_string(client().port) + "\n";
    } else if (is_example) {
      (line.starts_with("$ ") ? script : shown) +=
          line.substr(line.starts_with("$ ") ? 2 : 0) + "\n";
    }
  }
  for (const std::string_view verb : studio::offered_verbs()) {
    EXPECT_THAT(script, ::testing::ContainsRegex("api '?" + std::string(verb)));
  }
  write("examples.sh", script);
  const Ran ran = run("bash examples.sh");
  EXPECT_EQ(ran.err, "");
  EXPECT_EQ(ran.out, shown);
}

TEST_F(Api, ResultsAndMessagesAreThoseOfTheCommandLine) {
  start();
  write("mixed.txt", example("sudoku/book.txt") + "12345678912345678912345678912345678\n");
  const Ran ran = run("puzzlesmith rate --json < mixed.txt");
  const Reply reply = send("/api/v1/rate", read("mixed.txt"));
  auto expected = nlohmann::json::array();
  for (const std::string& line : split(ran.out)) {
    expected.push_back(nlohmann::json::parse(line));
  }
  ASSERT_GT(expected.size(), 2U);
  EXPECT_EQ(reply.status, 400);
  EXPECT_EQ(json_in(reply)["results"], expected);
  EXPECT_EQ(json_in(reply)["messages"], split(ran.err));
  EXPECT_EQ(json_in(reply)["exit"], ran.status);
}

TEST_F(Api, EveryOptionIsOfferedUnlessItNamesAPath) {
  const std::regex in_help(R"(\n  (?:-\w,)?--([a-z-]+)( [A-Z]+)?)");
  const std::set<std::string> withheld{"help", "json", "shard", "split", "output", "csv", "port"};
  for (const std::string_view verb : studio::offered_verbs()) {
    const std::string help = run("puzzlesmith " + std::string(verb) + " --help").out;
    std::size_t offered = 0;
    for (std::sregex_iterator at(help.begin(), help.end(), in_help), end; at != end; ++at) {
      const std::string name = (*at)[1];
      SCOPED_TRACE(std::string(verb) + " --" + name);
      studio::OrderOptions options{{name, name == "to" ? "svg" : "1"}};
      if (verb == "plot") options["kind"] = "survival";
      if (verb == "fpga") options["action"] = "solve";
      if (withheld.contains(name)) {
        EXPECT_THROW(static_cast<void>(studio::task_for(verb, options, "")), std::invalid_argument);
        continue;
      }
      const studio::Task task = studio::task_for(verb, options, "");
      if ((*at)[2] == " FILE" || (*at)[2] == " GRID" || (*at)[2] == " LURD") {
        EXPECT_TRUE(task.files.contains(name));
      }
      ++offered;
    }
    EXPECT_GT(offered, 5U);
  }
}

TEST_F(Api, TheNameOfAFileIsOnlyText) {
  start();
  write("private.txt", example("sudoku/x-wing.txt"));
  const std::string path = split(run("realpath private.txt").out).at(0);
  const std::string name = studio::url_encoded(path);
  const std::string puzzle = example("sudoku/ambiguous.sdk");
  const std::string recipe = R"({"sections": [{"file": ")" + path + R"("}]})";
  ASSERT_EQ(run("echo '" + recipe + "' | puzzlesmith book -o followed.pdf").status, 0);
  for (const Reply& reply :
       {send("/api/v1/check", path), send("/api/v1/book", recipe),
        send("/api/v1/generate?pattern=" + name), send("/api/v1/generate?exclude=" + name),
        send("/api/v1/repair?solution=" + name, puzzle), send("/api/v1/plot?kind=" + name, puzzle),
        send("/api/v1/render?to=" + name, puzzle), send("/api/v1/count?limit=1+" + name, puzzle)}) {
    EXPECT_EQ(reply.status, 400) << reply.body;
    EXPECT_THAT(reply.body, Not(HasSubstr("..2...4..")));
  }
  EXPECT_EQ(send("/api/v1/evolve").status, 404);
}

TEST_F(Api, ATitleThatLooksLikeAnOptionOrMarkupIsText) {
  start();
  const Reply reply =
      send("/api/v1/render?to=svg&title=--help+%3Cb%3E", example("sudoku/x-wing.txt"));
  EXPECT_EQ(reply.headers.at("content-type"), "image/svg+xml");
  EXPECT_THAT(reply.body, HasSubstr("--help &lt;b&gt;"));
}

TEST_F(Api, ABodyMayBeInUtf16) {
  start();
  std::string wide = "\xFF\xFE";
  for (const char letter : example("sudoku/ambiguous.sdk")) {
    wide += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
  }
  EXPECT_EQ(json_in(send("/api/v1/count", wide))["results"][0]["count"], "2");
}

TEST_F(Api, AFileThatCannotBeMadeGivesAReport) {
  start();
  const Reply unsound = send("/api/v1/book", example("sudoku/ambiguous.sdk"));
  EXPECT_EQ(unsound.status, 422);
  EXPECT_THAT(unsound.body, HasSubstr("more than one solution"));
  const Reply several = send("/api/v1/render?to=svg", example("sudoku/book.txt"));
  EXPECT_EQ(several.status, 422);
  EXPECT_THAT(several.body, HasSubstr("to=pdf"));
  EXPECT_EQ(send("/api/v1/check", std::string((4 << 20) + 1, '.')).status, 413);
}

}  // namespace
}  // namespace puzzlesmith::testing
