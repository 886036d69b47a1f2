#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "book/design.h"
#include "core/illustration.h"

namespace puzzlesmith::book {

struct Entry {
  Feature feature{};
  std::string title{};
  /// Such as "easy.txt:12".
  std::string origin{};
};

struct Section {
  /// Without one, it is named for what it holds, and joins a neighbour of the same name.
  std::string title{};
  std::optional<int> per_page{};
  std::vector<Entry> entries{};
  /// For its first entries, in place of their own, unless they are empty.
  std::vector<std::string> titles{};
};

struct Book {
  Design design{};
  std::vector<Section> sections{};
};

inline constexpr std::uint64_t most_puzzles = 100'000;

}  // namespace puzzlesmith::book
