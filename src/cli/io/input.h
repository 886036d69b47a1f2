#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include "core/descriptor.h"
#include "core/text/decoder.h"

namespace puzzlesmith::cli {

/// Thrown by a read that was waiting when the run was stopped.
struct Stopped {};

/// One input argument: a file, standard input, or a puzzle.
class Input {
 public:
  /// Throws InputError if it cannot be opened.
  Input(const std::string& argument, std::stop_token stop);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() = default;

  /// It throws InputError and Stopped. The input must outlive it.
  [[nodiscard]] ByteSource source();
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  /// Tells a person at a terminal what to do.
  void prompt() const;

 private:
  std::size_t read(std::span<char> buffer);
  [[nodiscard]] bool becomes_ready(int milliseconds) const;

  std::string puzzle_;
  Descriptor file_;
  bool may_wait_ = false;
  std::stop_token stop_;
  std::uint64_t bytes_read_ = 0;
};

/// What messages call an input argument.
[[nodiscard]] std::string name_of_input(const std::string& argument);

/// Nothing for a pipe or a terminal.
[[nodiscard]] std::optional<std::uint64_t> size_of_input(const std::string& argument);

/// Why it cannot be read, if that can be told without opening it.
[[nodiscard]] std::optional<std::string> fault_of_input(const std::string& argument);

/// Whether the input argument is the file at that path.
[[nodiscard]] bool is_same_file(const std::string& argument, const std::string& path);

}  // namespace puzzlesmith::cli
