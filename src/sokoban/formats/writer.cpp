#include "sokoban/formats/writer.h"

#include <algorithm>

#include "core/text/characters.h"
#include "sokoban/formats/run_length.h"
#include "sokoban/formats/slc.h"
#include "sokoban/picture.h"

namespace puzzlesmith::sokoban {
namespace {

/// One that would be read as something else is made a comment.
std::string note_lines(const std::vector<std::string>& notes) {
  std::string lines;
  for (const std::string& note : notes) {
    const std::string clean = clean_text(note);
    if (!clean.empty()) lines += (reads_as_note(clean) ? "" : "; ") + clean + "\n";
  }
  return lines;
}

std::string title_line(const Entry& entry) {
  return entry.title.empty() ? "" : "Title: " + clean_text(entry.title) + "\n";
}

std::string lines_below(const Entry& entry) {
  const std::string solution = entry.solution.value_or("");
  return title_line(entry) + note_lines(entry.notes) +
         (solution.empty() ? "" : "Solution: " + solution + "\n") + "\n";
}

std::string one_line(const Level& level) {
  std::vector<std::string> rows = rows_of(level);
  for (std::string& row : rows) {
    std::ranges::replace(row, ' ', '-');
    row = shorten_runs(row);
  }
  return joined(rows, "|") + "\n";
}

std::string to_sok(const Entry& entry) {
  const bool stands_alone = !entry.title.empty() && reads_as_note(entry.title) &&
                            entry.title.find_first_of(":;") == std::string::npos &&
                            lower_case(entry.title).find("solution") == std::string::npos;
  std::string text = stands_alone ? entry.title + "\n\n" + to_string(entry.level)
                                  : to_string(entry.level) + title_line(entry);
  text += note_lines(entry.notes) + "\n";
  const std::string solution = entry.solution.value_or("");
  return solution.empty() ? text : text + "Solution\n" + wrap_moves(solution) + "\n";
}

}  // namespace

std::vector<std::string> rows_of(const Level& level) {
  std::vector<std::string> rows(level.height());
  for (int row = 0; row < level.height(); ++row) {
    for (int column = 0; column < level.width(); ++column) {
      rows[row] += level.symbol({row, column});
    }
    rows[row].erase(rows[row].find_last_not_of(' ') + 1);
  }
  return rows;
}

std::string to_string(const Level& level) {
  std::string text;
  for (const std::string& row : rows_of(level)) {
    // A blank line would end the board.
    text += (row.empty() ? "-" : row) + "\n";
  }
  return text;
}

std::string to_string(const Entry& entry) {
  return to_string(entry.level) + lines_below(entry);
}

void write(const Heading& heading, const Format& format, std::string& out) {
  if (format.name == "slc") {
    write_slc_heading(heading, out);
  } else if (format.name != "lurd" && !heading.title.empty()) {
    out += "Collection: " + heading.title + "\n" + note_lines(heading.notes) + "\n";
  } else if (format.name != "lurd" && !heading.notes.empty()) {
    // The mark keeps the notes from being read as the first level's.
    out += note_lines(heading.notes) + "::\n\n";
  }
}

void write(const Entry& entry, std::uint64_t number, const Format& format, std::string& out) {
  if (format.name == "slc") {
    write_slc_level(entry, number, out);
  } else if (format.name == "sok") {
    out += to_sok(entry);
  } else if (format.name == "rle") {
    out += one_line(entry.level) + lines_below(entry);
  } else if (format.name == "lurd") {
    if (!entry.solution)
      throw InputError(0, "this level has no solution with it; 'solve' finds one");
    out += *entry.solution + "\n";
  } else {
    out += to_string(entry);
  }
}

}  // namespace puzzlesmith::sokoban
