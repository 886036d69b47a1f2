#include "chess/search/guide.h"

namespace puzzlesmith::chess {
namespace {

constexpr Men everyone = ~Men{0};

}  // namespace

Guide::Guide(const Position& start, Side hunter, std::span<const Plan> plans, int length)
    : plans_(plans), stages_(length, Stage{Cast(start, hunter)}) {
  for (std::uint32_t plan = 0; plan < plans.size(); ++plan) {
    stages_[0].leads.push_back({plan, everyone});
  }
}

Men Guide::Stage::note_movers(Camp camp, const Plan& plan) {
  Men movers = plan.away & cast.unmoved() & men_of(camp);
  for (const int man : Each{movers}) {
    useful[man] = every_square;
  }
  for (const int man : Each{plan.placed & men_of(camp)}) {
    const Post end = plan.posts[man];
    const int moves = cast.journeys_of(man, Journeys::most_captures).moves_to(end);
    if (moves == 0) continue;
    movers |= just(man);
    useful[man] |= cast.post_of(man).kind() == Kind::pawn
                       ? every_square
                       : Journeys::of(Side::white, end).within(moves - 1);
  }
  return movers;
}

bool Guide::follow(std::size_t played, Ply ply, const Position& next, Moves left) {
  const Stage& last = stages_[played];
  Stage& stage = stages_[played + 1];
  const int man = last.cast.man_on(ply.from);
  const Men mover = ply.type == Ply::Type::castling ? everyone : just(man);
  const Camp camp = camp_of(man);
  Cast& cast = stage.cast = last.cast;
  cast.play(ply, next);
  const Camp on_turn = next.turn == cast.side_of(hunters) ? hunters : prey;
  stage.leads.clear();
  for (const auto [index, movers] : last.leads) {
    if ((movers & mover) == 0) continue;
    const Plan& plan = plans_[index];
    const std::optional<Moves> spare = cast.spare_for(plan, left, camp);
    if (!spare) continue;
    const bool is_free = (*spare)[on_turn] > 0;
    if (stage.leads.empty()) {
      stage.is_free = false;
      std::fill_n(&stage.useful[king_of(on_turn)], 16, 0);
    }
    stage.is_free |= is_free;
    stage.leads.push_back({index, is_free ? everyone : stage.note_movers(on_turn, plan)});
  }
  return !stage.leads.empty();
}

}  // namespace puzzlesmith::chess
