#pragma once

#include <cstdint>

#include "core/meter.h"

namespace puzzlesmith::chess {

/// Unwinds a search whose budget is spent, so that no half-made result is ever stored.
struct OutOfBudget {};
/// Unwinds a search that has had its turn, and may be tried again.
struct OutOfEffort {};

/// Counts one thread's steps, and polls the meter now and then.
class Pulse {
 public:
  explicit Pulse(Meter& meter, std::uint64_t effort = unlimited) : meter_(meter), effort_(effort) {}

  void beat(std::uint64_t steps = 1) {
    steps_ += steps;
    if (steps_ < next_poll_) return;
    next_poll_ = steps_ + steps_between_polls;
    if (!meter_.poll()) throw OutOfBudget{};
    if (steps_ > effort_) throw OutOfEffort{};
  }

 private:
  static constexpr std::uint64_t steps_between_polls = 512;

  Meter& meter_;
  std::uint64_t effort_;
  std::uint64_t steps_ = 0;
  std::uint64_t next_poll_ = steps_between_polls;
};

}  // namespace puzzlesmith::chess
