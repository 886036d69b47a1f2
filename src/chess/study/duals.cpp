#include "chess/study/duals.h"

#include <set>

#include "chess/board/notation.h"
#include "chess/study/phase.h"

namespace puzzlesmith::chess {
namespace {

class DualHunt {
 public:
  DualHunt(Solver& solver, Notation notation, std::vector<Dual>& duals)
      : solver_(solver), notation_(notation), duals_(duals) {}

  void follow(const Position& position, Ply attack, int moves, std::string line, int number) {
    const Position next = position.after(attack);
    const TableKey key(next, moves);
    if (moves == 1 || is_full() || !seen_.emplace(key.planes, key.state).second) return;
    solver_.battle().pulse().beat();
    line += std::to_string(number) + "." + text_of(position, attack, notation_);
    const Phase phase = phase_of(next, moves - 1, solver_.stipulation(), solver_.battle());
    // A shallow dual matters most, so all of this move's are noted before any deeper one.
    for (const bool is_noting : {true, false}) {
      const auto visit = [&](const Position& reached, const Attacks& attacks, const auto& words) {
        if (is_noting && attacks.plies.size() > 1) note(reached, attacks, line + words());
        if (!is_noting && attacks.plies.size() == 1 && attacks.moves > 1) {
          follow(reached, attacks.plies[0], attacks.moves, line + words() + " ", number + 1);
        }
      };
      if (phase.has_idle_move) visit(next.passed(), phase.threats, [] { return " threat"; });
      for (const Variation& variation : phase.variations) {
        visit(next.after(variation.defence), variation.attacks,
              [&] { return " " + text_of(next, variation.defence, notation_); });
      }
    }
  }

 private:
  [[nodiscard]] bool is_full() const { return duals_.size() >= most_duals; }

  void note(const Position& position, const Attacks& attacks, std::string after) {
    if (is_full()) return;
    duals_.push_back({std::move(after)});
    for (const Ply ply : attacks.plies) {
      duals_.back().moves.push_back(text_of(position, ply, notation_));
    }
  }

  Solver& solver_;
  Notation notation_;
  std::vector<Dual>& duals_;
  std::set<std::pair<std::array<Squares, 4>, std::uint32_t>> seen_;
};

}  // namespace

void add_duals(Solver& solver, const Found& key, Notation notation, std::vector<Dual>& duals) {
  DualHunt(solver, notation, duals).follow(solver.start(), key.line[0], key.length, "", 1);
}

}  // namespace puzzlesmith::chess
