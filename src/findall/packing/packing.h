#pragma once

#include "findall/model.h"
#include "findall/packing/setup.h"

namespace puzzlesmith::findall {

/// Throws InputError if it is too large.
[[nodiscard]] Problem make_packing(Setup setup, Heading heading);

}  // namespace puzzlesmith::findall
