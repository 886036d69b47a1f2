#include "fpga/simulator.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <climits>
#include <csignal>
#include <cstdlib>

namespace puzzlesmith::fpga {
namespace {

/// It shares the machine with whatever else is running, and its line is slower than a real one.
constexpr Seconds patience_with_simulator{30};

[[noreturn]] void fail_to_simulate() {
  throw LineError("the simulated board cannot be started: " + last_system_error());
}

}  // namespace

std::string simulator_path() {
  std::string folder(PATH_MAX, '\0');
  folder.resize(std::max<ssize_t>(::readlink("/proc/self/exe", folder.data(), folder.size()), 0));
  folder.resize(folder.rfind('/') + 1);
  for (const char* place : {"", PUZZLESMITH_HELPERS "/"}) {
    std::string path = folder + place + "puzzlesmith-board";
    if (::access(path.c_str(), X_OK) == 0) return path;
  }
  return {};
}

Simulator::Simulator(Engine engine) : board_(child_.start(engine), patience_with_simulator) {}

Simulator::Child::~Child() {
  if (id_ == 0) return;
  ::kill(id_, SIGKILL);
  ::waitpid(id_, nullptr, 0);
}

Line Simulator::Child::start(Engine engine) {
  std::string program = simulator_path();
  if (program.empty()) {
    throw LineError(
        "the simulated board has not been built; 'scripts/run fpga status --simulate' does that, "
        "with GHDL and Verilator");
  }
  const Descriptor master(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  std::array<char, 64> device{};
  if (!master || ::grantpt(master.number()) != 0 || ::unlockpt(master.number()) != 0 ||
      ::ptsname_r(master.number(), device.data(), device.size()) != 0) {
    fail_to_simulate();
  }
  // Opened first, since the board takes a terminal with no host for a hang-up.
  Line line(device.data(), "the simulated board");

  std::string option = "--engine";
  std::string name = engine == Engine::fast ? "fast" : "large";
  const std::array<char*, 4> arguments{program.data(), option.data(), name.data(), nullptr};
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, master.number(), STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, master.number(), STDOUT_FILENO);
  // Like a real board, it outlives a Ctrl-C, and so can be told to abort.
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGINT);
  sigaddset(&blocked, SIGTERM);
  ::posix_spawnattr_setsigmask(&attributes, &blocked);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  const int error =
      ::posix_spawn(&id_, program.c_str(), &actions, &attributes, arguments.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  ::posix_spawnattr_destroy(&attributes);
  errno = error;
  if (error != 0) fail_to_simulate();
  return line;
}

}  // namespace puzzlesmith::fpga
