// Besides not crashing, the reader must give the same records however the bytes arrive, and every
// puzzle that it reads must survive being written and read again.

#include <cstdint>
#include <cstdlib>

#include "puzzlesmith/sokoban.h"
#include "sokoban/formats/reader.h"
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

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzlesmith;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  read_as_sokoban(text);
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
