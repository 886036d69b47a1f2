#include "core/memory_claim.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <fstream>
#include <mutex>

namespace puzzlesmith {
namespace {

std::size_t machine_memory() {
  std::size_t physical = std::max(::sysconf(_SC_PHYS_PAGES), 0L) * ::sysconf(_SC_PAGESIZE);
  if (rlimit cap{}; ::getrlimit(RLIMIT_AS, &cap) == 0)
    physical = std::min<std::size_t>(physical, cap.rlim_cur);
  // A container may be allowed much less. Where it has no limit, the file says "max".
  std::size_t allowed = 0;
  const bool has_limit = static_cast<bool>(std::ifstream("/sys/fs/cgroup/memory.max") >> allowed);
  return has_limit ? std::min(physical, allowed) : physical;
}

/// There is one, as there is one machine.
struct Ledger {
  std::mutex mutex;
  std::condition_variable has_room;
  std::size_t room = machine_memory() / 2;
  std::size_t claimed = 0;
};

Ledger& ledger() {
  static Ledger only;
  return only;
}

}  // namespace

MemoryClaim::MemoryClaim(std::size_t bytes) : bytes_(bytes) {
  Ledger& all = ledger();
  std::unique_lock lock(all.mutex);
  all.has_room.wait(lock, [&] { return all.claimed == 0 || all.claimed + bytes <= all.room; });
  all.claimed += bytes;
}

MemoryClaim::~MemoryClaim() {
  Ledger& all = ledger();
  const std::scoped_lock lock(all.mutex);
  all.claimed -= bytes_;
  all.has_room.notify_all();
}

}  // namespace puzzlesmith
