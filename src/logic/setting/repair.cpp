// Both halves of a repair are hitting sets: the clues to drop must meet every conflict, and the
// links to add must rule out every other solution. Each starts from a greedy answer, and then
// searches for a smaller one with a fixed amount of work, so that time does not change the result.

#include "logic/setting/repair.h"

#include <algorithm>
#include <set>

#include "core/random.h"
#include "logic/engine/search.h"
#include "logic/setting/evidence.h"
#include "logic/statements.h"

namespace puzzlesmith::logic {
namespace {

constexpr std::uint64_t drops_to_try = 2000;
constexpr std::uint64_t drops_to_complete = 40;
constexpr std::uint64_t solutions_to_list = 2000;
constexpr std::uint64_t comparisons_to_make = 50'000'000;
constexpr std::uint64_t greatest_effort = 1000;
/// Past this, more effort lists no more solutions.
constexpr std::uint64_t greatest_listing_effort = 10;

using Rivals = std::vector<const Solution*>;

bool has_link(const Solution& solution, const Link& link) {
  return solution.group_of(link.first) == solution.group_of(link.second);
}

Rivals with_link(Rivals rivals, const Link& link) {
  std::erase_if(rivals, [&](const Solution* rival) { return !has_link(*rival, link); });
  return rivals;
}

class Mender {
 public:
  Mender(const Puzzle& puzzle, const RepairPlan& plan, Meter& meter)
      : puzzle_(puzzle),
        plan_(plan),
        meter_(meter),
        book_(puzzle),
        effort_(std::min(plan.effort, greatest_effort)) {}

  Repair run() {
    Repair best;
    const bool has_every_drop = find_drops(best);
    if (drops_.empty()) return {.verdict = is_cut() ? Verdict::unknown : Verdict::none};
    // One that needs no link is looked for among them all.
    const auto is_enough = [&](const Selection& dropped) {
      return !plan_.intended && meter_.poll() &&
             find_solutions(book_, without(book_.all_clues(), dropped), 2, meter_).size() == 1 &&
             !is_cut();
    };
    if (const auto found = std::ranges::find_if(drops_, is_enough); found != drops_.end()) {
      return {Verdict::unique, *found, {}, best.fewest_dropped, best.fewest_dropped};
    }
    std::uint64_t tried = 0;
    for (const Selection& dropped : drops_) {
      if (best.verdict == Verdict::unique && best.added.size() <= 1) break;
      is_exhaustive_ = is_exhaustive_ && tried < drops_to_complete * effort_;
      if (tried++ < drops_to_complete * effort_) complete(dropped, best);
    }
    best.smallest = has_every_drop && !is_cut() && (is_exhaustive_ || best.added.size() <= 1);
    return best;
  }

 private:
  [[nodiscard]] bool is_cut() const { return meter_.cutoff() != Cutoff::none; }

  [[nodiscard]] bool is_solvable(const Selection& clues) {
    return meter_.poll() && !find_solutions(book_, clues, 1, meter_).empty();
  }

  /// Whether `drops_` then has every smallest set.
  bool find_drops(Repair& repair) {
    const Selection clues = book_.all_clues();
    if (plan_.intended) {
      Selection wrong = clues;
      std::erase_if(wrong, [&](int clue) {
        return holds(puzzle_.clues[clue].meaning, *plan_.intended, puzzle_);
      });
      if (without(wrong, plan_.kept) == wrong) drops_.insert(wrong);
      return repair.fewest_dropped = true;
    }
    if (!is_solvable(plan_.kept)) return false;
    tries_left_ = drops_to_try * effort_;
    for (std::size_t size = 0; drops_.empty() && tries_left_ > 0 && !is_cut(); ++size) {
      hit_conflicts({}, plan_.kept, size);
    }
    repair.fewest_dropped = !drops_.empty();
    if (drops_.empty() && !is_cut()) drop_greedily();
    return repair.fewest_dropped && tries_left_ > 0;
  }

  void drop_greedily() {
    Selection chosen = plan_.kept;
    for (const int clue : without(book_.all_clues(), plan_.kept)) {
      chosen.push_back(clue);
      if (!is_solvable(chosen)) chosen.pop_back();
    }
    if (!is_cut()) drops_.insert(without(book_.all_clues(), chosen));
  }

  /// Tries each way to drop so many more clues, but none of those spared.
  void hit_conflicts(Selection dropped, Selection spared, std::size_t more) {
    if (tries_left_ == 0 || is_cut()) return;
    const auto is_missed = [&](const Selection& conflict) {
      return without(conflict, dropped).size() == conflict.size();
    };
    auto missed = std::ranges::find_if(conflicts_, is_missed);
    --tries_left_;
    if (missed == conflicts_.end()) {
      const Selection rest = without(book_.all_clues(), dropped);
      if (is_solvable(rest)) {
        std::ranges::sort(dropped);
        drops_.insert(dropped);
        return;
      }
      missed = conflicts_.insert(missed, find_conflict(book_, rest, {}, Grid(puzzle_), meter_));
    }
    if (more == 0) return;
    for (const int clue : without(*missed, spared)) {
      dropped.push_back(clue);
      hit_conflicts(dropped, spared, more - 1);
      dropped.pop_back();
      spared.push_back(clue);
    }
  }

  /// The links of the target that the rival lacks.
  [[nodiscard]] std::vector<Link> links_against(const Solution& target,
                                                const Solution& rival) const {
    std::vector<Link> links;
    const Grid blank(puzzle_);
    for_each_in(blank.items(), [&](Id id) {
      for (int lane = lane_of(id) + 1; lane < blank.categories(); ++lane) {
        const Link link{item_of(id), target.partner(item_of(id), lane)};
        if (!has_link(rival, link)) links.push_back(link);
      }
    });
    return links;
  }

  [[nodiscard]] std::vector<Solution> solutions_with(const Selection& clues,
                                                     std::span<const Link> links,
                                                     std::size_t limit) {
    Grid grid(puzzle_);
    for (const auto& [one, other] : links) {
      grid.link(id_of(one), id_of(other));
    }
    return find_solutions(book_, clues, grid, limit, meter_);
  }

  [[nodiscard]] std::vector<Link> link_greedily(const Selection& clues, const Solution& target) {
    constexpr std::size_t sample = 32;
    std::vector<Link> links;
    Random random(plan_.seed);
    while (meter_.poll()) {
      std::vector<Solution> rivals = solutions_with(clues, links, sample);
      std::erase(rivals, target);
      if (rivals.empty()) break;
      std::vector<Link> choices = links_against(target, rivals[0]);
      random.shuffle(choices);
      links.push_back(std::ranges::min(choices, {}, [&](const Link& link) {
        return std::ranges::count_if(rivals, [&](const auto& one) { return has_link(one, link); });
      }));
    }
    for (std::size_t index = links.size(); index-- > 0 && meter_.poll();) {
      std::vector<Link> fewer = links;
      fewer.erase(fewer.begin() + index);
      if (solutions_with(clues, fewer, 2).size() == 1) links = std::move(fewer);
    }
    return links;
  }

  bool rule_out(const Solution& target, const Rivals& rivals, std::size_t more,
                std::vector<Link>& links) {
    if (rivals.empty()) return true;
    if (more == 0) return false;
    for (const Link& link : links_against(target, *rivals[0])) {
      comparisons_ += rivals.size() + most_items;
      is_exhaustive_ = is_exhaustive_ && comparisons_ < comparisons_to_make * effort_;
      if (comparisons_ >= comparisons_to_make * effort_ || !meter_.poll()) return false;
      links.push_back(link);
      if (rule_out(target, with_link(rivals, link), more - 1, links)) return true;
      links.pop_back();
    }
    return false;
  }

  /// Betters the best repair, if these drops allow it.
  void complete(const Selection& dropped, Repair& best) {
    const Selection clues = without(book_.all_clues(), dropped);
    const std::size_t most_listed = solutions_to_list * std::min(effort_, greatest_listing_effort);
    const std::vector<Solution> all = solutions_with(clues, {}, most_listed);
    if (is_cut()) return;
    const auto offer = [&](std::vector<Link> links) {
      if (is_cut() || (best.verdict == Verdict::unique && best.added.size() <= links.size()))
        return;
      best = {Verdict::unique, dropped, std::move(links), best.fewest_dropped};
    };
    offer(link_greedily(clues, plan_.intended.value_or(all[0])));
    if (all.size() == most_listed) {
      is_exhaustive_ = false;
      return;
    }
    for (const Solution& target : all) {
      if (plan_.intended && target != *plan_.intended) continue;
      Rivals rivals;
      for (const Solution& rival : all) {
        if (&rival != &target) rivals.push_back(&rival);
      }
      for (std::vector<Link> links; best.added.size() > 1 && !is_cut() &&
                                    rule_out(target, rivals, best.added.size() - 1, links);) {
        offer(std::exchange(links, {}));
      }
    }
  }

  const Puzzle& puzzle_;
  const RepairPlan& plan_;
  Meter& meter_;
  Rulebook book_;
  std::uint64_t effort_;
  std::vector<Selection> conflicts_;
  std::set<Selection> drops_;
  std::uint64_t tries_left_ = 0;
  std::uint64_t comparisons_ = 0;
  /// Whether every way to add fewer links has been tried.
  bool is_exhaustive_ = true;
};

}  // namespace

Repair find_repair(const Puzzle& puzzle, const RepairPlan& plan, Meter& meter) {
  return Mender(puzzle, plan, meter).run();
}

}  // namespace puzzlesmith::logic
