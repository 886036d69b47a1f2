#include "sokoban/solve/tree.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace puzzlesmith::sokoban {
namespace {

std::uint32_t hash_of(std::span<const Square> boxes, Square player) {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
  std::uint64_t hash = player * odd;
  for (const Square box : boxes) {
    hash = (hash + box) * odd;
  }
  return static_cast<std::uint32_t>((hash ^ hash >> 29) * odd >> 32) | 1;
}

}  // namespace

Tree::Found Tree::find_or_add(std::span<const Square> boxes, Square player) {
  if (is_crowded_by(size_ + 1)) grow();
  const std::uint32_t hash = hash_of(boxes, player);
  const std::size_t slot = slot_for(boxes, player, hash);
  if (slots_[slot].hash != 0) return {slots_[slot].index, false};
  if (size_ % block_size == 0) {
    blocks_.emplace_back();
    blocks_.back().nodes.reserve(block_size);
    blocks_.back().keys.reserve(block_size * key_size_);
  }
  Block& block = blocks_.back();
  block.nodes.emplace_back();
  block.keys.insert(block.keys.end(), boxes.begin(), boxes.end());
  block.keys.push_back(player);
  slots_[slot] = {hash, static_cast<Index>(size_++)};
  return {slots_[slot].index, true};
}

std::optional<Tree::Index> Tree::find(const Tree& other, Index index) const {
  const std::span<const Square> boxes = other.boxes(index);
  const Square player = other.player(index);
  const Slot& slot = slots_[slot_for(boxes, player, hash_of(boxes, player))];
  return slot.hash == 0 ? std::nullopt : std::optional(slot.index);
}

std::size_t Tree::slot_for(std::span<const Square> boxes, Square player, std::uint32_t hash) const {
  std::size_t slot = home_of(hash);
  for (; slots_[slot].hash != 0; slot = (slot + 1) & (slots_.size() - 1)) {
    const Index index = slots_[slot].index;
    if (slots_[slot].hash == hash && this->player(index) == player &&
        std::ranges::equal(this->boxes(index), boxes)) {
      break;
    }
  }
  return slot;
}

std::vector<Push> Tree::path_to(Index index) {
  std::vector<Push> path;
  for (; (*this)[index].push.box != wall; index = (*this)[index].parent) {
    path.push_back((*this)[index].push);
  }
  std::ranges::reverse(path);
  return path;
}

std::size_t Tree::bytes_with(std::size_t more) const {
  const std::size_t size = size_ + more;
  // Beyond this an index would overflow, however much memory there is.
  if (size > std::numeric_limits<Index>::max() / 2)
    return std::numeric_limits<std::size_t>::max() / 2;
  const std::size_t slots = is_crowded_by(size) ? 3 * slots_.size() : slots_.size();
  return size * (sizeof(Node) + key_size_ * sizeof(Square)) + slots * sizeof(Slot);
}

void Tree::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
  for (const Slot& kept : old) {
    if (kept.hash == 0) continue;
    std::size_t slot = home_of(kept.hash);
    while (slots_[slot].hash != 0)
      slot = (slot + 1) & (slots_.size() - 1);
    slots_[slot] = kept;
  }
}

}  // namespace puzzlesmith::sokoban
