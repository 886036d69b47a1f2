#include "chess/study/phase.h"

#include <algorithm>

namespace puzzlesmith::chess {
namespace {

Attacks quickest_attacks(const Position& position, int most, Battle& battle) {
  if (!battle.wins(position, most)) return {};
  Attacks attacks{.moves = 1};
  while (!battle.wins(position, attacks.moves)) {
    ++attacks.moves;
  }
  for (const Ply ply : sorted_moves(position)) {
    if (battle.loses(position.after(ply), attacks.moves - 1)) attacks.plies.push_back(ply);
  }
  return attacks;
}

bool leaves_every_threat(const Position& position, const Attacks& threats, Battle& battle) {
  if (threats.plies.empty() || battle.is_barred(position)) return false;
  return std::ranges::all_of(threats.plies, [&](Ply threat) {
    return any_move(position, [&](Ply ply) { return ply == threat; }) &&
           battle.loses(position.after(threat), threats.moves - 1);
  });
}

}  // namespace

Phase phase_of(const Position& position, int moves, const Stipulation& stipulation, Battle& battle,
               bool is_set_play) {
  Phase phase;
  if (is_reflex(stipulation) && can_finish(position, stipulation.goal)) {
    for (const Ply ply : sorted_moves(position)) {
      if (battle.is_finished(position.after(ply))) phase.variations.push_back({ply});
    }
    return phase;
  }
  if (!is_set_play && !position.is_check() && can_move(position)) {
    phase.threats = quickest_attacks(position.passed(), moves, battle);
    phase.is_zugzwang =
        phase.threats.plies.empty() && (moves > 0 || stipulation.play == Play::self);
  }
  for (const Ply ply : sorted_moves(position)) {
    const Position next = position.after(ply);
    if (battle.is_finished(next)) {
      phase.variations.push_back({ply});
    } else if (leaves_every_threat(next, phase.threats, battle)) {
      phase.has_idle_move = true;
    } else if (Attacks attacks = quickest_attacks(next, moves, battle); attacks.moves > 0) {
      phase.variations.push_back({ply, std::move(attacks)});
    } else {
      phase.refutations.push_back(ply);
    }
  }
  return phase;
}

bool has_one_refutation(const Position& position, int moves, Battle& battle) {
  int refutations = 0;
  any_move(position,
           [&](Ply ply) { return !battle.fails(position.after(ply), moves) && ++refutations > 1; });
  return refutations == 1;
}

}  // namespace puzzlesmith::chess
