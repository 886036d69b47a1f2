#pragma once

// The studio's jobs, as its routes use them: with its settings, and with failures as HTTP has them.

#include <functional>
#include <stop_token>

#include "studio/jobs/queue.h"
#include "studio/studio.h"

namespace puzzlesmith::studio {

class Workshop {
 public:
  /// The largest input of a job, in bytes.
  static constexpr std::size_t largest_input = 4 << 20;

  explicit Workshop(Studio& studio);

  /// Waits for it, unless the client hangs up. One who may only read gets no more than a trial.
  [[nodiscard]] JobReport run(const Request& request, Task task);
  [[nodiscard]] JobReport start(Task task);
  /// The job that the route's `{job}` names.
  [[nodiscard]] JobReport find(const Request& request, Seconds wait = {});
  void cancel(const Request& request) { jobs_.cancel(request.parameters["job"]); }

 private:
  void limit_threads(Task& task) const;
  void choose_board(Role role, Task& task) const;

  unsigned threads_;
  std::string fpga_port_;
  Jobs jobs_;
  std::stop_callback<std::function<void()>> closing_;
};

[[nodiscard]] std::string_view to_string(JobState state);
[[nodiscard]] std::string_view to_string(JobCutoff cutoff);

/// The file that a job made. Throws HttpError 404 if it made none.
[[nodiscard]] Response file_made_by(const JobReport& job);

}  // namespace puzzlesmith::studio
