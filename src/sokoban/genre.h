#pragma once

#include "core/genre.h"

namespace puzzlesmith::sokoban {

extern const Genre genre;

}  // namespace puzzlesmith::sokoban
