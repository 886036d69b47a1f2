#pragma once

#include <string>

#include "findall/model.h"
#include "findall/packing/setup.h"

namespace puzzlesmith::findall {

[[nodiscard]] std::string packing_text(const Setup& setup, const Heading& heading);
/// On one line, with every piece drawn and no title.
[[nodiscard]] std::string packing_field(const Setup& setup, const Heading& heading);

}  // namespace puzzlesmith::findall
