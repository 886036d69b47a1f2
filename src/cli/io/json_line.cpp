#include "cli/io/json_line.h"

#include "core/text/json.h"

namespace puzzlesmith::cli {

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
  raw(key, "");
  append_json_string(out_, value);
  return *this;
}

JsonLine& JsonLine::texts(std::string_view key, std::span<const std::string> values) {
  raw(key, "[");
  for (const std::string& value : values) {
    if (&value != values.data()) out_ += ',';
    append_json_string(out_, value);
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

}  // namespace puzzlesmith::cli
