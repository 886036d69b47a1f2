#include "nonogram/solve/counter.h"

#include <algorithm>

#include "nonogram/engine/probing.h"
#include "nonogram/solve/parts.h"

namespace puzzlesmith::nonogram::engine {

Counter::Counter(const Puzzle& puzzle, Meter& meter)
    : meter_(meter), grid_(puzzle), failures_(grid_.lines()) {}

bool Counter::prepare() {
  grid_.start_cache();
  if (!grid_.settle(meter_) || !probe(grid_, unlimited, meter_)) return false;
  open_ = grid_.open_spots();
  return true;
}

bool Counter::goes_on(int depth) {
  // A thread's stack holds this many guesses with room to spare.
  constexpr int deepest = 4000;
  constexpr unsigned nodes_between_polls = 64;
  if (depth > deepest) meter_.run_out_of_memory();
  return ++nodes_ % nodes_between_polls == 0 ? meter_.poll() : meter_.cutoff() == Cutoff::none;
}

Spot Counter::best_guess(std::span<const Spot> spots) const {
  return std::ranges::max(spots, {}, [&](Spot spot) {
    return std::pair(failures_[grid_.row_through(spot)] + failures_[grid_.column_through(spot)],
                     ~spot);
  });
}

template <class Descend>
bool Counter::branch(Spot spot, const Descend& descend) {
  const std::size_t mark = grid_.trail().size();
  bool wants_more = true;
  // Ink first, since it settles more than a blank does.
  for (int colour = grid_.colours() - 1; colour >= 0 && wants_more; --colour) {
    if (!grid_.allows(grid_.option(spot, colour))) continue;
    grid_.choose(grid_.option(spot, colour), Grid::assumed);
    if (grid_.settle()) {
      wants_more = descend();
    } else {
      ++failures_[grid_.failed_line()];
    }
    grid_.undo(mark);
  }
  return wants_more;
}

std::uint64_t Counter::count_in(std::span<Spot> spots, std::uint64_t limit, int depth) {
  if (!goes_on(depth)) return 0;
  std::uint64_t product = 1;
  for (const std::span<Spot> part : independent_parts(grid_, spots)) {
    const std::uint64_t enough = (limit - 1) / product + 1;
    std::uint64_t sum = 0;
    branch(best_guess(part), [&] {
      sum += count_in(part, enough - sum, depth + 1);
      return sum < enough && meter_.cutoff() == Cutoff::none;
    });
    if (sum == 0) return 0;
    product = sum == enough ? limit : product * sum;
  }
  return product;
}

bool Counter::list_in(std::span<Spot> spots, const std::function<bool(const Picture&)>& visit,
                      int depth) {
  if (!goes_on(depth)) return false;
  if (grid_.is_full()) return visit(grid_.picture());
  const std::span open(spots.begin(), std::partition(spots.begin(), spots.end(), [&](Spot spot) {
                         return grid_.is_open(spot);
                       }));
  return branch(best_guess(open), [&] { return list_in(open, visit, depth + 1); });
}

std::uint64_t Counter::count(std::uint64_t limit) {
  return prepare() ? count_in(open_, limit, 0) : 0;
}

void Counter::list(const std::function<bool(const Picture&)>& visit) {
  if (prepare()) list_in(open_, visit, 0);
}

}  // namespace puzzlesmith::nonogram::engine
