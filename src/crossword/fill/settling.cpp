// How a network settles: each slot in the queue drops the words that its cells no longer allow,
// and then its cells drop the letters that it no longer has.

#include <algorithm>
#include <utility>

#include "crossword/fill/network.h"

namespace puzzlesmith::crossword {

bool Network::settle() {
  bool is_alive = true;
  while (!queue_.empty()) {
    // Small slots cost least, and say most.
    const auto next = std::ranges::min_element(queue_, {}, [&](int slot) { return size(slot); });
    const int slot = std::exchange(*next, queue_.back());
    queue_.pop_back();
    const std::uint64_t gaps = pending_[slot].gaps;
    if (is_alive && !revise(slot)) {
      is_alive = false;
      note_failure(slot, gaps);
    }
    for_each_bit(gaps, [&](int gap) { dropped_[first_gap_[slot] + gap] = 0; });
    pending_[slot] = {};
  }
  return is_alive;
}

bool Network::revise(int slot) {
  const Domain& domain = domains_[slot];
  const Pending pending = pending_[slot];
  const WordId before = domain.size;
  if (pending.gaps != 0) {
    domain.is_list ? sift_list(slot, pending.gaps) : sift_set(slot, pending.gaps);
  }
  if (domain.size == 0) return false;
  if (domain.size == before && !pending.has_lost_words) return true;
  const std::vector<Gap>& gaps = slots_[slot].gaps;
  // If only one gap lost letters, those that it has left still have their words.
  const bool has_one_cause = !pending.has_lost_words && is_single(pending.gaps);
  for (int index = 0; index < std::ssize(gaps); ++index) {
    const Gap& gap = gaps[index];
    const SymbolSet letters = letters_[gap.square];
    if (is_single(letters) || (has_one_cause && pending.gaps >> index == 1)) continue;
    const SymbolSet left =
        domain.is_list ? letters_in_list(slot, index) : letters_in_set(slot, index);
    if (left == letters) continue;
    set_letters(gap.square, left);
    if (gap.other != no_slot) tell(gap.other, gap.other_gap, letters & ~left);
  }
  return domain.size > 1 || domain.is_placed || place(slot);
}

void Network::sift_set(int slot, std::uint64_t gaps) {
  const Slot& place = slots_[slot];
  Block* const set = own_set(slot).data();
  for_each_bit(gaps, [&](int index) {
    const Gap& gap = place.gaps[index];
    place.shelf->sift(set, gap.position, letters_[gap.square], dropped_[first_gap_[slot] + index]);
  });
  recount(slot);
}

void Network::sift_list(int slot, std::uint64_t gaps) {
  const Slot& place = slots_[slot];
  Domain& domain = domains_[slot];
  const std::size_t length = place.shelf->length();
  WordId* const kept = domain.depth == depth() ? &lists_[domain.start] : room_for_list(domain.size);
  const WordId* from = &lists_[domain.start];
  if (domain.depth != depth()) {
    save(slot);
    domain.start = std::exchange(lists_top_, lists_top_ + domain.size);
  }
  for_each_bit(gaps, [&](int index) {
    const SymbolSet letters = letters_[place.gaps[index].square];
    const char* const column = place.shelf->spelling(0).data() + place.gaps[index].position;
    std::size_t size = 0;
    for (const WordId word : std::span(std::exchange(from, kept), domain.size)) {
      kept[size] = word;
      size += letters >> column[word * length] & 1;
    }
    domain.size = size;
  });
}

SymbolSet Network::letters_in_set(int slot, int gap) {
  const Slot& place = slots_[slot];
  const Block* const set = &sets_[domains_[slot].start];
  const std::size_t blocks = place.words.size();
  auto& last_seen = last_seen_[first_gap_[slot] + gap];
  SymbolSet left = letters_[place.gaps[gap].square];
  for_each_bit(left, [&](int symbol) {
    const Block* const words = place.shelf->with(place.gaps[gap].position, symbol);
    if ((set[last_seen[symbol]] & words[last_seen[symbol]]) != 0) return;
    for (std::size_t block = 0; block < blocks; ++block) {
      if ((set[block] & words[block]) == 0) continue;
      last_seen[symbol] = block;
      return;
    }
    left ^= set_of(symbol);
  });
  return left;
}

SymbolSet Network::letters_in_list(int slot, int gap) const {
  const Slot& place = slots_[slot];
  const std::size_t length = place.shelf->length();
  const char* const column = place.shelf->spelling(0).data() + place.gaps[gap].position;
  SymbolSet left = 0;
  for (const WordId word : std::span(&lists_[domains_[slot].start], domains_[slot].size)) {
    left |= SymbolSet{1} << column[word * length];
  }
  return left;
}

bool Network::place(int slot) {
  const Slot& place = slots_[slot];
  const WordId word = best_word(slot);
  const auto take = [&](WordKey key) {
    const bool is_free = !is_taken(key);
    taken_.push_back(key);
    return is_free;
  };
  domains_[slot].is_placed = true;
  return take(key_of(*place.shelf, word)) &&
         (place.twins.empty() || std::ranges::all_of(place.twins.at(word), take));
}

void Network::note_failure(int slot, std::uint64_t gaps) {
  constexpr float too_large = 1e12F;
  const std::vector<Gap>& all = slots_[slot].gaps;
  if (gaps == 0) gaps = ~std::uint64_t{0} >> (64 - std::min<std::size_t>(all.size(), 64));
  const float share = next_blame_ / 2 / static_cast<float>(std::popcount(gaps));
  for_each_bit(gaps, [&](int gap) { blame_[all[gap].square] += share; });
  next_blame_ *= 1.01F;
  if (next_blame_ < too_large) return;
  for (float& blame : blame_) {
    blame = std::max(blame / too_large, 1 / too_large);
  }
  next_blame_ /= too_large;
}

}  // namespace puzzlesmith::crossword
