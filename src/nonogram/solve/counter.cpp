#include "nonogram/solve/counter.h"

#include <algorithm>
#include <deque>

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
  const std::span<Spot> open = open_among(grid_, spots);
  return branch(best_guess(open), [&] { return list_in(open, visit, depth + 1); });
}

std::uint64_t Counter::count(std::uint64_t limit) {
  return prepare() ? count_in(open_, limit, 0) : 0;
}

template <class Work>
void Counter::within(const Piece& piece, const Work& work) {
  const std::size_t mark = grid_.trail().size();
  for (const Option guess : piece) {
    grid_.choose(guess, Grid::assumed);
  }
  if (grid_.settle()) work();
  grid_.undo(mark);
}

std::vector<Counter::Piece> Counter::cut(std::span<Spot> part, std::size_t wanted) {
  std::vector<Piece> solved;
  std::deque<Piece> pieces(1);
  for (std::size_t cuts = 0; cuts < 8 * wanted && !pieces.empty() &&
                             solved.size() + pieces.size() < wanted && meter_.poll();
       ++cuts) {
    const Piece piece = std::move(pieces.front());
    pieces.pop_front();
    within(piece, [&] {
      const std::span<Spot> open = open_among(grid_, part);
      if (open.empty()) return solved.push_back(piece);
      const Spot spot = best_guess(open);
      branch(spot, [&] {
        pieces.emplace_back(piece).push_back(grid_.option(spot, grid_.colour_at(spot)));
        return true;
      });
    });
  }
  solved.insert(solved.end(), pieces.begin(), pieces.end());
  return solved;
}

std::uint64_t Counter::count_share(Share share, std::uint64_t limit) {
  constexpr std::size_t bytes_of_piece = 256;
  if (!prepare()) return 0;
  std::vector<Spot> largest;
  for (const std::span<Spot> part : independent_parts(grid_, open_)) {
    if (part.size() > largest.size()) largest.assign(part.begin(), part.end());
  }
  std::ranges::sort(largest);
  std::erase_if(open_, [&](Spot spot) { return std::ranges::binary_search(largest, spot); });
  // After a cutoff these may not be the other shards' pieces, but then nothing is counted.
  const std::vector<Piece> pieces = cut(largest, share.pieces_wanted(bytes_of_piece));
  const std::uint64_t others = count_in(open_, limit, 0);
  if (others == 0) return 0;
  const std::uint64_t enough = (limit - 1) / others + 1;
  const Count own =
      count_pieces(pieces, share, enough, [&](const Piece& piece, std::uint64_t most) {
        std::uint64_t solutions = 0;
        within(piece, [&] { solutions = count_in(largest, most, 0); });
        return Count{.solutions = solutions, .cutoff = meter_.cutoff()};
      });
  return own.at_limit ? limit : own.solutions * others;
}

void Counter::list(const std::function<bool(const Picture&)>& visit) {
  if (prepare()) list_in(open_, visit, 0);
}

}  // namespace puzzlesmith::nonogram::engine
