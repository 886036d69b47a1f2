#pragma once

#include "core/genre.h"

namespace puzzlesmith::nonogram {

extern const Genre genre;

/// Whether the text starts in a format that no other genre has. It is quick to say no.
[[nodiscard]] bool is_unmistakable(std::string_view text);

}  // namespace puzzlesmith::nonogram
