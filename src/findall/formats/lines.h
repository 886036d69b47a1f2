#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/parts.h"

namespace puzzlesmith::findall {

struct Line {
  std::uint64_t number = 0;
  std::string text{};
};

using Lines = std::vector<Line>;

/// Without the byte order mark of UTF-8.
[[nodiscard]] inline std::string_view without_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

/// In a matrix. The text is trimmed.
[[nodiscard]] inline bool is_comment(std::string_view text) {
  return text.starts_with('|') || text.starts_with("# ") || text == "#" || text.starts_with("// ");
}

/// Empty parts are kept.
[[nodiscard]] inline std::vector<std::string_view> split_at(std::string_view text,
                                                            std::string_view mark) {
  std::vector<std::string_view> parts;
  for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + mark.size());
  }
  parts.push_back(text);
  return parts;
}

/// A spreadsheet's row, without its quotes or the empty fields that pad it.
[[nodiscard]] inline std::vector<std::string> fields_in(std::string_view row) {
  std::vector<std::string> fields(1);
  bool is_quoted = false;
  for (const char c : row) {
    if (c == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted && (c == ',' || c == ';' || c == '\t')) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  while (!fields.empty() && trim(fields.back()).empty()) {
    fields.pop_back();
  }
  return fields;
}

[[nodiscard]] inline std::vector<std::string_view> words_in(std::string_view text) {
  return parts_of(text, " \t");
}

}  // namespace puzzlesmith::findall
