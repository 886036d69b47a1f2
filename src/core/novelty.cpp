#include "core/novelty.h"

#include <algorithm>
#include <utility>

namespace puzzlesmith {
namespace {

/// 0 marks an empty slot.
std::uint64_t nonzero(std::uint64_t fingerprint) {
  return std::max<std::uint64_t>(fingerprint, 1);
}

}  // namespace

std::size_t Fingerprints::slot_of(std::uint64_t fingerprint) const {
  std::size_t slot = (fingerprint * 0x9E3779B97F4A7C15 >> 32) & (slots_.size() - 1);
  while (slots_[slot] != 0 && slots_[slot] != fingerprint) {
    slot = (slot + 1) & (slots_.size() - 1);
  }
  return slot;
}

bool Fingerprints::contains(std::uint64_t fingerprint) const {
  return slots_[slot_of(nonzero(fingerprint))] != 0;
}

bool Fingerprints::insert(std::uint64_t fingerprint) {
  if (std::exchange(slots_[slot_of(nonzero(fingerprint))], nonzero(fingerprint)) != 0) return false;
  if (++size_ * 2 <= slots_.size()) return true;
  for (const std::uint64_t kept :
       std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()))) {
    if (kept != 0) slots_[slot_of(kept)] = kept;
  }
  return true;
}

}  // namespace puzzlesmith
