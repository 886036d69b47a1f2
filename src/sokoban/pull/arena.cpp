#include "sokoban/pull/arena.h"

#include <sys/mman.h>

#include <memory>
#include <new>
#include <utility>

namespace puzzlesmith::sokoban::pull {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::size_t page = 4096;
/// With fewer nodes than this, a share is not worth having.
constexpr std::size_t least_capacity = 4096;

}  // namespace

class Arena::Lease {
 public:
  Lease(Arena& arena, bool whole) : arena_(arena), is_whole_(whole) {
    std::unique_lock lock(arena.mutex_);
    arena.wanting_whole_ += whole ? 1 : 0;
    arena.returned_.wait(lock, [&] {
      if (arena.is_whole_taken_) return false;
      return whole ? arena.free_shares_.size() + 1 == arena.tables_.size()
                   : !arena.free_shares_.empty() && arena.wanting_whole_ == 0;
    });
    if (std::exchange(arena.was_whole_last_, whole) != whole) {
      for (Table& table : arena.tables_) {
        table.distrust();
      }
    }
    if (whole) {
      --arena.wanting_whole_;
      arena.is_whole_taken_ = true;
      table_ = &arena.tables_.back();
      return;
    }
    // The share that this thread had last is the one in its caches.
    thread_local const Table* last = nullptr;
    auto share = std::ranges::find(arena.free_shares_, last);
    if (share == arena.free_shares_.end()) --share;
    last = table_ = *share;
    arena.free_shares_.erase(share);
  }

  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;

  ~Lease() {
    const std::scoped_lock lock(arena_.mutex_);
    arena_.is_whole_taken_ = false;
    if (!is_whole_) arena_.free_shares_.push_back(table_);
    arena_.returned_.notify_all();
  }

  [[nodiscard]] Table& table() const { return *table_; }

 private:
  Arena& arena_;
  bool is_whole_;
  Table* table_ = nullptr;
};

Arena::Arena(std::size_t bytes, unsigned threads, int words, SweepKernel kernel) : kernel_(kernel) {
  std::size_t room = bytes + huge_page;
  void* start = ::mmap(nullptr, room, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
  mapped_ = {static_cast<std::byte*>(start), room};
  const std::span memory(static_cast<std::byte*>(std::align(huge_page, bytes, start, room)), bytes);
#if defined(MADV_HUGEPAGE)
  ::madvise(memory.data(), bytes, MADV_HUGEPAGE);
#endif
  while (threads > 1 && Table::capacity_of(bytes / threads, words) < least_capacity) {
    --threads;
  }
  const std::size_t share = bytes / threads / page * page;
  for (unsigned thread = 0; threads > 1 && thread < threads; ++thread) {
    tables_.emplace_back(memory.subspan(thread * share, share), words);
  }
  tables_.emplace_back(memory, words);
  for (std::size_t index = 0; index + 1 < tables_.size(); ++index) {
    free_shares_.push_back(&tables_[index]);
  }
}

Arena::~Arena() {
  ::munmap(mapped_.data(), mapped_.size());
}

void Arena::sweep(const Sweep& sweep, const std::function<void(Ending, const Table&)>& read) {
  if (tables_.size() > 1 && sweep.expected <= tables_.front().capacity()) {
    const Lease lease(*this, false);
    const Ending ending = kernel_(sweep, lease.table());
    if (ending != Ending::too_many || sweep.most <= lease.table().capacity()) {
      read(ending, lease.table());
      return;
    }
  }
  const Lease lease(*this, true);
  read(kernel_(sweep, lease.table()), lease.table());
}

}  // namespace puzzlesmith::sokoban::pull
