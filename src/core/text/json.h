#pragma once

// Writes JSON as text. A document library would take longer over an answer than most solvers do.

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace puzzlesmith {

/// With its quotes. Bytes that are not UTF-8 are taken as Latin-1.
void append_json_string(std::string& out, std::string_view text);
[[nodiscard]] std::string json_string(std::string_view text);

[[nodiscard]] inline std::string json_flag(bool value) {
  return value ? "true" : "false";
}

/// Keys are written as they are, and values are JSON already. An empty value is left out.
[[nodiscard]] std::string json_object(
    std::initializer_list<std::pair<std::string_view, std::string>> fields);

/// `write` gives each value as JSON.
template <class Values, class Write>
[[nodiscard]] std::string json_list(const Values& values, const Write& write) {
  std::string list = "[";
  for (const auto& value : values) {
    if (list.size() > 1) list += ',';
    list += write(value);
  }
  return list += ']';
}

template <class Texts>
[[nodiscard]] std::string json_strings(const Texts& texts) {
  return json_list(texts, json_string);
}

}  // namespace puzzlesmith
