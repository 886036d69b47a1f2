// Reads a text as variant Sudoku, and also as what a link holds, which chance would never pack.
// What is read must come back the same from each form.

#include "fuzz/genres/properties.h"

#include "variant/formats/formats.h"
#include "variant/formats/lz_string.h"

namespace puzzlesmith::variant {
namespace {

using fuzz::require;

void read_and_write(std::string_view text) {
  static_cast<void>(recognises(text));
  Puzzle puzzle;
  try {
    puzzle = read_puzzle(text);
  } catch (const InputError& error) {
    fuzz::require_legible(error.cause());
    return;
  }
  require(read_puzzle(line_of(puzzle)) == puzzle);
  require(read_puzzle(text_of(puzzle)) == puzzle);
  // f-puzzles orders a puzzle's parts its own way, so the first trip may change it.
  const Puzzle travelled = read_puzzle(fpuzzles_of(puzzle));
  require(travelled.givens == puzzle.givens && travelled.regions == puzzle.regions);
  require(read_puzzle(sudokupad_link_of(travelled)) == travelled);
}

}  // namespace
}  // namespace puzzlesmith::variant

void puzzlesmith::fuzz::try_variant(std::string_view text) {
  using namespace variant;
  read_and_write(text);
  if (text.starts_with('{')) read_and_write("f-puzzles.com/?load=" + lz_pack(text));
}
