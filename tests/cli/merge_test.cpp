#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;

class Merging : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    ASSERT_EQ(run("cp -r '" PUZZLESMITH_SOURCE_DIR "/examples/'* .").status, 0);
  }

  /// Into the files part.1, part.2 and so on.
  void run_shards(const std::string& arguments, int shards) const {
    const std::string count = std::to_string(shards);
    std::ignore = run("rm -f part.*; for shard in $(seq " + count + "); do puzzlesmith " +
                      arguments + " --shard $shard/" + count + " >part.$shard; done");
  }

  void expect_same_when_sharded(const std::string& arguments, int shards,
                                const std::string& more = "") const {
    SCOPED_TRACE(arguments);
    const Ran whole = run("puzzlesmith " + arguments);
    ASSERT_NE(whole.out, "") << whole.err;
    run_shards(arguments + more, shards);
    const Ran merged = run("puzzlesmith merge $(ls -r part.*)");
    EXPECT_EQ(merged.out, whole.out) << merged.err;
    EXPECT_EQ(merged.status, whole.status);
  }

  void expect_refusal(const std::string& message) const {
    const Ran ran = run("puzzlesmith merge part.* -o merged");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr(message));
    EXPECT_NE(run("ls merged").status, 0);
  }
};

TEST_F(Merging, EveryBatchVerbGivesTheSameBytesAndStatus) {
  ASSERT_EQ(run("puzzlesmith generate -n 7 >seven").status, 0);
  write("mixed", lines({unique, "123456789123456789123456789123", twin_clues, unique}));
  for (const std::string arguments : {"check seven",
                                      "check --why --json seven mixed",
                                      "solve seven",
                                      "solve --all seven mixed",
                                      "solve --candidates seven",
                                      "count mixed",
                                      "rate seven",
                                      "explain seven",
                                      "minimize seven",
                                      "repair seven",
                                      "convert --to grid seven mixed",
                                      "convert --to json seven",
                                      "convert --to opensudoku seven",
                                      "convert --to csv seven",
                                      "render --json seven mixed",
                                      "generate -n 5 --seed 3",
                                      "solve sokoban/first.xsb sokoban/first.xsb",
                                      "convert sokoban/first.xsb sokoban/stuck.xsb",
                                      "generate --genre nonogram --size 5x5 -n 4",
                                      "explain logic/zebra.logic logic/open.logic",
                                      "check chess/two-movers.fen cnf/pigeons.cnf"}) {
    expect_same_when_sharded(arguments, 3);
  }
  expect_same_when_sharded("convert --to json seven", 9);
}

TEST_F(Merging, OneCountIsSplitAndAddedUp) {
  const std::string loose = std::string(18, '.') + unique.substr(18);
  write("counts", lines({loose, twin_clues, unique, "12345678912345678912345678", its_solution}));
  write("small", std::string(16, '.'));
  write("free.cnf", "p cnf 9 2\n1 -2 0\n2 3 -7 0\n");
  for (const std::string arguments :
       {"count counts", "count --json counts", "count --limit 50 counts", "count small",
        "count --diagonals small", "count sudoku/samurai.txt", "count --engine dlx small",
        "count variant/draft.variant", "count cnf/random.cnf cnf/pigeons.cnf", "count free.cnf",
        "count --limit 5 free.cnf"}) {
    expect_same_when_sharded(arguments, 3, " --split");
  }
  run_shards("count --split " + loose, 3);
  EXPECT_EQ(run("grep -ch '^share.[1-9]' part.*").out, "1\n1\n1\n");

  run_shards("count --split --timeout 0.05 " + empty_grid, 2);
  const Ran cut = run("puzzlesmith merge part.*");
  EXPECT_THAT(cut.out, ::testing::MatchesRegex("unknown\t[0-9]+\\+\n"));
  EXPECT_EQ(cut.status, 3);
}

TEST_F(Merging, AShardThatIsMissingCutShortOrForeignIsNamed) {
  const std::string arguments = "solve sudoku/book.txt";
  run_shards(arguments, 4);
  const std::string second = read("part.2");
  for (std::size_t size = second.find('\n'); size + 1 < second.size(); size += 23) {
    write("part.2", second.substr(0, size));
    expect_refusal("part.2: shard 2/4 is cut short");
  }
  std::string changed = second;
  changed[changed.find('\n') + 1] ^= 1;
  write("part.2", changed);
  expect_refusal("part.2: shard 2/4 has been changed");
  write("part.2", "");
  expect_refusal("shard 2/4 is missing");
  write("part.2", run("puzzlesmith check sudoku/book.txt --shard 2/4").out);
  expect_refusal("part.2: shard 2/4 answers");
  write("part.2", run("tac sudoku/book.txt | puzzlesmith solve --shard 2/4").out);
  expect_refusal("had another input");
  write("part.2", run("puzzlesmith " + arguments + " --shard 2/5").out);
  expect_refusal("is not of the same run");
  ASSERT_EQ(run("rm part.[234]").status, 0);
  expect_refusal("shards 2-4 of 4 are missing");
}

TEST_F(Merging, AnInterruptedShardLeavesNoFile) {
  for (const std::string& work : std::vector<std::string>{
           "generate -n 100000000", "evolve --genre sudoku --no-store", "count " + empty_grid}) {
    const Ran ran = run("timeout --preserve-status 0.5 puzzlesmith " + work +
                        " --threads 1 --shard 1/2 -o part; ls part");
    EXPECT_EQ(ran.out, "") << work;
  }
}

TEST_F(Merging, ShardsMayComeTwiceInOneStreamOrFromWindows) {
  run_shards("rate sudoku/book.txt", 2);
  const std::string whole = run("puzzlesmith rate sudoku/book.txt").out;
  EXPECT_EQ(run("(head -c 90 part.2; cat part.1 part.2 part.1) | puzzlesmith merge").out, whole);
  EXPECT_EQ(run("sed -i 's/$/\\r/' part.1; iconv -t UTF-16 part.2 >wide; "
                "puzzlesmith merge part.1 wide")
                .out,
            whole);
}

TEST_F(Merging, TheStoredExamplesOfShardsStillMerge) {
  const std::string merge = "puzzlesmith merge " PUZZLESMITH_SOURCE_DIR "/tests/cli/shards-1/";
  EXPECT_EQ(run(merge + "check.txt").out, "unique\nmultiple\nunique\n");
  EXPECT_EQ(run(merge + "count.txt").out, run("puzzlesmith count findall/queens.dlx").out);
  EXPECT_EQ(run(merge + "generate.txt | puzzlesmith check").out, "unique\nunique\nunique\n");
}

TEST_F(Merging, PuzzlesThatTwoShardsMadeAreDropped) {
  // There are only 36 minimal 4x4 puzzles.
  run_shards("generate --layout 4x4 -n 24", 4);
  const Ran merged = run("puzzlesmith merge part.* | tee made");
  EXPECT_THAT(merged.err, HasSubstr("dropped"));
  const std::size_t left = split(merged.out).size();
  EXPECT_LT(left, 24U);
  // Each rules out one of the 36, unless it repeats another.
  const Ran rest = run("puzzlesmith generate --layout 4x4 --exclude made -n " +
                       std::to_string(37 - left) + " | grep -c layout");
  EXPECT_EQ(std::stoul(rest.out), 36 - left);
}

TEST_F(Merging, ShardsOfASearchDifferTradeResumeAndJoin) {
  const std::string search = "puzzlesmith evolve --genre sudoku --fitness clues --json ";
  const auto best = [&](const std::string& more) {
    return nlohmann::json::parse(split(run(search + more).out).at(1));
  };
  const auto first = best("--shard 1/2 --store 1.db --exchange trade --evaluations 150");
  const auto alone = best("--shard 2/2 --no-store --evaluations 4");
  EXPECT_NE(alone["puzzle"], best("--shard 1/2 --no-store --evaluations 4")["puzzle"]);
  ASSERT_GT(alone["clues"], first["clues"]);
  EXPECT_THAT(run("puzzlesmith merge 1.db -o all.db").err, HasSubstr("shard 2/2 is missing"));

  EXPECT_EQ(best("--shard 2/2 --store 2.db --exchange trade --evaluations 4")["puzzle"],
            first["puzzle"]);
  const auto again = best("--shard 2/2 --store 2.db --evaluations 10");
  EXPECT_EQ(again["set"], 1);
  EXPECT_EQ(again["evaluations"], "10");

  EXPECT_EQ(run("puzzlesmith merge 1.db 2.db -o all.db").out, "1\t1.db\t1\n2\t2.db\t1\n");
  EXPECT_EQ(run("puzzlesmith merge 2.db 1.db -o all.db").out, "");
  EXPECT_EQ(run("puzzlesmith sets export 2 --store all.db").out,
            run("puzzlesmith sets export 1 --store 2.db").out);

  const Ran damaged = run("for file in trade/*-1-of-2; do echo 9:oops >$file; done; " + search +
                          "--shard 2/2 --no-store --exchange trade --evaluations 4");
  EXPECT_THAT(damaged.err, HasSubstr("is damaged"));
  EXPECT_EQ(damaged.status, 0);
}

TEST_F(Merging, TheRecipeForGnuParallelDoesOnlyWhatIsLeft) {
  const std::string recipe = "many-machines/parallel.sh 3 'the parts' rate sudoku/book.txt";
  const std::string whole = run("puzzlesmith rate sudoku/book.txt").out;
  EXPECT_EQ(run("HOME=$PWD " + recipe).out, whole);
  const Ran again = run("rm 'the parts/2.txt'; touch -d 2001-01-01 'the parts/1.txt'; HOME=$PWD " +
                        recipe + " && date -r 'the parts/1.txt' +%Y");
  EXPECT_EQ(again.out, whole + "2001\n");
}

}  // namespace
}  // namespace puzzlesmith::testing
