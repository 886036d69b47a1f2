// No step may remove a true candidate, or place a false one.

#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "core/threads.h"
#include "puzzlesmith/sudoku.h"
#include "sudoku/logic/rate.h"
#include "support/plain_canvas.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using sudoku::Candidate;
using sudoku::Step;
using sudoku::Technique;
namespace canvas = sudoku::canvas;
namespace logic = sudoku::logic;

std::vector<canvas::Puzzle> minimal_puzzles(const canvas::Layout& layout, std::size_t count) {
  std::vector<canvas::Puzzle> puzzles;
  for (canvas::Made& made : generate_many(layout, count, {.seed = 5})) {
    puzzles.push_back({layout, std::move(made.clues)});
  }
  return puzzles;
}

void expect_true_explanation(const canvas::Puzzle& puzzle) {
  const canvas::Digits solution = check(puzzle).solutions.at(0);
  const sudoku::Explanation explanation = sudoku::explain(puzzle);
  canvas::Digits filled = puzzle.clues;
  for (const Step& step : explanation.steps) {
    EXPECT_TRUE(step.placed || !step.removed.empty()) << step.text;
    EXPECT_FALSE(step.pattern.empty()) << step.text;
    EXPECT_GT(step.open, 0) << step.text;
    for (const Candidate& victim : step.removed) {
      ASSERT_NE(solution[*puzzle.layout.index_of(victim.cell)], victim.digit)
          << to_string(puzzle) << '\n'
          << step.text;
    }
    if (step.placed) filled[*puzzle.layout.index_of(step.placed->cell)] = step.placed->digit;
  }
  EXPECT_TRUE(explanation.is_complete);
  EXPECT_EQ(filled, solution) << to_string(puzzle);
}

/// Tries every technique up to `last` wherever singles run out, whether or not it is the easiest.
void expect_true_findings(const canvas::Puzzle& puzzle, Technique last, std::set<Technique>& used) {
  const canvas::Digits solution = check(puzzle).solutions.at(0);
  const logic::Position position(puzzle);
  logic::Board board = position.board();
  const logic::Geometry& geometry = board.geometry();
  const auto is_true = [&](int candidate) {
    return solution[geometry.cell_of(candidate)] == geometry.digit_of(candidate) + 1;
  };
  const logic::Hunt::Taker check_it = [&](const logic::Finding& finding) {
    used.insert(finding.technique);
    EXPECT_TRUE(std::ranges::none_of(finding.removed, is_true) &&
                (finding.placed == logic::none || is_true(finding.placed)))
        << to_string(finding.technique) << " in " << to_string(puzzle);
    return false;
  };
  const Budget budget;
  Meter meter(budget);
  logic::Ladder ladder(geometry, meter);
  logic::Finding draft;
  for (logic::place_singles(board); board.unsolved() > 0; logic::place_singles(board)) {
    logic::Hunt hunt(board, draft, check_it);
    for (int technique = 0; technique <= static_cast<int>(last); ++technique) {
      ladder.find_all(hunt, static_cast<Technique>(technique));
    }
    apply(*ladder.next(board, {}), board);
  }
}

TEST(Soundness, ExplanationsOfGeneratedPuzzlesHoldToTheSolution) {
  const char* const wanted = std::getenv("PUZZLESMITH_SOUNDNESS_PUZZLES");
  const std::vector<canvas::Puzzle> puzzles =
      minimal_puzzles(layout_called("9x9"), wanted == nullptr ? 400 : std::stoul(wanted));
  run_in_parallel(0, puzzles.size(),
                  [&](std::size_t index) { expect_true_explanation(puzzles[index]); });
}

TEST(Soundness, ExplanationsHoldOnOtherLayouts) {
  for (const std::string name : {"samurai", "butterfly", "0,0+4,5", "0,0+2,3/2x3", "4x4", "6x6/3x2",
                                 "8x8", "9x9 x", "10x10"}) {
    for (const canvas::Puzzle& puzzle : minimal_puzzles(layout_called(name), 2)) {
      expect_true_explanation(puzzle);
    }
  }
}

TEST(Soundness, EveryStepThatIsOpenHolds) {
  std::set<Technique> used;
  for (const auto& [name, count] : std::vector<std::pair<std::string, int>>{{"9x9", 40},
                                                                            {"9x9 x", 1},
                                                                            {"6x6", 200},
                                                                            {"6x6 x", 50},
                                                                            {"0,0+2,3/2x3", 30},
                                                                            {"0,0+3,4/2x3", 30}}) {
    for (const canvas::Puzzle& puzzle : minimal_puzzles(layout_called(name), count)) {
      expect_true_findings(puzzle, Technique::dynamic_forcing_chains, used);
    }
  }
  for (const Technique technique : {Technique::unique_rectangle, Technique::bivalue_universal_grave,
                                    Technique::finned_swordfish, Technique::colouring,
                                    Technique::als_xy_wing, Technique::tally, Technique::cycle}) {
    EXPECT_TRUE(used.contains(technique)) << to_string(technique);
  }
}

TEST(Soundness, StepsFromPencilMarksHoldToTheirSolution) {
  Random random(3);
  for (int trial = 0; trial < 40; ++trial) {
    // Marks are added for as long as the solution stays the only one, which leaves few clues.
    const sudoku::Grid solution = random_solution(random);
    sudoku::Marks marks = sudoku::Puzzle(solution).marks();
    for (int tries = 0; tries < 440; ++tries) {
      sudoku::Marks more = marks;
      more[random.below(81)] |= sudoku::only(1 + static_cast<int>(random.below(9)));
      if (count(sudoku::Puzzle(more), 2).solutions == 1) marks = more;
    }
    sudoku::Grid filled = sudoku::Puzzle(marks).clues();
    for (const Step& step : explain(sudoku::Puzzle(marks)).steps) {
      if (step.placed) filled[step.placed->cell.index()] = step.placed->digit;
    }
    EXPECT_EQ(filled, solution);
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
