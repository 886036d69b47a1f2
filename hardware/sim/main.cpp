// The program puzzlesmith-board: the simulated circuit, on a terminal or a pair of pipes.

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <stdexcept>
#include <system_error>

#include "board.h"

namespace puzzlesmith::board {
namespace {

constexpr const char* usage =
    "Usage: puzzlesmith-board [--engine fast|large] [--pty]\n"
    "Simulates the FPGA Sudoku solver, with its serial line on standard input and output.\n"
    "  --engine  fast takes order 3, and is the default; large takes orders 3 to 15\n"
    "  --pty     make a pseudo-terminal instead, print its path, and serve until stopped\n";

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds tick_period{10};

/// A few milliseconds' worth, so that an abort is soon heard.
constexpr int cycles_between_polls = 2000;

struct Options {
  bool large = false;
  bool pty = false;
  bool help = false;
};

Options read_options(std::span<char*> arguments) {
  Options options;
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    const std::string argument = arguments[i];
    if (argument == "--pty") {
      options.pty = true;
    } else if (argument == "--help" || argument == "-h") {
      options.help = true;
    } else if (argument == "--engine") {
      const std::string_view name = ++i < arguments.size() ? arguments[i] : "";
      if (name != "fast" && name != "large") {
        throw std::invalid_argument("--engine takes fast or large");
      }
      options.large = name == "large";
    } else {
      throw std::invalid_argument("unknown option '" + argument + "'; see --help");
    }
  }
  return options;
}

/// Returns the master. The other end stays open too, so that hosts can come and go.
int announce_terminal() {
  const int master = ::posix_openpt(O_RDWR | O_NOCTTY);
  const bool made = master >= 0 && ::grantpt(master) == 0 && ::unlockpt(master) == 0;
  const char* path = made ? ::ptsname(master) : nullptr;
  const int port = path == nullptr ? -1 : ::open(path, O_RDWR | O_NOCTTY);
  termios settings{};
  if (port < 0 || ::tcgetattr(port, &settings) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pseudo-terminal");
  }
  ::cfmakeraw(&settings);
  ::tcsetattr(port, TCSANOW, &settings);
  std::puts(path);
  std::fflush(stdout);
  return master;
}

/// False if the line has hung up.
bool write_all(int output, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(output, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

int milliseconds_to_wait(const Board& board) {
  if (!board.idle()) return 0;
  return board.wants_ticks() ? static_cast<int>(tick_period.count()) : -1;
}

/// Until the line hangs up. When a file or a pipe ends, what it asked for is still answered.
void serve(Board& board, int input, int output) {
  std::array<pollfd, 2> ends{{{.fd = input, .events = POLLIN}, {.fd = output}}};
  auto& [from_host, to_host] = ends;
  auto last_event = Clock::now();
  while (from_host.fd >= 0 || !board.idle() || board.wants_ticks()) {
    if (::poll(ends.data(), ends.size(), milliseconds_to_wait(board)) < 0) continue;
    if (to_host.revents != 0) return;
    if (from_host.revents != 0) {
      std::array<char, 4096> bytes{};
      const ssize_t count = ::read(input, bytes.data(), bytes.size());
      if (count < 0 && errno != EINTR) return;
      if (count == 0) from_host.fd = -1;
      if (count > 0) board.send({bytes.data(), static_cast<std::size_t>(count)});
      last_event = Clock::now();
    } else if (board.wants_ticks() && Clock::now() - last_event >= tick_period) {
      // Missed ticks are not made up, so a busy machine never cuts a frame off early.
      board.tick();
      last_event = Clock::now();
    }
    if (!write_all(output, board.run(cycles_between_polls))) return;
  }
}

void run(const Options& options) {
  if (options.help) {
    std::fputs(usage, stdout);
    return;
  }
  Board board(options.large ? large_model() : fast_model());
  if (options.pty) {
    const int master = announce_terminal();
    serve(board, master, master);
  } else {
    serve(board, STDIN_FILENO, STDOUT_FILENO);
  }
}

}  // namespace
}  // namespace puzzlesmith::board

int main(int count, char** arguments) {
  using namespace puzzlesmith::board;
  try {
    run(read_options({arguments, static_cast<std::size_t>(count)}));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "puzzlesmith-board: %s\n", error.what());
    return 2;
  }
}
