#include "chess/search/lines.h"

namespace puzzlesmith::chess {
namespace {

/// Counts are stored plus one, since the table gives 0 for a position that it lacks.
constexpr std::uint64_t largest_stored = 0xFFFFFFFE;
/// Sifting so many plans takes about as long as making a move and looking in the table.
constexpr std::size_t plans_per_step = 8;
/// About what the last one, two and three half moves cost if every move is tried.
constexpr std::array<std::size_t, 3> steps_without_plans{1, 24, 400};

/// Whether the last half move is a series' answer by the other side.
bool ends_with_answer(const Stipulation& stipulation) {
  return stipulation.is_series && stipulation.play != Play::direct;
}

}  // namespace

int length_of(const Stipulation& stipulation, int moves) {
  if (stipulation.is_series) return ends_with_answer(stipulation) ? moves + 1 : moves;
  return 2 * moves - (stipulation.is_half_short ? 1 : 0);
}

Side hunter_of(const Stipulation& stipulation) {
  const bool starts =
      stipulation.is_series ? !ends_with_answer(stipulation) : stipulation.is_half_short;
  return starts ? stipulation.starter() : other(stipulation.starter());
}

Moves moves_in_last(int length, const Stipulation& stipulation) {
  if (!stipulation.is_series) return {(length + 1) / 2, length / 2};
  return ends_with_answer(stipulation) ? Moves{1, length - 1} : Moves{length, 0};
}

LineSearch::LineSearch(const Stipulation& stipulation, Table& table, Pulse pulse,
                       std::optional<Guide> guide)
    : stipulation_(stipulation), table_(table), pulse_(pulse), guide_(std::move(guide)) {}

void LineSearch::search(const Position& start, Ply first, int length, std::size_t most_listed,
                        std::uint64_t enough, Lines& found) {
  found_ = &found;
  most_listed_ = most_listed;
  enough_ = enough;
  line_.clear();
  if (length == 1) {
    if (has_reached(start.after(first), stipulation_.goal)) record(first);
  } else if (!is_barred(start, length)) {
    play(start, first, length, guide_.has_value());
  }
}

/// In a series reflexmate, the side that plays the series must not be able to reach the goal.
bool LineSearch::is_barred(const Position& position, int left) const {
  return stipulation_.play == Play::reflex && left > 1 && can_finish(position, stipulation_.goal);
}

void LineSearch::play(const Position& position, Ply ply, int left, bool is_guided) {
  pulse_.beat();
  Position next = position.after(ply);
  if (stipulation_.is_series && (left > 2 || !ends_with_answer(stipulation_))) {
    if (next.is_check()) return;
    // The reflex rule would make the other side end the series here.
    if (is_reflex(stipulation_) && can_finish(next, stipulation_.goal)) return;
    next = next.passed();
  }
  if (is_guided) {
    const std::size_t steps = guide_->plans_after(line_.size()) / plans_per_step;
    is_guided = left > 4 || steps < steps_without_plans[left - 2];
    if (is_guided && !is_planned(ply, next, left - 1, steps)) return;
  }
  line_.push_back(ply);
  if (left == 2) {
    finish(next);
  } else {
    walk(next, left - 1, is_guided);
  }
  line_.pop_back();
}

/// Whether the search must go on after this move. It need not if the table has the count.
bool LineSearch::is_planned(Ply ply, const Position& next, int left, std::size_t steps) {
  if (steps > 1 && recall(TableKey(next, left))) return false;
  pulse_.beat(steps);
  return guide_->follow(line_.size(), ply, next, moves_in_last(left, stipulation_));
}

/// Adds a position's count from the table, unless it is unknown or its lines are to be listed.
bool LineSearch::recall(const TableKey& key) {
  const std::uint32_t known = table_.find(key);
  if (known == 0 || (known > 1 && found_->listed.size() < most_listed_)) return false;
  found_->add(known - 1);
  return true;
}

void LineSearch::walk(const Position& position, int left, bool is_guided) {
  const TableKey key(position, left);
  if (recall(key)) return;
  const std::uint64_t before = found_->count;
  if (!is_barred(position, left)) {
    any_move(position, [&](Ply ply) {
      if (!is_guided || guide_->may_serve(line_.size(), ply)) play(position, ply, left, is_guided);
      return found_->count >= enough_;
    });
  }
  const std::uint64_t count = found_->count - before;
  if (found_->count < enough_ && count <= largest_stored) table_.store(key, count + 1, left);
}

void LineSearch::finish(const Position& position) {
  if (stipulation_.goal == Goal::stalemate) pulse_.beat(4);
  if (stipulation_.play == Play::self && !must_finish(position, stipulation_.goal)) return;
  // The answers to a series selfmate or reflexmate are variations of one solution.
  const bool is_one = stipulation_.play != Play::help && ends_with_answer(stipulation_);
  any_finish(position, stipulation_.goal, [&](Ply ply) {
    record(ply);
    return is_one;
  });
}

void LineSearch::record(Ply last) {
  found_->add(1);
  if (found_->listed.size() >= most_listed_) return;
  found_->listed.push_back(line_);
  found_->listed.back().push_back(last);
}

}  // namespace puzzlesmith::chess
