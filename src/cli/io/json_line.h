#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace puzzlesmith::cli {

/// Appends one JSON object as a line. Keys are written as they are.
class JsonLine {
 public:
  explicit JsonLine(std::string& out) : out_(out) {}

  /// Bytes that are not UTF-8 are taken as Latin-1.
  JsonLine& text(std::string_view key, std::string_view value);
  JsonLine& texts(std::string_view key, std::span<const std::string> values);
  JsonLine& flag(std::string_view key, bool value);
  /// The value is already JSON.
  JsonLine& raw(std::string_view key, std::string_view value);
  void end() { out_ += "}\n"; }

 private:
  std::string& out_;
  bool is_empty_ = true;
};

}  // namespace puzzlesmith::cli
