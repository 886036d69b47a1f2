#pragma once

// A child process that cannot outlive the thread that started it.

#include <sys/types.h>

#include <array>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/descriptor.h"
#include "studio/jobs/task.h"

namespace puzzlesmith::studio {

class Process {
 public:
  enum Stream { output, messages, progress };

  /// The task's own, or what `feed` gives later.
  enum class Input { given, late };
  /// Any pipe holds this much, so feeding never waits.
  static constexpr std::size_t largest_late_input = 4096;

  /// Throws std::system_error.
  Process(const std::string& program, const Task& task, const std::filesystem::path& folder,
          const JobLimits& limits, Input when = Input::given);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// All of its late input. False if it has ended meanwhile.
  [[nodiscard]] bool feed(std::string_view input);
  /// Waits a moment for more of what it writes, and appends that to each stream's text. False once
  /// it has closed them all.
  bool read(std::array<std::string, 3>& texts);
  [[nodiscard]] std::size_t resident_bytes() const;
  void lower_priority() const;
  void signal(int number) const;
  /// As `waitpid` gives it.
  [[nodiscard]] int wait();

 private:
  Descriptor late_input_;
  std::array<Descriptor, 3> streams_;
  pid_t id_ = 0;
};

}  // namespace puzzlesmith::studio
