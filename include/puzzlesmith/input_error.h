#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace puzzlesmith {

/// Text that is not a puzzle. `what()` reads like "line 12: row 4 has 8 cells, expected 9".
class InputError : public std::runtime_error {
 public:
  InputError(std::uint64_t line, std::string_view cause);

  /// Counts from 1. It is 0 when the fault lies with the text as a whole.
  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] std::string_view cause() const;

 private:
  std::uint64_t line_;
};

}  // namespace puzzlesmith
