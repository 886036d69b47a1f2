#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "puzzlesmith/budget.h"

namespace puzzlesmith::cli {

/// Such as "49,158".
[[nodiscard]] std::string with_commas(std::string digits);
[[nodiscard]] std::string with_commas(std::uint64_t number);

/// Such as "1 puzzle" or "49,158 puzzles".
[[nodiscard]] std::string counted(std::uint64_t number, std::string_view noun);

/// Such as "12 ms", "3.4 s" or "2 h 05 min".
[[nodiscard]] std::string duration_text(Seconds time);

enum class Rounding { down, nearest, up };

/// A whole number written out in full, with four significant digits. Infinity is "inf".
[[nodiscard]] std::string rounded(long double number, Rounding rounding);

}  // namespace puzzlesmith::cli
