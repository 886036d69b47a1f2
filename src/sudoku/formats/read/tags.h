#pragma once

#include <algorithm>
#include <string_view>

namespace puzzlesmith::sudoku {

/// Where the tags start that give a record its layout or rules, as in "layout=sohei diagonals".
/// They follow a puzzle, or make up a whole comment. Else npos.
[[nodiscard]] inline std::size_t find_tags(std::string_view line) {
  std::size_t first = std::string_view::npos;
  for (const std::string_view tag : {"layout=", "symbols=", "diagonals"}) {
    const std::size_t at = line.find(tag);
    if (at != std::string_view::npos && at > 0 && (line[at - 1] == '\t' || line[at - 1] == ' '))
      first = std::min(first, at);
  }
  if (first == std::string_view::npos) return first;
  // In a sentence, such as "# no diagonals", the word before has letters that no cell has.
  const std::string_view before = line.substr(0, first - 1);
  const std::string_view word = before.substr(before.find_last_of(" \t\"") + 1);
  const bool is_prose = line[first - 1] == ' ' &&
                        word.find_first_of("abcdefghijklmnopqrstuvwyz") != std::string_view::npos;
  return is_prose ? std::string_view::npos : first;
}

}  // namespace puzzlesmith::sudoku
