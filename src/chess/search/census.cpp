#include "chess/search/census.h"

#include "chess/search/planner.h"
#include "chess/search/workers.h"
#include "core/threads.h"

namespace puzzlesmith::chess {
namespace {

constexpr int least_length_for_plans = 3;
/// Shorter play is over before a second thread could start.
constexpr int least_length_for_threads = 6;
/// In steps of about a tenth of a microsecond.
constexpr std::uint64_t first_turn = 32'000;
constexpr std::uint64_t favour = 8;

}  // namespace

Census::Census(const Position& start, const Stipulation& stipulation, Table& table, Meter& meter,
               std::size_t bytes)
    : start_(start),
      stipulation_(stipulation),
      table_(table),
      meter_(meter),
      bytes_(bytes),
      first_moves_(sorted_moves(start)) {}

bool Census::take(int moves, std::size_t most_listed, std::uint64_t enough, Lines& found) {
  length_ = length_of(stipulation_, moves);
  workers_ = length_ >= least_length_for_threads ? usable_threads(meter_.budget().threads) : 1;
  most_listed_ = most_listed;
  enough_ = enough;
  found_ = &found;
  plans_.clear();
  unplanned_ = every_square;
  // Longer play only has more plans.
  const auto can_plan = [&] { return length_ >= least_length_for_plans && has_room_; };
  for (std::uint64_t turn = first_turn; meter_.cutoff() == Cutoff::none; turn *= 2) {
    if (can_plan() && make_plans(turn) && search(true, 2 * turn)) {
      favours_plans_ = true;
      return true;
    }
    if (search(false, !can_plan() ? unlimited : (favours_plans_ ? turn / favour : turn * favour))) {
      favours_plans_ = !can_plan();
      return true;
    }
  }
  return false;
}

/// The squares that are done stay done.
bool Census::make_plans(std::uint64_t effort) {
  // Besides the list and its growth, each worker has a list of its own, and a guide.
  const std::size_t most = bytes_ / (2 * sizeof(Plan) + workers_ * (sizeof(Plan) + 8 * length_));
  Squares waiting = unplanned_;
  if (waiting == 0) return true;
  return share_out(meter_, table_, workers_, [&](std::size_t /*worker*/) {
    Planner planner(start_, hunter_of(stipulation_), stipulation_.goal,
                    moves_in_last(length_, stipulation_));
    Pulse pulse(meter_, effort);
    std::unique_lock lock(sharing_);
    while (waiting != 0 && has_room_) {
      const Square king = first_of(waiting);
      waiting ^= only(king);
      const std::size_t room = most - plans_.size();
      lock.unlock();
      const std::vector<Plan> more = planner.plans_for(king, pulse, room);
      lock.lock();
      has_room_ = has_room_ && plans_.size() + more.size() < most;
      if (!has_room_) break;
      plans_.insert(plans_.end(), more.begin(), more.end());
      unplanned_ ^= only(king);
    }
    if (!has_room_) throw OutOfEffort{};
  });
}

bool Census::search(bool is_guided, std::uint64_t effort) {
  if (is_guided && plans_.empty()) return true;
  std::vector<Lines> tasks(first_moves_.size());
  std::size_t next = 0;
  Lines done;
  const bool is_whole = share_out(meter_, table_, workers_, [&](std::size_t /*worker*/) {
    std::optional<Guide> guide;
    if (is_guided) guide.emplace(start_, hunter_of(stipulation_), plans_, length_);
    LineSearch lines(stipulation_, table_, Pulse(meter_, effort), std::move(guide));
    std::unique_lock lock(sharing_);
    while (next < tasks.size() && done.count < enough_) {
      const std::size_t task = next++;
      // The tasks that are done all come earlier, so their lines are sure to be listed first.
      const std::uint64_t before = done.count;
      lock.unlock();
      lines.search(start_, first_moves_[task], length_,
                   most_listed_ - std::min<std::uint64_t>(most_listed_, before), enough_ - before,
                   tasks[task]);
      lock.lock();
      done.add(tasks[task].count);
    }
  });

  Lines all;
  for (Lines& task : tasks) {
    all.add(task.count);
    task.listed.resize(std::min(task.listed.size(), most_listed_ - all.listed.size()));
    std::ranges::move(task.listed, std::back_inserter(all.listed));
  }
  if (is_whole || all.count >= found_->count) *found_ = std::move(all);
  return is_whole;
}

}  // namespace puzzlesmith::chess
