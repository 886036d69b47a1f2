#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "core/text/characters.h"

namespace puzzlesmith {

/// The parts between any of the separators, with no spaces around them and none empty.
[[nodiscard]] inline std::vector<std::string_view> parts_of(std::string_view text,
                                                            std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    const std::string_view part = trim(text.substr(0, end));
    if (!part.empty()) parts.push_back(part);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

}  // namespace puzzlesmith
