#include "sokoban/breed/choices.h"

#include <algorithm>

#include "core/choices.h"
#include "core/text/number.h"
#include "sokoban/breed/drawing.h"

namespace puzzlesmith::sokoban::breed {
namespace {

/// In the order of their enumerations.
constexpr std::array<std::string_view, 5> goals_names{"none", "scattered", "connected", "anchored",
                                                      "strict"};
constexpr std::array<std::string_view, 2> measure_names{"pushes", "lines"};
constexpr std::array<std::string_view, 2> walls_names{"none", "random"};

std::optional<int> limit_in(std::string_view text, std::string_view what) {
  constexpr int most = 1'000'000;
  if (trim(text).empty() || lower_case(text) == "none") return std::nullopt;
  const int number = read_number<int>(text).value_or(0);
  if (number >= 1 && number <= most) return number;
  throw std::invalid_argument("expected " + std::string(what) + ", from 1 to 1000000, or none");
}

void choose_size(std::string_view value, Recipe& recipe) {
  const auto [rows, columns] = sides_of(value);
  recipe.rows = read_number<int>(rows).value_or(0);
  recipe.columns = read_number<int>(columns).value_or(0);
  if (std::min(recipe.rows, recipe.columns) < Recipe::least_side ||
      std::max(recipe.rows, recipe.columns) > Recipe::longest_side) {
    throw std::invalid_argument("expected rows and columns, each from 2 to 50, such as 7x7");
  }
}

void choose(std::string_view option, std::string_view value, Recipe& recipe) {
  if (option == "--size") choose_size(value, recipe);
  if (option == "--max-boxes") recipe.most_boxes = limit_in(value, "a number of boxes");
  if (option == "--walls") recipe.random_walls = one_of<bool>(value, walls_names);
  if (option == "--goals") recipe.goals = one_of<Goals>(value, goals_names);
  if (option == "--fitness") recipe.measure = one_of<Measure>(value, measure_names);
  if (option == "--open-limit") {
    recipe.open_limit = limit_in(value, "thousands of positions");
    if (recipe.open_limit) *recipe.open_limit *= 1000;
  }
}

void choose_drawing(const GenreChoices& given, Recipe& recipe) {
  for (const char* const option : {"--size", "--walls"}) {
    if (given.contains(option)) {
      throw std::invalid_argument(std::string(option) + " does not go with --template");
    }
  }
  try {
    recipe.drawing = read_drawing(given.at("--template"));
  } catch (const InputError& error) {
    throw std::invalid_argument("--template: " + std::string(error.what()));
  }
  const Board& board = recipe.drawing->board;
  recipe.rows = board.rows();
  recipe.columns = board.columns();
  const std::size_t goals = board.places_of(".").size();
  if (recipe.most_boxes && goals > static_cast<std::size_t>(*recipe.most_boxes)) {
    throw std::invalid_argument("the template has " + std::to_string(goals) +
                                " goals, which is more than --max-boxes");
  }
  if (!recipe.allows(board)) {
    throw std::invalid_argument(
        "for --goals " + std::string(goals_names[static_cast<std::size_t>(recipe.goals)]) +
        ", the template's goals must be one area" +
        (recipe.goals == Goals::anchored ? " that takes in its central cell" : ""));
  }
}

}  // namespace

Recipe recipe_of(const GenreChoices& given) {
  Recipe recipe;
  apply_each(given, [&](std::string_view option, std::string_view value) {
    choose(option, value, recipe);
  });
  if (given.contains("--template")) choose_drawing(given, recipe);
  return recipe;
}

PushRange pushes_of(const GenreChoices& given) {
  PushRange range;
  apply_each(given, [&](std::string_view option, std::string_view value) {
    if (option != "--pushes") return;
    const auto [low, high] = ends_of_range(value);
    range.least = low.empty() ? 1 : read_number<int>(low).value_or(0);
    range.most =
        high.empty() ? std::numeric_limits<int>::max() : read_number<int>(high).value_or(0);
    if (range.least < 1 || range.most < range.least) {
      throw std::invalid_argument(
          "expected a whole number from 1, or a range such as 30-60 or 80+");
    }
  });
  return range;
}

GenreChoices choices_for(const Recipe& recipe) {
  GenreChoices choices{
      {"--max-boxes", recipe.most_boxes ? std::to_string(*recipe.most_boxes) : "none"},
      {"--open-limit", recipe.open_limit ? std::to_string(*recipe.open_limit / 1000) : "none"}};
  choices["--goals"] = goals_names[static_cast<std::size_t>(recipe.goals)];
  choices["--fitness"] = measure_names[recipe.measure == Measure::pushes ? 0 : 1];
  if (recipe.drawing) {
    choices["--template"] = write_drawing(*recipe.drawing);
  } else {
    choices["--size"] = std::to_string(recipe.rows) + "x" + std::to_string(recipe.columns);
    choices["--walls"] = walls_names[recipe.random_walls ? 1 : 0];
  }
  return choices;
}

}  // namespace puzzlesmith::sokoban::breed
