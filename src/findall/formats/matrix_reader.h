#pragma once

// Knuth's format for DLX1 and DLX2: a line of items, with a bar before the secondary ones, and then
// an option on each line. A line that starts with a bar is a comment.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "findall/formats/lines.h"
#include "findall/model.h"

namespace puzzlesmith::findall {

/// If `is_distinct` is given, it holds whatever the lines say. Adds hints to `notes`. Throws
/// InputError.
[[nodiscard]] Problem read_matrix(const Lines& lines, std::optional<bool> is_distinct,
                                  std::vector<std::string>& notes);

[[nodiscard]] bool looks_like_matrix(std::string_view text);

}  // namespace puzzlesmith::findall
