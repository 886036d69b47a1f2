#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/breeding/set.h"
#include "core/novelty.h"

namespace puzzlesmith::evolve {

/// The list of ancestors. When a generation is full, the one before it is forgotten.
class Seen {
 public:
  static constexpr std::size_t usual_generation = 1'000'000;

  explicit Seen(std::size_t generation_size = usual_generation) : most_(generation_size) {}

  [[nodiscard]] bool contains(std::uint64_t fingerprint) const {
    return newer_.contains(fingerprint) || older_.contains(fingerprint);
  }
  void insert(std::uint64_t fingerprint);
  /// Takes back what `take_unsaved` gave, in the same order.
  void restore(const SeenBatch& batch);

  /// What has been inserted since the last call, and is not forgotten.
  [[nodiscard]] std::vector<SeenBatch> take_unsaved();

 private:
  void add(std::uint64_t fingerprint);
  void begin_generation(std::uint64_t generation);

  std::size_t most_;
  std::uint64_t generation_ = 0;
  std::size_t size_ = 0;
  Fingerprints newer_;
  Fingerprints older_;
  std::vector<SeenBatch> unsaved_;
};

}  // namespace puzzlesmith::evolve
