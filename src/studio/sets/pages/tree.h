#pragma once

#include <map>
#include <span>
#include <string>

#include "store/history.h"

namespace puzzlesmith::studio {

struct TreeLeaf {
  std::string label;
  std::string link;
  /// 0 for none.
  unsigned colour = 0;
  /// The branch that holds the least is drawn first.
  std::size_t rank = 0;
};

/// SVG of how these stages descend, with a row for each. Of their ancestors it shows only the
/// founders, and those at which lines part.
[[nodiscard]] std::string family_tree(std::span<const store::Kin> kin,
                                      const std::map<std::uint64_t, TreeLeaf>& leaves);

}  // namespace puzzlesmith::studio
