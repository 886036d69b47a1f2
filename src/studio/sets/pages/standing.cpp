#include "studio/sets/pages/standing.h"

#include <algorithm>

namespace puzzlesmith::studio {

Standing::Standing(Nursery& nursery, const store::SetBrief& set) : path(set_path(set.id)) {
  const Runner::Status status = nursery.runner.status(set.id);
  failure = status.failure;
  can_stop = status.state == Runner::State::running || status.state == Runner::State::queued;
  if (status.state == Runner::State::queued) {
    word = "queued, number " + std::to_string(status.place);
  } else if (status.state != Runner::State::idle) {
    word = can_stop ? "running" : "stopping";
  } else if (nursery.studio.store()->is_running(set.id)) {
    word = "running elsewhere";
  } else {
    is_active = false;
    can_continue = !set.statistics.is_complete;
    if (!can_continue) word = "complete";
    return;
  }
  const Configuration& configuration = nursery.studio.configuration();
  const double quiet = set.statistics.seconds - set.statistics.last_added_at;
  refresh = static_cast<unsigned>(std::clamp<double>(quiet / 4, configuration.number("refresh_min"),
                                                     configuration.number("refresh_max")));
}

void Standing::add_to(View& view) const {
  std::string_view tone = word.starts_with("running") ? "good pulse" : "warn";
  if (!is_active) tone = can_continue ? "" : "info";
  view.text("path", path)
      .text("state", word)
      .text("tone", tone)
      .text("failure", failure)
      .flag("is_active", is_active)
      .flag("can_stop", can_stop)
      .flag("can_continue", can_continue);
}

}  // namespace puzzlesmith::studio
