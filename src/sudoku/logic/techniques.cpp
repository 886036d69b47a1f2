#include "sudoku/logic/techniques.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text/characters.h"

namespace puzzlesmith::sudoku {
namespace {

constexpr bool ours = false;

constexpr auto table = std::to_array<logic::TechniqueFacts>({
    {"last-cell", "Last cell", 10},
    {"hidden-single", "Hidden single", 12},
    {"direct-pointing", "Direct pointing", 17},
    {"direct-claiming", "Direct claiming", 19},
    {"direct-hidden-pair", "Direct hidden pair", 20},
    {"naked-single", "Naked single", 23},
    {"direct-hidden-triple", "Direct hidden triple", 25},
    {"pointing", "Pointing", 26},
    {"claiming", "Claiming", 28},
    {"naked-pair", "Naked pair", 30},
    {"x-wing", "X-wing", 32},
    {"hidden-pair", "Hidden pair", 34},
    {"naked-triple", "Naked triple", 36},
    {"swordfish", "Swordfish", 38},
    {"hidden-triple", "Hidden triple", 40},
    {"skyscraper", "Skyscraper", 40, ours},
    {"two-string-kite", "Two-string kite", 41, ours},
    {"finned-x-wing", "Finned X-wing", 41, ours},
    {"xy-wing", "XY-wing", 42},
    {"empty-rectangle", "Empty rectangle", 43, ours},
    {"xyz-wing", "XYZ-wing", 44},
    {"w-wing", "W-wing", 44, ours},
    {"unique-rectangle", "Unique rectangle", 45},
    {"unique-loop", "Unique loop", 46},
    {"colouring", "Colouring", 49, ours},
    {"naked-quad", "Naked quad", 50},
    {"jellyfish", "Jellyfish", 52},
    {"finned-swordfish", "Finned swordfish", 53, ours},
    {"hidden-quad", "Hidden quad", 54},
    {"bivalue-universal-grave", "Bivalue universal grave", 56},
    {"finned-jellyfish", "Finned jellyfish", 61, ours},
    {"aligned-pair-exclusion", "Aligned pair exclusion", 62},
    {"x-cycle", "X-cycle", 65},
    {"y-cycle", "Y-cycle", 65},
    {"x-chain", "X-chain", 66},
    {"cycle", "Cycle", 70},
    {"forcing-chain", "Forcing chain", 70},
    {"aligned-triple-exclusion", "Aligned triple exclusion", 75},
    {"als-xz", "Almost locked sets (XZ)", 76, ours},
    {"als-xy-wing", "Almost locked sets (XY-wing)", 77, ours},
    {"nishio", "Nishio", 75},
    {"tally", "Tally", 80, ours},
    {"cell-forcing-chains", "Cell forcing chains", 80},
    {"region-forcing-chains", "Region forcing chains", 80},
    {"dynamic-forcing-chains", "Dynamic forcing chains", 85},
    {"dynamic-forcing-chains-plus", "Dynamic forcing chains with inner techniques", 90},
    {"nested-forcing-chains", "Nested forcing chains", 95},
});
static_assert(table.size() == static_cast<std::size_t>(Technique::nested_forcing_chains) + 1);

constexpr auto other_names = std::to_array<std::pair<std::string_view, Technique>>({
    {"fullhouse", Technique::last_cell},
    {"pointingpair", Technique::pointing},
    {"boxlinereduction", Technique::claiming},
    {"kite", Technique::two_string_kite},
    {"2stringkite", Technique::two_string_kite},
    {"finnedfish", Technique::finned_x_wing},
    {"ywing", Technique::xy_wing},
    {"ur", Technique::unique_rectangle},
    {"coloring", Technique::colouring},
    {"simplecolouring", Technique::colouring},
    {"simplecoloring", Technique::colouring},
    {"bug", Technique::bivalue_universal_grave},
    {"ape", Technique::aligned_pair_exclusion},
    {"aic", Technique::forcing_chain},
    {"als", Technique::als_xz},
    {"almostlockedsets", Technique::als_xz},
});

std::string squeezed(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return letters;
}

}  // namespace

std::string_view to_string(Technique technique) {
  return logic::facts_of(technique).name;
}

std::optional<Technique> technique_named(std::string_view name) {
  const std::string wanted = squeezed(name);
  for (std::size_t index = 0; index < table.size(); ++index) {
    if (squeezed(table[index].name) == wanted) return static_cast<Technique>(index);
  }
  for (const auto& [other, technique] : other_names) {
    if (other == wanted) return technique;
  }
  return std::nullopt;
}

Grade grade_of(double rating) {
  const auto below = [&](int ceiling) { return ceiling < logic::tenths_of(rating); };
  return static_cast<Grade>(std::ranges::count_if(logic::grade_ceilings, below));
}

std::string_view to_string(Grade grade) {
  constexpr std::array<std::string_view, 5> words{"easy", "medium", "hard", "expert", "extreme"};
  return words[static_cast<std::size_t>(grade)];
}

namespace logic {

std::span<const TechniqueFacts> all_techniques() {
  return table;
}

const TechniqueFacts& facts_of(Technique technique) {
  return table[static_cast<std::size_t>(technique)];
}

int tenths_of(double rating) {
  return static_cast<int>(std::lround(std::clamp(rating * 10, 0.0, double{no_ceiling})));
}

std::string rating_text(int tenths) {
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

}  // namespace logic
}  // namespace puzzlesmith::sudoku
