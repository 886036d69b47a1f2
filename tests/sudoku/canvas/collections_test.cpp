// Published overlapping and giant puzzles, with known answers.

#include "support/collections.h"

#include <gmock/gmock.h>

#include "support/plain_canvas.h"

namespace puzzlesmith::testing {
namespace {

using namespace sudoku::canvas;

class CanvasCollections : public WithCollections {
 protected:
  [[nodiscard]] std::string answer(const std::string& arguments) const {
    return run("cd \"$PUZZLESMITH_DATA\"/samurai; puzzlesmith " + arguments).out;
  }
};

TEST_F(CanvasCollections, SamuraiGetTheirKnownVerdicts) {
  for (const std::string engine : {"tuned", "sat", "4cs"}) {
    const std::string check = "check --engine " + engine + " ";
    EXPECT_EQ(answer(check + "forum-1.txt forum-2-x.txt forum-3.txt"),
              "unique\nmultiple\nunique\n");
    EXPECT_EQ(answer(check + "--diagonals forum-2-x.txt"), "unique\n");
    EXPECT_EQ(answer(check + "bryanlimy-*.txt"), "unique\nnone\nmultiple\n");
    EXPECT_EQ(answer(check + "alielbashir-ragged.txt graafg-five-blocks.txt"), "unique\nunique\n");
    EXPECT_EQ(answer(check + "ambiguous-200.txt | uniq -c"), "    200 multiple\n");
    EXPECT_EQ(answer(check + "minimal-1000.txt | uniq -c"), "   1000 unique\n");
  }
}

TEST_F(CanvasCollections, SamuraiAreMinimalWhereTheyAreKnownToBe) {
  EXPECT_THAT(answer("minimize --list forum-1.txt"), ::testing::StartsWith("r"));
  EXPECT_EQ(answer("minimize --list forum-3.txt minimal-1000.txt | uniq -c"), "   1001 minimal\n");
}

TEST_F(CanvasCollections, EachGattaiLayoutIsRecognisedAndGivesItsPublishedSolutions) {
  for (const std::string name :
       {"butterfly", "gattai8", "samurai", "shogun", "sohei", "sumo", "windmill"}) {
    const std::vector<std::string> rows = split(read_file(folder() / "gattai" / (name + ".tsv")));
    ASSERT_EQ(rows.size(), 10);
    for (const std::string& row : rows) {
      const Puzzle puzzle = parse(row);
      EXPECT_EQ(puzzle.layout.name(), name);
      EXPECT_THAT(check(puzzle).solutions,
                  ::testing::ElementsAre(parse(split(row, '\t').at(2)).clues));
    }
  }
}

TEST_F(CanvasCollections, GiantsAreSolved) {
  std::vector<std::filesystem::path> paths{std::filesystem::directory_iterator(folder() / "large"),
                                           {}};
  for (int order = 3; order <= 15; ++order) {
    const std::string stem = (order < 10 ? "puzzle0" : "puzzle") + std::to_string(order);
    paths.push_back(folder() / "fpt09" / (stem + "a.sudoku"));
    if (order <= 6) paths.push_back(folder() / "fpt09" / (stem + "b.sudoku"));
  }
  for (const std::filesystem::path& path : paths) {
    const Puzzle puzzle = parse(read_file(path));
    const Ran ran = run("puzzlesmith solve '" + path.string() + "'");
    EXPECT_TRUE(is_solution(parse(ran.out).clues, puzzle)) << path;
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
