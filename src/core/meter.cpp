#include "core/meter.h"

namespace puzzlesmith {
namespace {

constexpr Seconds report_interval{0.1};

bool needs_clock(const Budget& budget) {
  return budget.time || budget.progress;
}

}  // namespace

Meter::Meter(const Budget& budget)
    : budget_(budget), start_(needs_clock(budget) ? Clock::now() : Clock::time_point{}) {}

bool Meter::poll(std::uint64_t new_solutions) {
  if (new_solutions > 0) solutions_ += new_solutions;
  if (solutions_ >= enough_) return false;
  if (++polls_ > most_polls_) cutoff_ = Cutoff::time;
  if (budget_.stop.stop_requested()) {
    cutoff_ = Cutoff::stop;
  } else if (needs_clock(budget_)) {
    const Seconds elapsed = Clock::now() - start_;
    if (budget_.time && elapsed >= *budget_.time) cutoff_ = Cutoff::time;
    if (budget_.progress) report(elapsed);
  }
  return cutoff_ == Cutoff::none;
}

void Meter::count_up_to(std::uint64_t enough) {
  enough_ = enough;
  solutions_ = 0;
}

void Meter::set_status(std::string status) {
  const std::scoped_lock lock(reporting_);
  status_ = std::move(status);
}

void Meter::report(Seconds elapsed) {
  const std::unique_lock lock(reporting_, std::try_to_lock);
  if (!lock || elapsed - last_report_ < report_interval) return;
  last_report_ = elapsed;
  budget_.progress({.elapsed = elapsed, .solutions = solutions_, .status = status_});
}

}  // namespace puzzlesmith
