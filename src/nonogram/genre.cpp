#include "nonogram/genre.h"

namespace puzzlesmith::nonogram {

constinit const Genre genre{.name = "nonogram", .check_choices = [](const GenreChoices&) {}};

}  // namespace puzzlesmith::nonogram
