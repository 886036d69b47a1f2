#include "chess/study/key.h"

namespace puzzlesmith::chess {
namespace {

Squares flights_of(const Position& position) {
  Squares flights = 0;
  any_king_step(position, [&](Ply ply) {
    flights |= only(ply.to);
    return false;
  });
  return flights;
}

}  // namespace

std::vector<std::string_view> KeyTraits::names() const {
  std::vector<std::string_view> names;
  const auto add = [&](bool holds, std::string_view name) {
    if (holds) names.push_back(name);
  };
  add(is_quiet(), "quiet");
  add(is_check, "check");
  add(is_capture, "capture");
  add(is_sacrifice, "sacrifice");
  add(gives_flight, "flight-giving");
  add(takes_flight, "flight-taking");
  add(type == Ply::Type::promotion, kind == Kind::queen ? "promotion" : "underpromotion");
  add(type == Ply::Type::castling, "castling");
  add(type == Ply::Type::en_passant, "en-passant");
  return names;
}

KeyTraits traits_of(const Position& start, Ply key) {
  const Position next = start.after(key);
  const Squares before = flights_of(start.passed());
  const Squares after = flights_of(next);
  return {.is_check = next.is_check(),
          .is_capture = next.ours != start.theirs,
          .is_sacrifice = any_move(next, [&](Ply reply) { return reply.to == key.to; }),
          .gives_flight = (after & ~before) != 0,
          .takes_flight = (before & ~after) != 0,
          .type = key.type,
          .kind = key.kind};
}

}  // namespace puzzlesmith::chess
