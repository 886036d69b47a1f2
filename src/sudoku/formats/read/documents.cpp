#include "sudoku/formats/read/documents.h"

#include <algorithm>

#include "sudoku/formats/read/line.h"
#include "sudoku/formats/read/row_collector.h"

namespace puzzlesmith::sudoku {

void add_embedded(std::string_view text, std::uint64_t line, std::string_view context,
                  PuzzleList& list) {
  PuzzleList found;
  RowCollector rows;
  bool has_prose = false;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
    Line part = read_line(text.substr(begin, end - begin));
    if (auto* row = std::get_if<Row>(&part)) rows.add(line, std::move(*row), found);
    if (const auto* puzzle = std::get_if<Puzzle>(&part)) found.add(line, *puzzle);
    if (const auto* fault = std::get_if<Fault>(&part)) found.add_fault(line, fault->cause);
    has_prose = has_prose || std::holds_alternative<Prose>(part);
    begin = end + 1;
  }
  rows.end_grids(found);
  if (!found.origins.faults.empty()) {
    list.add_fault(line, std::string(context) + found.origins.faults.begin()->second);
  } else if (found.size() != 1 || has_prose) {
    list.add_fault(line, std::string(context) + quote(text) + " is not a puzzle");
  } else {
    list.add(line, found.at(0));
  }
}

void append_line(std::string& document, std::string_view text, std::uint64_t first_line) {
  if (document.size() + text.size() > largest_text) {
    throw InputError(first_line,
                     "the document is larger than the limit of 16 MiB; split it, or "
                     "write one puzzle on each line");
  }
  document.append(text).push_back('\n');
}

}  // namespace puzzlesmith::sudoku
