#pragma once

#include <memory>

#include "core/genre.h"

namespace puzzlesmith::sokoban::breed {

/// As Genre::open_maker.
[[nodiscard]] std::unique_ptr<Maker> make_maker(const GenreChoices& given);

}  // namespace puzzlesmith::sokoban::breed
