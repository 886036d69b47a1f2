#pragma once

// Whether a mate is still within reach when nobody resists. The king must walk to some square,
// and its own men must fill the gaps that the best net there leaves. Every count is of moves on an
// empty board, so it is never too high, and no solution is lost.

#include "chess/search/distances.h"
#include "chess/search/nets.h"

namespace puzzlesmith::chess {

class Prospects {
 public:
  Prospects(Side mater, int mating_moves, std::size_t slots)
      : mater_(mater), nets_(mater, mating_moves, slots) {}

  /// The squares on which the king may yet be mated: all of `squares` that can be, and perhaps
  /// some that cannot. It is empty if there is none.
  [[nodiscard]] Squares narrow(const Position& position, int mating_moves, int helping_moves,
                               Squares squares);

  /// With one move left for each side and the helper to move: where a man other than the king may
  /// usefully go.
  [[nodiscard]] Squares last_blocks(const Position& position);

 private:
  void muster(const Position& helpers);
  /// Whether different men, none of them `busy`, can reach all the squares in so many moves.
  [[nodiscard]] bool can_fill(Squares gaps, int moves, unsigned busy) const;

  Side mater_;
  Nets nets_;
  const Distances& distances_ = Distances::all();
  /// For each helping man but the king.
  std::array<const Distances::Row*, 16> journeys_{};
  std::size_t men_ = 0;
  Squares held_ = 0;
};

}  // namespace puzzlesmith::chess
