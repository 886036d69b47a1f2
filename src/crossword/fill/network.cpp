#include "crossword/fill/network.h"

#include <algorithm>
#include <utility>

namespace puzzlesmith::crossword {
namespace {

/// std::popcount is a call unless the compiler may assume the instruction. This one vectorises.
WordId count_words(std::span<const Block> set) {
  std::uint64_t count = 0;
  for (Block bits : set) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    bits += bits >> 8;
    bits += bits >> 16;
    count += (bits + (bits >> 32)) & 0x7F;
  }
  return count;
}

template <class Value>
Value* room_in(std::vector<Value>& stack, std::size_t top, std::size_t size) {
  if (top + size > stack.size()) stack.resize(top + size);
  return stack.data() + top;
}

}  // namespace

Network::Network(const Problem& problem)
    : slots_(problem.slots),
      domains_(slots_.size()),
      letters_(problem.squares, ~SymbolSet{0} >> (64 - problem.lexicon->alphabet().size())),
      pending_(slots_.size()),
      blame_(problem.squares, 1) {
  for (int slot = 0; slot < std::ssize(slots_); ++slot) {
    const std::vector<Block>& words = slots_[slot].words;
    domains_[slot].start = sets_.size();
    sets_.insert(sets_.end(), words.begin(), words.end());
    sets_top_ = sets_.size();
    recount(slot);
    pending_[slot].has_lost_words = true;
    enqueue(slot);
    first_gap_.push_back(dropped_.size());
    dropped_.resize(dropped_.size() + slots_[slot].gaps.size());
  }
  last_seen_.resize(dropped_.size());
}

WordId Network::best_word(int slot) const {
  const Domain& domain = domains_[slot];
  if (domain.is_list) return lists_[domain.start];
  const Block* const set = &sets_[domain.start];
  WordId block = 0;
  while (set[block] == 0) {
    ++block;
  }
  return block * 64 + std::countr_zero(set[block]);
}

std::vector<WordId> Network::words(int slot) const {
  const Domain& domain = domains_[slot];
  if (domain.is_list) return {&lists_[domain.start], &lists_[domain.start] + domain.size};
  std::vector<WordId> all;
  for_each_word({&sets_[domain.start], slots_[slot].words.size()},
                [&](WordId word) { all.push_back(word); });
  return all;
}

std::span<const WordId> Network::sample(int slot) {
  const Domain& domain = domains_[slot];
  if (domain.is_list) return {&lists_[domain.start], domain.size};
  sample_.clear();
  constexpr WordId enough = 300;
  const WordId step = domain.size / enough + 1;
  WordId wait = 0;
  for_each_word({&sets_[domain.start], slots_[slot].words.size()}, [&](WordId word) {
    if (wait-- != 0) return;
    sample_.push_back(word);
    wait = step - 1;
  });
  return sample_;
}

bool Network::is_taken(WordKey key) const {
  return std::ranges::count(taken_, key) > 0;
}

void Network::push() {
  levels_.push_back(
      {sets_top_, lists_top_, taken_.size(), old_domains_.size(), old_letters_.size()});
}

void Network::pop() {
  const Level level = levels_.back();
  levels_.pop_back();
  sets_top_ = level.sets;
  lists_top_ = level.lists;
  taken_.resize(level.taken);
  for (; old_domains_.size() > level.old_domains; old_domains_.pop_back()) {
    domains_[old_domains_.back().first] = old_domains_.back().second;
  }
  for (; old_letters_.size() > level.old_letters; old_letters_.pop_back()) {
    letters_[old_letters_.back().first] = old_letters_.back().second;
  }
}

void Network::allow(int slot, int gap, SymbolSet letters) {
  const Gap& cell = slots_[slot].gaps[gap];
  const SymbolSet dropped = letters_[cell.square] & ~letters;
  if (dropped == 0) return;
  set_letters(cell.square, letters_[cell.square] & letters);
  tell(slot, gap, dropped);
  if (cell.other != no_slot) tell(cell.other, cell.other_gap, dropped);
}

void Network::keep_before(int slot, WordId end) {
  if (end >= slots_[slot].shelf->size()) return;
  Domain& domain = domains_[slot];
  if (domain.is_list) {
    const std::vector<WordId> all = words(slot);
    const WordId size = std::ranges::lower_bound(all, end) - all.begin();
    save(slot);
    std::copy_n(all.begin(), size, room_for_list(size));
    domain.start = std::exchange(lists_top_, lists_top_ + size);
    domain.size = size;
  } else {
    const std::span<Block> set = own_set(slot);
    set[end / 64] &= (Block{1} << end % 64) - 1;
    std::ranges::fill(set.subspan(end / 64 + 1), 0);
    recount(slot);
  }
  pending_[slot].has_lost_words = true;
  enqueue(slot);
}

float Network::blame_of_slot(int slot) const {
  float sum = 0;
  for (const Gap& gap : slots_[slot].gaps) {
    sum += blame_[gap.square];
  }
  return sum;
}

void Network::enqueue(int slot) {
  if (!std::exchange(pending_[slot].is_queued, true)) queue_.push_back(slot);
}

void Network::tell(int slot, int gap, SymbolSet dropped) {
  enqueue(slot);
  // A slot that is longer than any word has no bit for its later gaps, and no word to lose.
  if (gap >= longest_word) return;
  pending_[slot].gaps |= std::uint64_t{1} << gap;
  dropped_[first_gap_[slot] + gap] |= dropped;
}

void Network::set_letters(int square, SymbolSet letters) {
  old_letters_.emplace_back(square, std::exchange(letters_[square], letters));
}

void Network::save(int slot) {
  Domain& domain = domains_[slot];
  if (domain.depth == depth()) return;
  old_domains_.emplace_back(slot, domain);
  domain.depth = depth();
}

WordId* Network::room_for_list(std::size_t size) {
  return room_in(lists_, lists_top_, size + 1);
}

std::span<Block> Network::own_set(int slot) {
  Domain& domain = domains_[slot];
  const std::size_t blocks = slots_[slot].words.size();
  if (domain.depth != depth()) {
    save(slot);
    Block* const copy = room_in(sets_, sets_top_, blocks);
    std::copy_n(&sets_[domain.start], blocks, copy);
    domain.start = std::exchange(sets_top_, sets_top_ + blocks);
  }
  return {&sets_[domain.start], blocks};
}

void Network::recount(int slot) {
  Domain& domain = domains_[slot];
  const std::span<const Block> set(sets_.data() + domain.start, slots_[slot].words.size());
  domain.size = count_words(set);
  // With about a word a block, a list is as quick to sift, and far quicker to read letters from.
  if (domain.size > 32 + set.size()) return;
  WordId* list = room_for_list(domain.size);
  for_each_word(set, [&](WordId word) { *list++ = word; });
  domain.start = std::exchange(lists_top_, lists_top_ + domain.size);
  domain.is_list = true;
}

}  // namespace puzzlesmith::crossword
