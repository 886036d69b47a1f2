#include "crossword/genre.h"

namespace puzzlesmith::crossword {

constinit const Genre genre{.name = "crossword", .check_choices = [](const GenreChoices&) {}};

}  // namespace puzzlesmith::crossword
