#pragma once

#include <optional>
#include <string_view>

namespace puzzlesmith::sudoku {

/// The ways in which people solve. Later releases may add more, so keep their names, not numbers.
enum class Technique {
  last_cell,
  hidden_single,
  direct_pointing,
  direct_claiming,
  direct_hidden_pair,
  naked_single,
  direct_hidden_triple,
  pointing,
  claiming,
  naked_pair,
  x_wing,
  hidden_pair,
  naked_triple,
  swordfish,
  hidden_triple,
  skyscraper,
  two_string_kite,
  finned_x_wing,
  xy_wing,
  empty_rectangle,
  xyz_wing,
  w_wing,
  unique_rectangle,
  unique_loop,
  colouring,
  naked_quad,
  jellyfish,
  finned_swordfish,
  hidden_quad,
  bivalue_universal_grave,
  finned_jellyfish,
  aligned_pair_exclusion,
  x_cycle,
  y_cycle,
  x_chain,
  cycle,
  forcing_chain,
  aligned_triple_exclusion,
  als_xz,
  als_xy_wing,
  nishio,
  tally,
  cell_forcing_chains,
  region_forcing_chains,
  dynamic_forcing_chains,
  dynamic_forcing_chains_plus,
  nested_forcing_chains,
};

/// Such as "x-wing" or "hidden-single".
[[nodiscard]] std::string_view to_string(Technique technique);
/// Ignores letter case, spaces and dashes, and knows some other names, such as "Y-wing".
[[nodiscard]] std::optional<Technique> technique_named(std::string_view name);

/// To 1.5, 2.5, 4.5 and 7.5 on the scale of Sudoku Explainer, and beyond.
enum class Grade { easy, medium, hard, expert, extreme };

[[nodiscard]] Grade grade_of(double rating);
[[nodiscard]] std::string_view to_string(Grade grade);

}  // namespace puzzlesmith::sudoku
