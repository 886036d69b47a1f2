#pragma once

#include <cstddef>

namespace puzzlesmith {

/// Holds a job's share of the machine. It waits until all the claims of the process fit in half of
/// the machine's memory, or until it is the only one. Each job keeps its whole allowance, so its
/// answer does not depend on the number of threads.
class MemoryClaim {
 public:
  explicit MemoryClaim(std::size_t bytes);
  MemoryClaim(const MemoryClaim&) = delete;
  MemoryClaim& operator=(const MemoryClaim&) = delete;
  ~MemoryClaim();

 private:
  std::size_t bytes_;
};

}  // namespace puzzlesmith
