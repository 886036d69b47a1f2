#include "board.h"

#include <utility>

namespace puzzlesmith::board {
namespace {

constexpr int stop_bit = 9;

/// More than a byte or a tick takes to show on the circuit's outputs.
constexpr int settling_cycles = 16;

}  // namespace

Board::Board(std::unique_ptr<Model> model) : model_(std::move(model)) {
  for (int i = 0; i < settling_cycles; ++i)
    outputs_ = model_->cycle({.reset = true});
}

void Board::send(std::string_view bytes) {
  unsent_.insert(unsent_.end(), bytes.begin(), bytes.end());
  cycles_to_rest_ = settling_cycles;
}

void Board::tick() {
  ticked_ = true;
  cycles_to_rest_ = settling_cycles;
}

std::string Board::run(int cycles) {
  std::string received;
  for (int i = 0; i < cycles && !idle(); ++i) {
    outputs_ = model_->cycle({.tick = std::exchange(ticked_, false), .rx = next_level()});
    listen(received);
    cycles_to_rest_ = outputs_.working || !unsent_.empty() ? settling_cycles : cycles_to_rest_ - 1;
  }
  return received;
}

bool Board::next_level() {
  if (unsent_.empty()) return true;
  const unsigned framed = 1U << stop_bit | unsigned{unsent_.front()} << 1;
  const bool level = (framed >> (cycles_sent_ / divider) & 1) != 0;
  if (++cycles_sent_ == (stop_bit + 1) * divider) {
    cycles_sent_ = 0;
    unsent_.pop_front();
  }
  return level;
}

void Board::listen(std::string& received) {
  if (cycles_heard_ == 0 && outputs_.tx) return;
  const int bit = cycles_heard_ / divider;
  if (cycles_heard_++ % divider != divider / 2) return;
  if (outputs_.tx) bits_heard_ |= 1U << bit;
  if (bit == stop_bit) {
    received.push_back(static_cast<char>(bits_heard_ >> 1));
    cycles_heard_ = 0;
    bits_heard_ = 0;
  }
}

}  // namespace puzzlesmith::board
