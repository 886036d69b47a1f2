#pragma once

// Every way in which play that nobody resists could end. The idea of finding the last position
// first is that of Popeye's intelligent mode.
//
// The planner puts the prey's king on a square, leaves the other men at home, and looks for a flaw:
// a flight, a legal move, a check that is missing or unwanted. Some man must mend it, so it tries
// each that has the moves to do so, and looks again. A sketch without a flaw is a plan. Any real
// ending mends every flaw in one of the ways that are tried, so it fits one of the plans.

#include <vector>

#include "chess/search/cast.h"
#include "chess/search/pulse.h"

namespace puzzlesmith::chess {

class Planner {
 public:
  /// The hunters make the last of the moves.
  Planner(const Position& start, Side hunter, Goal goal, Moves moves);

  /// The plans in which the prey's king ends on this square. It stops if it has found `most`.
  [[nodiscard]] std::vector<Plan> plans_for(Square king, Pulse& pulse, std::size_t most);

 private:
  struct Sketch {
    /// With the prey to move. It has the placed men, and those at home of whom nothing is decided.
    Position board;
    /// Of the placed men.
    Squares fixed;
    Plan plan;
    Moves spare;

    void lift(Squares squares);
    void put(Camp camp, Post post);
  };

  /// A square that a hunter is to attack.
  struct Aim {
    Square square;
    Squares blockers;
    /// Where the hunter may stand.
    Squares stands;
    /// Squares that no line can be opened to, and that must all be attacked or filled.
    Squares bare = 0;
  };

  void mend(const Sketch& sketch);
  /// Each is false if it finds no such flaw.
  bool mend_check(const Sketch& sketch, Camp camp);
  bool mend_field(const Sketch& sketch);
  bool mend_double_check(const Sketch& sketch);
  bool mend_defence(const Sketch& sketch);
  bool mend_freedom(const Sketch& sketch, Squares men);
  bool mend_absence(const Sketch& sketch);

  void part(const Sketch& sketch, Squares ends, Squares path);
  void stop(const Sketch& sketch, Square from, Square to);
  void attack(const Sketch& sketch, const Aim& aim);
  void attack_with(const Sketch& sketch, const Aim& aim, int man, Kind kind, Squares stands);
  void fill(const Sketch& sketch, Men men, Squares squares);
  void place(const Sketch& sketch, int man, Post post, Squares cleared);
  void clear(Sketch sketch, Squares squares);
  void dismiss(const Sketch& sketch, Men men);

  template <class Visit>
  void each_reach(const Sketch& sketch, Men men, const Visit& visit) const;
  [[nodiscard]] Men men_on(Squares squares) const;
  [[nodiscard]] Men free_movers(const Sketch& sketch, Camp camp) const;
  [[nodiscard]] int moves_to_fill(Squares squares) const;
  [[nodiscard]] int moves_for_filling(const Sketch& sketch) const;
  [[nodiscard]] bool may_rest(const Sketch& sketch, Post post) const;
  void bar(int man, Post post);

  Position start_;
  Cast cast_;
  Goal goal_;
  Moves moves_;
  /// The fewest moves in which one of the prey, not the king, can come to each square.
  std::array<std::uint8_t, 64> filling_{};
  /// By man and kind: the squares that earlier branches have dealt with, or that cannot serve.
  std::array<std::array<Squares, 6>, 32> barred_{};
  std::vector<std::pair<int, Post>> trail_{};
  Pulse* pulse_ = nullptr;
  std::vector<Plan> plans_{};
  std::size_t most_plans_ = 0;
};

}  // namespace puzzlesmith::chess
