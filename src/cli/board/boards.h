#pragma once

#include <map>
#include <optional>
#include <string>

#include "fpga/simulator.h"

namespace puzzlesmith::cli {

/// Where puzzles are sent: to the board on a port, or to simulated ones. Each is opened when it is
/// first needed.
class Boards {
 public:
  /// With no port, they are simulated. With no engine, each order gets the one that suits it.
  Boards(std::string port, std::optional<fpga::Engine> engine)
      : port_(std::move(port)), engine_(engine) {}

  [[nodiscard]] bool are_simulated() const { return port_.empty(); }
  /// Throws LineError.
  [[nodiscard]] fpga::Board& for_order(int order);

 private:
  std::string port_;
  std::optional<fpga::Engine> engine_;
  std::optional<fpga::Board> real_;
  std::map<fpga::Engine, fpga::Simulator> simulators_;
};

}  // namespace puzzlesmith::cli
