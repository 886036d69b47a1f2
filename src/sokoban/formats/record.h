#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "puzzlesmith/sokoban/text.h"

namespace puzzlesmith::sokoban {

/// A level, or a faulty attempt at one.
struct Record {
  /// Where the level starts, or where its fault is.
  std::uint64_t line = 0;
  std::optional<Entry> entry{};
  std::string fault{};
};

/// What `read` gives, or else the InputError that it throws.
template <class Read>
[[nodiscard]] Record record_at(std::uint64_t line, Read read) {
  try {
    return {.line = line, .entry = read()};
  } catch (const InputError& error) {
    return {.line = error.line() == 0 ? line : error.line(), .fault = std::string(error.cause())};
  }
}

}  // namespace puzzlesmith::sokoban
