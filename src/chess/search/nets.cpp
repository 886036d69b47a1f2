#include "chess/search/nets.h"

#include <algorithm>

#include "chess/search/distances.h"
#include "chess/search/table.h"

namespace puzzlesmith::chess {
namespace {

constexpr Field centre = 020;
/// With more ways than this, the bound would cost more than it saves.
constexpr std::size_t most_postings = 200;

}  // namespace

Nets::Nets(Side mater, std::size_t slots)
    : mater_(mater),
      slots_(slots),
      // NOLINTNEXTLINE(modernize-avoid-c-arrays)
      gaps_(std::make_unique_for_overwrite<Gaps[]>(slots * 64)) {}

std::size_t Nets::slots_within(std::size_t bytes) {
  return std::max<std::size_t>(bytes / (sizeof(Slot) + 64 * sizeof(Gaps)), 1);
}

void Nets::select(const Position& position, int moves) {
  position_ = position.turn == mater_ ? position : position.passed();
  const Squares ours = position_.ours;
  const std::array men{ours, (position.pawns | position.knights) & ours,
                       (position.diagonals | position.knights) & ours, position.straights & ours};
  slot_ = (hash_of(men, moves) >> 32) * slots_.size() >> 32;
  Slot& slot = slots_[slot_];
  const unsigned castling = position.castling & (mater_ == Side::white ? 0b0011 : 0b1100);
  const Squares changes = (slot.men[0] ^ men[0]) | (slot.men[1] ^ men[1]) | (slot.men[2] ^ men[2]) |
                          (slot.men[3] ^ men[3]);
  if (changes != 0 || slot.moves != moves || slot.castling != castling)
    slot = {men, moves, castling};
}

void Nets::Gaps::add(Field set) {
  const auto is_inside = [](Field inner, Field outer) { return (inner & ~outer) == 0; };
  Field* const first = sets.data();
  if (std::any_of(first, first + size, [&](Field old) { return is_inside(old, set); })) return;
  size =
      std::remove_if(first, first + size, [&](Field old) { return is_inside(set, old); }) - first;
  if (size < sets.size()) {
    sets[size++] = set;
  } else {
    // What two sets share is needed for either.
    *std::ranges::max_element(
        sets, {}, [&](Field old) { return std::popcount(static_cast<Field>(old & set)); }) &= set;
  }
}

void Nets::keep_best(std::vector<Posting>& postings, const Posting& posting) {
  int betters = 0;
  int worses = 0;
  for (const Posting& old : postings) {
    betters += old.shortfall_from(posting) == 0 ? 1 : 0;
    worses += posting.shortfall_from(old) == 0 ? 1 : 0;
  }
  if (betters > 0) return;
  if (worses > 0)
    std::erase_if(postings, [&](const Posting& old) { return posting.shortfall_from(old) == 0; });
  postings.push_back(posting);
}

/// Cheapest first. The first takes no move, and is all that the man does already.
const std::vector<Nets::Posting>& Nets::postings_of(Kind kind, Square from, Square king) {
  if (postings_[king].empty()) postings_[king].resize(6 * 64);
  std::vector<Posting>& postings = postings_[king][static_cast<std::size_t>(kind) * 64 + from];
  if (!postings.empty()) return postings;
  postings.push_back(Posting::of(0, 0, 0));
  const Distances& distances = Distances::all();
  const auto post_as = [&](Kind last) {
    const Squares barred = only(king) | (last == Kind::king ? rays_of(Kind::king, king) : 0);
    for (const Square to : Each{~barred}) {
      const Squares attacks =
          last == Kind::pawn ? pawn_attacks(only(to), mater_) : rays_of(last, to);
      const Field attacked = field_of(attacks, king);
      if (attacked == 0) continue;
      const int moves = kind == Kind::pawn ? distances.as(last, mater_, from, to, true)
                                           : distances.of(kind, from)[to];
      if (moves < Distances::unreachable) {
        keep_best(postings,
                  Posting::of(attacked, moves == 0 ? 0 : field_of(only(to), king), moves));
      }
    }
  };
  post_as(kind);
  if (kind == Kind::pawn) {
    // A queen does all that a rook or bishop could.
    post_as(Kind::queen);
    post_as(Kind::knight);
  }
  std::ranges::sort(postings, {}, &Posting::moves);
  return postings;
}

bool Nets::enlist(Kind kind, Square from, Square king) {
  const int moves = slots_[slot_].moves;
  const Field whole = field_of(every_square, king);
  for (const Posting& man : postings_of(kind, from, king)) {
    if (man.moves > moves) break;
    for (const Posting& rest : earlier_) {
      const unsigned attacked = man.attacked() | rest.attacked();
      if (attacked == rest.attacked() || man.moves + rest.moves > moves) continue;
      if (attacked == whole || woven_.size() > most_postings) return false;
      keep_best(woven_,
                Posting::of(attacked, man.unguarded() | rest.unguarded(), man.moves + rest.moves));
    }
  }
  return true;
}

void Nets::weave(Square king, Gaps& gaps) {
  slots_[slot_].known |= only(king);
  gaps.sets[0] = 0;
  gaps.size = 1;
  woven_.assign(1, Posting::of(0, 0, 0));
  for (const Square from : Each{position_.ours}) {
    earlier_ = woven_;
    if (!enlist(position_.kind_on(from), from, king)) return;
    // In castling the rook makes a move of its own, and the king may as well be there already.
    for (const Square right : Each{from == position_.our_king ? slots_[slot_].castling : 0}) {
      if (!enlist(Kind::king, rook_homes[right] > from ? from + 2 : from - 2, king)) return;
    }
  }
  gaps.size = 0;
  for (const Posting& net : woven_) {
    if ((net.attacked() & centre) != 0 && net.unguarded() == 0)
      gaps.add(field_of(every_square, king) & ~net.attacked());
  }
}

}  // namespace puzzlesmith::chess
