#pragma once

// Depth-first proof-number search (Nagai's df-pn), with the wider thresholds of Pawlewicz and
// Lew. A node is a position and the moves left, so the graph has no cycle. The numbers only steer:
// a verdict comes from leaves, which `Battle` settles once two moves are left.

#include "chess/search/battle.h"

namespace puzzlesmith::chess {

class ProofSearch {
 public:
  ProofSearch(Battle& battle, Table& table) : battle_(battle), table_(table) {}

  /// As `Battle::loses`.
  [[nodiscard]] bool loses(const Position& position, int moves);

 private:
  /// About how many leaves must be settled to show that the side to move wins, or that it loses.
  struct Numbers {
    std::uint16_t to_win;
    std::uint16_t to_lose;
  };

  struct Node {
    Position position;
    int moves;
    bool is_attackers;

    [[nodiscard]] Node after(Ply ply) const {
      return {position.after(ply), is_attackers ? moves - 1 : moves, !is_attackers};
    }
    [[nodiscard]] TableKey key() const {
      return {position, static_cast<unsigned>(moves * 2 + (is_attackers ? 1 : 0))};
    }
  };

  [[nodiscard]] Numbers first_guess(const Node& node);
  /// Works until the node is settled, or one of its numbers reaches its limit.
  [[nodiscard]] Numbers deepen(const Node& node, int win_limit, int lose_limit);

  Battle& battle_;
  Table& table_;
};

}  // namespace puzzlesmith::chess
