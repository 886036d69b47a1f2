#include "studio/jobs/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <fstream>
#include <system_error>
#include <utility>

namespace puzzlesmith::studio {
namespace {

#if defined(__SANITIZE_ADDRESS__)
constexpr bool may_limit_mappings = false;
#else
constexpr bool may_limit_mappings = true;
#endif

int succeeded(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), "cannot start a worker");
  return result;
}

struct Launch {
  const char* program;
  char* const* arguments;
  char* const* environment;
  const char* folder;
  /// They become its first descriptors.
  std::array<int, 4> files;
  rlimit mappings;
  rlimit file_size;
  pid_t parent;
};

/// It shares the server's memory until the exec, so it makes only system calls.
[[noreturn]] void become_worker(const Launch& launch) {
  constexpr int failed = 127;
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (::getppid() != launch.parent || ::chdir(launch.folder) != 0) ::_exit(failed);
  ::setpgid(0, 0);
  // Moving them clear first keeps one from replacing another that is yet to be placed.
  std::array<int, 4> moved{};
  for (int place = 0; place < 4; ++place) {
    moved[place] = ::fcntl(launch.files[place], F_DUPFD_CLOEXEC, 4);
  }
  for (int place = 0; place < 4; ++place) {
    if (::dup2(moved[place], place) < 0) ::_exit(failed);
  }
  ::closefrom(4);
  const rlimit nothing{};
  ::setrlimit(RLIMIT_CORE, &nothing);
  ::setrlimit(RLIMIT_FSIZE, &launch.file_size);
  if (may_limit_mappings) ::setrlimit(RLIMIT_DATA, &launch.mappings);
  std::signal(SIGTERM, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  ::execve(launch.program, launch.arguments, launch.environment);
  ::_exit(failed);
}

/// posix_spawn can set neither limits nor a death signal, and fork would copy the page tables of a
/// server that is evolving, at each keystroke.
[[gnu::noinline]] pid_t spawn_worker(const Launch& launch) {
  // NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.vfork,bugprone-unsafe-functions)
  const pid_t id = ::vfork();
  if (id == 0) become_worker(launch);  // NOLINT(clang-analyzer-unix.Vfork)
  return id;
}

void write_whole(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(file, text.data(), text.size());
    succeeded(written < 0 ? -1 : 0);
    text.remove_prefix(written);
  }
}

}  // namespace

void Process::File::reset(int number) {
  if (const int old = std::exchange(number_, number); old >= 0) ::close(old);
}

void Process::open_pipe(File& from, File& to) {
  std::array<int, 2> ends{};
  succeeded(::pipe2(ends.data(), O_CLOEXEC));
  to.reset(ends[0]);
  from.reset(ends[1]);
}

Process::Process(const std::string& program, const Task& task, const std::filesystem::path& folder,
                 const JobLimits& limits, Input when) {
  File input;
  if (when == Input::late) {
    open_pipe(late_input_, input);
  } else {
    // Unlike a pipe, this needs no feeding, and its size tells the worker how far it has come.
    input.reset(succeeded(::memfd_create("input", MFD_CLOEXEC)));
    write_whole(input.number(), task.input);
    ::lseek(input.number(), 0, SEEK_SET);
  }
  std::array<File, 3> far_ends;
  for (std::size_t stream = 0; stream < streams_.size(); ++stream) {
    open_pipe(far_ends[stream], streams_[stream]);
  }

  std::vector<std::string> words = task.arguments;
  words.insert(words.begin(), "puzzlesmith");
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  std::string reporting = "PUZZLESMITH_WORKER=1";
  std::vector<char*> environment{reporting.data()};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    environment.push_back(*variable);
  }
  environment.push_back(nullptr);

  // The limit is on what is resident, which is watched. This one holds if the watcher is starved,
  // and leaves room for stacks and tables that are mapped but never touched.
  const rlim_t mappings = 2 * limits.memory + (rlim_t{2} << 30);
  id_ = succeeded(spawn_worker({.program = program.c_str(),
                                .arguments = arguments.data(),
                                .environment = environment.data(),
                                .folder = folder.c_str(),
                                .files = {input.number(), far_ends[output].number(),
                                          far_ends[messages].number(), far_ends[progress].number()},
                                .mappings = {mappings, mappings},
                                .file_size = {limits.output, limits.output},
                                .parent = ::getpid()}));
}

Process::~Process() {
  if (id_ == 0) return;
  signal(SIGKILL);
  static_cast<void>(wait());
}

bool Process::feed(std::string_view input) {
  pollfd pipe{.fd = late_input_.number(), .events = 0, .revents = 0};
  const bool is_fed =
      ::poll(&pipe, 1, 0) == 0 && ::write(pipe.fd, input.data(), input.size()) == std::ssize(input);
  late_input_.reset();
  return is_fed;
}

bool Process::read(std::array<std::string, 3>& texts) {
  constexpr int moment_in_milliseconds = 20;
  std::array<pollfd, 3> wanted{};
  for (std::size_t stream = 0; stream < wanted.size(); ++stream) {
    wanted[stream] = {.fd = streams_[stream].number(), .events = POLLIN, .revents = 0};
  }
  ::poll(wanted.data(), wanted.size(), moment_in_milliseconds);
  bool is_open = false;
  for (std::size_t stream = 0; stream < wanted.size(); ++stream) {
    if (wanted[stream].revents != 0) {
      std::array<char, 16384> buffer;
      const ssize_t size = ::read(wanted[stream].fd, buffer.data(), buffer.size());
      if (size > 0) {
        texts[stream].append(buffer.data(), size);
      } else if (size == 0 || errno != EINTR) {
        streams_[stream].reset();
      }
    }
    is_open = is_open || streams_[stream].number() >= 0;
  }
  return is_open;
}

std::size_t Process::resident_bytes() const {
  std::size_t mapped = 0;
  std::size_t resident = 0;
  std::ifstream("/proc/" + std::to_string(id_) + "/statm") >> mapped >> resident;
  return resident * ::sysconf(_SC_PAGESIZE);
}

void Process::lower_priority() const {
  constexpr int niceness = 10;
  // Only a group's priority reaches all of its threads.
  ::setpriority(PRIO_PGRP, id_, niceness);
  // If the machine itself runs short, the system ends this before the server.
  std::ofstream("/proc/" + std::to_string(id_) + "/oom_score_adj") << 1000;
}

void Process::signal(int number) const {
  ::kill(id_, number);
}

int Process::wait() {
  int status = 0;
  while (::waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  return status;
}

}  // namespace puzzlesmith::studio
