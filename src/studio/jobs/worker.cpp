#include "studio/jobs/worker.h"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "core/text/number.h"

namespace puzzlesmith::studio {
namespace {

constexpr std::size_t most_message_bytes = 64 << 10;

/// Where a worker runs. Most tasks need no files, and so get no folder of their own.
class Workplace {
 public:
  explicit Workplace(const Task& task) {
    if (task.files.empty() && task.product.empty()) return;
    std::string pattern = std::filesystem::temp_directory_path() / "puzzlesmith-job-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) {
      throw std::system_error(errno, std::generic_category(), "cannot make a folder for a worker");
    }
    folder_ = pattern;
  }
  Workplace(const Workplace&) = delete;
  Workplace& operator=(const Workplace&) = delete;
  ~Workplace() {
    std::error_code ignored;
    if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
  }

  [[nodiscard]] std::filesystem::path path() const { return folder_.empty() ? "/" : folder_; }

  void write(const std::string& name, const std::string& text) const {
    std::ofstream file(folder_ / name, std::ios::binary);
    if (!(file << text << std::flush)) throw std::runtime_error("cannot write a worker's file");
  }

  [[nodiscard]] std::string read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
    return text.str();
  }

 private:
  std::filesystem::path folder_;
};

/// Takes the whole lines, each a percentage or nothing, a tab and some words, and gives the last.
std::optional<JobProgress> take_progress(std::string& text) {
  std::optional<JobProgress> last;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string::npos; text.erase(0, end + 1)) {
    const std::size_t tab = text.find('\t');
    if (tab > end) continue;
    last = {.text = text.substr(tab + 1, end - tab - 1)};
    const std::optional<int> percent = read_number<int>(std::string_view(text).substr(0, tab));
    if (percent) last->share = *percent / 100.0;
  }
  return last;
}

std::vector<std::string> messages_in(const std::string& text, const Task& task) {
  constexpr std::string_view name = "puzzlesmith: ";
  std::vector<std::string> messages;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(name)) line.erase(0, name.size());
    if (!line.empty()) messages.push_back(task.reword ? task.reword(line) : line);
  }
  return messages;
}

class Watch {
  using Clock = std::chrono::steady_clock;

 public:
  Watch(Process& process, const JobLimits& limits, const Supervision& supervision)
      : process_(process), limits_(limits), supervision_(supervision) {}

  /// False if it might not go on.
  bool until_the_end() {
    bool is_on_trial = true;
    while (process_.read(texts_)) {
      const Seconds elapsed = Clock::now() - start_;
      std::string& messages = texts_[Process::messages];
      if (messages.size() > most_message_bytes) messages.resize(most_message_bytes);
      if (auto progress = take_progress(texts_[Process::progress])) {
        supervision_.on_progress(std::move(*progress));
      }
      enforce(elapsed);
      if (is_on_trial && cutoff_ == JobCutoff::none && elapsed > limits_.trial) {
        if (!supervision_.may_go_on()) return false;
        is_on_trial = false;
        process_.lower_priority();
      }
    }
    return true;
  }

  [[nodiscard]] Outcome outcome(const Task& task) {
    const int status = process_.wait();
    const std::string& said = texts_[Process::messages];
    Outcome outcome{.cutoff = cutoff_,
                    .lines = std::move(texts_[Process::output]),
                    .messages = messages_in(said, task)};
    if (WIFEXITED(status)) outcome.exit = WEXITSTATUS(status);
    // With no line break, npos + 1 is 0.
    outcome.lines.resize(outcome.lines.rfind('\n', limits_.output) + 1);
    if (outcome.exit == 3 && said.find("puzzlesmith: out of memory") != std::string::npos) {
      outcome.cutoff = JobCutoff::memory;
    }
    if (outcome.exit.value_or(2) == 2 &&
        said.ends_with(std::generic_category().message(EFBIG) + "\n")) {
      outcome.cutoff = JobCutoff::output;
    }
    if (WIFSIGNALED(status) && outcome.cutoff == JobCutoff::none) {
      outcome.messages.push_back("the worker was ended by signal " +
                                 std::to_string(WTERMSIG(status)));
    }
    return outcome;
  }

 private:
  void enforce(Seconds elapsed) {
    constexpr Seconds glance{0.02};
    constexpr Seconds grace{1};
    if (texts_[Process::output].size() > limits_.output) cut(JobCutoff::output, SIGKILL, elapsed);
    if (elapsed - measured_at_ > glance) {
      measured_at_ = elapsed;
      if (process_.resident_bytes() > limits_.memory) cut(JobCutoff::memory, SIGKILL, elapsed);
    }
    if (cutoff_ != JobCutoff::none) {
      if (elapsed - cut_at_ > grace) process_.signal(SIGKILL);
    } else if (supervision_.is_unwanted()) {
      // Asked nicely, a verb gives what it has so far.
      cut(JobCutoff::stop, SIGTERM, elapsed);
    } else if (elapsed > supervision_.time) {
      cut(JobCutoff::time, SIGTERM, elapsed);
    }
  }

  void cut(JobCutoff cutoff, int signal, Seconds elapsed) {
    process_.signal(signal);
    if (cutoff_ != JobCutoff::none) return;
    cutoff_ = cutoff;
    cut_at_ = elapsed;
  }

  Process& process_;
  const JobLimits& limits_;
  const Supervision& supervision_;
  Clock::time_point start_ = Clock::now();
  std::array<std::string, 3> texts_;
  JobCutoff cutoff_ = JobCutoff::none;
  Seconds cut_at_{};
  Seconds measured_at_{};
};

}  // namespace

std::optional<Outcome> run_worker(const std::string& program, const Task& task,
                                  const JobLimits& limits, const Supervision& supervision,
                                  std::unique_ptr<Process> started) {
  const Workplace workplace(task);
  for (const auto& [name, text] : task.files) {
    workplace.write(name, text);
  }
  const std::unique_ptr<Process> process =
      started ? std::move(started)
              : std::make_unique<Process>(program, task, workplace.path(), limits);
  Watch watch(*process, limits, supervision);
  if (!watch.until_the_end()) return std::nullopt;
  Outcome outcome = watch.outcome(task);
  if (!task.product.empty()) outcome.file = workplace.read(task.product);
  return outcome;
}

}  // namespace puzzlesmith::studio
