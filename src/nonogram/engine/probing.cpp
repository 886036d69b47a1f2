// An option that follows from one that survived would survive too, so it is not tried in that
// round. Most are passed over in this way.

#include "nonogram/engine/probing.h"

#include <vector>

namespace puzzlesmith::nonogram::engine {
namespace {

constexpr unsigned probes_between_polls = 64;

bool is_untried(const Grid& grid, Option option, const std::vector<bool>& survivors) {
  return grid.is_open(grid.spot_of(option)) && grid.allows(option) && !survivors[option];
}

bool survives(Grid& grid, Option option, std::vector<bool>& survivors) {
  const std::size_t mark = grid.trail().size();
  grid.choose(option, Grid::assumed);
  const bool holds = grid.settle();
  for (std::size_t time = mark; holds && time < grid.trail().size(); ++time) {
    const Spot spot = grid.spot_of(grid.trail()[time].option);
    if (!grid.is_open(spot)) survivors[grid.option(spot, grid.colour_at(spot))] = true;
  }
  grid.undo(mark);
  return holds;
}

}  // namespace

bool probe(Grid& grid, std::uint64_t last_work, Meter& meter) {
  unsigned probes = 0;
  std::vector<bool> survivors;
  for (bool has_struck = true; has_struck;) {
    has_struck = false;
    survivors.assign(grid.options(), false);
    for (Option option = 0; option < grid.options(); ++option) {
      if (!is_untried(grid, option, survivors)) continue;
      if (grid.work() > last_work) return true;
      if (++probes % probes_between_polls == 0 && !meter.poll()) return true;
      if (survives(grid, option, survivors)) continue;
      grid.strike(option, Grid::assumed);
      if (!grid.settle()) return false;
      has_struck = true;
    }
  }
  return true;
}

std::vector<Option> refuted_options(Grid& grid, std::size_t most, Meter& meter) {
  unsigned probes = 0;
  std::vector<bool> survivors(grid.options());
  std::vector<Option> refuted;
  for (Option option = 0; option < grid.options() && refuted.size() < most; ++option) {
    if (!is_untried(grid, option, survivors)) continue;
    if (++probes % probes_between_polls == 0 && !meter.poll()) break;
    if (!survives(grid, option, survivors)) refuted.push_back(option);
  }
  return refuted;
}

}  // namespace puzzlesmith::nonogram::engine
