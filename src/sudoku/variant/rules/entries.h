#pragma once

// Each rule's entry, and what the rules' files share.

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "variant/rules/rule.h"
#include "variant/solve/model.h"

namespace puzzlesmith::variant {

extern const RuleEntry diagonal_down_entry;
extern const RuleEntry diagonal_up_entry;
extern const RuleEntry windoku_entry;
extern const RuleEntry disjoint_groups_entry;
extern const RuleEntry anti_knight_entry;
extern const RuleEntry anti_king_entry;
extern const RuleEntry non_consecutive_entry;
extern const RuleEntry negative_ratio_entry;
extern const RuleEntry negative_xv_entry;
extern const RuleEntry extra_region_entry;
extern const RuleEntry odd_entry;
extern const RuleEntry even_entry;
extern const RuleEntry minimum_entry;
extern const RuleEntry maximum_entry;
extern const RuleEntry row_index_entry;
extern const RuleEntry column_index_entry;
extern const RuleEntry box_index_entry;
extern const RuleEntry cage_entry;
extern const RuleEntry little_killer_entry;
extern const RuleEntry sandwich_entry;
extern const RuleEntry x_sum_entry;
extern const RuleEntry skyscraper_entry;
extern const RuleEntry thermometer_entry;
extern const RuleEntry slow_thermometer_entry;
extern const RuleEntry arrow_entry;
extern const RuleEntry difference_entry;
extern const RuleEntry ratio_entry;
extern const RuleEntry xv_entry;
extern const RuleEntry quadruple_entry;
extern const RuleEntry clone_entry;
extern const RuleEntry palindrome_entry;
extern const RuleEntry between_entry;
extern const RuleEntry renban_entry;
extern const RuleEntry whispers_entry;
extern const RuleEntry region_sum_entry;
extern const RuleEntry entropic_entry;
extern const RuleEntry zipper_entry;

inline constexpr int largest_clue = 9999;

template <std::size_t Size>
struct FixedSentence {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): the type of a string literal.
  constexpr FixedSentence(const char (&literal)[Size]) : text(std::to_array(literal)) {}

  std::array<char, Size> text;
};

/// For a rule that is always stated in the same words.
template <FixedSentence Sentence>
std::string says(const Constraint& /*constraint*/, const Puzzle& /*puzzle*/) {
  return Sentence.text.data();
}

[[nodiscard]] inline int value_or(const Constraint& constraint, int usual) {
  return constraint.values.empty() ? usual : constraint.values[0];
}

/// The constraint's number, or nothing if it has none or the usual one.
[[nodiscard]] std::string label_unless(int usual, const Constraint& constraint);

[[nodiscard]] std::vector<int> digits_in(std::span<const Cell> cells, const Grid& grid);
[[nodiscard]] int sum_in(std::span<const Cell> cells, const Grid& grid);
[[nodiscard]] bool all_differ(std::span<const Cell> cells, const Grid& grid);

}  // namespace puzzlesmith::variant
