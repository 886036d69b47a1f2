#include "store/claim.h"

#include <fcntl.h>

#include <cerrno>
#include <filesystem>

#include "core/text/characters.h"
#include "store/error.h"

namespace puzzlesmith::store {
namespace {

/// The same through any symbolic link, as SQLite's own files are.
std::string lock_path(const std::string& store) {
  return std::filesystem::weakly_canonical(store).string() + "-lock";
}

struct flock byte_of(std::uint64_t set) {
  struct flock range {};
  range.l_type = F_WRLCK;
  range.l_whence = SEEK_SET;
  range.l_start = static_cast<off_t>(set);
  range.l_len = 1;
  return range;
}

}  // namespace

std::optional<Claim> Claim::take(const std::string& store, std::uint64_t set) {
  const std::string path = lock_path(store);
  Claim claim(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666), set);
  struct flock range = byte_of(set);
  if (claim.file_) {
    // This kind of lock belongs to the open file, so it also holds between threads.
    if (::fcntl(claim.file_.number(), F_OFD_SETLK, &range) == 0) return claim;
    if (errno == EAGAIN || errno == EACCES) return std::nullopt;
  }
  throw StoreError(printable(path) + ": " + last_system_error());
}

bool Claim::is_taken(const std::string& store, std::uint64_t set) {
  const Claim probe(::open(lock_path(store).c_str(), O_RDONLY | O_CLOEXEC), set);
  struct flock range = byte_of(set);
  return probe.file_ && ::fcntl(probe.file_.number(), F_OFD_GETLK, &range) == 0 &&
         range.l_type != F_UNLCK;
}

}  // namespace puzzlesmith::store
