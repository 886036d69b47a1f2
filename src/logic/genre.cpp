#include "logic/genre.h"

namespace puzzlesmith::logic {

constinit const Genre genre{.name = "logic", .check_choices = [](const GenreChoices&) {}};

}  // namespace puzzlesmith::logic
