#include "chess/search/nets.h"

#include <algorithm>
#include <bitset>

#include "chess/search/distances.h"
#include "chess/search/table.h"

namespace puzzlesmith::chess {
namespace {

constexpr Field centre = 020;
/// With more ways than this, the bound would cost more than it saves.
constexpr int most_nets = 5000;

}  // namespace

Nets::Nets(Side mater, int longest, std::size_t slots)
    : mater_(mater),
      longest_(longest),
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
  if (std::ranges::any_of(postings, [&](const Posting& old) { return old.outdoes(posting); }))
    return;
  std::erase_if(postings, [&](const Posting& old) { return posting.outdoes(old); });
  postings.push_back(posting);
}

/// For a man who ends up as a piece of the kind `last`.
void Nets::add_postings(Kind kind, Kind last, Square from, Square king,
                        std::vector<Posting>& postings) const {
  const Distances& distances = Distances::all();
  const bool is_pawn = kind == Kind::pawn;
  const Distances::Row& journeys =
      is_pawn ? distances.of_pawn(mater_, from, true) : distances.of(kind, from);
  const Squares barred = only(king) | (last == Kind::king ? rays_of(Kind::king, king) : 0);
  for (const Square to : Each{~barred}) {
    if (journeys[to] > longest_) continue;
    const Field attacked =
        field_of(last == Kind::pawn ? pawn_attacks(only(to), mater_) : rays_of(last, to), king);
    if (attacked == 0) continue;
    const int moves = is_pawn ? distances.as(last, mater_, from, to, true) : journeys[to];
    if (moves <= longest_)
      keep_best(postings, {attacked, moves == 0 ? 0U : field_of(only(to), king), moves});
  }
}

/// Cheapest first. The first takes no move, and is all that the man does already.
const std::vector<Nets::Posting>& Nets::postings_of(Kind kind, Square from, Square king) {
  if (postings_[king].empty()) postings_[king].resize(6 * 64);
  std::vector<Posting>& postings = postings_[king][static_cast<std::size_t>(kind) * 64 + from];
  if (!postings.empty()) return postings;
  postings.push_back({0, 0, 0});
  add_postings(kind, kind, from, king, postings);
  const Square last_square = square_at(file_of(from), mater_ == Side::white ? 7 : 0);
  if (kind == Kind::pawn && Distances::all().of_pawn(mater_, from, true)[last_square] <= longest_) {
    // A queen does all that a rook or bishop could.
    add_postings(kind, Kind::queen, from, king, postings);
    add_postings(kind, Kind::knight, from, king, postings);
  }
  std::ranges::sort(postings, {}, &Posting::moves);
  return postings;
}

/// Tries every way of sharing the moves among the men.
class Nets::Weaver {
 public:
  Weaver(Field whole, Gaps& gaps) : whole_(whole), gaps_(gaps) {}

  void enlist(const std::vector<Posting>& postings, int moves) {
    if (postings.size() > 1 && postings[1].moves <= moves) {
      men_[size_++] = &postings;
    } else {
      fixed_ |= postings[0].attacked;
    }
  }

  /// False if there may be no gap at all.
  bool weave(int moves) {
    standing_[size_] = 0;
    for (std::size_t man = size_; man-- > 0;) {
      standing_[man] = standing_[man + 1] | men_[man]->front().attacked;
    }
    return note(fixed_ | standing_[0], 0) && move_from(0, fixed_, 0, moves);
  }

 private:
  bool move_from(std::size_t first, unsigned attacked, unsigned occupied, int moves) {
    for (std::size_t man = first; man < size_; ++man) {
      for (const Posting& posting : std::span(*men_[man]).subspan(1)) {
        if (posting.moves > moves) break;
        const unsigned more = attacked | posting.attacked;
        if (more == attacked) continue;
        const unsigned near = occupied | posting.occupied;
        if (!note(more | standing_[man + 1], near)) return false;
        if (posting.moves < moves && !move_from(man + 1, more, near, moves - posting.moves))
          return false;
      }
      attacked |= men_[man]->front().attacked;
    }
    return true;
  }

  bool note(unsigned attacked, unsigned occupied) {
    if (((centre | occupied) & ~attacked) == 0 && !seen_[attacked]) {
      seen_[attacked] = true;
      gaps_.add(whole_ & ~attacked);
    }
    return attacked != whole_ && ++nets_ < most_nets;
  }

  Field whole_;
  Gaps& gaps_;
  /// Those who can do more by moving. A king that can castle is there up to three times.
  std::array<const std::vector<Posting>*, 18> men_;
  /// What each of them and all the later ones attack as they stand.
  std::array<unsigned, 19> standing_;
  std::size_t size_ = 0;
  unsigned fixed_ = 0;
  std::bitset<512> seen_;
  int nets_ = 0;
};

void Nets::weave(Square king, Gaps& gaps) {
  Slot& slot = slots_[slot_];
  slot.known |= only(king);
  gaps.size = 0;
  Weaver weaver(field_of(every_square, king), gaps);
  for (const Square from : Each{position_.ours}) {
    weaver.enlist(postings_of(position_.kind_on(from), from, king), slot.moves);
  }
  // In castling the rook makes a move of its own, and the king may as well be there already.
  const Square home = position_.our_king;
  for (const Square right : Each{slot.castling}) {
    weaver.enlist(postings_of(Kind::king, rook_homes[right] > home ? home + 2 : home - 2, king),
                  slot.moves);
  }
  if (!weaver.weave(slot.moves)) gaps.add(0);
}

}  // namespace puzzlesmith::chess
