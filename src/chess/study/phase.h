#pragma once

// The play that follows one move of the attacker's, a step deep.

#include "chess/search/battle.h"

namespace puzzlesmith::chess {

/// All the attacker's quickest moves. There are none if it cannot succeed.
struct Attacks {
  std::vector<Ply> plies{};
  int moves = 0;
};

struct Variation {
  Ply defence;
  /// None if the defence itself reaches the goal.
  Attacks attacks{};
};

struct Phase {
  Attacks threats{};
  /// The defences that stop at least one threat, or all if there is none, and yet fail.
  std::vector<Variation> variations{};
  std::vector<Ply> refutations{};
  /// Some move stops no threat.
  bool has_idle_move = false;
  bool is_zugzwang = false;
};

/// The defender is to move, and the attacker has so many moves more. Set play has no threats.
[[nodiscard]] Phase phase_of(const Position& position, int moves, const Stipulation& stipulation,
                             Battle& battle, bool is_set_play = false);

/// Whether the defender, who is to move, has exactly one way out.
[[nodiscard]] bool has_one_refutation(const Position& position, int moves, Battle& battle);

}  // namespace puzzlesmith::chess
