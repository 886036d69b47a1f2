#pragma once

// Depth-first search of play in which one side attacks and the other resists. Nearly all of the
// work is refuting wrong moves, so what matters is to try first the defence that leaves the
// attacker least to do. Killers and history only order the moves; they never decide.

#include "chess/board/checks.h"
#include "chess/search/pulse.h"
#include "chess/search/table.h"

namespace puzzlesmith::chess {

/// One thread's searcher. Any number may share a table.
class Battle {
 public:
  Battle(const Stipulation& stipulation, Table& table, Meter& meter)
      : play_(stipulation.play), goal_(stipulation.goal), table_(table), pulse_(meter) {}

  /// Whether the attacker, who is to move, succeeds within so many moves.
  [[nodiscard]] bool wins(const Position& position, int moves);
  /// Whether the defender, who is to move, loses if the attacker has so many more.
  [[nodiscard]] bool loses(const Position& position, int moves);
  /// Whether a defence, which led to this position, fails.
  [[nodiscard]] bool fails(const Position& position, int moves) {
    return is_finished(position) || wins(position, moves);
  }

  /// Whether the defender has just reached the goal, as selfmates and reflexmates ask.
  [[nodiscard]] bool is_finished(const Position& position) const {
    return play_ != Play::direct && has_reached(position, goal_);
  }
  /// Whether the attacker is bound by the reflex rule to spoil the problem.
  [[nodiscard]] bool is_barred(const Position& position) const {
    return play_ == Play::reflex && can_finish(position, goal_);
  }

  [[nodiscard]] Pulse& pulse() { return pulse_; }

 private:
  /// For each piece and the square that it reaches.
  template <class Value>
  struct ByArrival {
    std::array<std::array<Value, 64>, 6> values{};

    Value& operator[](Ply ply) { return values[static_cast<std::size_t>(ply.kind)][ply.to]; }
  };

  [[nodiscard]] bool wins_at_once(const Position& position);
  [[nodiscard]] bool has_last_but_one(const Position& position);
  [[nodiscard]] bool has_last_defence(const Position& position, Ply attack);
  [[nodiscard]] bool has_attack(const Position& position, int moves);
  [[nodiscard]] bool has_defence(const Position& position, int moves);
  [[nodiscard]] bool is_over(const Position& position) const;
  [[nodiscard]] int promise_of_attack(const Position& position, Ply ply, int moves);
  [[nodiscard]] int promise_of_defence(const Position& position, Ply ply, int moves);

  Play play_;
  Goal goal_;
  Table& table_;
  Pulse pulse_;
  /// By the moves left: what worked last time.
  std::array<Ply, most_moves + 1> attacks_{};
  /// Before the last move: the latest defence that held, and the latest against each attack.
  Ply last_defence_{};
  ByArrival<Ply> answers_{};
  ByArrival<int> history_{};
};

}  // namespace puzzlesmith::chess
