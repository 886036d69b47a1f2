// The .g files of the Olšáks' solver: a preface, "#d" and the colours, then the rows and the
// columns, each after a line that starts with a colon.

#include <algorithm>

#include "core/text/characters.h"
#include "nonogram/colours.h"
#include "nonogram/formats/forms.h"

namespace puzzlesmith::nonogram::formats {
namespace {

bool is_divider(const TextLine& line) {
  return line.text().starts_with(':');
}

bool starts_with_mark(const TextLine& line, std::string_view mark) {
  return lower_case(line.plain.substr(0, 2)) == mark;
}

/// Such as "r:& red": the letter in clues, a character for terminals, and the colour.
void declare_olsak_colour(const TextLine& line, Draft& draft) {
  const std::string_view text = line.text();
  if (text.size() < 4 || text[1] != ':') {
    throw InputError(line.number, "expected a colour, as in: r:r #ff0000");
  }
  std::string_view name = trim(text.substr(3));
  name = name.substr(0, name.find_first_of(" \t"));
  if (name.find_first_of("/\\") != std::string_view::npos) {
    throw InputError(line.number, "cells that are cut into triangles are not supported");
  }
  draft.declare(text[0], rgb_named(name), line.number);
}

void read_preface(TextLines preface, Draft& draft) {
  bool has_colours = false;
  for (const TextLine& line : preface) {
    if (starts_with_mark(line, "#t")) throw InputError(line.number, "triddlers are not supported");
    if (has_colours && !line.is_blank()) declare_olsak_colour(line, draft);
    has_colours = has_colours || starts_with_mark(line, "#d");
  }
  if (has_colours) draft.close_palette();
  const TextLines before(preface.begin(), std::ranges::find_if(preface, [](const TextLine& line) {
                           return starts_with_mark(line, "#d");
                         }));
  // More than a line is prose, and no title.
  if (std::ranges::count(before, false, &TextLine::is_blank) == 1) {
    draft.puzzle.credits.title = title_in(before);
  }
}

/// Nothing gives the size, so every line is a clue unless every other one is blank.
std::optional<int> clues_between_dividers(TextLines lines) {
  const auto filled = std::ranges::count(lines, false, &TextLine::is_blank);
  const bool is_double_spaced =
      filled > 2 && lines[0].is_blank() &&
      std::ranges::adjacent_find(lines, {}, &TextLine::is_blank) == lines.end();
  const auto count =
      is_double_spaced ? filled : std::ranges::count(lines, false, &TextLine::is_comment);
  return count < 1 || count > longest_side ? std::nullopt : std::optional<int>(count);
}

}  // namespace

bool looks_like_olsak(TextLines lines) {
  const auto first = std::ranges::find_if(lines, is_divider);
  if (first == lines.end()) return false;
  const TextLines rows(first + 1, std::find_if(first + 1, lines.end(), is_divider));
  const auto clues = std::ranges::count_if(rows, &TextLine::starts_with_digit);
  const auto filled = std::ranges::count(rows, false, &TextLine::is_blank);
  const bool has_second = rows.end() != lines.end();
  const bool has_colours = std::any_of(
      lines.begin(), first, [](const TextLine& line) { return starts_with_mark(line, "#d"); });
  return (has_second && 2 * clues >= filled) ||
         (clues > 0 && clues == filled && (has_colours || clues > 25));
}

Puzzle read_olsak(TextLines lines) {
  Draft draft;
  auto divider = std::ranges::find_if(lines, is_divider);
  read_preface({lines.begin(), divider}, draft);
  for (const bool are_columns : {false, true}) {
    if (divider == lines.end()) break;
    const auto next = std::find_if(divider + 1, lines.end(), is_divider);
    const TextLines clues(divider + 1, next);
    (are_columns ? draft.puzzle.columns : draft.puzzle.rows) =
        draft.clues_in(clues, next == lines.end() ? std::nullopt : clues_between_dividers(clues),
                       are_columns ? "column" : "row", divider->number);
    divider = next;
  }
  return draft.finish(lines[0].number);
}

}  // namespace puzzlesmith::nonogram::formats
