#pragma once

#include <string_view>

namespace puzzlesmith {

/// The instruction set that a kernel is compiled for. `scalar` is the portable one.
enum class Isa { scalar, avx2, avx512 };

[[nodiscard]] bool is_supported(Isa isa);

/// The fastest instruction set that this CPU runs.
[[nodiscard]] Isa best_isa();

[[nodiscard]] std::string_view to_string(Isa isa);

}  // namespace puzzlesmith
