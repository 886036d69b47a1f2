#pragma once

// Grids for a terminal. Each picture is whole lines.

#include "core/genre.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant {

/// The regions, with what each cell holds or may hold. The lines have one width.
[[nodiscard]] std::vector<std::string> framed(const Puzzle& puzzle, const Candidates& shown,
                                              const Cells& singled_out, Look look);

[[nodiscard]] Candidates candidates_of(const Grid& solution);

/// The grid, and then the constraints in columns.
[[nodiscard]] std::string picture_for_terminal(const Puzzle& puzzle, const Cells& singled_out,
                                               Look look);

}  // namespace puzzlesmith::variant
