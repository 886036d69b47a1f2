#include <gmock/gmock.h>

#include <bitset>
#include <set>

#include "puzzlesmith/sudoku.h"
#include "sudoku/canvas/symmetry.h"
#include "support/plain_canvas.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using sudoku::Technique;
using sudoku::canvas::Design;
using sudoku::canvas::Engine;
using sudoku::canvas::Made;
using sudoku::canvas::Puzzle;
using sudoku::canvas::Symmetry;
using ::testing::AllOf;
using ::testing::Ge;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Le;

std::size_t clues_in(const Puzzle& puzzle) {
  return puzzle.clues.size() - std::ranges::count(puzzle.clues, 0);
}

/// They are checked against all of the design but its technique and its pattern.
std::vector<Puzzle> made_to(const Design& design, std::size_t count,
                            const std::string& name = "9x9") {
  std::vector<Puzzle> puzzles;
  for (const Made& made : generate_many(layout_called(name), count, design)) {
    const Puzzle& puzzle = puzzles.emplace_back(Puzzle{layout_called(name), made.clues});
    EXPECT_EQ(made.verdict, Verdict::unique);
    EXPECT_EQ(check(puzzle, {}, Engine::sat).verdict, Verdict::unique);
    EXPECT_TRUE(has_symmetry(puzzle, design.symmetry));
    EXPECT_THAT(clues_in(puzzle), AllOf(Ge(design.least_clues), Le(design.most_clues)));
    EXPECT_THAT(sudoku::rate(puzzle).se, AllOf(Ge(design.least_rating), Le(design.most_rating)));
  }
  return puzzles;
}

void expect_minimal(const std::vector<Puzzle>& puzzles) {
  for (const Puzzle& puzzle : puzzles) {
    EXPECT_THAT(find_needless_clues(puzzle).cells, IsEmpty()) << to_string(puzzle);
  }
}

std::vector<sudoku::Cell> places_in(const Puzzle& puzzle) {
  std::vector<sudoku::Cell> cells;
  for (std::size_t cell = 0; cell < puzzle.clues.size(); ++cell) {
    if (puzzle.clues[cell] != 0) cells.push_back(puzzle.layout.cells()[cell]);
  }
  return cells;
}

std::string refusal_of(const Design& design, const std::string& name = "9x9") {
  try {
    static_cast<void>(generate(layout_called(name), design, {.time = Seconds(0.01)}));
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "";
}

TEST(Order, EachRangeOfRatingsGivesMinimalPuzzlesWithinIt) {
  for (const auto& [least, most] : std::vector<std::pair<double, double>>{{1.0, 1.5},
                                                                          {1.6, 2.5},
                                                                          {2.6, 4.5},
                                                                          {3.0, 4.0},
                                                                          {4.2, 4.4},
                                                                          {4.5, 6.2},
                                                                          {4.6, 7.5},
                                                                          {7.0, 7.5},
                                                                          {2.3, 7.5}}) {
    expect_minimal(made_to({.least_rating = least, .most_rating = most}, 40));
  }
  expect_minimal(made_to({.least_rating = 7.6}, 10));
}

TEST(Order, RareTargetsAreReached) {
  expect_minimal(made_to({.least_rating = 9.0}, 2));
  expect_minimal(made_to({.most_clues = 20}, 4));
  made_to({.symmetry = Symmetry::half_turn, .most_clues = 21}, 2);
}

TEST(Order, ClueCountsAreMetAndStayMinimalWhereTheyCan) {
  expect_minimal(made_to({.least_clues = 26, .most_clues = 27}, 30));
  expect_minimal(made_to({.least_clues = 18, .most_clues = 25}, 20, "9x9 x"));
  made_to({.least_clues = 36, .most_clues = 36}, 30);
  made_to({.symmetry = Symmetry::quarter_turn, .least_clues = 33, .most_clues = 33}, 30);
  made_to({.least_clues = 110, .most_clues = 110}, 2, "samurai");
}

TEST(Order, OtherLayoutsAreMadeToADifficulty) {
  made_to({.most_rating = 1.5}, 2, "samurai");
  made_to({.least_rating = 2.6, .most_rating = 4.5}, 2, "samurai");
  made_to({.least_rating = 1.6, .most_rating = 2.5}, 2, "12x12");
  made_to({.least_rating = 4.6, .most_rating = 7.5}, 2, "9x9 x");
}

TEST(Order, ANeededTechniqueIsInTheExplanationAndIsItsHardest) {
  for (const Technique technique :
       {Technique::hidden_single, Technique::naked_single, Technique::claiming, Technique::x_wing,
        Technique::skyscraper, Technique::w_wing, Technique::unique_rectangle, Technique::nishio}) {
    for (const Puzzle& puzzle : made_to({.needs = technique}, 2)) {
      const std::vector<sudoku::Step> steps = sudoku::explain(puzzle).steps;
      EXPECT_EQ(std::ranges::max(steps, {}, &sudoku::Step::technique).technique, technique);
    }
  }
  for (const Puzzle& puzzle : made_to({.needs = Technique::x_wing}, 10)) {
    EXPECT_DOUBLE_EQ(sudoku::rate(puzzle).se, 3.2);
  }
}

TEST(Order, APatternHasAllTheCluesAndNoOthers) {
  for (const auto& [name, most] : {std::pair{"9x9", 23}, {"6x6", 10}, {"0,0+6,6", 50}}) {
    const auto pattern = places_in(made_to({.least_clues = static_cast<std::size_t>(most),
                                            .most_clues = static_cast<std::size_t>(most)},
                                           1, name)[0]);
    for (const Puzzle& puzzle : made_to({.seed = 1, .pattern = pattern}, 3, name)) {
      EXPECT_EQ(places_in(puzzle), pattern);
    }
  }
}

TEST(Order, PuzzlesDependOnNeitherThreadsNorEngineNorCompany) {
  const sudoku::canvas::Layout layout = layout_called("9x9");
  for (const Design& design :
       {Design{.least_rating = 2.6, .most_rating = 4.5}, Design{.most_clues = 20}}) {
    const std::vector<Made> many = generate_many(layout, design.most_clues == 20 ? 3 : 200, design);
    for (const Isa isa : supported_isas()) {
      EXPECT_EQ(generate_many(layout, 2, design, {.threads = 1, .isa = isa})[1].clues,
                many[1].clues);
    }
    const Engine engine = design.most_clues == 20 ? Engine::tuned : Engine::dlx;
    EXPECT_EQ(generate(layout, design, {}, engine).clues, many[0].clues);
  }
}

TEST(Order, AllThirtySixSmallPuzzlesComeOutAndThenNoMore) {
  const std::vector<Made> all = generate_many(layout_called("4x4"), 38);
  EXPECT_EQ(std::ranges::count(all, Verdict::unique, &Made::verdict), 36);
  EXPECT_EQ(all.back().verdict, Verdict::unknown);
}

TEST(Order, CluesMustAddUpFromWholeOrbits) {
  // Each set of orbits of a 6x6, by the clues that it has.
  for (const Symmetry symmetry :
       {Symmetry::quarter_turn, Symmetry::both_diagonals, Symmetry::full}) {
    std::bitset<37> sums = 1;
    for (const auto& orbit : orbits_of(layout_called("6x6"), symmetry)) {
      sums |= sums << orbit.size();
    }
    for (std::size_t clues = 28; clues < sums.size(); ++clues) {
      const Design design{.symmetry = symmetry, .least_clues = clues, .most_clues = clues};
      EXPECT_EQ(refusal_of(design, "6x6").empty(), sums[clues]) << clues;
    }
  }
}

TEST(Order, ALayoutThatIsHardToFillStillHeedsItsBudget) {
  const auto layout = sudoku::canvas::Layout::named("0,0+2,2+4,4", true);
  EXPECT_EQ(generate(layout, {.least_clues = 50}, {.time = Seconds(0.001)}).cutoff, Cutoff::time);
}

TEST(Order, ImpossibleOnesAreRefusedWithTheReason) {
  EXPECT_THAT(refusal_of({.most_clues = 16}), HasSubstr("fewer than 17"));
  EXPECT_EQ(refusal_of({.most_clues = 16}, "9x9 x"), "");
  EXPECT_THAT(refusal_of({.least_clues = 82}), HasSubstr("only 81 cells"));
  EXPECT_THAT(refusal_of({.symmetry = Symmetry::quarter_turn, .least_clues = 30, .most_clues = 31}),
              HasSubstr("cannot add up"));
  EXPECT_THAT(refusal_of({.least_rating = 2.1, .most_rating = 2.2}), HasSubstr("no rating"));
  EXPECT_THAT(refusal_of({.least_rating = 12}), HasSubstr("11.9"));
  EXPECT_THAT(refusal_of({.most_rating = 2.5, .needs = Technique::x_wing}), HasSubstr("3.2"));
  EXPECT_THAT(refusal_of({.needs = Technique::direct_claiming}), HasSubstr("easier step"));
  EXPECT_THAT(refusal_of({.least_clues = 78, .least_rating = 1.2}), HasSubstr("too little"));
  EXPECT_THAT(refusal_of({.most_clues = 40, .most_rating = 1.0}), HasSubstr("last cells"));
  EXPECT_THAT(refusal_of({.least_rating = 1.5}, "4x4"), HasSubstr("1.2"));
  const auto without_columns = [](int first, int second) {
    Puzzle puzzle{layout_called("9x9"), sudoku::canvas::Digits(81, 1)};
    for (std::size_t row = 0; row < 9; ++row) {
      puzzle.clues[row * 9 + first] = puzzle.clues[row * 9 + second] = 0;
    }
    return places_in(puzzle);
  };
  EXPECT_THAT(refusal_of({.pattern = without_columns(3, 5)}), HasSubstr("columns 4 and 6"));
  EXPECT_EQ(refusal_of({.pattern = without_columns(2, 3)}), "");
}

TEST(Order, ASearchThatIsCutShortIsUnknownAndReportsItsProgress) {
  std::stop_source stop;
  const auto watch = [&](const Progress& progress) {
    if (progress.status.find("clues") != std::string::npos) stop.request_stop();
  };
  const Made made = generate(layout_called("9x9"), {.most_clues = 17, .least_rating = 9},
                             {.stop = stop.get_token(), .progress = watch});
  EXPECT_EQ(made.verdict, Verdict::unknown);
  EXPECT_EQ(made.cutoff, Cutoff::stop);
  EXPECT_EQ(check(Puzzle{layout_called("9x9"), made.clues}).verdict, Verdict::unique);
}

}  // namespace
}  // namespace puzzlesmith::testing
