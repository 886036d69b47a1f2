#include "chess/genre.h"

namespace puzzlesmith::chess {

constinit const Genre genre{.name = "chess", .check_choices = [](const GenreChoices&) {}};

}  // namespace puzzlesmith::chess
