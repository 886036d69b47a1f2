#include "sudoku/formats/read/titles.h"

#include <algorithm>
#include <array>

#include "puzzlesmith/input_error.h"
#include "sudoku/formats/read/cells.h"

namespace puzzlesmith::sudoku {
namespace {

constexpr std::size_t most_held = 1000;

std::string first_word(std::string_view text) {
  text = trim(text, " \t\"");
  return lower_case({text.begin(), std::ranges::find_if_not(text, is_letter)});
}

bool is_label(std::string_view text) {
  constexpr std::array<std::string_view, 8> openings{"grid", "puzzle", "sudoku", "problem",
                                                     "game", "easy",   "medium", "hard"};
  text = trim(text, " \t,;");
  return text.ends_with(':') || (text.starts_with('[') && text.ends_with(']')) ||
         std::ranges::count(openings, first_word(text)) > 0;
}

}  // namespace

void Titles::add(std::uint64_t line, std::string_view text, PuzzleList& list) {
  if (at_top_) {
    if (openings_.size() == most_held) {
      throw InputError(0, "no puzzle in the first " + std::to_string(most_held) + " lines of text");
    }
    openings_.push_back(first_word(text));
    if (const auto column = read_header(text)) column_ = column;
    return;
  }
  const std::string opening = first_word(text);
  if (is_label(text) || (!opening.empty() && std::ranges::count(openings_, opening) > 0)) return;
  held_.push_back({line, quote(trim(text))});
  if (held_.size() == most_held) add_faults(list);
}

void Titles::before_row() {
  held_.clear();
  at_top_ = false;
  after_rows_ = true;
}

void Titles::before_record(PuzzleList& list) {
  if (after_rows_) held_.clear();
  add_faults(list);
  at_top_ = false;
  after_rows_ = false;
}

void Titles::add_faults(PuzzleList& list) {
  for (const auto& [line, quoted] : held_) {
    list.add_fault(line, quoted + " is not a puzzle; start a comment with #");
  }
  held_.clear();
}

}  // namespace puzzlesmith::sudoku
