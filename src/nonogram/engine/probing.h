#pragma once

#include <cstdint>
#include <vector>

#include "nonogram/engine/grid.h"

namespace puzzlesmith::nonogram::engine {

/// Tries each option of a settled grid, and strikes those that line logic then refutes, until none
/// is left, the grid's work passes `last_work` or the meter says to stop. False if that shows that
/// there is no solution.
[[nodiscard]] bool probe(Grid& grid, std::uint64_t last_work, Meter& meter);

/// The first so many options that line logic refutes. The grid is left as it was.
[[nodiscard]] std::vector<Option> refuted_options(Grid& grid, std::size_t most, Meter& meter);

}  // namespace puzzlesmith::nonogram::engine
