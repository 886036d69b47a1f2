#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <csignal>
#include <string>
#include <vector>

namespace puzzlesmith::studio {

/// A run of the program. It has a process group of its own, so it hears of Ctrl-C only from us.
struct Launch {
  std::string program{};
  /// The verb comes first.
  std::vector<std::string> arguments{};
  /// NAME=VALUE, besides our own environment.
  std::vector<std::string> variables{};
  /// Empty for ours.
  std::string folder{};
  /// They become its first descriptors, and it has no others.
  std::vector<int> files{};
  /// What it is sent when the thread that started it ends, however that happens.
  int death_signal = SIGKILL;
  /// In bytes. 0 leaves each as ours is.
  rlim_t mappings = 0;
  rlim_t file_size = 0;
};

/// Throws std::system_error. If the program cannot be run, the process ends with status 127.
[[nodiscard]] pid_t spawn(Launch launch);

/// Lets the studio's pages go first.
void lower_priority_of(pid_t worker);

/// Gives the result of a system call, or throws std::system_error if that is negative.
int needed_for_worker(int result);

}  // namespace puzzlesmith::studio
