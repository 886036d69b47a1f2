#pragma once

#include <cstdint>

#include "core/meter.h"

namespace puzzlesmith::chess {

/// Unwinds a search whose budget is spent, so that no half-made result is ever stored.
struct OutOfBudget {};

/// Counts one thread's nodes, and polls the meter now and then.
class Pulse {
 public:
  explicit Pulse(Meter& meter) : meter_(meter) {}

  void beat() {
    if (++nodes_ % 512 == 0 && !meter_.poll()) throw OutOfBudget{};
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  Meter& meter_;
  std::uint64_t nodes_ = 0;
};

}  // namespace puzzlesmith::chess
