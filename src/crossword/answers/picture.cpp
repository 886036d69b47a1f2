#include "crossword/answers/picture.h"

#include <utility>

#include "core/text/characters.h"
#include "core/text/colour.h"
#include "crossword/formats/text/rows.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

std::string right_aligned(int number) {
  const std::string digits = std::to_string(number);
  return std::string(3 - digits.size(), ' ') + digits;
}

}  // namespace

std::string picture_of(const Puzzle& puzzle, Look look, const std::vector<int>& faults,
                       const std::vector<int>& warnings) {
  if (look == Look::field) return rows_of(puzzle, '/');
  const auto tinted = [&](std::string_view text, std::string_view colour) {
    return coloured(text, look == Look::colour_picture ? colour : "");
  };
  std::vector<std::string_view> tints(puzzle.squares.size());
  for (const int square : warnings) {
    tints[square] = colour::yellow;
  }
  for (const int square : faults) {
    tints[square] = colour::red;
  }
  std::string heading = "   ";
  for (int column = 1; column <= puzzle.columns; ++column) {
    heading += right_aligned(column);
  }
  std::string text = tinted(heading, colour::dim);
  std::vector<std::string> legend;
  for (int index = 0; index < std::ssize(puzzle.squares); ++index) {
    const Square& square = puzzle.squares[index];
    if (index % puzzle.columns == 0) {
      text += "\n" + tinted(right_aligned(index / puzzle.columns + 1), colour::dim) + " ";
    }
    std::string letters = square.is_empty() ? "." : printable(joined(square.readings, "/"));
    if (!square.is_light()) letters = square.kind == Square::Kind::block ? "#" : " ";
    if (!is_one_character(letters)) {
      legend.push_back(name_of(puzzle, index) + "=" + std::exchange(letters, "+"));
    }
    text += " " + tinted(letters,
                         tints[index].empty() && !square.is_light() ? colour::dim : tints[index]);
    text += square.has_bar_right ? "|" : " ";
  }
  return text + (legend.empty() ? "" : "\n+ stands for " + joined(legend, " ")) + "\n";
}

}  // namespace puzzlesmith::crossword
