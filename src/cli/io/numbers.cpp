#include "cli/io/numbers.h"

#include <fmt/core.h>

#include <cmath>

namespace puzzlesmith::cli {

std::string duration_text(Seconds time) {
  const double seconds = time.count();
  if (seconds < 1) return fmt::format("{:.0f} ms", std::ceil(seconds * 1000));
  if (seconds < 60) return fmt::format("{:.1f} s", seconds);
  const double minutes = std::floor(seconds / 60);
  if (minutes < 60)
    return fmt::format("{:.0f} min {:02.0f} s", minutes, std::floor(seconds - minutes * 60));
  return fmt::format("{:.0f} h {:02.0f} min", std::floor(minutes / 60), std::fmod(minutes, 60));
}

std::string rounded(long double number, Rounding rounding) {
  if (std::isinf(number)) return "inf";
  std::size_t zeros = 0;
  while (number >= 10'000) {
    number /= 10;
    ++zeros;
  }
  if (rounding == Rounding::up) number = std::ceil(number);
  if (rounding == Rounding::nearest) number = std::round(number);
  return std::to_string(static_cast<int>(number)) + std::string(zeros, '0');
}

}  // namespace puzzlesmith::cli
