#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/text/amounts.h"
#include "puzzlesmith/budget.h"

namespace puzzlesmith::cli {

/// Such as "12 ms", "3.4 s" or "2 h 05 min".
[[nodiscard]] std::string duration_text(Seconds time);

enum class Rounding { down, nearest, up };

/// A whole number written out in full, with four significant digits. Infinity is "inf".
[[nodiscard]] std::string rounded(long double number, Rounding rounding);

}  // namespace puzzlesmith::cli
