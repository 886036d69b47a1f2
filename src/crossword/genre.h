#pragma once

#include "core/genre.h"

namespace puzzlesmith::crossword {

extern const Genre genre;

}  // namespace puzzlesmith::crossword
