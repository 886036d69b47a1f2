#pragma once

#include "core/genre.h"

namespace puzzlesmith::logic {

extern const Genre genre;

}  // namespace puzzlesmith::logic
