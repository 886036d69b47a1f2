#include "studio/jobs/queue.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "studio/access/secrets.h"
#include "studio/jobs/worker.h"

namespace puzzlesmith::studio {
namespace {

std::size_t bytes_in(const Outcome& outcome) {
  return outcome.lines.size() + outcome.file.size();
}

}  // namespace

struct Jobs::Job {
  JobReport report;
  std::stop_source stop{};
  Clock::time_point asked = Clock::now();
  Clock::time_point finished{};
  Clock::time_point deadline = Clock::time_point::max();
  std::function<bool()> is_abandoned = [] { return false; };
  /// Where it has a place.
  Lane* lane = nullptr;
  std::jthread thread{};

  [[nodiscard]] JobReport now() const {
    JobReport copy = report;
    copy.elapsed = (report.outcome ? finished : Clock::now()) - asked;
    return copy;
  }
};

Jobs::Jobs(std::string program, JobLimits limits)
    : program_(std::move(program)), limits_(limits), quick_{limits.quick}, slow_{limits.slow} {}

Jobs::~Jobs() {
  close();
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return unfinished_ == 0; });
}

JobReport Jobs::run(const Task& task, Seconds patience, std::function<bool()> is_abandoned) {
  const std::shared_ptr<Job> job = admit(task, "");
  job->deadline = job->asked + std::chrono::duration_cast<Clock::duration>(patience);
  job->is_abandoned = std::move(is_abandoned);
  perform(*job, task);
  understudy_.expect(task);
  const std::scoped_lock lock(mutex_);
  jobs_.remove(job);
  return job->now();
}

JobReport Jobs::start(Task task) {
  const std::shared_ptr<Job> job = admit(task, random_token());
  const std::scoped_lock lock(mutex_);
  try {
    job->thread =
        std::jthread([this, &started = *job, task = std::move(task)] { perform(started, task); });
  } catch (const std::system_error&) {
    jobs_.remove(job);
    --unfinished_;
    throw;
  }
  return job->now();
}

std::optional<JobReport> Jobs::find(std::string_view id, Seconds wait) {
  std::unique_lock lock(mutex_);
  forget_old();
  const std::shared_ptr<Job> job = job_named(id);
  if (!job) return std::nullopt;
  changed_.wait_for(lock, wait, [&] { return job->report.outcome != nullptr; });
  return job->now();
}

void Jobs::cancel(std::string_view id) {
  std::unique_lock lock(mutex_);
  const std::shared_ptr<Job> job = job_named(id);
  lock.unlock();
  if (job) job->stop.request_stop();
}

void Jobs::close() {
  std::unique_lock lock(mutex_);
  is_closed_ = true;
  const auto all = jobs_;
  lock.unlock();
  for (const std::shared_ptr<Job>& job : all) {
    job->stop.request_stop();
  }
}

std::shared_ptr<Jobs::Job> Jobs::admit(const Task& task, std::string id) {
  const std::scoped_lock lock(mutex_);
  forget_old();
  if (is_closed_) throw QueueFull("the studio is closing");
  // Room is kept for requests that wait, so that a full queue does not stop the desk.
  const bool is_queued = !id.empty();
  const auto is_alike = [&](const std::shared_ptr<Job>& job) {
    return !job->report.outcome && job->report.id.empty() != is_queued;
  };
  if (std::cmp_greater_equal(std::ranges::count_if(jobs_, is_alike), limits_.unfinished)) {
    throw QueueFull("the limit of " + std::to_string(limits_.unfinished) +
                    " unfinished jobs is reached; try again when one is done");
  }
  ++unfinished_;
  const auto job = std::make_shared<Job>();
  job->report = {.id = std::move(id), .verb = task.arguments.at(0), .product = task.product};
  return jobs_.emplace_back(job);
}

void Jobs::perform(Job& job, const Task& task) {
  auto outcome = std::make_shared<Outcome>();
  try {
    *outcome = work(job, task);
  } catch (const std::exception& error) {
    outcome->messages = {error.what()};
  }
  leave(job);
  const std::scoped_lock lock(mutex_);
  job.report.state = JobState::done;
  job.report.outcome = std::move(outcome);
  job.finished = Clock::now();
  --unfinished_;
  changed_.notify_all();
}

Outcome Jobs::work(Job& job, const Task& task) {
  for (Lane* lane : {&quick_, &slow_}) {
    if (!enter(*lane, job)) break;
    if (std::optional<Outcome> outcome = attempt(job, task)) return std::move(*outcome);
    leave(job);
  }
  return {.cutoff = job.stop.stop_requested() ? JobCutoff::stop : JobCutoff::time};
}

std::optional<Outcome> Jobs::attempt(Job& job, const Task& task) {
  const auto note = [&](JobProgress progress) {
    const std::scoped_lock lock(mutex_);
    job.report.progress = std::move(progress);
  };
  return run_worker(program_, task, limits_,
                    {.is_unwanted = [&] { return job.stop.stop_requested() || job.is_abandoned(); },
                     .time = std::min<Seconds>(limits_.time, job.deadline - Clock::now()),
                     .on_progress = note,
                     .may_go_on = [&] { return promote(job); }},
                    job.report.id.empty() ? understudy_.take(task) : nullptr);
}

bool Jobs::enter(Lane& lane, Job& job) {
  std::unique_lock lock(mutex_);
  job.report.state = JobState::queued;
  job.report.progress = {};
  lane.waiting.push_back(&job);
  const bool is_turn = changed_.wait_until(lock, job.stop.get_token(), job.deadline, [&] {
    return lane.free > 0 && lane.waiting.front() == &job;
  });
  std::erase(lane.waiting, &job);
  if (!lane.waiting.empty()) changed_.notify_all();
  if (!is_turn || job.stop.stop_requested()) return false;
  --lane.free;
  job.lane = &lane;
  job.report.state = JobState::running;
  return true;
}

bool Jobs::promote(Job& job) {
  const std::scoped_lock lock(mutex_);
  if (job.lane == &slow_) return true;
  if (slow_.free == 0 || !slow_.waiting.empty()) return false;
  ++quick_.free;
  --slow_.free;
  job.lane = &slow_;
  changed_.notify_all();
  return true;
}

void Jobs::leave(Job& job) {
  const std::scoped_lock lock(mutex_);
  if (job.lane != nullptr) ++std::exchange(job.lane, nullptr)->free;
  changed_.notify_all();
}

void Jobs::forget_old() {
  std::vector<std::shared_ptr<Job>> done;
  for (const std::shared_ptr<Job>& job : jobs_) {
    if (job->report.outcome && !job->report.id.empty()) done.push_back(job);
  }
  std::ranges::sort(done, std::greater{}, [](const auto& job) { return job->finished; });
  std::size_t bytes = 0;
  for (std::size_t rank = 0; rank < done.size(); ++rank) {
    bytes += bytes_in(*done[rank]->report.outcome);
    const bool has_room = rank == 0 || (rank < limits_.kept && bytes <= limits_.kept_bytes);
    if (!has_room || Clock::now() - done[rank]->finished > limits_.kept_for) {
      jobs_.remove(done[rank]);
    }
  }
}

std::shared_ptr<Jobs::Job> Jobs::job_named(std::string_view id) const {
  const auto found = std::ranges::find_if(
      jobs_, [&](const auto& job) { return !id.empty() && job->report.id == id; });
  return found == jobs_.end() ? nullptr : *found;
}

}  // namespace puzzlesmith::studio
