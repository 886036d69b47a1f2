#pragma once

// JSON in which every value knows its line, for messages.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesmith::book {

struct JsonValue {
  enum class Kind { null, flag, number, text, list, object };

  Kind kind = Kind::null;
  std::uint64_t line = 0;
  /// Its name in the object that holds it.
  std::string key{};
  /// A flag or a number as it was written.
  std::string text{};
  std::vector<JsonValue> children{};
};

/// It may have comments. Throws InputError.
[[nodiscard]] JsonValue parse_json(std::string_view text);

}  // namespace puzzlesmith::book
