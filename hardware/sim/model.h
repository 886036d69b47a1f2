#pragma once

#include <memory>

/// The entity `circuit`, compiled by GHDL and Verilator.
namespace puzzlesmith::board {

/// Cycles a bit. The engines could not take cells any faster.
constexpr int divider = PUZZLESMITH_DIVIDER;

struct Inputs {
  bool reset = false;
  bool tick = false;
  bool rx = true;
};

struct Outputs {
  bool tx = true;
  bool working = false;
  bool timing = false;
};

/// Its registers and memories start with arbitrary values, so it needs a reset.
class Model {
 public:
  virtual ~Model() = default;

  /// One rising edge of the clock.
  virtual Outputs cycle(Inputs inputs) = 0;
};

std::unique_ptr<Model> fast_model();
std::unique_ptr<Model> large_model();

}  // namespace puzzlesmith::board
