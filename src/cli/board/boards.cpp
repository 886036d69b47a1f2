#include "cli/board/boards.h"

namespace puzzlesmith::cli {

fpga::Board& Boards::for_order(int order) {
  if (are_simulated()) {
    const fpga::Engine engine = engine_.value_or(fpga::engine_for(order));
    return simulators_.try_emplace(engine, engine).first->second.board();
  }
  if (!real_) real_.emplace(fpga::Line(port_, port_));
  return *real_;
}

}  // namespace puzzlesmith::cli
