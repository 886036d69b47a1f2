#pragma once

#include "findall/matrix.h"

namespace puzzlesmith::findall {

/// A table with a column for each item and a row for each option, or for those of the selections.
/// Throws InputError if no page could hold it.
[[nodiscard]] Drawing drawing_of(const Cover& cover, const Matrix& names, const Showing& showing);

}  // namespace puzzlesmith::findall
