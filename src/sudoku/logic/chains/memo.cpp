#include "sudoku/logic/chains/memo.h"

#include <algorithm>

namespace puzzlesmith::sudoku::logic {
namespace {

constexpr std::size_t most_bytes = 12 << 20;

}  // namespace

void Memo::turn_to(const Board& board) {
  if (keys_.size() * sizeof(Mask) + steps_.size() * sizeof(Kept) + numbers_.size() * sizeof(int) >
      most_bytes) {
    positions_.clear();
    keys_.clear();
    steps_.clear();
    numbers_.clear();
  }
  const Geometry& geometry = board.geometry();
  const int width = geometry.candidate(1, 0);
  key_.resize((geometry.candidate_bound() + 63) / 64);
  std::uint64_t hash = 0;
  int cell = 0;
  for (Mask& word : key_) {
    Mask candidates = 0;
    for (int shift = 0; shift < 64 && cell < geometry.cells(); shift += width) {
      candidates |= board.digits(cell++) << shift;
    }
    word = candidates;
    hash = (std::rotl(hash, 29) ^ candidates) * 0x9E3779B97F4A7C15;
  }
  const auto [entry, is_new] = positions_.try_emplace(hash);
  position_ = &entry->second;
  if (!is_new && std::equal(key_.begin(), key_.end(), &keys_[position_->key])) return;
  *position_ = {.key = keys_.size()};
  keys_.insert(keys_.end(), key_.begin(), key_.end());
}

void Memo::open(Tier tier) {
  open_ = &position_->rounds[static_cast<std::size_t>(tier)];
  open_->begin = open_->end = static_cast<int>(steps_.size());
  denied_.assign(key_.size(), 0);
}

bool Memo::is_news(std::span<const int> victims) const {
  return std::ranges::any_of(victims, [&](int victim) { return !logic::has(denied_, victim); });
}

void Memo::add(const Step& step) {
  Kept kept{{static_cast<int>(numbers_.size())}, step.weight, step.signature};
  std::size_t list = 0;
  for (const std::span<const int> numbers : {step.victims, step.bases, step.covers}) {
    numbers_.insert(numbers_.end(), numbers.begin(), numbers.end());
    kept.bounds[++list] = static_cast<int>(numbers_.size());
  }
  for (const int victim : step.victims) {
    logic::add(denied_, victim);
  }
  steps_.push_back(kept);
  ++open_->end;
}

Memo::Step Memo::step(Tier tier, int index) const {
  const Kept& kept = steps_[round(tier).begin + index];
  const auto list = [&](std::size_t which) {
    return std::span(numbers_.data() + kept.bounds[which],
                     numbers_.data() + kept.bounds[which + 1]);
  };
  return {list(0), list(1), list(2), kept.weight, kept.signature};
}

}  // namespace puzzlesmith::sudoku::logic
