#include "cli/io/progress_bar.h"

#include <fmt/core.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <cstdlib>

#include "cli/io/numbers.h"
#include "cli/io/output.h"

namespace puzzlesmith::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view clear_line = "\r\x1B[K";
constexpr int bar_width = 20;
constexpr int descriptor_to_studio = 3;

std::size_t terminal_width() {
  winsize size{};
  return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string with_rate(std::uint64_t number, std::string_view noun, Seconds time) {
  const double rate = static_cast<double>(number) / time.count();
  return fmt::format(
      "{}, {}/s", counted(number, noun),
      rate < 10 ? fmt::format("{:.1f}", rate) : with_commas(static_cast<std::uint64_t>(rate)));
}

}  // namespace

ProgressBar::ProgressBar(bool wanted, std::optional<std::uint64_t> total_bytes)
    : total_bytes_(total_bytes), is_for_studio_(std::getenv("PUZZLESMITH_WORKER") != nullptr) {
  const bool has_terminal = ::isatty(STDERR_FILENO) == 1 && !is_dumb_terminal();
  if (!wanted || !(has_terminal || is_for_studio_)) return;
  painter_ = std::jthread([this](const std::stop_token& stop) { paint_until(stop); });
}

ProgressBar::~ProgressBar() {
  painter_ = {};
  if (on_screen_) complain(clear_line);
}

void ProgressBar::finished(std::uint64_t puzzles, std::uint64_t bytes) {
  const std::scoped_lock lock(mutex_);
  puzzles_ = puzzles;
  bytes_ = bytes;
  puzzle_.reset();
}

void ProgressBar::within_puzzle(const Progress& progress) {
  const std::scoped_lock lock(mutex_);
  puzzle_ = progress;
}

void ProgressBar::show(std::string status) {
  const std::scoped_lock lock(mutex_);
  status_ = std::move(status);
}

std::unique_lock<std::mutex> ProgressBar::hide() {
  std::unique_lock lock(mutex_);
  if (std::exchange(on_screen_, false)) complain(clear_line);
  return lock;
}

void ProgressBar::paint_until(const std::stop_token& stop) {
  const auto start = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  for (auto pause = 400ms;
       !never_.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); }); pause = 100ms) {
    const std::string line = text(std::chrono::steady_clock::now() - start);
    if (is_for_studio_) {
      const std::optional<double> share = share_done();
      const std::string report =
          (share ? fmt::format("{:.0f}", *share * 100) : "") + "\t" + line + "\n";
      if (::write(descriptor_to_studio, report.data(), report.size()) < 0) return;
      continue;
    }
    complain(std::string(clear_line) + line.substr(0, terminal_width() - 1));
    on_screen_ = true;
  }
}

std::string ProgressBar::text(Seconds elapsed) const {
  if (!status_.empty()) return status_;
  const std::string lead =
      is_for_studio_ && puzzles_ == 0 ? "" : counted(puzzles_, "puzzle") + " done; this one: ";
  if (puzzle_ && !puzzle_->status.empty() && puzzle_->elapsed > 300ms) {
    return fmt::format("{}{}, {}", lead, duration_text(puzzle_->elapsed), puzzle_->status);
  }
  if (puzzle_ && puzzle_->solutions > 1 && puzzle_->elapsed > 300ms) {
    return fmt::format("{}{}, {}", lead,
                       with_rate(puzzle_->solutions, "solution", puzzle_->elapsed),
                       duration_text(puzzle_->elapsed));
  }
  if (lead.empty()) return duration_text(elapsed);
  const std::string done = with_rate(puzzles_, "puzzle", elapsed);
  if (!share_done()) return done + ", " + duration_text(elapsed);
  const double share = *share_done();
  std::string words = done + ", " + duration_text(elapsed * (1 - share) / share) + " left";
  if (is_for_studio_) return words;
  return fmt::format("[{:<{}}] {:3.0f}%  {}",
                     std::string(static_cast<std::size_t>(share * bar_width), '#'), bar_width,
                     share * 100, words);
}

std::optional<double> ProgressBar::share_done() const {
  if (total_bytes_.value_or(0) == 0 || bytes_ == 0) return std::nullopt;
  return std::min(static_cast<double>(bytes_) / static_cast<double>(*total_bytes_), 1.0);
}

}  // namespace puzzlesmith::cli
