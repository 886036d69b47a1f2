#include "variant/verbs/choices.h"

#include "core/choices.h"
#include "core/text/parts.h"
#include "sudoku/canvas/choices.h"
#include "sudoku/canvas/keep.h"
#include "sudoku/logic/techniques.h"
#include "variant/formats/formats.h"
#include "variant/logic/logic.h"
#include "variant/rules/rule.h"

namespace puzzlesmith::variant {
namespace {

std::vector<std::string> words_in(std::string_view list) {
  std::vector<std::string> words;
  std::ranges::transform(parts_of(list, " ,;\t"), std::back_inserter(words), lower_case);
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

void choose_rules(std::string_view list, Order& order) {
  for (const std::string& word : words_in(list)) {
    if (word == "jigsaw" || word == "irregular") {
      order.is_jigsaw = true;
    } else {
      std::ranges::copy(rules_meant(word), std::back_inserter(order.rules));
    }
  }
  std::ranges::sort(order.rules);
  order.rules.erase(std::ranges::unique(order.rules).begin(), order.rules.end());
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

/// Takes ours or that of classic Sudoku.
void choose_bounds(const auto& design, Order& order) {
  using sudoku::logic::tenths_of;
  const auto within_grid = [](std::size_t clues) {
    return static_cast<int>(std::min<std::size_t>(clues, (max_size * max_size) + 1));
  };
  order.symmetry = design.symmetry;
  order.least_givens = within_grid(design.least_clues);
  order.most_givens = within_grid(design.most_clues);
  if (design.least_rating > 0) order.least_rating = tenths_of(design.least_rating);
  const int most = tenths_of(design.most_rating);
  if (most < sudoku::logic::no_ceiling) order.most_rating = most;
}

void choose_as_classic(const GenreChoices& given, Order& order) {
  GenreChoices shared = given;
  std::erase_if(shared, [](const auto& choice) {
    return choice.first != "--symmetry" && choice.first != "--clues" &&
           choice.first != "--difficulty";
  });
  choose_bounds(sudoku::canvas::choices_of(shared).design, order);
}

}  // namespace

Choices choices_of(const GenreChoices& given) {
  Choices choices{.wants_marks = given.contains("--pencil-marks")};
  Order& order = choices.order;
  choose_as_classic(given, order);
  apply_each(given, [&](std::string_view option, std::string_view value) {
    if (option == "--rules") choose_rules(value, order);
    if (option == "--diagonals") choose_rules("x", order);
    if (option == "--size" || option == "--layout") {
      order.size = size_named(value);
      if (std::exchange(choices.size, order.size).value_or(order.size) != order.size) {
        throw std::invalid_argument("--layout gives another size");
      }
    }
    if (option == "--keep") choose_kept(value, order.keep);
    if (option != "--needs") return;
    order.needs = technique_called(value);
    if (order.needs.empty()) {
      throw std::invalid_argument(
          "expected a rule, house-total, clash, contradiction, or a technique of classic Sudoku");
    }
  });
  return choices;
}

Order order_of(const Design& design) {
  Order order;
  choose_rules(design.rules, order);
  order.size = size_named(std::to_string(design.size));
  choose_bounds(design, order);
  return order;
}

}  // namespace puzzlesmith::variant
