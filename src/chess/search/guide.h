#pragma once

// Follows a line of play, and keeps the plans that can still be carried out after each move.

#include <span>
#include <vector>

#include "chess/search/cast.h"

namespace puzzlesmith::chess {

class Guide {
 public:
  /// Every solution must fit one of the plans, which must outlive it.
  Guide(const Position& start, Side hunter, std::span<const Plan> plans, int length);

  /// A quick test of a move that would follow `played` others. If false, so is `follow`.
  [[nodiscard]] bool may_serve(std::size_t played, Ply ply) const {
    const Stage& stage = stages_[played];
    return stage.is_free || has(stage.useful[stage.cast.man_on(ply.from)], ply.to) ||
           ply.type == Ply::Type::castling;
  }

  /// Plays a move after the first `played`, and says whether any plan fits in the moves then left.
  [[nodiscard]] bool follow(std::size_t played, Ply ply, const Position& next, Moves left);

  [[nodiscard]] std::size_t plans_after(std::size_t played) const {
    return stages_[played].leads.size();
  }

 private:
  struct Lead {
    std::uint32_t plan;
    /// Those who can make the next move.
    Men movers;
  };

  struct Stage {
    Cast cast;
    std::vector<Lead> leads{};
    /// Some plan has a move to spare.
    bool is_free = true;
    /// Otherwise, where each man can go.
    std::array<Squares, 32> useful{};

    /// For a camp that has no move to spare.
    Men note_movers(Camp camp, const Plan& plan);
  };

  std::span<const Plan> plans_;
  std::vector<Stage> stages_;
};

}  // namespace puzzlesmith::chess
