#include "studio/spawn.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/sanitizers.h"

namespace puzzlesmith::studio {
namespace {

void limit_resource(int resource, rlim_t most) {
  const rlimit limit{most, most};
  ::setrlimit(resource, &limit);
}

/// It shares the server's memory until the exec, so it makes only system calls.
[[noreturn]] void become_worker(Launch& launch, char* const* arguments, char* const* environment,
                                pid_t parent) {
  constexpr int failed = 127;
  ::prctl(PR_SET_PDEATHSIG, launch.death_signal);
  if (::getppid() != parent) ::_exit(failed);
  if (!launch.folder.empty() && ::chdir(launch.folder.c_str()) != 0) ::_exit(failed);
  ::setpgid(0, 0);

  // Moving them clear first keeps one from replacing another that is yet to be placed.
  const int count = static_cast<int>(launch.files.size());
  for (int& file : launch.files) {
    file = ::fcntl(file, F_DUPFD_CLOEXEC, count);
  }
  for (int place = 0; place < count; ++place) {
    if (::dup2(launch.files[place], place) < 0) ::_exit(failed);
  }
  ::closefrom(count);

  limit_resource(RLIMIT_CORE, 0);
  if (launch.file_size != 0) limit_resource(RLIMIT_FSIZE, launch.file_size);
  if (launch.mappings != 0 && !is_sanitized) limit_resource(RLIMIT_DATA, launch.mappings);
  std::signal(SIGTERM, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  ::execve(launch.program.c_str(), arguments, environment);
  ::_exit(failed);
}

/// posix_spawn can set neither limits nor a death signal, and fork would copy the server's page
/// tables at each keystroke.
[[gnu::noinline]] pid_t fork_worker(Launch& launch, char* const* arguments,
                                    char* const* environment, pid_t parent) {
  // NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.vfork,bugprone-unsafe-functions)
  const pid_t id = ::vfork();
  // NOLINTNEXTLINE(clang-analyzer-unix.Vfork)
  if (id == 0) become_worker(launch, arguments, environment, parent);
  return id;
}

std::vector<char*> null_ended(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) {
    pointers[index] = words[index].data();
  }
  return pointers;
}

}  // namespace

pid_t spawn(Launch launch) {
  launch.arguments.insert(launch.arguments.begin(), "puzzlesmith");
  for (char** variable = environ; *variable != nullptr; ++variable) {
    launch.variables.emplace_back(*variable);
  }
  const std::vector<char*> arguments = null_ended(launch.arguments);
  const std::vector<char*> environment = null_ended(launch.variables);
  return needed_for_worker(fork_worker(launch, arguments.data(), environment.data(), ::getpid()));
}

void lower_priority_of(pid_t worker) {
  constexpr int niceness = 10;
  // Only a group's priority reaches all of its threads.
  ::setpriority(PRIO_PGRP, worker, ::getpriority(PRIO_PROCESS, 0) + niceness);
  // If the machine itself runs short, the system ends this before the server.
  std::ofstream("/proc/" + std::to_string(worker) + "/oom_score_adj") << 1000;
}

int needed_for_worker(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), "cannot start a worker");
  return result;
}

}  // namespace puzzlesmith::studio
