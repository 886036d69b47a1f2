// Sokoban's entry in the genre table.

#include "sokoban/genre.h"

#include <stdexcept>

#include "sokoban/formats/reader.h"
#include "sokoban/formats/writer.h"
#include "sokoban/records.h"

namespace puzzlesmith::sokoban {
namespace {

void check_choices(const GenreChoices& given) {
  static_cast<void>(choices_of(given));
}

std::unique_ptr<RecordReader> open(LineReader& lines, const GenreChoices& given) {
  return make_reader(lines, choices_of(given));
}

std::unique_ptr<Maker> open_maker(const GenreChoices& /*given*/) {
  throw std::invalid_argument("Sokoban levels cannot be generated");
}

}  // namespace

constinit const Genre genre{.name = "sokoban",
                            .formats = formats,
                            .options = options,
                            .check_choices = check_choices,
                            .recognises = looks_like_sokoban,
                            .open = open,
                            .open_maker = open_maker,
                            .counts_solutions = false};

}  // namespace puzzlesmith::sokoban
