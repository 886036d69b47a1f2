#pragma once

#include <string>
#include <string_view>

#include "core/descriptor.h"

namespace puzzlesmith::cli {

/// Standard output, a device, or a file that takes its name only at `commit`. Every failure is a
/// std::runtime_error that names it.
class Output {
 public:
  /// An empty path means standard output.
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// Removes what was not committed.
  ~Output();

  void write(std::string_view text);
  /// Does all of `commit` but the renaming, for files that must change together.
  void close();
  void commit();

  [[nodiscard]] bool is_terminal() const { return ::isatty(file_.number()) == 1; }
  /// Whether `commit` would replace a file.
  [[nodiscard]] bool replaces_file() const { return replaces_file_; }
  /// Empty if the text goes straight to its place.
  [[nodiscard]] const std::string& temporary_path() const { return temporary_; }

 private:
  void open_temporary(const std::string& path);
  [[noreturn]] void fail() const;

  std::string name_;
  std::string target_;
  std::string temporary_;
  Descriptor file_;
  bool replaces_file_ = false;
};

/// Writes to standard error, where a failure has nowhere to be reported.
void complain(std::string_view text);

/// Whether a terminal should get colour, by NO_COLOR and TERM.
[[nodiscard]] bool wants_colour();
[[nodiscard]] bool is_dumb_terminal();

}  // namespace puzzlesmith::cli
