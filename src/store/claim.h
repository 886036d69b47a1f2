#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/descriptor.h"

namespace puzzlesmith::store {

/// The sole right to change one set. It is a lock on one byte of a file beside the store, which
/// the system lifts however the process ends.
class Claim {
 public:
  /// Nothing if another has it. Throws StoreError.
  [[nodiscard]] static std::optional<Claim> take(const std::string& store, std::uint64_t set);
  [[nodiscard]] static bool is_taken(const std::string& store, std::uint64_t set);

  [[nodiscard]] std::uint64_t set() const { return set_; }

 private:
  Claim(int file, std::uint64_t set) : file_(file), set_(set) {}

  Descriptor file_;
  std::uint64_t set_;
};

}  // namespace puzzlesmith::store
