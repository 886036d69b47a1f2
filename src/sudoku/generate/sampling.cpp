// Each seed has its own endless row of attempts, and gets the first that meets the order. The
// attempts of many seeds are thinned together, which keeps the lanes full and changes no result.

#include "sudoku/generate/sampling.h"

#include <algorithm>
#include <chrono>

#include "core/threads.h"
#include "sudoku/canvas/minimize.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/generate/directed/walk.h"
#include "sudoku/generate/interdependence.h"
#include "sudoku/generate/judge.h"

namespace puzzlesmith::sudoku {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t largest_batch = 2048;
/// From here up, too few random puzzles are hard enough.
constexpr int rare_rating = 90;

struct Job {
  std::uint64_t seed;
  std::uint64_t attempts = 0;
  /// Those that had the right clues.
  std::uint64_t near_misses = 0;
  Seconds spent{};
  bool is_for_walk = false;
  canvas::Made made{};

  [[nodiscard]] bool is_over() const {
    return is_for_walk || made.verdict != Verdict::unknown || made.cutoff != Cutoff::none;
  }
};

/// The jobs share a meter, whose time is a bound on them all.
Budget pooled(Budget budget, std::size_t jobs) {
  if (budget.time) *budget.time *= static_cast<double>(jobs);
  return budget;
}

class Sampler {
 public:
  Sampler(const Order& order, std::span<Job> jobs, const Budget& budget)
      : order_(order),
        jobs_(jobs),
        time_each_(budget.time),
        budget_(pooled(budget, jobs.size())),
        meter_(budget_),
        mill_(order, meter_),
        judge_(order, meter_) {}

  void run() {
    std::vector<Job*> open;
    for (Job& job : jobs_) {
      if (!job.is_over()) open.push_back(&job);
    }
    while (!open.empty()) {
      take_round(open);
      std::erase_if(open, [](const Job* job) { return job->is_over(); });
    }
  }

 private:
  /// Whether clues are dropped only while the puzzle stays easy enough. Few minimal puzzles of a
  /// large layout are, so those get just a few attempts.
  [[nodiscard]] bool is_gentle(const Job& job) const {
    if (judge_.ceiling() >= rare_rating || !order_.pattern.empty()) return false;
    if (order_.is_plain) return judge_.ceiling() < logic::facts_of(Technique::hidden_single).least;
    return job.attempts >= (order_.layout.digits() <= 9 ? 32 : 0);
  }

  void thin_gently(Sheet& sheet) {
    canvas::drop_needless(mill_.solver(), sheet.clues, sheet.solution, mill_.shuffled_orbits(sheet),
                          order_.least_clues, meter_, [&](const canvas::Digits& fewer) {
                            return judge_.is_within_ceiling(fewer);
                          });
  }

  void take_round(const std::vector<Job*>& open) {
    const Clock::time_point start = Clock::now();
    // Attempts after a job's first success are wasted, so they grow only as it keeps failing.
    const bool gently = is_gentle(*open[0]);
    const std::size_t most = mill_.has_lanes() && !gently ? largest_batch / open.size() : 1;
    const std::size_t each = std::max<std::size_t>(std::min(open[0]->attempts / 4, most), 1);
    sheets_.clear();
    for (std::size_t index = 0; index < open.size() * each; ++index) {
      Job& job = *open[index / each];
      std::optional<Sheet> sheet = mill_.fill(Random(job.seed, job.attempts + index % each));
      if (!sheet) return give_up(open);
      sheets_.push_back(std::move(*sheet));
      if (gently) thin_gently(sheets_.back());
    }
    if (!gently) mill_.thin(sheets_);
    const Seconds share = (Clock::now() - start) / open.size();
    for (std::size_t index = 0; index < sheets_.size(); ++index) {
      Job& job = *open[index / each];
      if (index % each == 0) job.spent += share;
      if (!job.is_over()) consider(job, sheets_[index]);
    }
  }

  void give_up(const std::vector<Job*>& open) const {
    for (Job* job : open) {
      job->made = {.verdict = meter_.cutoff() == Cutoff::none ? Verdict::none : Verdict::unknown,
                   .cutoff = meter_.cutoff()};
    }
  }

  void consider(Job& job, Sheet& sheet) {
    const Clock::time_point start = time_each_ ? Clock::now() : Clock::time_point{};
    const bool is_near =
        (!order_.design.interdependent || entangle(sheet, order_, mill_.solver(), meter_)) &&
        order_.excess(sheet.clues) == 0;
    const bool is_right = is_near && judge_.fit(sheet.clues) == Fit::right;
    ++job.attempts;
    job.near_misses += is_near ? 1 : 0;
    if (time_each_) job.spent += Clock::now() - start;
    const bool is_late = time_each_ && job.spent >= *time_each_;
    if (is_right) {
      job.made = canvas::made_of(std::move(sheet.clues), meter_);
      // A rating that was cut short vouches for nothing.
      if (job.made.cutoff != Cutoff::none && order_.asks_for_difficulty()) job.made.clues.clear();
    } else if (!meter_.poll() || is_late) {
      job.made = {.cutoff = is_late ? Cutoff::time : meter_.cutoff()};
    } else if (!order_.design.interdependent) {
      const std::uint64_t patience = order_.is_plain ? 512 : 8;
      job.is_for_walk = job.attempts % patience == 0 && job.near_misses * 256 < job.attempts;
    }
  }

  const Order& order_;
  std::span<Job> jobs_;
  std::optional<Seconds> time_each_;
  Budget budget_;
  Meter meter_;
  Mill mill_;
  Judge judge_;
  std::vector<Sheet> sheets_;
};

}  // namespace

std::vector<canvas::Made> make_each(const Order& order, std::span<const std::uint64_t> seeds,
                                    const Budget& budget) {
  std::vector<Job> jobs;
  for (const std::uint64_t seed : seeds) {
    jobs.push_back(
        {.seed = seed, .is_for_walk = order.is_plain && order.lowest_rating() >= rare_rating});
  }
  const std::size_t threads = usable_threads(budget.threads);
  const std::size_t share =
      order.is_plain
          ? std::clamp<std::size_t>((jobs.size() + threads - 1) / threads, 1, largest_batch)
          : 1;
  run_in_parallel(budget.threads, (jobs.size() + share - 1) / share, [&](std::size_t part) {
    const std::size_t first = part * share;
    Sampler(order, std::span(jobs).subspan(first, std::min(share, jobs.size() - first)), budget)
        .run();
  });

  std::vector<Job*> rare;
  for (Job& job : jobs) {
    if (job.is_for_walk) rare.push_back(&job);
  }
  run_in_parallel(budget.threads, rare.size(), [&](std::size_t index) {
    Job& job = *rare[index];
    Budget left = budget;
    if (left.time) *left.time -= job.spent;
    job.made = walk(order, Random(job.seed, unlimited), left);
  });

  std::vector<canvas::Made> made;
  made.reserve(jobs.size());
  for (Job& job : jobs) {
    made.push_back(std::move(job.made));
  }
  return made;
}

}  // namespace puzzlesmith::sudoku
