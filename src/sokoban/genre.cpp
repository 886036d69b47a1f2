// Sokoban's entry in the genre table.

#include "sokoban/genre.h"

#include "sokoban/breed/choices.h"
#include "sokoban/breed/maker.h"
#include "sokoban/breed/species.h"
#include "sokoban/formats/reader.h"
#include "sokoban/formats/writer.h"
#include "sokoban/records.h"

namespace puzzlesmith::sokoban {
namespace {

void check_choices(const GenreChoices& given) {
  static_cast<void>(choices_of(given));
  static_cast<void>(breed::recipe_of(given));
  static_cast<void>(breed::pushes_of(given));
}

std::unique_ptr<RecordReader> open(LineReader& lines, const GenreChoices& given) {
  return make_reader(lines, choices_of(given));
}

std::unique_ptr<Species> open_species(const GenreChoices& given, const Budget& budget) {
  const breed::Recipe recipe = breed::recipe_of(given);
  return breed::make_species(recipe, breed::make_arena(recipe, budget));
}

}  // namespace

constinit const Genre genre{.name = "sokoban",
                            .formats = formats,
                            .options = options,
                            .check_choices = check_choices,
                            .recognises = looks_like_sokoban,
                            .open = open,
                            .open_maker = breed::make_maker,
                            .open_species = open_species,
                            .counts_solutions = false};

}  // namespace puzzlesmith::sokoban
