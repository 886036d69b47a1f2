#pragma once

// The men of a position, each under a number that it keeps as it moves, and what a plan asks of
// them. The hunters give the mate or stalemate, and the others are the prey.

#include "chess/board/position.h"
#include "chess/search/journeys.h"

namespace puzzlesmith::chess {

/// A bit for each man.
using Men = std::uint32_t;

/// The hunters are numbered from 0, and the prey from 16. Each king is the first of its camp.
enum Camp : std::uint8_t { hunters, prey };

constexpr Camp camp_of(int man) {
  return static_cast<Camp>(man >> 4);
}

constexpr Camp other(Camp camp) {
  return static_cast<Camp>(camp ^ 1);
}

constexpr int king_of(Camp camp) {
  return 16 * camp;
}

constexpr Men men_of(Camp camp) {
  return Men{0xFFFF} << king_of(camp);
}

constexpr Men just(int man) {
  return Men{1} << man;
}

/// The baseline instruction set has no population count, and these sets are small.
constexpr int number_of(Men men) {
  int count = 0;
  for (; men != 0; men &= men - 1) {
    ++count;
  }
  return count;
}

/// For each camp.
using Moves = std::array<int, 2>;

/// What becomes of some men by the end of the play. The others may do anything.
struct Plan {
  /// Each ends at its post.
  Men placed = 0;
  /// Each ends on the board, but not as it started.
  Men away = 0;
  /// Each is captured.
  Men doomed = 0;
  std::array<Post, 32> posts;
};

class Cast {
 public:
  Cast(const Position& position, Side hunter);

  /// `next` is the position after the move.
  void play(Ply ply, const Position& next);

  [[nodiscard]] Side side_of(Camp camp) const { return camp == hunters ? hunter_ : other(hunter_); }
  [[nodiscard]] Men alive() const { return alive_; }
  /// Those who need a move of their own to get away. A rook that can castle does not.
  [[nodiscard]] Men unmoved() const { return unmoved_; }
  [[nodiscard]] Post post_of(int man) const { return posts_[man]; }
  /// The square must be taken.
  [[nodiscard]] int man_on(Square square) const { return men_[square]; }

  /// How many men the camp's pawns could capture, up to `Journeys::most_captures`.
  [[nodiscard]] int victims_for(Camp camp, const Plan& plan) const {
    Men victims = alive_ & men_of(other(camp)) & ~(plan.placed | plan.away);
    victims &= ~just(king_of(other(camp)));
    const Men second = victims & (victims - 1);
    return static_cast<int>(victims != 0) + static_cast<int>(second != 0) +
           static_cast<int>(has_several(second));
  }

  [[nodiscard]] const Journeys& journeys_of(int man, int victims) const {
    return journeys_[man][posts_[man].kind() == Kind::pawn ? victims : 0];
  }

  /// The moves that each camp would have left over, or nothing if the plan cannot be carried out in
  /// so many. It is quickest if the `first` camp is the one that falls short.
  [[nodiscard]] std::optional<Moves> spare_for(const Plan& plan, Moves moves, Camp first) const {
    if (((plan.placed | plan.away) & ~alive_) != 0) return std::nullopt;
    Moves spare = moves;
    for (const Camp camp : {first, other(first)}) {
      spare[camp] -= moves_for(camp, plan);
      if (spare[camp] < 0) return std::nullopt;
    }
    const bool is_possible =
        (plan.doomed & alive_) == 0 ||
        (can_give_up(prey, plan, moves, spare) && can_give_up(hunters, plan, moves, spare));
    return is_possible ? std::optional(spare) : std::nullopt;
  }

  /// Whether each of the camp's doomed men can get in the way of a captor.
  [[nodiscard]] bool can_give_up(Camp camp, const Plan& plan, Moves moves, Moves spare) const;

 private:
  /// The fewest moves in which a camp can do its part, leaving captures aside.
  [[nodiscard]] int moves_for(Camp camp, const Plan& plan) const {
    const int victims = victims_for(camp, plan);
    int moves = number_of(plan.away & unmoved_ & men_of(camp));
    for (const int man : Each{plan.placed & men_of(camp)}) {
      moves += journeys_of(man, victims).moves_to(plan.posts[man]);
    }
    return moves;
  }

  void put(int man, Post post);
  void grant_castling(unsigned rights);
  /// Where a camp could capture, and still do its part.
  [[nodiscard]] Squares range_of(Camp camp, const Plan& plan, int spare) const;
  [[nodiscard]] Squares range_on_way(int man, const Journeys& journeys, Post end, int moves) const;

  std::array<const Journeys*, 32> journeys_{};
  std::array<Post, 32> posts_{};
  std::array<std::uint8_t, 64> men_{};
  Men alive_ = 0;
  Men unmoved_ = 0;
  /// The pawn that can be captured en passant.
  Men passing_ = 0;
  Side hunter_;
};

}  // namespace puzzlesmith::chess
