#include "cli/io/json_line.h"

#include <fmt/core.h>

#include "core/text/characters.h"

namespace puzzlesmith::cli {
namespace {

/// Without an early exit, so that the compiler can use vectors.
bool needs_escapes(std::string_view text) {
  std::uint8_t found = 0;
  for (const unsigned char c : text) {
    found |= static_cast<std::uint8_t>(c < ' ' || c > '~' || c == '"' || c == '\\');
  }
  return found != 0;
}

}  // namespace

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
  raw(key, "");
  append_string(value);
  return *this;
}

JsonLine& JsonLine::texts(std::string_view key, std::span<const std::string> values) {
  raw(key, "[");
  for (const std::string& value : values) {
    if (&value != values.data()) out_ += ',';
    append_string(value);
  }
  out_ += ']';
  return *this;
}

JsonLine& JsonLine::flag(std::string_view key, bool value) {
  return raw(key, value ? "true" : "false");
}

JsonLine& JsonLine::raw(std::string_view key, std::string_view value) {
  out_.append(is_empty_ ? "{\"" : ",\"").append(key).append("\":").append(value);
  is_empty_ = false;
  return *this;
}

void JsonLine::append_string(std::string_view value) {
  out_ += '"';
  if (!needs_escapes(value)) {
    out_ += value;
    value = {};
  }
  while (!value.empty()) {
    const char32_t code = take_character(value);
    if (code == '\n') {
      out_ += "\\n";
    } else if (code < ' ' || (code >= 0x7F && code < 0xA0)) {
      out_ += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      if (code == '"' || code == '\\') out_ += '\\';
      append_utf8(out_, code);
    }
  }
  out_ += '"';
}

}  // namespace puzzlesmith::cli
