#pragma once

namespace puzzlesmith {

/// A sanitizer maps terabytes, and holds on to freed memory.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

}  // namespace puzzlesmith
