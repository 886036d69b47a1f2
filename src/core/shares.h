#pragma once

// One count, split among machines that never speak to each other.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"

namespace puzzlesmith {

struct Share {
  /// From 0.
  std::uint64_t index = 0;
  std::uint64_t of = 1;

  /// Many for each share even out their sizes.
  [[nodiscard]] std::size_t pieces_wanted(std::size_t bytes_each) const {
    constexpr std::size_t most_bytes = 64 << 20;
    return std::min<std::uint64_t>(256 * of, most_bytes / bytes_each);
  }
};

/// Adds up this share of the pieces. `count(piece, limit)` gives a Count.
template <class Pieces, class CountPiece>
[[nodiscard]] Count count_pieces(const Pieces& pieces, Share share, std::uint64_t limit,
                                 CountPiece count) {
  Count total;
  for (std::size_t piece = share.index; piece < pieces.size() && total.is_exact();
       piece += share.of) {
    const Count part = count(pieces[piece], limit - total.solutions);
    total.solutions += part.solutions;
    total.cutoff = part.cutoff;
    total.at_limit = total.solutions == limit;
  }
  return total;
}

}  // namespace puzzlesmith
