#pragma once

#include "core/genre.h"

namespace puzzlesmith::chess {

extern const Genre genre;

}  // namespace puzzlesmith::chess
