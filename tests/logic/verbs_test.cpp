#include <gmock/gmock.h>

#include "plain.h"

namespace puzzlesmith::logic {
namespace {

class LogicVerbs : public testing::Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    for (const char* name : {"zebra.logic", "open.logic", "clash.logic", "bake-off.logic"}) {
      write(name, example(name));
    }
  }

  void expect_output(const std::string& command, const std::string& part, int status = 0) const {
    const testing::Ran ran = run(command);
    EXPECT_THAT(ran.out + ran.err, ::testing::HasSubstr(part)) << command;
    EXPECT_EQ(ran.status, status) << command;
  }
};

TEST_F(LogicVerbs, TheJapaneseOwnsTheZebra) {
  EXPECT_EQ(run("puzzlesmith check zebra.logic").out, "unique\n");
  expect_output("puzzlesmith solve zebra.logic",
                "5, green, Japanese, coffee, Parliaments, zebra\n");
  expect_output("puzzlesmith solve --json zebra.logic",
                R"({"question":"Who owns the zebra?","answer":"Japanese"})");
  EXPECT_THAT(run_on_terminal("puzzlesmith check zebra.logic").out,
              ::testing::HasSubstr("Who drinks water? Norwegian"));
  expect_output("puzzlesmith rate zebra.logic", "2.6\tmedium\toverlap\t");
  expect_output("puzzlesmith explain --hint zebra.logic",
                "By clue 1, Englishman is red.\tclue\t1.0\tred=Englishman\t1\t1\n");
}

TEST_F(LogicVerbs, EveryStepNamesItsCluesOrTheStepsThatItRestsOn) {
  const std::string command =
      "puzzlesmith generate --genre logic --size 5x6 -n 6 --difficulty hard | puzzlesmith explain";
  const std::vector<std::string> steps = testing::split(run(command).out);
  EXPECT_GT(steps.size(), 300);
  EXPECT_THAT(steps, Each(::testing::ContainsRegex("(clue|step)s? [0-9]")));
}

TEST_F(LogicVerbs, ABrokenPuzzleShowsItsEvidence) {
  expect_output("puzzlesmith check --why open.logic",
                "\tAnn, 1, cat or dog; Bob, 2, cat or dog; Cy, 3, fox\n", 1);
  expect_output("puzzlesmith solve --candidates open.logic", "cat or dog; Cy, 3, fox\tmultiple\n");
  expect_output("puzzlesmith count open.logic", "2\n");
  expect_output("puzzlesmith check --why clash.logic", "none\t1 3 4\n", 1);
}

TEST_F(LogicVerbs, OutputPipesIntoTheNextVerb) {
  for (const std::string first :
       {"generate --genre logic -n 3", "generate --genre logic -n 3 --json",
        "repair open.logic clash.logic zebra.logic",
        "minimize zebra.logic bake-off.logic zebra.logic",
        "convert --to line zebra.logic bake-off.logic zebra.logic"}) {
    EXPECT_EQ(run("puzzlesmith " + first + " | puzzlesmith check").out, "unique\nunique\nunique\n")
        << first;
  }
  expect_output("puzzlesmith minimize zebra.logic | puzzlesmith minimize --list", "minimal\n");
}

TEST_F(LogicVerbs, ThreadsChangeNoNewPuzzle) {
  const std::string command =
      "puzzlesmith generate --genre logic -n 8 --difficulty hard --seed 5 --threads ";
  EXPECT_EQ(run(command + "1").out, run(command + "2").out);
}

TEST_F(LogicVerbs, RepairHeedsTheIntendedSolutionAndTheCluesToKeep) {
  const std::string intended = "Ann, 1, dog; Bob, 2, cat; Cy, 3, fox";
  expect_output("puzzlesmith repair --solution '" + intended + "' open.logic | puzzlesmith solve",
                intended);
  expect_output("puzzlesmith repair --keep 1,3 clash.logic", "-4");
  expect_output("puzzlesmith repair --keep 1,3,4 clash.logic", "none\n", 1);
}

TEST_F(LogicVerbs, ABadPuzzleDoesNotStopTheRest) {
  write("two.txt", "Name: Ann, Bob\nPet: cat, dog\nAnn owns the dgo.\n\n" + example("zebra.logic"));
  const testing::Ran ran = run("puzzlesmith check two.txt");
  EXPECT_EQ(ran.out, "error\nunique\n");
  EXPECT_EQ(ran.err, "two.txt:3: unknown word 'dgo'; the nearest known word is 'dog'\n");
  EXPECT_EQ(ran.status, 2);
}

TEST_F(LogicVerbs, AnOrderThatCannotBeMetSaysWhy) {
  expect_output("puzzlesmith generate --genre logic --size 9x4", "2 to 8 categories", 2);
  expect_output("puzzlesmith generate --genre logic --theme missing.txt", "a file of categories",
                2);
  expect_output("puzzlesmith generate --genre logic --size 2x2 --difficulty hard",
                "a larger --size", 3);
}

TEST_F(LogicVerbs, PicturesAndBooksHaveTheGridAndKeepTextAsText) {
  write("marked.txt", "Name: A&B, <i>\nPet: cat, dog\nA&B owns the dog.\n");
  expect_output("puzzlesmith render marked.txt", "&lt;i&gt;");
  expect_output("puzzlesmith render --step 1 zebra.logic", "Step 1. By clue 1");
  expect_output("puzzlesmith render --why clash.logic", "clues 1, 3 and 4");
  expect_output("puzzlesmith book --json zebra.logic bake-off.logic -o book.pdf", R"("puzzles":2)");
}

}  // namespace
}  // namespace puzzlesmith::logic
