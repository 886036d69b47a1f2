#include "variant/logic/logic.h"

#include <gmock/gmock.h>

#include <set>

#include "drafts.h"
#include "variant/formats/formats.h"
#include "variant/verbs/choices.h"

namespace puzzlesmith::variant {
namespace {

/// Checks each step against the solution, and notes its technique.
void expect_sound_steps(const Puzzle& puzzle, std::set<std::string_view>& techniques) {
  const Grid solution = check(puzzle, {}).solutions.at(0);
  ASSERT_TRUE(is_solution(puzzle, solution));
  const Explanation explanation = explain(puzzle, unlimited, {});
  for (const Step& step : explanation.steps) {
    techniques.insert(step.told.technique);
    const auto is_true = [&](Candidate each) { return solution[each.cell] == each.digit; };
    ASSERT_FALSE(step.placed.empty() && step.removed.empty()) << step.told.text;
    ASSERT_TRUE(std::ranges::all_of(step.placed, is_true) &&
                std::ranges::none_of(step.removed, is_true))
        << line_of(puzzle) << "\n"
        << step.told.text;
  }
  EXPECT_EQ(rate(puzzle, {}).is_lower_bound, !explanation.is_complete);
}

TEST(VariantLogic, EveryStepIsTrueOfTheSolution) {
  std::set<std::string_view> techniques;
  Random random(8);
  for (int round = 0; round < 12; ++round) {
    const Grid grid = random_filling(blank_puzzle(6), random);
    const Puzzle draft = repair(random_draft(grid, 6, 8, 0, random), {}, {grid}, {}).puzzle;
    expect_sound_steps(draft, techniques);
  }
  for (const auto& [names, size] : {std::pair{"killer", "9"},
                                    {"jigsaw", "7"},
                                    {"x", "9"},
                                    {"kropki", "6"},
                                    {"anti-knight", "6"},
                                    {"thermo,jigsaw", "5"}}) {
    const Order order = choices_of({{"--rules", names}, {"--size", size}}).order;
    expect_sound_steps(generate(order, 1, {}).puzzle.value(), techniques);
  }
  for (const RuleEntry& entry : rules()) {
    if (entry.shape == Shape::global || !can_be_marked(entry.rule)) continue;
    expect_sound_steps(generate({.size = 6, .rules = {entry.rule}}, 1, {}).puzzle.value(),
                       techniques);
    const bool is_used =
        techniques.contains(entry.rule == Rule::skyscraper ? "skyscraper-clue" : entry.name);
    EXPECT_TRUE(is_used) << entry.name;
  }
  EXPECT_THAT(techniques,
              ::testing::IsSupersetOf({"house-total", "clash", "contradiction", "pointing"}));
}

TEST(VariantLogic, NoStepCountsOnUniqueness) {
  Random random(9);
  const Budget budget;
  for (int round = 0; round < 30; ++round) {
    const Puzzle draft = random_draft(random_filling(blank_puzzle(6), random), 6, 0, 14, random);
    Meter meter(budget);
    EXPECT_EQ(rate_within(draft, 90, meter).is_solved, plain_solutions(draft).size() == 1);
  }
}

TEST(VariantLogic, AStepNamesItsRule) {
  const Puzzle puzzle = read_puzzle(
      "variant 4x4; thermo: r1c1 r1c2 r1c3 r1c4; thermo: r2c3 r2c4 r2c1 r2c2; "
      "thermo: r3c2 r3c1 r3c4 r3c3");
  EXPECT_EQ(explain(puzzle, 1, {}).steps.at(0).told.text,
            "Thermometer: the thermometer at r1c1 rises from its bulb, so r1c1 can only be 1, r1c2 "
            "can only be 2, r1c3 can only be 3, and r1c4 can only be 4.");
}

}  // namespace
}  // namespace puzzlesmith::variant
