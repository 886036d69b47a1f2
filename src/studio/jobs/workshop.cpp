#include "studio/jobs/workshop.h"

#include <algorithm>
#include <array>

namespace puzzlesmith::studio {
namespace {

constexpr Seconds patience_of_requests{30};

JobLimits limits_in(const Configuration& configuration) {
  return {.unfinished = configuration.number("max_jobs"),
          .slow = configuration.number("running_jobs"),
          .time = Seconds(configuration.number("job_seconds")),
          .memory = configuration.number("job_memory") << 20};
}

template <class Act>
JobReport if_there_is_room(Act act) {
  try {
    return act();
  } catch (const QueueFull& full) {
    throw HttpError(429, full.what());
  }
}

}  // namespace

Workshop::Workshop(Studio& studio)
    : threads_(studio.premises().threads),
      fpga_port_(studio.configuration().text("fpga_port")),
      jobs_(studio.premises().program, limits_in(studio.configuration())),
      closing_(studio.stop().get_token(), [this] { jobs_.close(); }) {}

JobReport Workshop::run(const Request& request, Task task) {
  limit_threads(task);
  choose_board(request.role, task);
  const Seconds patience =
      request.role == Role::control ? patience_of_requests : jobs_.limits().trial;
  return if_there_is_room([&] { return jobs_.run(task, patience, request.is_abandoned); });
}

JobReport Workshop::start(Task task) {
  limit_threads(task);
  choose_board(Role::control, task);
  return if_there_is_room([&] { return jobs_.start(std::move(task)); });
}

JobReport Workshop::find(const Request& request, Seconds wait) {
  std::optional<JobReport> job = jobs_.find(request.parameters["job"], wait);
  if (job) return *std::move(job);
  throw HttpError(404,
                  "There is no such job. Jobs are forgotten an hour after they end, or when "
                  "the studio stops.");
}

void Workshop::limit_threads(Task& task) const {
  if (threads_ == 0) return;
  std::erase_if(task.arguments, [](const auto& each) { return each.starts_with("--threads="); });
  task.arguments.push_back("--threads=" + std::to_string(threads_));
}

/// The port comes from the settings, and never from a request.
void Workshop::choose_board(Role role, Task& task) const {
  if (task.arguments[0] != "fpga" || std::ranges::count(task.arguments, "--simulate") > 0) return;
  if (!fpga_port_.empty() && role != Role::control) {
    throw HttpError(403, "Only those with control may use the board. Add simulate=true.");
  }
  task.arguments.push_back(fpga_port_.empty() ? "--simulate" : "--port=" + fpga_port_);
}

std::string_view to_string(JobState state) {
  return std::array{"queued", "running", "done"}.at(static_cast<std::size_t>(state));
}

std::string_view to_string(JobCutoff cutoff) {
  return std::array{"", "stop", "time", "memory", "output"}.at(static_cast<std::size_t>(cutoff));
}

Response file_made_by(const JobReport& job) {
  if (!job.outcome || job.outcome->file.empty()) throw HttpError(404, "This job has made no file.");
  return {.type = std::string(media_type_of(job.product)),
          .body = job.outcome->file,
          .download_name = job.product.ends_with(".pdf") ? job.product : ""};
}

}  // namespace puzzlesmith::studio
