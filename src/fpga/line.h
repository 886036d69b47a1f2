#pragma once

#include <stdexcept>
#include <string>

#include "core/descriptor.h"
#include "fpga/frames.h"
#include "puzzlesmith/budget.h"

namespace puzzlesmith::fpga {

/// The board cannot be reached, or cannot be trusted, so no later puzzle should be sent either.
class LineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A serial port at 115200 baud, 8N1, that no other puzzlesmith has open. All throw LineError.
class Line {
 public:
  /// Messages call it by `name`.
  Line(const std::string& device, std::string name);

  /// It gives up if the port takes nothing for so long.
  void send(const Bytes& bytes, Seconds patience) const;
  /// Waits so long for something to come, and appends it. False if nothing did.
  [[nodiscard]] bool receive(Bytes& received, Seconds wait) const;
  void discard_input() const;

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  [[nodiscard]] bool is_ready(short event, Seconds wait) const;
  void lock() const;

  std::string name_;
  Descriptor port_;
};

}  // namespace puzzlesmith::fpga
