#include "core/memory_gate.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace puzzlesmith {
namespace {

std::size_t machine_memory() {
  const std::size_t physical = std::max(::sysconf(_SC_PHYS_PAGES), 0L) * ::sysconf(_SC_PAGESIZE);
  // A container may be allowed much less. Where it has no limit, the file says "max".
  std::size_t allowed = 0;
  const bool has_limit = static_cast<bool>(std::ifstream("/sys/fs/cgroup/memory.max") >> allowed);
  return has_limit ? std::min(physical, allowed) : physical;
}

}  // namespace

MemoryGate::MemoryGate(std::size_t bytes_for_each)
    : room_(std::max<std::size_t>(machine_memory() / 2 / bytes_for_each, 1)) {}

void MemoryGate::lock() {
  std::unique_lock lock(mutex_);
  has_room_.wait(lock, [&] { return room_ > 0; });
  --room_;
}

void MemoryGate::unlock() {
  const std::scoped_lock lock(mutex_);
  ++room_;
  has_room_.notify_one();
}

}  // namespace puzzlesmith
