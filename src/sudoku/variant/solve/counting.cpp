// A count starts on one thread. If it lasts, others join, and a thread that has work hands its
// largest waiting branch to one that has none.

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "core/threads.h"
#include "variant/solve/search.h"
#include "variant/solve/solver.h"

namespace puzzlesmith::variant {
namespace {

class SharedCount {
 public:
  SharedCount(std::uint64_t limit, Meter& meter) : limit_(limit), meter_(meter) {}

  /// Searches until the next pause, and says whether there is more to do in this branch.
  bool work(Search& search) {
    const std::uint64_t wanted = limit_ - std::min(limit_, solutions_.load());
    std::uint64_t found = 0;
    Search::Event event = Search::Event::pause;
    while (found < wanted && (event = search.advance(unlimited)) == Search::Event::solution) {
      if (found++ < 2) keep_example(search);
    }
    solutions_ += found;
    if (solutions_ >= limit_) return stop();
    if (event == Search::Event::end) {
      meter_.add(found);
      return false;
    }
    return (meter_.poll(found) && !is_stopped_) || stop();
  }

  /// Goes on with a search that has begun.
  void share(Search& begun, unsigned threads) {
    threads_ = threads;
    // Each thread takes the next part, so the one that has the work is always the first to run.
    std::vector<Search> others(threads - 1, begun);
    std::atomic<unsigned> next = 0;
    run_in_parallel(threads, threads, [&](std::size_t) {
      const unsigned part = next++;
      try {
        serve(part == 0 ? begun : others[part - 1], part == 0);
      } catch (...) {
        stop();
        throw;
      }
    });
  }

  [[nodiscard]] Counted result() {
    const bool at_limit = solutions_ >= limit_;
    examples_.resize(std::min<std::uint64_t>(examples_.size(), limit_));
    return {{.solutions = std::min(solutions_.load(), limit_),
             .at_limit = at_limit,
             .cutoff = is_stopped_ && !at_limit ? meter_.cutoff() : Cutoff::none},
            std::move(examples_)};
  }

 private:
  void serve(Search& search, bool has_work) {
    while (has_work || take(search)) {
      while (work(search)) {
        offer(search);
      }
      has_work = false;
      const std::scoped_lock lock(mutex_);
      --busy_;
      changed_.notify_all();
    }
  }

  bool take(Search& search) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_stopped_ || !branches_.empty() || busy_ == 0; });
    if (is_stopped_ || branches_.empty()) return false;
    search.start(branches_.back());
    branches_.pop_back();
    ++busy_;
    return true;
  }

  /// Keeps a branch ready for each other thread, so that none waits for a pause.
  void offer(Search& search) {
    const std::scoped_lock lock(mutex_);
    while (branches_.size() + 1 < threads_) {
      std::optional<Candidates> branch = search.split();
      if (!branch) return;
      branches_.push_back(std::move(*branch));
      changed_.notify_one();
    }
  }

  void keep_example(const Search& search) {
    const std::scoped_lock lock(mutex_);
    if (examples_.size() < 2) examples_.push_back(search.solution());
  }

  bool stop() {
    const std::scoped_lock lock(mutex_);
    is_stopped_ = true;
    changed_.notify_all();
    return false;
  }

  std::uint64_t limit_;
  Meter& meter_;
  unsigned threads_ = 1;
  std::atomic<std::uint64_t> solutions_ = 0;
  std::atomic<bool> is_stopped_ = false;
  std::mutex mutex_;
  std::condition_variable changed_;
  int busy_ = 1;
  std::vector<Candidates> branches_;
  std::vector<Grid> examples_;
};

}  // namespace

Counted count_solutions(const Puzzle& puzzle, std::uint64_t limit, Meter& meter) {
  constexpr int pauses_alone = 4;
  meter.count_up_to(unlimited);
  if (!meter.poll()) return {{.cutoff = meter.cutoff()}};
  const Network network(puzzle);
  Search search(network);
  search.start(starting_candidates(puzzle));
  SharedCount count(limit, meter);
  for (int pauses = 1; count.work(search); ++pauses) {
    if (pauses < pauses_alone) continue;
    count.share(search, usable_threads(meter.budget().threads));
    break;
  }
  return count.result();
}

}  // namespace puzzlesmith::variant
