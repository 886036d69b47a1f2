#include "sudoku/canvas/choices.h"

#include <cmath>
#include <stdexcept>
#include <utility>

#include "core/choices.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "sudoku/canvas/keep.h"
#include "sudoku/canvas/symmetry.h"
#include "sudoku/logic/techniques.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

void choose_clues(std::string_view range, Design& design) {
  const auto [low, high] = ends_of_range(range);
  const auto least = low.empty() ? design.least_clues : read_number<std::size_t>(low);
  const auto most = high.empty() ? design.most_clues : read_number<std::size_t>(high);
  if (!least || !most || *least > *most || (low.empty() && high.empty())) {
    throw std::invalid_argument("expected a whole number, or a range such as 24-28");
  }
  design.least_clues = *least;
  design.most_clues = *most;
}

/// The least and the most that a grade or a number stands for.
std::pair<double, double> ratings_in(const std::string& text) {
  for (std::size_t grade = 0; grade < logic::grade_ceilings.size(); ++grade) {
    if (text != to_string(static_cast<Grade>(grade))) continue;
    // The lowest rating there is: a full grid is no easy puzzle.
    const int least = grade == 0 ? 10 : logic::grade_ceilings[grade - 1] + 1;
    return {least / 10.0, logic::grade_ceilings[grade] / 10.0};
  }
  const double rating = read_number<double>(text).value_or(-1);
  if (!std::isfinite(rating) || rating < 0) {
    throw std::invalid_argument(
        "expected easy, medium, hard, expert, extreme, or SE ratings such as 3.0-4.5 or 9+");
  }
  return {rating, rating};
}

void choose_difficulty(std::string_view range, Design& design) {
  const auto [low, high] = ends_of_range(range);
  if (!low.empty() || high.empty()) design.least_rating = ratings_in(low).first;
  if (!high.empty()) design.most_rating = ratings_in(high).second;
  if (design.least_rating > design.most_rating) {
    throw std::invalid_argument("the easier end comes first");
  }
}

Technique technique_in(std::string_view name) {
  if (const std::optional<Technique> technique = technique_named(name)) return *technique;
  std::vector<std::string> names;
  for (const logic::TechniqueFacts& facts : logic::all_techniques()) {
    names.emplace_back(facts.name);
  }
  throw std::invalid_argument("expected one of: " + joined(names, ", "));
}

void apply(std::string_view option, std::string_view value, Choices& choices) {
  if (option == "--layout") choices.tags.layout = Layout::named(value);
  if (option == "--diagonals") choices.tags.diagonals = true;
  if (option == "--pencil-marks") choices.wants_marks = true;
  if (option == "--symbols") choices.tags.alphabet = alphabet_named(value);
  if (option == "--interdependent") choices.design.interdependent = true;
  if (option == "--engine") choices.engine = one_of<Engine>(value, {"tuned", "dlx", "sat", "4cs"});
  if (option == "--symmetry") choices.design.symmetry = symmetry_named(value);
  if (option == "--keep") choices.keep = cells_named(value);
  if (option == "--clues") choose_clues(value, choices.design);
  if (option == "--difficulty") choose_difficulty(value, choices.design);
  if (option == "--needs") choices.design.needs = technique_in(value);
  if (option == "--pattern") choices.pattern = value;
}

}  // namespace

Choices choices_of(const GenreChoices& given) {
  Choices choices{.names_symmetry = given.contains("--symmetry")};
  apply_each(given, [&](std::string_view option, std::string_view value) {
    apply(option, value, choices);
  });
  return choices;
}

}  // namespace puzzlesmith::sudoku::canvas
