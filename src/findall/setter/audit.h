#pragma once

#include <string_view>

#include "findall/model.h"

namespace puzzlesmith::findall {

/// Names the solutions that a setter's list misses, and its entries that repeat one or are none.
/// Throws InputError if the list cannot be read.
[[nodiscard]] Remark audit(const Model& model, std::string_view list, const Budget& budget);

}  // namespace puzzlesmith::findall
