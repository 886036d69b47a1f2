#include "puzzlesmith/sudoku/text.h"

#include "sudoku/canvas/formats/reader.h"
#include "sudoku/canvas/formats/writer.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// Throws InputError at the first fault, or at a puzzle past the `most`.
std::vector<Puzzle> parse_up_to(std::string_view text, const std::optional<Layout>& layout,
                                std::uint64_t most) {
  LineReader lines(source_of(text));
  Reader reader(lines, {.layout = layout});
  std::vector<Puzzle> puzzles;
  for (EntryList list = reader.next(1); !list.entries.empty(); list = reader.next(1)) {
    for (std::size_t record = 0; record < list.entries.size(); ++record) {
      const std::uint64_t line = list.origins.lines[record];
      std::optional<Entry>& entry = list.entries[record];
      if (!entry) throw InputError(line, list.origins.faults.at(record));
      if (puzzles.size() == most) throw InputError(line, "a second puzzle, where one was expected");
      puzzles.push_back(std::move(entry->puzzle));
    }
  }
  if (puzzles.empty()) throw InputError(0, "no puzzle found");
  return puzzles;
}

}  // namespace

Puzzle parse(std::string_view text, const std::optional<Layout>& layout) {
  return std::move(parse_up_to(text, layout, 1).front());
}

std::vector<Puzzle> parse_all(std::string_view text, const std::optional<Layout>& layout) {
  return parse_up_to(text, layout, unlimited);
}

std::string to_string(const Puzzle& puzzle) {
  return line_of({puzzle, usual_alphabet(puzzle.layout.digits())});
}

}  // namespace puzzlesmith::sudoku::canvas
