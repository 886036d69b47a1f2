// Order, shards, memory and files, on inputs of many batches.

#include <gmock/gmock.h>

#include "core/sanitizers.h"
#include "puzzlesmith/sudoku/text.h"
#include "support/plain_solver.h"
#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::StartsWith;

class Streams : public Shell {
 protected:
  /// Writes the file "many", and returns the answers of `count --limit 3`.
  [[nodiscard]] std::vector<std::string> write_many(std::size_t size) const {
    Random random(12);
    std::vector<std::pair<std::string, std::string>> kinds{{unique + "1", "error"}};
    while (kinds.size() < 100) {
      const auto puzzle = kinds.size() == 1 ? sudoku::Puzzle(random_marks(random))
                                            : sudoku::Puzzle(random_grid(random));
      const std::size_t count = plain_solutions(puzzle, 3).size();
      kinds.emplace_back(to_string(puzzle), count == 3 ? "3+" : std::to_string(count));
    }
    std::vector<std::string> puzzles;
    std::vector<std::string> answers;
    while (puzzles.size() < size) {
      const auto& [puzzle, answer] = kinds[random.below(kinds.size())];
      puzzles.push_back(puzzle);
      answers.push_back(answer);
    }
    write("many", lines(puzzles));
    return answers;
  }
};

TEST_F(Streams, AnswersKeepInputOrderWhateverTheThreadsAndInstructionSet) {
  const std::string expected = lines(write_many(70'001));
  for (const Isa isa : supported_isas()) {
    const std::string count = "puzzlesmith count --limit 3 --isa " + std::string(to_string(isa));
    EXPECT_TRUE(run(count + " --threads 1 many").out == expected);
    EXPECT_TRUE(run("cat many | " + count + " --threads 4").out == expected);
  }
}

TEST_F(Streams, ShardsTakeTurnsAcrossFilesAndSayThatTheyAreWhole) {
  std::vector<std::string> answers = write_many(50'000);
  answers.insert(answers.begin(), "1");
  for (std::size_t shard = 1; shard <= 3; ++shard) {
    const std::string name = std::to_string(shard) + "/3";
    const auto out =
        split(run("puzzlesmith count --limit 3 --shard " + name + " " + unique + " many").out);
    ASSERT_EQ(out.size(), 16'667 + 3);
    EXPECT_THAT(out.front(), ::testing::MatchesRegex("# shard " + name + ": .* count --limit 3"));
    EXPECT_THAT(out.back(),
                ::testing::StartsWith("# end of shard " + name + ": 16667 of 50001 records"));
    for (std::size_t index = 0; index < 16'667; ++index) {
      ASSERT_EQ(out[index + 1], answers[index * 3 + shard - 1]);
    }
  }
}

TEST_F(Streams, AShardMayBeEmptyButOneThatFailedHasNoTrailer) {
  const Ran ran = run("puzzlesmith check --shard 2/2 " + unique);
  EXPECT_THAT(split(ran.out).back(), ::testing::StartsWith("# end of shard 2/2: 0 of 1 records"));
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(split(run("puzzlesmith check --shard 1/2 missing " + unique).out).back(), "unique");
}

TEST_F(Streams, AProgramGetsEachAnswerBeforeItSendsTheNextPuzzle) {
  const Ran ran = run("coproc puzzlesmith check\nfor puzzle in " + unique + " " + twin_clues + " " +
                      six_solutions + " " + unique + R"(; do
      echo $puzzle >&${COPROC[1]}
      read -t 60 -u ${COPROC[0]} verdict && echo $verdict
    done)");
  EXPECT_EQ(ran.out, lines({"unique", "none", "multiple", "unique"}));
}

TEST_F(Streams, TenMillionPuzzlesThroughAPipeTakeUnder100Megabytes) {
  if (is_sanitized) GTEST_SKIP() << "The sanitizer holds on to freed memory.";
  const Ran ran =
      run("yes " + unique + " | head -10000000 | command time -f %M puzzlesmith check | uniq -c");
  EXPECT_EQ(ran.out, "10000000 unique\n");
  EXPECT_LT(std::stoi(ran.err) * 1024, 100'000'000);
}

TEST_F(Streams, OutputGoesThroughALinkAndKeepsItsPermissions) {
  write("real", "old");
  const Ran ran = run("chmod 640 real; ln -s real link; puzzlesmith convert " + unique +
                      " -o link; puzzlesmith solve real -o real; stat -c '%a %F' real link");
  EXPECT_THAT(ran.out, StartsWith("640 regular file\n777 symbolic link"));
  EXPECT_EQ(read("real"), its_solution + "\n");
}

}  // namespace
}  // namespace puzzlesmith::testing
