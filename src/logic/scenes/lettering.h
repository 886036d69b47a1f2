#pragma once

#include "draw/lettering.h"

namespace puzzlesmith::logic {

/// Text is this share of a cell high.
inline constexpr double text_share = 0.62;

/// In cells.
[[nodiscard]] inline double text_width(std::string_view text) {
  return draw::ems_in(text) * text_share;
}

/// Into lines no wider than so many cells.
[[nodiscard]] inline std::vector<std::string> wrapped(std::string_view text, double width) {
  return draw::lines_within(text, width / text_share);
}

}  // namespace puzzlesmith::logic
