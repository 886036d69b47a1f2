#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "findall/model.h"

namespace puzzlesmith::findall {

/// Reads solutions of a matrix whose options have these texts. Each is on one line, as options with
/// bars between them or as their numbers, or has a line for each option and a blank one after it.
[[nodiscard]] std::vector<Offered> read_option_lists(std::string_view text,
                                                     const std::vector<std::string>& options);

}  // namespace puzzlesmith::findall
