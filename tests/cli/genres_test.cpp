// What must hold in every genre.

#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

// NOLINTNEXTLINE(misc-multiple-inheritance): it is how GoogleTest gives a fixture parameters.
class EveryGenre : public Shell, public ::testing::WithParamInterface<std::string> {
 protected:
  /// Those that are not puzzles are in subfolders.
  static std::vector<std::string> examples() {
    std::vector<std::string> files;
    for (const auto& entry :
         std::filesystem::directory_iterator(PUZZLESMITH_SOURCE_DIR "/examples/" + GetParam())) {
      if (entry.is_regular_file()) files.push_back(entry.path());
    }
    return files;
  }
};

TEST_P(EveryGenre, ExamplesAreRecognisedAndPipeOnAsJson) {
  ASSERT_FALSE(examples().empty());
  for (const std::string& file : examples()) {
    const Ran first = run("puzzlesmith convert --json " + file + " | tee first");
    const Ran second = run("puzzlesmith convert --json first");
    ASSERT_EQ(first.status, 0) << first.err;
    ASSERT_EQ(split(second.out).size(), split(first.out).size()) << file << second.err;
    const auto before = nlohmann::json::parse(split(first.out).back());
    const auto after = nlohmann::json::parse(split(second.out).back());
    EXPECT_EQ(before.value("genre", ""), GetParam()) << file;
    EXPECT_EQ(after.value("puzzle", ""), before.value("puzzle", "?")) << file;
  }
}

INSTANTIATE_TEST_SUITE_P(Genres, EveryGenre,
                         ::testing::Values("chess", "cnf", "crossword", "findall", "logic",
                                           "nonogram", "variant"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace puzzlesmith::testing
