#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "core/descriptor.h"

namespace puzzlesmith::studio {

/// A run of the program, at a low priority. It is asked to stop if the thread that started it ends,
/// however that happens.
class SetWorker {
 public:
  /// Throws std::system_error.
  SetWorker(const std::string& program, std::vector<std::string> arguments);
  SetWorker(const SetWorker&) = delete;
  SetWorker& operator=(const SetWorker&) = delete;
  /// It stops the process, and waits for it.
  ~SetWorker();

  /// The process saves its set, and ends within a few seconds.
  void ask_to_stop();
  [[nodiscard]] bool is_stopping() const { return is_stopping_; }
  /// Nothing while it runs. Then why it failed, or empty text.
  [[nodiscard]] std::optional<std::string> ending();

 private:
  [[nodiscard]] std::string last_words() const;

  /// A file in memory that takes its standard error.
  Descriptor errors_;
  pid_t process_ = 0;
  bool is_stopping_ = false;
};

}  // namespace puzzlesmith::studio
