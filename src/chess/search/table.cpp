#include "chess/search/table.h"

#include <algorithm>
#include <thread>

namespace puzzlesmith::chess {

class Table::Lock {
 public:
  Lock(Shard& shard, bool is_needed) : flag_(shard.is_locked) {
    while (is_needed && flag_.exchange(true, std::memory_order_acquire)) {
      std::this_thread::yield();
    }
  }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  ~Lock() { flag_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool>& flag_;
};

bool Table::Entry::holds(const std::array<Squares, 4>& others, std::uint32_t other) const {
  return ((planes[0] ^ others[0]) | (planes[1] ^ others[1]) | (planes[2] ^ others[2]) |
          (planes[3] ^ others[3]) | (state ^ other)) == 0;
}

Table::Entry* Table::Shard::home_of(std::uint64_t hash) {
  return &entries[(hash >> 32) * (entries.size() - window + 1) >> 32];
}

void Table::Shard::put(const Entry& entry, std::uint64_t hash) {
  Entry* const home = home_of(hash);
  Entry* place = home;
  for (Entry* rival = home; rival != home + window; ++rival) {
    if (rival->is_empty() || rival->holds(entry.planes, entry.state)) {
      place = rival;
      break;
    }
    if (rival->worth < place->worth) place = rival;
  }
  if (place->is_empty()) ++used;
  *place = entry;
}

void Table::Shard::grow(std::size_t size) {
  const std::vector<Entry> old = std::exchange(entries, std::vector<Entry>(size));
  used = 0;
  for (const Entry& entry : old) {
    if (!entry.is_empty()) put(entry, hash_of(entry.planes, entry.state));
  }
}

// A quarter is kept back for the blocks that growth frees, which the allocator may not return.
Table::Table(std::size_t bytes)
    : largest_shard_(
          std::clamp(bytes / 4 * 3 / shard_count / sizeof(Entry), window, std::size_t{1} << 31)) {}

std::uint32_t Table::find(const TableKey& key) {
  const std::uint64_t hash = hash_of(key.planes, key.state);
  Shard& shard = shards_[hash % shard_count];
  const Lock lock(shard, is_shared_);
  if (shard.entries.empty()) return 0;
  const Entry* const home = shard.home_of(hash);
  for (const Entry* entry = home; entry != home + window && !entry->is_empty(); ++entry) {
    if (entry->holds(key.planes, key.state)) return entry->value;
  }
  return 0;
}

void Table::store(const TableKey& key, std::uint32_t value, unsigned worth) {
  const std::uint64_t hash = hash_of(key.planes, key.state);
  Shard& shard = shards_[hash % shard_count];
  const Lock lock(shard, is_shared_);
  const std::size_t size = shard.entries.size();
  if (shard.used * 2 >= size && size < largest_shard_) {
    const std::size_t wanted = std::max<std::size_t>(size * 3, 16);
    shard.grow(wanted * 3 > largest_shard_ ? largest_shard_ : wanted);
  }
  shard.put({key.planes, key.state, worth, value}, hash);
}

}  // namespace puzzlesmith::chess
