#include "core/text/json.h"

#include <cstdint>

#include "core/text/characters.h"

namespace puzzlesmith {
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

void append_json_string(std::string& out, std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  out += '"';
  if (!needs_escapes(text)) {
    out += text;
    text = {};
  }
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (code == '\n') {
      out += "\\n";
    } else if (code < ' ' || (code >= 0x7F && code < 0xA0)) {
      out.append("\\u00").append({hex[code / 16], hex[code % 16]});
    } else {
      if (code == '"' || code == '\\') out += '\\';
      append_utf8(out, code);
    }
  }
  out += '"';
}

std::string json_string(std::string_view text) {
  std::string json;
  append_json_string(json, text);
  return json;
}

std::string json_object(std::initializer_list<std::pair<std::string_view, std::string>> fields) {
  std::string object = "{";
  for (const auto& [key, value] : fields) {
    if (value.empty()) continue;
    object.append(object.size() > 1 ? ",\"" : "\"").append(key).append("\":").append(value);
  }
  return object += '}';
}

}  // namespace puzzlesmith
