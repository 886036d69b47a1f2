// Besides not crashing, the reader must give the same records however the bytes arrive, and every
// puzzle that it reads must survive being written and read again.

#include <cstdint>
#include <cstdlib>

#include "cnf/reader.h"
#include "puzzlesmith/dimacs.h"
#include "puzzlesmith/sokoban.h"
#include "sokoban/breed/drawing.h"
#include "sokoban/formats/reader.h"
#include "sokoban/genre.h"
#include "store/transcript.h"
#include "sudoku/canvas/formats/reader.h"
#include "support/layouts.h"

namespace {

void read_as_sokoban(std::string_view text) {
  using namespace puzzlesmith;
  static_cast<void>(sokoban::looks_like_sokoban(text));
  LineReader lines(source_of(text));
  sokoban::Reader reader(lines);
  std::vector<sokoban::Level> levels;
  try {
    while (const std::optional<sokoban::Record> record = reader.next()) {
      if (record->entry) levels.push_back(record->entry->level);
    }
  } catch (const InputError& error) {
    if (error.cause().empty()) std::abort();
  }
  for (const sokoban::Level& level : levels) {
    // What lies outside the walls may not survive, but the level that is played must.
    if (fingerprint(sokoban::parse(to_xsb(level))) != fingerprint(level)) std::abort();
  }
}

void read_as_drawing(std::string_view text) {
  using namespace puzzlesmith::sokoban::breed;
  try {
    static_cast<void>(template_fingerprint(read_drawing(text).board));
  } catch (const puzzlesmith::InputError& error) {
    if (error.cause().empty()) std::abort();
  }
}

void read_as_dimacs(std::string_view text) {
  using namespace puzzlesmith;
  static_cast<void>(cnf::looks_like_dimacs(text));
  LineReader lines(source_of(text));
  try {
    for (const auto& [formula, comments] : cnf::Reader(lines).next(100).puzzles) {
      if (formula && dimacs::parse(dimacs::to_string(*formula)) != *formula) std::abort();
    }
  } catch (const InputError& error) {
    if (error.cause().find("binary") == std::string::npos) std::abort();
  }
}

void read_as_set(std::string_view text) {
  using namespace puzzlesmith;
  LineReader lines(source_of(text));
  try {
    const store::Transcript set = store::read_transcript(lines);
    const auto species = sokoban::genre.open_species(set.parameters.choices, {.memory = 1 << 20});
    for (const StagePointer& stage : set.content.born) {
      species->verify(stage->specimen);
    }
  } catch (const InputError& error) {
    if (error.cause().empty()) std::abort();
  } catch (const std::invalid_argument&) {
    // The genre refuses the set's choices.
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzlesmith;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  read_as_sokoban(text);
  read_as_drawing(text);
  read_as_set(text);
  read_as_dimacs(text);
  static_cast<void>(sudoku::looks_like_sudoku(text));
  const std::vector<std::string> records = testing::records_of(text);
  if (records != testing::records_of(testing::trickle(text, 1 + size % 7), 1)) std::abort();
  for (const std::string& record : records) {
    const bool is_puzzle = record.find(':') == std::string::npos;
    if (is_puzzle && to_string(sudoku::parse(record)) != record) std::abort();
  }
  static_cast<void>(sudoku::canvas::needs_canvas(text));
  LineReader lines(source_of(text));
  try {
    for (const auto& entry : sudoku::canvas::Reader(lines, {}).next(100).entries) {
      if (entry && sudoku::canvas::parse(to_string(entry->puzzle)) != entry->puzzle) std::abort();
    }
  } catch (const InputError& error) {
    if (error.cause().find("binary") == std::string::npos && error.line() != 0) std::abort();
  }
  return 0;
}
