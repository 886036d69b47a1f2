#include "sudoku/generate/thinning.h"

#include <bitset>
#include <numeric>
#include <optional>
#include <stdexcept>

#include "sudoku/kernel/kernel.h"

namespace puzzlesmith::sudoku {
namespace {

void require_few_orbits(const Thinning& how) {
  if (how.orbits.size() > cell_count) throw std::invalid_argument("more orbits than cells");
}

void require_separate_orbits(const Thinning& how) {
  std::bitset<cell_count> seen;
  for (const std::vector<int>& orbit : how.orbits) {
    for (const int cell : orbit) {
      if (cell < 0 || cell >= int{cell_count} || seen[cell]) {
        throw std::invalid_argument("an orbit's cell is off the grid, or is listed twice");
      }
      seen.set(cell);
    }
  }
}

}  // namespace

Draft draft_of(const Grid& solution, const Grid& clues, const Thinning& how, Random& random) {
  require_few_orbits(how);
  Draft draft{.solution = solution, .clues = clues};
  std::iota(draft.order.begin(), draft.order.end(), 0);
  // Writing bytes could change `random` for all the compiler knows, but not a copy of it.
  Random copy = random;
  copy.shuffle(std::span(draft.order).first(how.orbits.size()));
  random = copy;
  return draft;
}

bool thin_out(std::span<Draft> drafts, const Thinning& how, Meter& meter) {
  require_few_orbits(how);
  require_separate_orbits(how);
  const Kernel& kernel = kernel_for(meter.budget().isa);
  const std::optional<std::size_t>& memory = meter.budget().memory;
  const bool fits = !memory || *memory >= kernel.thinning_bytes;
  const auto thin = fits ? kernel.thin_batch : kernel.thin_each;
  return thin(drafts, how, meter);
}

}  // namespace puzzlesmith::sudoku
