#include "findall/choices.h"

#include "core/choices.h"
#include "findall/formats/packing_reader.h"
#include "findall/setter/reasoning.h"

namespace puzzlesmith::findall {
namespace {

int number_up_to(std::string_view text, int most) {
  const int number = read_number<int>(text).value_or(0);
  if (number < 1 || number > most)
    throw std::invalid_argument("expected a number from 1 to " + std::to_string(most));
  return number;
}

/// The options say what a file would.
Setup setup_from(const std::string& board, const std::string& pieces) {
  try {
    Heading ignored;
    return read_setup({{0, "board: " + board}, {0, "pieces: " + pieces}}, ignored);
  } catch (const InputError& fault) {
    throw std::invalid_argument(std::string(fault.cause()));
  }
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
    if (option == "--expect") choices.intended = number_up_to(value, 100'000);
    if (option == "--pieces") pieces = setup_from("1x1", value);
    if (option == "--take") choices.take = number_up_to(value, 40);
    if (option == "--board") choices.stock = setup_from(value, "none");
    if (option == "--difficulty") choices.level = one_of<int>(value, grades);
  });
  choices.stock.kinds = std::move(pieces.kinds);
  choices.stock.moves = pieces.moves;
  return choices;
}

}  // namespace puzzlesmith::findall
