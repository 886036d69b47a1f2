#include "studio/sets/worker.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>

#include "core/text/characters.h"

namespace puzzlesmith::studio {
namespace {

/// Other threads may have held locks at the fork, so this makes only system calls.
[[noreturn]] void become_set_worker(const char* program, char* const* arguments, int errors,
                                    pid_t parent) {
  // In a group of its own, it hears of Ctrl-C once, from us.
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGTERM);
  ::setpriority(PRIO_PROCESS, 0, ::getpriority(PRIO_PROCESS, 0) + 10);
  ::signal(SIGTERM, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  ::dup2(errors, STDERR_FILENO);
  const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (nowhere >= 0) ::dup2(nowhere, STDOUT_FILENO);
  if (::getppid() == parent) ::execv(program, arguments);
  ::_exit(127);
}

}  // namespace

SetWorker::SetWorker(const std::string& program, std::vector<std::string> arguments)
    : errors_(::memfd_create("errors", MFD_CLOEXEC)) {
  arguments.insert(arguments.begin(), "puzzlesmith");
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(),
                         [](std::string& text) { return text.data(); });
  const pid_t parent = ::getpid();
  process_ = errors_ < 0 ? -1 : ::fork();
  if (process_ == 0) become_set_worker(program.c_str(), pointers.data(), errors_, parent);
  if (process_ < 0) {
    const int cause = errno;
    ::close(errors_);
    throw std::system_error(cause, std::generic_category(), "cannot start a worker");
  }
}

SetWorker::~SetWorker() {
  ask_to_stop();
  if (process_ > 0) ::waitpid(process_, nullptr, 0);
  ::close(errors_);
}

void SetWorker::ask_to_stop() {
  // A second signal would tell it not to wait for its save.
  if (!is_stopping_ && process_ > 0) ::kill(process_, SIGTERM);
  is_stopping_ = true;
}

std::string SetWorker::last_words() const {
  std::string text(1000, '\0');
  const off_t start = std::max<off_t>(0, ::lseek(errors_, 0, SEEK_END) - std::ssize(text));
  text.resize(std::max<ssize_t>(0, ::pread(errors_, text.data(), text.size(), start)));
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
  // 3 only means that no level has been found yet.
  return WEXITSTATUS(status) == 0 || WEXITSTATUS(status) == 3 ? "" : last_words();
}

}  // namespace puzzlesmith::studio
