// Besides not crashing, the crossword readers must give puzzles that can be checked and written in
// every format. A .puz file's checksums would stop nearly every mutant at the door, so the input is
// also used as the content of a file whose checksums are right.

#include "fuzz/genres/properties.h"

#include "crossword/formats/files.h"
#include "crossword/formats/puz_file.h"
#include "puzzlesmith/crossword.h"

namespace puzzlesmith::crossword {
namespace {

using fuzz::require;

void read_and_write(std::string_view bytes) {
  static_cast<void>(looks_like_crossword(bytes));
  try {
    const Puzzle puzzle = parse(bytes);
    static const WordList words("at\nto\ncat\nbat\n");
    static_cast<void>(check(puzzle, words));
    static_cast<void>(write(puzzle, static_cast<FileFormat>(bytes.size() % 5)));
    // A verb pipes this line with no word of what it loses.
    const std::size_t known_losses = puzzle.unread.size() + (puzzle.is_scrambled ? 1 : 0);
    require(write(puzzle, FileFormat::line).losses.size() == known_losses);
    require(puzzle.puz_file.empty() || write(puzzle, FileFormat::puz).bytes == puzzle.puz_file);
  } catch (const InputError& error) {
    fuzz::require_legible(error.cause());
  }
}

std::string sealed(std::string_view bytes) {
  PuzFile file{.version = bytes.size() % 2 == 0 ? "1.3" : "2.0", .columns = 2, .rows = 2};
  file.solution = std::string(bytes.substr(0, 4)).append(4, 'A').substr(0, 4);
  file.progress = file.solution;
  file.clues.resize(4);
  for (const char* const name : {"GRBS", "RTBL", "GEXT", "PZSM"}) {
    const std::string_view data = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(data.size() + 1, bytes.size()));
    file.sections.push_back({name, std::string(data)});
  }
  return file.bytes();
}

}  // namespace
}  // namespace puzzlesmith::crossword

void puzzlesmith::fuzz::try_crossword(std::string_view bytes) {
  using namespace crossword;
  read_and_write(bytes);
  read_and_write(sealed(bytes));
  try {
    const WordList list(bytes);
    const std::string_view pattern = bytes.substr(0, bytes.find('\n'));
    static_cast<void>(pattern.find('{') == std::string_view::npos
                          ? list.find(pattern, 9).size()
                          : list.find_pairs(pattern, 9).size());
  } catch (const InputError&) {
    // It is no word list.
  } catch (const std::invalid_argument&) {
    // Its first line is no pattern.
  }
}
