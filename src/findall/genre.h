#pragma once

#include "core/genre.h"

namespace puzzlesmith::findall {

extern const Genre genre;

}  // namespace puzzlesmith::findall
