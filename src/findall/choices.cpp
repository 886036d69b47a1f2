#include "findall/choices.h"

#include "core/choices.h"
#include "findall/formats/packing_reader.h"
#include "findall/setter/reasoning.h"

namespace puzzlesmith::findall {
namespace {

/// The options say what a file would.
Setup setup_from(const std::string& board, const std::string& pieces) {
  try {
    Heading ignored;
    return read_setup({{0, "board: " + board}, {0, "pieces: " + pieces}}, ignored);
  } catch (const InputError& fault) {
    throw std::invalid_argument(std::string(fault.cause()));
  }
}

Setup rectangle_of(const std::string& size) {
  const auto [rows, columns] = sides_of(size);
  const auto side = [](const std::string& text) {
    return std::to_string(number_between(text, 1, longest_side));
  };
  return setup_from(side(rows) + "x" + side(columns), "none");
}

Levels levels_in(std::string_view range) {
  const auto [low, high] = ends_of_range(range);
  const Levels levels{low.empty() && !high.empty() ? 0 : one_of<int>(low, grades),
                      one_of<int>(high.empty() ? grades.back() : high, grades)};
  if (levels.easiest > levels.hardest) throw std::invalid_argument("put the easier grade first");
  return levels;
}

}  // namespace

Choices choices_of(const GenreChoices& given) {
  if (given.contains("--distinct") && given.contains("--with-symmetric")) {
    throw std::invalid_argument("--distinct does not go with --with-symmetric");
  }
  Choices choices;
  Setup pieces;
  apply_each(given, [&](const std::string& option, const std::string& value) {
    if (option == "--distinct" || option == "--with-symmetric")
      choices.is_distinct = option == "--distinct";
    if (option == "--solutions") choices.solutions = value;
    if (option == "--expect") choices.intended = number_between(value, 1, 100'000);
    if (option == "--pieces") pieces = setup_from("1x1", value);
    if (option == "--take") choices.take = number_between(value, 1, 40);
    if (option == "--size") choices.stock = rectangle_of(value);
    if (option == "--difficulty") choices.levels = levels_in(value);
  });
  choices.stock.kinds = std::move(pieces.kinds);
  choices.stock.moves = pieces.moves;
  return choices;
}

}  // namespace puzzlesmith::findall
