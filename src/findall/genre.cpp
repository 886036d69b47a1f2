#include "findall/genre.h"

namespace puzzlesmith::findall {

constinit const Genre genre{.name = "findall", .check_choices = [](const GenreChoices&) {}};

}  // namespace puzzlesmith::findall
