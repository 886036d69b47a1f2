#include "studio/jobs/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <fstream>

#include "studio/spawn.h"

namespace puzzlesmith::studio {
namespace {

void write_whole(int file, std::string_view text) {
  while (!text.empty()) {
    text.remove_prefix(
        needed_for_worker(static_cast<int>(::write(file, text.data(), text.size()))));
  }
}

void open_pipe(Descriptor& from, Descriptor& to) {
  std::array<int, 2> ends{};
  needed_for_worker(::pipe2(ends.data(), O_CLOEXEC));
  to = Descriptor(ends[0]);
  from = Descriptor(ends[1]);
}

}  // namespace

Process::Process(const std::string& program, const Task& task, const std::filesystem::path& folder,
                 const JobLimits& limits, Input when) {
  Descriptor input;
  if (when == Input::late) {
    open_pipe(late_input_, input);
  } else {
    // Unlike a pipe, this needs no feeding, and its size tells the worker how far it has come.
    input = Descriptor(needed_for_worker(::memfd_create("input", MFD_CLOEXEC)));
    write_whole(input.number(), task.input);
    ::lseek(input.number(), 0, SEEK_SET);
  }
  std::array<Descriptor, 3> far_ends;
  for (std::size_t stream = 0; stream < streams_.size(); ++stream) {
    open_pipe(far_ends[stream], streams_[stream]);
  }

  // The limit is on what is resident, which is watched. This one holds if the watcher is starved,
  // and leaves room for stacks and tables that are mapped but never touched.
  const rlim_t mappings = 2 * limits.memory + (rlim_t{2} << 30);
  id_ = spawn({.program = program,
               .arguments = task.arguments,
               .variables = {"PUZZLESMITH_WORKER=1"},
               .folder = folder,
               .files = {input.number(), far_ends[output].number(), far_ends[messages].number(),
                         far_ends[progress].number()},
               .mappings = mappings,
               .file_size = limits.output});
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
  late_input_.close();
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
        streams_[stream].close();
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
  lower_priority_of(id_);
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
