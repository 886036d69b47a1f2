#include "studio/sets/worker.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "core/text/characters.h"
#include "studio/spawn.h"

namespace puzzlesmith::studio {

SetWorker::SetWorker(const std::string& program, std::vector<std::string> arguments)
    : errors_(needed_for_worker(::memfd_create("errors", MFD_CLOEXEC))) {
  const Descriptor nowhere(needed_for_worker(::open("/dev/null", O_RDWR | O_CLOEXEC)));
  process_ = spawn({.program = program,
                    .arguments = std::move(arguments),
                    .files = {nowhere.number(), nowhere.number(), errors_.number()},
                    .death_signal = SIGTERM});
  lower_priority_of(process_);
}

SetWorker::~SetWorker() {
  ask_to_stop();
  if (process_ > 0) ::waitpid(process_, nullptr, 0);
}

void SetWorker::ask_to_stop() {
  // A second signal would tell it not to wait for its save.
  if (!is_stopping_ && process_ > 0) ::kill(process_, SIGTERM);
  is_stopping_ = true;
}

std::string SetWorker::last_words() const {
  std::string text(1000, '\0');
  const off_t start = std::max<off_t>(0, ::lseek(errors_.number(), 0, SEEK_END) - std::ssize(text));
  text.resize(std::max<ssize_t>(0, ::pread(errors_.number(), text.data(), text.size(), start)));
  constexpr std::string_view mark = "puzzlesmith: ";
  const std::size_t at = text.rfind(mark);
  if (at == std::string::npos) return "its worker could not run";
  return std::string(trim(std::string_view(text).substr(at + mark.size()), "\n"));
}

std::optional<std::string> SetWorker::ending() {
  int status = 0;
  if (::waitpid(process_, &status, WNOHANG) == 0) return std::nullopt;
  process_ = 0;
  if (WIFSIGNALED(status)) {
    if (WTERMSIG(status) == SIGTERM) return "";
    return "its worker was ended by signal " + std::to_string(WTERMSIG(status)) +
           (WTERMSIG(status) == SIGKILL ? ", perhaps for lack of memory" : "");
  }
  // 3 only means that no puzzle has been found yet.
  return WEXITSTATUS(status) == 0 || WEXITSTATUS(status) == 3 ? "" : last_words();
}

}  // namespace puzzlesmith::studio
