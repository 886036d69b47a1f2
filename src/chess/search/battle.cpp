#include "chess/search/battle.h"

#include <algorithm>

namespace puzzlesmith::chess {
namespace {

/// What is known of an attacker's position: more moves can only help.
struct Bounds {
  std::uint16_t too_few;
  /// 0 if no number is known to be.
  std::uint16_t enough;
};

int worth_of_capture(const Position& position, Ply ply) {
  constexpr std::array worths{1, 3, 3, 5, 9, 0};
  if (!has(position.theirs, ply.to)) return 0;
  return worths[static_cast<std::size_t>(position.kind_on(ply.to))];
}

int flights_in(const Position& position) {
  int flights = 0;
  any_king_step(position, [&](Ply) {
    ++flights;
    return false;
  });
  return flights;
}

/// Tries moves from the most promising down. They are picked, not sorted, as the first often
/// serves.
template <class Promise, class Visit>
bool any_by_promise(const Position& position, const Promise& promise, const Visit& visit) {
  const MoveList list(position);
  std::array<int, MoveList::capacity> ranks;
  for (std::size_t index = 0; index < list.size(); ++index) {
    ranks[index] = promise(list[index]) * 512 + static_cast<int>(index);
  }
  for (int* end = ranks.data() + list.size(); end != ranks.data(); --end) {
    int* const best = std::max_element(ranks.data(), end);
    if (visit(list[*best & 511])) return true;
    *best = end[-1];
  }
  return false;
}

}  // namespace

bool Battle::wins(const Position& position, int moves) {
  if (moves <= 1) return moves == 1 && wins_at_once(position);
  const TableKey key(position, 0);
  auto known = std::bit_cast<Bounds>(table_.find(key));
  if (moves <= known.too_few) return false;
  if (known.enough != 0 && moves >= known.enough) return true;
  if (is_barred(position)) return false;
  pulse_.beat();

  // A short win is far cheaper to prove than a long one, so each length is tried in turn.
  int length = known.too_few + 1;
  for (; length <= moves; ++length) {
    if (length == 1 ? wins_at_once(position) : has_attack(position, length)) break;
  }
  known.too_few = length - 1;
  if (length <= moves) known.enough = length;
  table_.store(key, std::bit_cast<std::uint32_t>(known), std::min(length, moves));
  return length <= moves;
}

bool Battle::loses(const Position& position, int moves) {
  if (play_ == Play::self && moves == 0) return must_finish(position, goal_);
  return is_over(position) || (moves > 0 && !has_defence(position, moves) && can_move(position));
}

/// Whether the attacker's last move settled it, with no regard to a selfmate's compulsion.
bool Battle::is_over(const Position& position) const {
  if (play_ == Play::direct) return has_reached(position, goal_);
  return play_ != Play::self && can_finish(position, goal_);
}

bool Battle::wins_at_once(const Position& position) {
  if (play_ == Play::direct) return can_finish(position, goal_);
  if (play_ == Play::self) return can_compel(position, goal_);
  return any_move(position, [&](Ply ply) { return can_finish(position.after(ply), goal_); }) &&
         !is_barred(position);
}

/// No shorter win may exist, so a move that leaves no reply is known to fail.
bool Battle::has_attack(const Position& position, int moves) {
  if (moves == 2) return has_last_but_one(position);
  const auto promise = [&](Ply ply) { return promise_of_attack(position, ply, moves); };
  return any_by_promise(position, promise, [&](Ply ply) {
    const Position next = position.after(ply);
    if (has_defence(next, moves - 1) || !can_move(next)) return false;
    attacks_[moves] = ply;
    return true;
  });
}

bool Battle::has_last_but_one(const Position& position) {
  const auto succeeds = [&](Ply ply) {
    const Position next = position.after(ply);
    if (has_last_defence(next, ply) || !can_move(next)) return false;
    attacks_[2] = ply;
    return true;
  };
  const Ply killer = attacks_[2];
  const bool fits = still_fits(position, killer);
  return (fits && succeeds(killer)) ||
         any_move(position, [&](Ply ply) { return (!fits || ply != killer) && succeeds(ply); });
}

/// The commonest question of all. Two remembered moves mostly answer it, with none generated.
bool Battle::has_last_defence(const Position& position, Ply attack) {
  const auto holds = [&](Ply ply) {
    const Position next = position.after(ply);
    return !wins_at_once(next) && !is_finished(next);
  };
  const Ply killer = last_defence_;
  const Ply answer = answers_[attack];
  if (still_fits(position, killer) && holds(killer)) return true;
  if (answer != killer && still_fits(position, answer) && holds(answer)) return true;
  return any_move(position, [&](Ply ply) {
    if (ply.type < Ply::Type::en_passant && (ply == answer || ply == killer)) return false;
    if (!holds(ply)) return false;
    answers_[attack] = ply;
    if (!position.is_check()) last_defence_ = ply;
    return true;
  });
}

bool Battle::has_defence(const Position& position, int moves) {
  if (moves == 1) return has_last_defence(position, Ply{});
  const auto promise = [&](Ply ply) { return promise_of_defence(position, ply, moves); };
  return any_by_promise(position, promise, [&](Ply ply) {
    const bool holds = !fails(position.after(ply), moves);
    int& history = history_[ply];
    history += ((holds ? 1024 : -1024) - history) / 16;

    return holds;
  });
}

int Battle::promise_of_attack(const Position& position, Ply ply, int moves) {
  if (ply == attacks_[moves]) return 1000;
  const Position next = position.after(ply);
  return (next.is_check() ? 20 : 0) + 2 * worth_of_capture(position, ply) - 5 * flights_in(next);
}

int Battle::promise_of_defence(const Position& position, Ply ply, int moves) {
  const Position next = position.after(ply);
  int promise = history_[ply] / 20 + 20 * worth_of_capture(position, ply);
  if (next.is_check()) promise += 200;
  if (ply.kind == Kind::king) promise -= 15;
  if (ply.type == Ply::Type::promotion && ply.kind == Kind::queen) promise += 80;
  // Nearer the leaves, asking the table costs more than it saves.
  if (moves < 3) return promise;
  const auto known = std::bit_cast<Bounds>(table_.find({next, 0}));
  if (known.too_few >= moves) return 10'000;
  return known.enough != 0 && known.enough <= moves ? -10'000 : promise;
}

}  // namespace puzzlesmith::chess
