// The reader must give the same records however the bytes arrive.

#include "fuzz/genres/properties.h"
#include "sudoku/canvas/formats/reader.h"
#include "support/layouts.h"

namespace puzzlesmith::fuzz {

void try_sudoku(std::string_view text) {
  const std::vector<std::string> records = testing::records_of(text);
  require(records == testing::records_of(testing::trickle(text, 1 + text.size() % 7), 1));
  for (const std::string& record : records) {
    const bool is_puzzle = record.find(':') == std::string::npos;
    require(!is_puzzle || to_string(sudoku::parse(record)) == record);
  }
  LineReader lines(source_of(text));
  try {
    for (const auto& entry : sudoku::canvas::Reader(lines, {}).next(100).entries) {
      require(!entry || sudoku::canvas::parse(to_string(entry->puzzle)) == entry->puzzle);
    }
  } catch (const InputError& error) {
    require(error.cause().find("binary") != std::string::npos || error.line() == 0);
  }
}

}  // namespace puzzlesmith::fuzz
