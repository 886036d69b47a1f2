#pragma once

// The circuit as a program, behind a pseudo-terminal. The host cannot tell it from a board.

#include <sys/types.h>

#include <optional>
#include <string>

#include "fpga/board.h"

namespace puzzlesmith::fpga {

/// Beside this program, or where it is installed. Empty if it has not been built.
[[nodiscard]] std::string simulator_path();

[[nodiscard]] inline Engine engine_for(int order) {
  return order == least_order ? Engine::fast : Engine::block_ram;
}

class Simulator {
 public:
  /// Each engine is a model of its own, so that an idle one costs nothing. Throws LineError.
  explicit Simulator(Engine engine);

  [[nodiscard]] Board& board() { return board_; }

 private:
  class Child {
   public:
    Child() = default;
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    [[nodiscard]] Line start(Engine engine);

   private:
    pid_t id_ = 0;
  };

  Child child_;
  Board board_;
};

}  // namespace puzzlesmith::fpga
