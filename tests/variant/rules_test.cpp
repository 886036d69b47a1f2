// What each rule means, on one grid that can be checked by eye.

#include <gmock/gmock.h>

#include "variant/rules/rule.h"
#include "variant/solve/deduction.h"

namespace puzzlesmith::variant {
namespace {

constexpr std::string_view known_digits =
    "534678912"
    "672195348"
    "198342567"
    "859761423"
    "426853791"
    "713924856"
    "961537284"
    "287419635"
    "345286179";

/// 23 stands for r2c3.
Cells at(std::initializer_list<int> places) {
  Cells cells;
  for (const int place : places) {
    cells.push_back((((place / 10) - 1) * 9) + (place % 10) - 1);
  }
  return cells;
}

Constraint along(Rule rule, std::initializer_list<int> places, std::vector<int> values = {}) {
  return {rule, {}, {at(places)}, std::move(values)};
}

Constraint left_of_row(Rule rule, int row, int value) {
  return {rule, ray({row - 1, -1}, 0, 1, 9), {}, {value}, {row - 1, -1}};
}

bool is_obeyed(std::vector<Constraint> constraints) {
  Puzzle puzzle = blank_puzzle(9);
  puzzle.constraints = std::move(constraints);
  EXPECT_EQ(fault_of(puzzle), "");
  Grid grid;
  for (const char digit : known_digits) {
    grid.push_back(digit - '0');
  }
  return is_solution(puzzle, grid);
}

/// What the first constraint leaves in one cell of a blank grid, once another has a digit.
Digits left_in(Cell cell, std::vector<Constraint> constraints, Cell given, int digit,
               int size = 9) {
  Puzzle puzzle = blank_puzzle(size);
  puzzle.constraints = std::move(constraints);
  puzzle.givens[given] = digit;
  Candidates candidates = starting_candidates(puzzle);
  return Deductions(puzzle).narrow(0, candidates) ? candidates[cell] : 0;
}

TEST(VariantRules, AreInTheOrderOfTheirEnum) {
  for (std::size_t index = 0; index < rules().size(); ++index) {
    EXPECT_EQ(static_cast<std::size_t>(rules()[index].rule), index);
    EXPECT_EQ(rule_named(rules()[index].name), rules()[index].rule);
  }
  EXPECT_EQ(rules().back().rule, Rule::zipper);
  EXPECT_EQ(rule_named("nabner"), std::nullopt);
}

TEST(VariantRules, AcceptWhatTheyShouldAndRefuseTheNearMiss) {
  const std::vector<std::pair<Constraint, Constraint>> cases{
      {{Rule::odd, at({11})}, {Rule::even, at({11})}},
      {{Rule::minimum, at({12})}, {Rule::minimum, at({11})}},
      {{Rule::maximum, at({17})}, {Rule::maximum, at({16})}},
      {{Rule::column_index, at({94})}, {Rule::column_index, at({11})}},
      {{Rule::row_index, at({17})}, {Rule::row_index, at({11})}},
      {{Rule::box_index, at({32})}, {Rule::box_index, at({11})}},
      {{Rule::cage, at({11, 12, 21}), {}, {14}}, {Rule::cage, at({13, 14, 21}), {}, {16}}},
      {{Rule::cage, at({11, 99})}, {Rule::cage, at({14, 21})}},
      {{Rule::extra_region, at({11, 22, 33})}, {Rule::extra_region, at({11, 55})}},
      {{Rule::difference, at({12, 13})}, {Rule::difference, at({12, 13}), {}, {2}}},
      {{Rule::ratio, at({13, 23})}, {Rule::ratio, at({21, 31})}},
      {{Rule::xv, at({31, 32}), {}, {10}}, {Rule::xv, at({31, 32}), {}, {5}}},
      {{Rule::quadruple, at({16, 17, 26, 27}), {}, {3, 9}},
       {Rule::quadruple, at({16, 17, 26, 27}), {}, {9, 9}}},
      {{Rule::clone, {}, {at({11, 21}), at({37, 38})}},
       {Rule::clone, {}, {at({11, 21}), at({38, 37})}}},
      {{Rule::arrow, at({17}), {at({17, 18, 29})}},
       {Rule::arrow, at({17}), {at({17, 18, 29}), at({17, 16})}}},
      {{Rule::arrow, at({19, 18}), {at({18, 28, 29})}},
       {Rule::arrow, at({18, 19}), {at({18, 28, 27})}}},
      {{Rule::little_killer, at({12, 21}), {}, {9}, {-1, 2}},
       {Rule::little_killer, at({12, 21}), {}, {8}, {-1, 2}}},
      {left_of_row(Rule::sandwich, 1, 0), left_of_row(Rule::sandwich, 1, 10)},
      {left_of_row(Rule::sandwich, 4, 13), left_of_row(Rule::sandwich, 4, 14)},
      {left_of_row(Rule::x_sum, 1, 25), left_of_row(Rule::x_sum, 1, 20)},
      {left_of_row(Rule::skyscraper, 1, 5), left_of_row(Rule::skyscraper, 1, 4)},
      {along(Rule::thermometer, {12, 13, 14}), along(Rule::thermometer, {27, 36, 45, 34})},
      {along(Rule::slow_thermometer, {33, 41, 32}), along(Rule::thermometer, {33, 41, 32})},
      {along(Rule::palindrome, {14, 13, 21}), along(Rule::palindrome, {14, 13, 22})},
      {along(Rule::between, {12, 13, 14, 15}), along(Rule::between, {12, 13, 21, 14})},
      {along(Rule::renban, {11, 12, 13, 11}), along(Rule::renban, {11, 12, 21})},
      {along(Rule::whispers, {21, 31, 32}), along(Rule::whispers, {21, 31, 32}, {6})},
      {along(Rule::region_sum, {12, 13, 15, 22}), along(Rule::region_sum, {12, 15, 13})},
      {along(Rule::region_sum, {12, 15, 13, 12}), along(Rule::region_sum, {12, 14, 13, 12})},
      {along(Rule::entropic, {12, 11, 22, 23}), along(Rule::entropic, {12, 11, 22, 23, 12})},
      {along(Rule::zipper, {12, 22, 13}), along(Rule::zipper, {12, 21, 13})},
      {along(Rule::zipper, {11, 12, 14, 13}), along(Rule::zipper, {11, 12, 13, 14})},
  };
  for (const auto& [right, wrong] : cases) {
    SCOPED_TRACE(describe(right, blank_puzzle(9)));
    EXPECT_TRUE(is_obeyed({right}));
    EXPECT_FALSE(is_obeyed({wrong}));
  }
}

TEST(VariantRules, MinimumCellsSideBySideAreNotCompared) {
  EXPECT_TRUE(is_obeyed({{Rule::minimum, at({11})}, {Rule::minimum, at({12})}}));
}

TEST(VariantRules, ADotOfEitherColourLiftsBothNegativeRulesEvenIfMuted) {
  const Constraint black{.rule = Rule::ratio, .cells = {0, 1}, .values = {3}, .muted = true};
  const Constraint white{Rule::difference, {0, 1}};
  const Constraint x{Rule::xv, {0, 1}, {}, {10}};
  EXPECT_EQ(left_in(1, {{Rule::non_consecutive}, x}, 0, 2), 0b111111000);
  EXPECT_EQ(left_in(1, {{Rule::non_consecutive}, black}, 0, 2), 0b111111111);
  EXPECT_EQ(left_in(1, {{Rule::negative_ratio}, white}, 0, 2), 0b111111111);
  EXPECT_EQ(left_in(9, {{Rule::negative_ratio}, white}, 0, 2), 0b111110100);
  EXPECT_EQ(left_in(9, {{Rule::negative_ratio}, black}, 0, 2), 0b111011101);
  EXPECT_EQ(left_in(1, {{Rule::negative_xv}, white}, 0, 2), 0b101111001);
  EXPECT_EQ(left_in(1, {{Rule::negative_xv}, x}, 0, 2), 0b111111111);
}

TEST(VariantRules, GlobalRulesReachTheRightCells) {
  const auto reached = [](Rule rule, Cell from) {
    Puzzle puzzle = blank_puzzle(9);
    const Deductions plain(puzzle);
    puzzle.constraints = {{rule}};
    const Deductions ruled(puzzle);
    Cells cells;
    for (Cell cell = 0; cell < 81; ++cell) {
      if (ruled.sees(from, cell) && !plain.sees(from, cell)) cells.push_back(cell);
    }
    return cells;
  };
  EXPECT_EQ(reached(Rule::anti_king, 20), at({24, 42, 44}));
  EXPECT_EQ(reached(Rule::anti_knight, 20), at({14, 25, 41, 45, 52, 54}));
  EXPECT_EQ(reached(Rule::windoku, 20), at({24, 42, 44}));
  EXPECT_EQ(reached(Rule::disjoint_groups, 20), at({66, 69, 96, 99}));
  EXPECT_EQ(reached(Rule::diagonal_down, 0), at({44, 55, 66, 77, 88, 99}));
  EXPECT_EQ(reached(Rule::diagonal_up, 8), at({46, 55, 64, 73, 82, 91}));
}

TEST(VariantRules, APillWritesOutDigitsAboveNine) {
  // Seven cells cannot reach 116, as they could 1 * 10 + 16.
  const Constraint arrow{Rule::arrow, {0, 1}, {{1, 18, 35, 52, 69, 86, 103, 120}}};
  EXPECT_EQ(left_in(0, {arrow}, 1, 12, 16), only(1));
  EXPECT_EQ(left_in(0, {arrow}, 1, 16, 16), 0);
}

TEST(VariantRules, FaultsSayWhatIsWrong) {
  const std::vector<std::pair<Constraint, std::string>> cases{
      {{Rule::cage, {0, 1, 0}}, "a killer cage lists r1c1 twice"},
      {{Rule::cage, {81}}, "a killer cage has a cell outside the grid"},
      {{Rule::cage, {0}, {}, {0}}, "a killer cage has the sum 0, which must be from 1 to 9999"},
      {{Rule::renban, {}, {Cells(1025)}}, "a renban line lists more than 1024 cells"},
      {{Rule::difference, {8, 9}}, "a white dot needs two cells that share an edge"},
      {{Rule::xv, {0, 1}, {}, {7}}, "an XV mark must have the sum 5 (V) or 10 (X)"},
      {{Rule::quadruple, {8, 9, 17, 18}, {}, {1}},
       "a quadruple needs the four cells around a corner"},
      {{Rule::arrow, {0}, {{1, 2}}}, "an arrow needs a bulb, in which each of its lines starts"},
      {{Rule::sandwich, ray({0, -1}, 0, 1, 9), {}, {}, {0, -1}}, "a sandwich clue needs a sum"},
      {{Rule::x_sum, {0, 1}, {}, {3}, {0, -1}}, "an X-sum must stand just outside a row or column"},
      {{Rule::anti_king, {0}}, "the anti-king rule takes no cell"},
  };
  Puzzle puzzle = blank_puzzle(9);
  for (const auto& [constraint, fault] : cases) {
    EXPECT_EQ(fault_of(constraint, puzzle), fault);
  }
  EXPECT_EQ(fault_of({Rule::windoku}, blank_puzzle(7)),
            "the windoku rule needs a size that has boxes");
  puzzle.constraints.assign(17, {Rule::zipper, {}, {Cells(1000)}});
  EXPECT_EQ(fault_of(puzzle), "the constraints list more than 16384 cells in all");
  puzzle.regions[0] = 1;
  EXPECT_EQ(fault_of(puzzle), "the region at r1c2 has 8 cells, expected 9");
}

}  // namespace
}  // namespace puzzlesmith::variant
