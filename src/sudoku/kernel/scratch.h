#pragma once

#include <cstddef>
#include <memory>

namespace puzzlesmith::sudoku {

/// Uninitialised memory, aligned for any vector. A thread keeps it for its next search, because
/// fresh pages cost more than a small batch does. A search within a search gets memory of its own.
class Scratch {
 public:
  explicit Scratch(std::size_t bytes);
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] void* data() const { return block_.memory.get(); }

 private:
  struct Release {
    void operator()(void* memory) const;
  };
  struct Block {
    std::unique_ptr<void, Release> memory;
    std::size_t bytes = 0;
  };

  static Block& spare();

  Block block_;
};

}  // namespace puzzlesmith::sudoku
