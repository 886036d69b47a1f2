#include "variant/verbs/choices.h"

#include <cmath>

#include "core/choices.h"
#include "sudoku/canvas/choices.h"
#include "sudoku/canvas/keep.h"
#include "sudoku/logic/techniques.h"
#include "variant/formats/formats.h"
#include "variant/logic/logic.h"
#include "variant/rules/rule.h"

namespace puzzlesmith::variant {
namespace {

std::vector<std::string> words_in(std::string_view list) {
  constexpr std::string_view gaps = " ,;\t";
  std::vector<std::string> words;
  while (!(list = trim(list, gaps)).empty()) {
    words.push_back(lower_case(list.substr(0, list.find_first_of(gaps))));
    list.remove_prefix(words.back().size());
  }
  if (words.empty()) throw std::invalid_argument("expected a list, with commas between");
  return words;
}

/// Some words stand for several rules.
std::vector<Rule> rules_meant(const std::string& word) {
  using enum Rule;
  if (word == "x" || word == "diagonals" || word == "diagonal") return {diagonal_down, diagonal_up};
  if (word == "kropki") return {difference, ratio, non_consecutive, negative_ratio};
  if (word == "dots") return {difference, ratio};
  if (word == "odd-even") return {odd, even};
  if (const std::optional<Rule> rule = rule_called(word)) return {*rule};
  std::string names = "x, jigsaw, killer, thermo, kropki, dots, odd-even";
  for (const RuleEntry& entry : rules()) {
    names.append(", ").append(entry.name);
  }
  throw std::invalid_argument(quote(word) + " is not known; expected some of: " + names);
}

void choose_rules(std::string_view list, Design& design) {
  for (const std::string& word : words_in(list)) {
    if (word == "jigsaw" || word == "irregular") {
      design.is_jigsaw = true;
    } else {
      std::ranges::copy(rules_meant(word), std::back_inserter(design.rules));
    }
  }
  std::ranges::sort(design.rules);
  design.rules.erase(std::ranges::unique(design.rules).begin(), design.rules.end());
}

void choose_kept(std::string_view list, Keep& keep) {
  for (const std::string& word : words_in(list)) {
    if (word == "givens") {
      keep.givens = true;
    } else if (word == "constraints") {
      keep.constraints = true;
    } else if (std::ranges::any_of(word, is_digit)) {
      for (const auto [row, column] : sudoku::canvas::cells_named(word)) {
        keep.places.push_back({row, column});
      }
    } else {
      std::ranges::copy(rules_meant(word), std::back_inserter(keep.rules));
    }
  }
}

int size_named(std::string_view text) {
  const std::string sides = lower_case(text);
  const std::string side = sides.substr(0, sides.find('x'));
  const int size = read_number<int>(side).value_or(0);
  if (size < min_size || size > max_size || (sides != side && sides != side + "x" + side)) {
    throw std::invalid_argument("expected a size from 4 to 16, such as 6 or 6x6");
  }
  return size;
}

void choose_as_classic(const GenreChoices& given, Design& design) {
  GenreChoices shared = given;
  std::erase_if(shared, [](const auto& choice) {
    return choice.first != "--symmetry" && choice.first != "--clues" &&
           choice.first != "--difficulty";
  });
  const sudoku::canvas::Design classic = sudoku::canvas::choices_of(shared).design;
  const auto within_grid = [](std::size_t clues) {
    return static_cast<int>(std::min<std::size_t>(clues, (max_size * max_size) + 1));
  };
  design.symmetry = classic.symmetry;
  design.least_givens = within_grid(classic.least_clues);
  design.most_givens = within_grid(classic.most_clues);
  if (classic.least_rating > 0)
    design.least_rating = sudoku::logic::tenths_of(classic.least_rating);
  const int most = sudoku::logic::tenths_of(classic.most_rating);
  if (most < sudoku::logic::no_ceiling) design.most_rating = most;
}

}  // namespace

Choices choices_of(const GenreChoices& given) {
  Choices choices{.wants_marks = given.contains("--pencil-marks")};
  Design& design = choices.design;
  choose_as_classic(given, design);
  apply_each(given, [&](std::string_view option, std::string_view value) {
    if (option == "--rules") choose_rules(value, design);
    if (option == "--diagonals") choose_rules("x", design);
    if (option == "--size" || option == "--layout") design.size = size_named(value);
    if (option == "--keep") choose_kept(value, design.keep);
    if (option != "--needs") return;
    design.needs = technique_called(value);
    if (design.needs.empty()) {
      throw std::invalid_argument(
          "expected a rule, house-total, clash, contradiction, or a technique of classic Sudoku");
    }
  });
  return choices;
}

}  // namespace puzzlesmith::variant
