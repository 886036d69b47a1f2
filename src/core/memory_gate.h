#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>

namespace puzzlesmith {

/// Lets only so many jobs run at once as fit in half of the machine's memory, and at least one.
/// Each job keeps its whole allowance, so its answer does not depend on the number of threads.
class MemoryGate {
 public:
  explicit MemoryGate(std::size_t bytes_for_each);

  void lock();
  void unlock();

 private:
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::size_t room_;
};

}  // namespace puzzlesmith
