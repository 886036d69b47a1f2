#include "evolve/run.h"

#include <condition_variable>
#include <mutex>

#include "core/threads.h"

namespace puzzlesmith::evolve {
namespace {

/// Threads that take open trials in turn. Whichever ends the oldest closes it.
class Crew {
 public:
  Crew(Evolution& evolution, const Goal& goal, Meter& meter, const std::function<void()>& watch)
      : evolution_(evolution),
        goal_(goal),
        meter_(meter),
        watch_(watch),
        earlier_seconds_(evolution.state().statistics.seconds) {
    const std::uint64_t done = evolution.state().statistics.evaluations;
    last_evaluation_ = done + std::min(goal.evaluations.value_or(unlimited), unlimited - done);
  }

  Reason go() {
    refill();
    const unsigned threads = usable_threads(meter_.budget().threads);
    try {
      run_in_parallel(threads, threads, [&](std::size_t /*thread*/) { work_or_end_all(); });
    } catch (...) {
      evolution_.abandon_trials();
      throw;
    }
    evolution_.abandon_trials();
    keep_time();
    return *reason_;
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr Seconds watch_interval{0.1};

  void work_or_end_all() {
    try {
      work();
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      end(Reason::cutoff);
      throw;
    }
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (goes_on()) {
      std::deque<OpenTrial>& open = evolution_.open_trials();
      if (started_ == open.size()) {
        await_change(lock);
        continue;
      }
      OpenTrial& trial = open[started_++];
      lock.unlock();
      Outcome outcome = evolution_.species().appraise(trial.trial([&] {
        const std::scoped_lock polling(mutex_);
        return goes_on();
      }));
      retake(lock);
      trial.outcome = std::move(outcome);
      for (keep_time(); !reason_ && open.front().outcome; --started_) {
        evolution_.close_oldest();
        refill();
      }
    }
  }

  /// Most waits are shorter than it takes to sleep and wake, so they start without sleeping.
  template <class Test>
  static bool soon(Test test) {
    const Clock::time_point end = Clock::now() + std::chrono::microseconds(200);
    while (!test()) {
      if (Clock::now() > end) return false;
    }
    return true;
  }

  static void retake(std::unique_lock<std::mutex>& lock) {
    if (!soon([&] { return lock.try_lock(); })) lock.lock();
  }

  void await_change(std::unique_lock<std::mutex>& lock) {
    const auto has_changed = [this, before = changes_.load()] { return changes_ != before; };
    lock.unlock();
    soon(has_changed);
    retake(lock);
    changed_.wait_for(lock, watch_interval, has_changed);
  }

  void announce() {
    ++changes_;
    changed_.notify_all();
  }

  void refill() {
    const SetState& state = evolution_.state();
    if (goal_.target && !state.members.empty() &&
        state.members.front()->specimen.fitness.first >= *goal_.target) {
      end(Reason::target);
    } else if (state.statistics.evaluations >= last_evaluation_) {
      end(Reason::evaluations);
    } else {
      evolution_.open_more(last_evaluation_, [&] { return goes_on(); });
      if (!reason_ && evolution_.open_trials().empty()) end(Reason::complete);
      announce();
    }
  }

  bool goes_on() {
    if (!reason_ && !meter_.poll()) end(Reason::cutoff);
    if (reason_) return false;
    if (watch_ && Clock::now() - last_watch_ >= watch_interval) {
      keep_time();
      watch_();
      last_watch_ = Clock::now();
    }
    return true;
  }

  void keep_time() {
    evolution_.set_seconds(earlier_seconds_ + Seconds(Clock::now() - start_).count());
  }

  void end(Reason reason) {
    reason_ = reason;
    announce();
  }

  Evolution& evolution_;
  const Goal& goal_;
  Meter& meter_;
  const std::function<void()>& watch_;
  double earlier_seconds_;
  std::uint64_t last_evaluation_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_watch_ = start_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<std::uint64_t> changes_ = 0;
  /// How many of the open trials have been taken.
  std::size_t started_ = 0;
  std::optional<Reason> reason_;
};

}  // namespace

Reason run(Evolution& evolution, const Goal& goal, Meter& meter,
           const std::function<void()>& watch) {
  return Crew(evolution, goal, meter, watch).go();
}

}  // namespace puzzlesmith::evolve
