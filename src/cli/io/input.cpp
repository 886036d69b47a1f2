#include "cli/io/input.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>

#include "cli/io/output.h"
#include "core/text/characters.h"
#include "genres/table.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::cli {
namespace {

/// A writer that pauses for this long is waiting for answers, or is a person.
constexpr int idle_milliseconds = 2;
constexpr int stop_check_milliseconds = 50;
/// A roomier pipe lets the writer run ahead while a batch is solved.
constexpr int pipe_bytes = 1 << 20;

std::optional<struct stat> status_of(const std::string& argument) {
  struct stat status {};
  const int result =
      argument == "-" ? ::fstat(STDIN_FILENO, &status) : ::stat(argument.c_str(), &status);
  return result == 0 ? std::optional(status) : std::nullopt;
}

/// A missing file whose name is a date or a number must not pass for a faulty puzzle.
bool is_puzzle(const std::string& argument) {
  constexpr std::size_t shortest = 16;
  const auto spaces = std::ranges::count(argument, ' ');
  // A chess board has seven slashes, and its stipulation follows a space.
  const bool has_parts = argument.find_first_of("|\n") != std::string::npos || spaces >= 3 ||
                         lower_case(argument).starts_with("variant ") ||
                         (spaces > 0 && std::ranges::count(argument, '/') >= 7);
  if (has_parts) return !status_of(argument) && genre_of(argument) != nullptr;
  const bool is_short = argument.size() < 40 && argument.find("layout=") == std::string::npos;
  if (is_short && argument.find_first_not_of("0123456789._-*") != std::string::npos) return false;
  return argument.size() >= shortest && !status_of(argument) && genre_of(argument) != nullptr;
}

}  // namespace

Input::Input(const std::string& argument, std::stop_token stop) : stop_(std::move(stop)) {
  if (is_puzzle(argument)) {
    puzzle_ = argument;
    return;
  }
  if (const std::optional<std::string> fault = fault_of_input(argument))
    throw InputError(0, *fault);
  file_ = Descriptor(argument == "-" ? ::dup(STDIN_FILENO) : ::open(argument.c_str(), O_RDONLY));
  if (!file_) throw InputError(0, "cannot open: " + last_system_error());
  may_wait_ = !size_of_input(argument);
#if defined(F_SETPIPE_SZ)
  if (may_wait_) ::fcntl(file_.number(), F_SETPIPE_SZ, pipe_bytes);
#endif
}

ByteSource Input::source() {
  if (!file_) return source_of(puzzle_);
  return {.read = [this](std::span<char> buffer) { return read(buffer); },
          .is_idle = [this] { return !becomes_ready(idle_milliseconds); }};
}

void Input::prompt() const {
  if (::isatty(file_.number()) == 1) complain("Type or paste puzzles, and end with Ctrl-D.\n");
}

std::size_t Input::read(std::span<char> buffer) {
  while (!stop_.stop_requested()) {
    if (!becomes_ready(stop_check_milliseconds)) continue;
    const ssize_t size = ::read(file_.number(), buffer.data(), buffer.size());
    if (size >= 0) {
      bytes_read_ += size;
      return size;
    }
    if (errno != EINTR && errno != EAGAIN)
      throw InputError(0, "cannot read: " + last_system_error());
  }
  throw Stopped{};
}

bool Input::becomes_ready(int milliseconds) const {
  pollfd wanted{.fd = file_.number(), .events = POLLIN, .revents = 0};
  return !may_wait_ || ::poll(&wanted, 1, milliseconds) > 0;
}

std::string name_of_input(const std::string& argument) {
  if (argument == "-") return "<stdin>";
  return is_puzzle(argument) ? "<argument>" : argument;
}

std::optional<std::uint64_t> size_of_input(const std::string& argument) {
  const std::optional<struct stat> status = status_of(argument);
  if (!status) return 0;
  return S_ISREG(status->st_mode) ? std::optional(status->st_size) : std::nullopt;
}

std::optional<std::string> fault_of_input(const std::string& argument) {
  if (is_puzzle(argument)) return std::nullopt;
  const std::optional<struct stat> status = status_of(argument);
  if (!status && errno == ENOENT) return "there is no such file, and this is not a puzzle";
  if (!status || (argument != "-" && ::access(argument.c_str(), R_OK) != 0)) {
    return "cannot open: " + last_system_error();
  }
  if (S_ISDIR(status->st_mode)) return "this is a folder (a directory); name the files in it";
  return std::nullopt;
}

bool is_same_file(const std::string& argument, const std::string& path) {
  const std::optional<struct stat> input = status_of(argument);
  const std::optional<struct stat> other = status_of(path);
  return input && other && input->st_dev == other->st_dev && input->st_ino == other->st_ino;
}

}  // namespace puzzlesmith::cli
