#pragma once

#include <string_view>

namespace puzzlesmith {

/// How many solutions a puzzle has. A search that was cut short gives `unknown`.
enum class Verdict { unique, multiple, none, unknown };

/// The part of a budget that cut a search short.
enum class Cutoff { none, time, stop, memory };

[[nodiscard]] std::string_view to_string(Verdict verdict);
[[nodiscard]] std::string_view to_string(Cutoff cutoff);

}  // namespace puzzlesmith
