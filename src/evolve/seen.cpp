#include "evolve/seen.h"

#include <utility>

namespace puzzlesmith::evolve {

void Seen::insert(std::uint64_t fingerprint) {
  if (size_ >= most_) begin_generation(generation_ + 1);
  add(fingerprint);
  if (unsaved_.empty() || unsaved_.back().generation != generation_) {
    unsaved_.push_back({.generation = generation_});
  }
  unsaved_.back().fingerprints.push_back(fingerprint);
}

void Seen::restore(const SeenBatch& batch) {
  if (batch.generation != generation_) begin_generation(batch.generation);
  for (const std::uint64_t fingerprint : batch.fingerprints) {
    if (size_ < most_) add(fingerprint);
  }
}

std::vector<SeenBatch> Seen::take_unsaved() {
  return std::exchange(unsaved_, {});
}

void Seen::add(std::uint64_t fingerprint) {
  if (newer_.insert(fingerprint)) ++size_;
}

void Seen::begin_generation(std::uint64_t generation) {
  older_ = std::exchange(newer_, {});
  generation_ = generation;
  size_ = 0;
  std::erase_if(unsaved_, [&](const SeenBatch& old) { return old.generation + 1 < generation; });
}

}  // namespace puzzlesmith::evolve
