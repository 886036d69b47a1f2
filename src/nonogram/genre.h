#pragma once

#include "core/genre.h"

namespace puzzlesmith::nonogram {

extern const Genre genre;

}  // namespace puzzlesmith::nonogram
