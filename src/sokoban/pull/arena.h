#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <vector>

#include "sokoban/pull/sweep.h"

namespace puzzlesmith::sokoban::pull {

/// One block of memory for the sweeps of all threads. Each has a share. A sweep that outgrows its
/// share waits until it can have the whole, so its result does not depend on the number of threads.
class Arena {
 public:
  /// The system gives the memory only as it is used. Throws std::bad_alloc.
  Arena(std::size_t bytes, unsigned threads, int words, SweepKernel kernel);
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  /// Makes the sweep, and shows what it found to `read`.
  void sweep(const Sweep& sweep, const std::function<void(Ending, const Table&)>& read);

 private:
  class Lease;

  std::span<std::byte> mapped_;
  SweepKernel kernel_;
  /// The shares, and then the whole.
  std::vector<Table> tables_;
  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<Table*> free_shares_;
  unsigned wanting_whole_ = 0;
  bool is_whole_taken_ = false;
  bool was_whole_last_ = false;
};

}  // namespace puzzlesmith::sokoban::pull
