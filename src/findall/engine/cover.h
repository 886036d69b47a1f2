#pragma once

// Exact cover with colours, in Knuth's words: choose options so that each primary item is in
// exactly one of them, and each secondary item is in at most one or has one colour in all.

#include <cstddef>
#include <vector>

#include "search/lists.h"

namespace puzzlesmith::findall {

/// An item that may be used several times, such as a piece with identical copies.
struct Supply {
  int least = 0;
  /// At least 1.
  int most = 1;

  friend bool operator==(const Supply&, const Supply&) = default;
};

struct Cover {
  /// The primary items come first, and those of the supplies last.
  int primary_items = 0;
  int items = 0;
  std::vector<Supply> supplies{};
  /// None has an item twice, or two supplies. One with no primary item is never chosen.
  search::Lists options{};
  /// For each item of each option in turn, with 0 for none. Empty if there are no colours.
  std::vector<int> colours{};

  [[nodiscard]] int first_supply() const { return items - static_cast<int>(supplies.size()); }
  [[nodiscard]] int entries() const { return options.start(options.size()); }
  [[nodiscard]] int colour(int option, std::size_t index) const {
    return colours.empty() ? 0 : colours[options.start(option) + index];
  }
};

/// The options of a solution, or of a start on one.
using Selection = std::vector<int>;

}  // namespace puzzlesmith::findall
