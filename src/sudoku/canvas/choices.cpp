#include "sudoku/canvas/choices.h"

#include <stdexcept>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "sudoku/canvas/keep.h"
#include "sudoku/canvas/symmetry.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// The names are in the order of the values.
template <class Enum>
Enum one_of(std::string_view text, std::initializer_list<std::string_view> names) {
  std::string listed;
  for (const std::string_view& name : names) {
    if (lower_case(text) == name) return static_cast<Enum>(&name - names.begin());
    listed.append(listed.empty() ? "" : ", ").append(name);
  }
  throw std::invalid_argument("expected one of: " + listed);
}

void apply(std::string_view option, std::string_view value, Choices& choices) {
  if (option == "--layout") choices.tags.layout = Layout::named(value);
  if (option == "--diagonals") choices.tags.diagonals = true;
  if (option == "--symbols") choices.tags.alphabet = alphabet_named(value);
  if (option == "--interdependent") choices.design.interdependent = true;
  if (option == "--engine")
    choices.design.engine = one_of<Engine>(value, {"tuned", "dlx", "sat", "4cs"});
  if (option == "--symmetry") choices.design.symmetry = symmetry_named(value);
  if (option == "--keep") choices.design.keep = cells_named(value);
  if (option == "--clues") {
    const std::optional<std::size_t> clues = read_number<std::size_t>(value);
    if (!clues) throw std::invalid_argument("expected a whole number");
    choices.design.least_clues = *clues;
  }
}

}  // namespace

Choices choices_of(const GenreChoices& given) {
  Choices choices{.names_symmetry = given.contains("--symmetry")};
  for (const auto& [option, value] : given) {
    try {
      apply(option, value, choices);
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(option + " " + quote(value) + ": " + error.what());
    }
  }
  return choices;
}

}  // namespace puzzlesmith::sudoku::canvas
