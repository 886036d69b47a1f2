#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/random.h"
#include "fpga/simulator.h"
#include "fpga/vector.h"
#include "support/plain_solver.h"
#include "support/shell.h"

namespace puzzlesmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::MatchesRegex;

const std::string sudoku_examples = PUZZLESMITH_SOURCE_DIR "/examples/sudoku/";

using FpgaVerb = Shell;

class Simulated : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    if (fpga::simulator_path().empty()) GTEST_SKIP() << "The board needs GHDL and Verilator.";
  }
};

TEST_F(FpgaVerb, MistakesGetAMessage) {
  write("plain", "");
  const std::string puzzle = " " + std::string(vector_clues);
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "expected solve, check or status"},
           {"solve" + puzzle, "give one of --port DEVICE and --simulate"},
           {"solve --port plain --simulate" + puzzle, "give one of"},
           {"solve --port plain" + puzzle, "plain: it is not a serial port"},
           {"status --port missing", "missing: No such file"},
           {"solve --simulate " + sudoku_examples + "samurai.txt", "one grid, not overlaps"},
           {"solve --simulate " + sudoku_examples + "pencil-marks.txt", "not pencil marks"},
           {"solve --simulate --diagonals" + puzzle, "does not know diagonals"},
           {"solve --simulate --layout 6x6 " + std::string(36, '.'), "takes square boxes"},
           {"solve --simulate " + sudoku_examples + "../cnf/pigeons.cnf", "has no FPGA solver"}}) {
    const Ran ran = run("puzzlesmith fpga " + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(message)) << arguments;
  }
}

TEST_F(Simulated, BothCircuitsGiveThePlainSolversVerdicts) {
  Random random(12);
  std::vector<std::string> puzzles;
  std::vector<std::string> expected;
  for (std::string puzzle : split(run("puzzlesmith generate -n 30 --seed 12").out)) {
    puzzle.resize(81);
    if (puzzles.size() % 3 == 1) puzzle[puzzle.find_first_not_of('.')] = '.';
    if (puzzles.size() % 3 == 2) puzzle[random.below(81)] = "123456789"[random.below(9)];
    sudoku::Grid clues{};
    std::ranges::copy(grid_from(puzzle).cells, clues.begin());
    const std::size_t count = plain_solutions(sudoku::Puzzle(clues), 2).size();
    expected.emplace_back(std::array{"none", "unique", "multiple"}.at(count));
    puzzles.push_back(puzzle);
  }
  ASSERT_EQ(std::set(expected.begin(), expected.end()).size(), 3U);
  write("mixed", lines(puzzles));
  for (const std::string circuit : {"fast", "large"}) {
    const Ran ran =
        run("puzzlesmith fpga check --simulate mixed --circuit " + circuit + "|cut -f1");
    EXPECT_EQ(ran.out, lines(expected)) << circuit;
    EXPECT_EQ(std::pair(ran.status, ran.err), std::pair(1, std::string()));
  }
}

TEST_F(Simulated, SolutionsOfEverySizePipeIntoTheNextVerb) {
  write("vector", std::string(vector_clues));
  ASSERT_EQ(run("puzzlesmith generate --layout 16x16 --clues 140 --symbols letters >giant").status,
            0);
  EXPECT_THAT(run("puzzlesmith fpga solve --simulate vector").out,
              MatchesRegex(std::string(vector_solution) + "\t[0-9]+\t0\t0\\.[0-9]+\n"));
  for (const std::string file : {"vector", "giant"}) {
    EXPECT_EQ(run("puzzlesmith fpga solve --simulate " + file + " | puzzlesmith convert").out,
              run("puzzlesmith solve " + file).out);
  }
}

TEST_F(Simulated, JsonAndTheTerminalShowTheSoftwareBesideIt) {
  const std::string command =
      "puzzlesmith fpga check --simulate --compare " + sudoku_examples + "ambiguous.sdk";
  const auto result = nlohmann::json::parse(run(command + " --json").out);
  EXPECT_EQ(result["verdict"], "multiple");
  EXPECT_EQ(result["simulated"], true);
  EXPECT_THAT(result["solutions"],
              ::testing::UnorderedElementsAreArray(result["software"]["solutions"]));
  EXPECT_NEAR(result["seconds"], std::stod(result["cycles"].get<std::string>()) / 50e6, 1e-9);
  EXPECT_THAT(run_on_terminal(command).out, HasSubstr("at an assumed 50 MHz"));
  EXPECT_EQ(run("puzzlesmith fpga status --simulate").out, "3\t15\t50000000\n");
}

TEST_F(Simulated, ATimeOutIsUnknownAndTheNextPuzzleWorks) {
  std::string empty;
  for (int cell = 0; cell < 100 * 100; ++cell) {
    empty += "0 ";
  }
  write("huge", empty);
  write("vector", std::string(vector_clues));
  const Ran ran = run("puzzlesmith fpga check --simulate --circuit large --timeout 3 huge vector");
  EXPECT_THAT(ran.out, MatchesRegex("unknown\t.*\nunique\t.*\n"));
  EXPECT_EQ(ran.status, 3);
}

TEST_F(Simulated, ItIsABoardOnAPortLikeAnyOther) {
  const Ran ran =
      run("puzzlesmith-board --pty --engine fast >port & trap \"kill $!\" EXIT\n"
          "until [[ -s port ]]; do sleep 0.05; done\n"
          "for action in solve check; do\n"
          "  puzzlesmith fpga $action --port \"$(cat port)\" " +
          std::string(vector_clues) + " | cut -f1\ndone");
  EXPECT_EQ(ran.out, lines({std::string(vector_solution), "unique"})) << ran.err;
}

}  // namespace
}  // namespace puzzlesmith::testing
