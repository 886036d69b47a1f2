#include "sudoku/kernel/scratch.h"

#include <new>
#include <utility>

namespace puzzlesmith::sudoku {
namespace {

constexpr std::align_val_t alignment{64};

}  // namespace

Scratch::Scratch(std::size_t bytes) : block_(std::exchange(spare(), {})) {
  if (block_.bytes >= bytes) return;
  block_.memory.reset(::operator new(bytes, alignment));
  block_.bytes = bytes;
}

Scratch::~Scratch() {
  spare() = std::move(block_);
}

void Scratch::Release::operator()(void* memory) const {
  ::operator delete(memory, alignment);
}

Scratch::Block& Scratch::spare() {
  thread_local Block block;
  return block;
}

}  // namespace puzzlesmith::sudoku
