// Bad input, bad usage and failed output: a clear message, status 2, and nothing destroyed.

#include <gmock/gmock.h>

#include "core/sanitizers.h"
#include "support/puzzles.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Failures : public Shell {
 protected:
  void expect(const std::string& command, const std::string& message) const {
    const Ran ran = run(command);
    EXPECT_THAT(ran.err, HasSubstr(message)) << command;
    EXPECT_EQ(ran.status, 2) << command;
  }
};

TEST_F(Failures, ABadRecordKeepsItsPlaceAndTheRestStillRun) {
  write("book.txt", lines({unique, unique.substr(1), twin_clues, unique + "1"}));
  for (const std::string verb : {"check", "check --why", "solve", "solve --all",
                                 "solve --candidates", "count", "count --estimate", "convert"}) {
    const Ran ran = run("puzzlesmith " + verb + " book.txt");
    EXPECT_THAT(split(ran.out),
                ElementsAre(::testing::Ne("error"), "error", ::testing::Ne("error"), "error"));
    EXPECT_EQ(ran.err, lines({"book.txt:2: the puzzle has 80 cells, expected 81",
                              "book.txt:4: the puzzle has 82 cells, expected 81"}));
    EXPECT_EQ(ran.status, 2);
  }
}

TEST_F(Failures, InputsThatHoldNoPuzzle) {
  write("empty", "");
  write("notes", "# only a comment\nand a title\n");
  expect("puzzlesmith check empty", "empty: no puzzle found");
  expect("puzzlesmith check notes", "notes: no puzzle found");
  expect("puzzlesmith check", "<stdin>: no puzzle found");
  expect("puzzlesmith check missing.txt", "missing.txt: there is no such file");
  expect("puzzlesmith check .", ".: this is a folder");
  expect("puzzlesmith check <.", "<stdin>: this is a folder");
  expect("puzzlesmith check $(command -v bash)", "this is a binary file");
  expect("puzzlesmith check /dev/zero", "this is a binary file");
  expect("{ tr '\\0' 1 </dev/zero || true; } | puzzlesmith check", "<stdin>:1: the line is longer");
  expect("puzzlesmith check " + unique.substr(1), "<argument>:1: the puzzle has 80 cells");
  EXPECT_EQ(run("puzzlesmith check missing.txt " + unique).out, "unique\n");
}

TEST_F(Failures, BadUsageNamesTheOption) {
  expect("puzzlesmith", "no verb was given");
  expect("puzzlesmith chekc", "'chekc' is not a verb");
  expect("puzzlesmith check --wyh", "'--wyh' is not an option");
  expect("puzzlesmith check --expect", "--expect");
  expect("puzzlesmith count --estimate --limit 5", "does not go with");
  expect("puzzlesmith solve --all --candidates", "does not go with");
  for (const std::string words :
       {"check --expect -1", "check --expect two", "count --limit 0", "count --limit 1e3",
        "count --limit 99999999999999999999", "check --timeout 0", "check --timeout nan",
        "check --threads -1", "check --seed x", "check --shard 0/2", "check --shard 3/2",
        "check --shard 1", "check --isa neon", "check --genre go", "convert --to doc"}) {
    const std::vector<std::string> parts = split(words, ' ');
    expect("puzzlesmith " + words + " " + unique, parts[1] + " '" + parts[2] + "': ");
  }
}

TEST_F(Failures, AFullDiskOrAClosedPipeIsReported) {
  expect("puzzlesmith check " + unique + " >/dev/full", "standard output: No space left");
  expect("puzzlesmith check " + unique + " -o /dev/full", "/dev/full: No space left");
  expect("puzzlesmith check " + unique + " -o nowhere/out", "nowhere/out: No such file");
  expect("puzzlesmith check " + unique + " -o .", "Is a directory");
  expect("puzzlesmith solve --all " + empty_grid + " | head -1", "Broken pipe");
  expect("{ yes " + unique + " || true; } | puzzlesmith solve | head -1", "Broken pipe");
}

TEST_F(Failures, AFailedRunLeavesTheOldFileAndNoLitter) {
  const std::string mixed = lines({unique, unique.substr(1)});
  write("old", mixed);
  write("empty", "");
  expect("ulimit -f 8; puzzlesmith solve --limit 1000 " + empty_grid + " -o old", "File too large");
  expect("puzzlesmith check missing " + unique + " -o old", "no such file");
  expect("puzzlesmith check empty -o old", "old was left as it was");
  expect("puzzlesmith check " + unique.substr(1) + " -o old", "old was left as it was");
  expect("puzzlesmith convert old -o old", "old was left as it was");
  EXPECT_EQ(read("old"), mixed);
  EXPECT_THAT(files(), ElementsAre("empty", "old"));
}

TEST_F(Failures, APuzzleThatExhaustsTheMemoryIsUnknownAndTheRestStillRun) {
  if (is_sanitized) GTEST_SKIP() << "A sanitizer cannot run under such a cap.";
  write("formulas", "p cnf 1000000 1\n1 1000000 0\np cnf 1 1\n1 0\n");
  for (const std::string verb : {"check", "check --why"}) {
    const Ran ran = run("ulimit -d 60000; puzzlesmith " + verb + " --threads 1 --json formulas");
    EXPECT_THAT(split(ran.out),
                ElementsAre(HasSubstr(R"("cutoff":"memory")"), HasSubstr("unique")));
    EXPECT_EQ(ran.status, 3) << ran.err;
  }
}

TEST_F(Failures, AnExtensionThatOnlyConvertHeedsGetsAHint) {
  EXPECT_EQ(run("puzzlesmith generate -o new.txt").err, "");
  EXPECT_THAT(run("puzzlesmith generate -o new.csv").err, HasSubstr("convert new.csv -o new.csv"));
  EXPECT_EQ(run("puzzlesmith convert new.csv -o new.csv; grep -c , new.csv").out, "9\n");
}

TEST_F(Failures, AnInterruptedRunIsUndecidedAndLeavesTheOldFile) {
  write("old", "kept");
  const std::string interrupt =
      "timeout --preserve-status -s INT 1 puzzlesmith count " + empty_grid;
  const Ran ran = run(interrupt);
  EXPECT_THAT(ran.out, ::testing::StartsWith("unknown\t"));
  EXPECT_EQ(ran.status, 3);
  EXPECT_EQ(run(interrupt + " -o old").status, 3);
  EXPECT_EQ(read("old"), "kept");
  EXPECT_THAT(files(), ElementsAre("old"));
}

}  // namespace
}  // namespace puzzlesmith::testing
