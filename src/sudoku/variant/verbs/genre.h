#pragma once

#include "core/genre.h"

namespace puzzlesmith::variant {

extern const Genre genre;

}  // namespace puzzlesmith::variant
