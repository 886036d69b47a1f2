#include "chess/search/lines.h"

#include <algorithm>

namespace puzzlesmith::chess {
namespace {

/// Counts are stored plus one, since the table gives 0 for a position that it lacks.
constexpr std::uint64_t largest_stored = 0xFFFFFFFE;

}  // namespace

std::vector<int> lengths_of(const Stipulation& stipulation) {
  std::vector<int> lengths;
  for (int moves = 1; moves <= stipulation.moves; ++moves) {
    if (stipulation.is_series) {
      lengths.push_back(stipulation.play == Play::direct ? moves : moves + 1);
    } else {
      lengths.push_back(2 * moves - (stipulation.is_half_short ? 1 : 0));
    }
  }
  return lengths;
}

LineSearch::LineSearch(const Stipulation& stipulation, Table& table, Meter& meter,
                       std::size_t bytes)
    : stipulation_(stipulation),
      ends_with_answer_(stipulation.is_series && stipulation.play != Play::direct),
      table_(table),
      pulse_(meter) {
  const int length = lengths_of(stipulation).back();
  if (stipulation.goal != Goal::mate || length < 4) return;
  const bool starter_mates = stipulation.is_series ? !ends_with_answer_ : stipulation.is_half_short;
  const std::size_t slots = std::size_t{1} << std::min(4 * mating_moves_in(length) - 1, 16);
  prospects_.emplace(starter_mates ? stipulation.starter() : other(stipulation.starter()),
                     mating_moves_in(length), std::min(slots, Nets::slots_within(bytes)));
}

void LineSearch::search(const Position& start, Ply first, int length, std::size_t most_listed,
                        std::uint64_t enough, Lines& found) {
  found_ = &found;
  most_listed_ = most_listed;
  enough_ = enough;
  line_.clear();
  if (length == 1) {
    if (has_reached(start.after(first), stipulation_.goal)) record(first);
  } else if (!is_barred(start, length)) {
    play(start, first, length, every_square);
  }
}

int LineSearch::mating_moves_in(int left) const {
  if (!stipulation_.is_series) return (left + 1) / 2;
  return ends_with_answer_ ? 1 : left;
}

/// In a series reflexmate, the side that plays the series must not be able to reach the goal.
bool LineSearch::is_barred(const Position& position, int left) const {
  return stipulation_.play == Play::reflex && left > 1 && can_finish(position, stipulation_.goal);
}

void LineSearch::play(const Position& position, Ply ply, int left, Squares mating_squares) {
  Position next = position.after(ply);
  if (stipulation_.is_series && (left > 2 || !ends_with_answer_)) {
    if (next.is_check()) return;
    // The reflex rule would make the other side end the series here.
    if (is_reflex(stipulation_) && can_finish(next, stipulation_.goal)) return;
    next = next.passed();
  }
  line_.push_back(ply);
  if (left == 2) {
    finish(next);
  } else {
    walk(next, left - 1, mating_squares);
  }
  line_.pop_back();
}

void LineSearch::walk(const Position& position, int left, Squares mating_squares) {
  pulse_.beat();
  if (prospects_) {
    const int mating = mating_moves_in(left);
    mating_squares = prospects_->narrow(position, mating, left - mating, mating_squares);
    if (mating_squares == 0) return;
  }
  const TableKey key(position, left);
  const std::uint32_t known = table_.find(key);
  if (known == 1 || (known > 1 && found_->listed.size() >= most_listed_)) {
    found_->add(known - 1);
    return;
  }
  const std::uint64_t before = found_->count;
  if (!is_barred(position, left)) branch(position, left, mating_squares);
  const std::uint64_t count = found_->count - before;
  if (found_->count < enough_ && count <= largest_stored) table_.store(key, count + 1, left);
}

void LineSearch::branch(const Position& position, int left, Squares mating_squares) {
  const bool is_last_help = prospects_ && left == 2 && mating_moves_in(left) == 1;
  const auto visit = [&](Ply ply) {
    play(position, ply, left, mating_squares);
    return found_->count >= enough_;
  };
  const Squares wanted = is_last_help ? prospects_->last_blocks(position) : every_square;
  const auto visit_step = [&](Ply ply) {
    if (is_last_help && prospects_->narrow(position.after(ply), 1, 0, mating_squares) == 0)
      return false;
    return visit(ply);
  };
  if (any_king_step(position, visit_step)) return;
  if (wanted != 0 && any_move_to(position, wanted, visit)) return;
  any_rare_move(position, visit);
}

void LineSearch::finish(const Position& position) {
  if (stipulation_.play == Play::self && !must_finish(position, stipulation_.goal)) return;
  // The answers to a series selfmate or reflexmate are variations of one solution.
  const bool is_one = stipulation_.play != Play::help && ends_with_answer_;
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
