#include "nonogram/words.h"

#include "core/text/amounts.h"
#include "core/text/characters.h"

namespace puzzlesmith::nonogram {

std::string name_of(Cell cell) {
  return "r" + std::to_string(cell.row + 1) + "c" + std::to_string(cell.column + 1);
}

std::string name_of(Line line) {
  return (line.is_column ? "column " : "row ") + std::to_string(line.index + 1);
}

std::string label_of(Line line) {
  return (line.is_column ? "c" : "r") + std::to_string(line.index + 1);
}

std::string label_of(Cell cell, const Ink& ink) {
  return name_of(cell) + '=' + ink.symbol;
}

std::string text_of(const Clue& clue, const Palette& palette, char between) {
  std::string text;
  for (const Run& run : clue) {
    if (!text.empty()) text += between;
    text += std::to_string(run.length);
    if (palette[run.colour].symbol != '1') text += palette[run.colour].symbol;
  }
  return text.empty() ? "0" : text;
}

std::string listed(std::vector<std::string> names, std::size_t most) {
  if (names.size() > most + 1) {
    names[most] = with_commas(names.size() - most) + " more";
    names.resize(most + 1);
  }
  if (names.size() < 2) return joined(names, "");
  const std::string last = std::move(names.back());
  names.pop_back();
  return joined(names, ", ") + " and " + last;
}

}  // namespace puzzlesmith::nonogram
