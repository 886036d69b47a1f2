#pragma once

#include <deque>
#include <memory>
#include <string>
#include <string_view>

#include "model.h"

namespace puzzlesmith::board {

/// The circuit behind a serial adapter: bytes go in and out bit by bit, through its pins.
class Board {
 public:
  explicit Board(std::unique_ptr<Model> model);

  void send(std::string_view bytes);

  /// Runs the clock for that many cycles or until it is idle, and returns the bytes that came.
  std::string run(int cycles);

  /// Tells it that a hundredth of a second has passed.
  void tick();

  /// More cycles would change nothing.
  [[nodiscard]] bool idle() const { return cycles_to_rest_ == 0; }

  /// Everything has been sent, and the circuit is timing the silence.
  [[nodiscard]] bool wants_ticks() const { return outputs_.timing && unsent_.empty(); }

 private:
  bool next_level();
  void listen(std::string& received);

  std::unique_ptr<Model> model_;
  Outputs outputs_;
  bool ticked_ = false;
  int cycles_to_rest_ = 0;

  std::deque<unsigned char> unsent_;
  int cycles_sent_ = 0;  ///< of the first unsent byte

  int cycles_heard_ = 0;  ///< since a start bit began; 0 between bytes
  unsigned bits_heard_ = 0;
};

}  // namespace puzzlesmith::board
