// Published collections with known answers. They are kept outside the repository.

#include "support/collections.h"
#include "puzzlesmith/sudoku.h"
#include "support/plain_solver.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using namespace sudoku;

class Collections : public WithCollections {
 protected:
  [[nodiscard]] static std::string text(const std::string& name) {
    return read_file(folder() / "sudoku" / name);
  }

  [[nodiscard]] static std::vector<Grid> grids(const std::string& name) {
    std::vector<Grid> grids;
    for (const Puzzle& puzzle : parse_all(text(name))) {
      grids.push_back(puzzle.clues());
    }
    return grids;
  }

  static void expect_all(const std::string& name, std::size_t size, std::uint64_t solutions) {
    const std::vector<Grid> puzzles = grids(name);
    ASSERT_EQ(puzzles.size(), size) << name;
    for (const Isa isa : supported_isas()) {
      std::vector<Grid> found(size);
      const std::vector<Count> counts = count_each(puzzles, 2, {.isa = isa}, found);
      for (std::size_t index = 0; index < size; ++index) {
        ASSERT_EQ(counts[index].solutions, solutions) << name << ":" << index + 1;
        ASSERT_TRUE(is_solution(found[index], Puzzle(puzzles[index])));
      }
    }
  }
};

TEST_F(Collections, EveryExactCountIsRightOnEveryInstructionSetAndBothEngines) {
  const std::vector<std::string> known = split(text("exact-counts.txt"));
  const std::vector<Grid> puzzles = grids("exact-counts.txt");
  ASSERT_EQ(puzzles.size(), known.size());
  for (const Isa isa : supported_isas()) {
    const std::vector<Count> counts = count_each(puzzles, unlimited, {.isa = isa});
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
      const Count expected{.solutions = std::stoull(known[index].substr(cell_count))};
      ASSERT_EQ(counts[index], expected) << known[index];
      ASSERT_EQ(count(Puzzle(puzzles[index]), unlimited, {.memory = 0, .isa = isa}), expected);
    }
  }
}

TEST_F(Collections, GetTheirPublishedVerdicts) {
  expect_all("17-clue.txt", 49158, 1);
  expect_all("easy.txt", 10000, 1);
  expect_all("hardest-1106.txt", 375, 1);
  expect_all("hardest-11plus.txt", 10000, 1);
  expect_all("human-difficulty.csv", 344, 1);
  expect_all("se-rated.txt", 3020, 1);
  expect_all("top1465.txt", 1465, 1);
  expect_all("two-solutions.txt", 10000, 2);
}

}  // namespace
}  // namespace puzzlesmith::testing
