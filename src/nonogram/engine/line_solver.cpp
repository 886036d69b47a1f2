// A line of n cells has n + 1 edges, and a set of edges is one word. Going forward, we keep the
// edges at which each run can start, given those before it. Going back, we keep those from which
// the rest can follow too. All the places of a run are tried at once, so the time grows with the
// runs and not with the cells.

#include "nonogram/engine/line_solver.h"

#include <algorithm>
#include <array>

#include "nonogram/lines.h"

namespace puzzlesmith::nonogram::engine {
namespace {

/// The edges that can be reached from these over cells to their right. A carry does the walking.
template <class Word>
Word slide_right(Word edges, Word cells) {
  return (((edges & cells) + cells) ^ cells) | edges;
}

/// The same to the left, where no carry goes, by strides that double.
template <class Word>
Word slide_left(Word edges, Word cells) {
  constexpr int bits = 64 * limbs_in<Word>;
#pragma GCC unroll 8
  for (int stride = 1; stride < bits; stride *= 2) {
    if (stride > 32 && !any(cells)) break;
    edges = edges | (cells & edges >> stride);
    cells = cells & cells >> stride;
  }
  return edges;
}

/// Calls `widen` with strides that take a width of 1 to this length, each at most doubling it. The
/// first few are always taken, though they may be 0, since that is cheaper than a wrong branch.
template <class Widen>
[[gnu::always_inline]] inline void widen_to(int length, const Widen& widen) {
  const auto step = [&](int width) {
    const int next = std::min(2 * width, length);
    widen(next - width);
    return next;
  };
  for (int width = step(step(step(step(1)))); width < length;) {
    width = step(width);
  }
}

/// The edges with so many of these cells straight after them.
template <class Word>
Word room_for(int length, Word cells) {
  widen_to(length, [&](int stride) { cells = cells & cells >> stride; });
  return cells;
}

/// The cells under runs that start at these edges.
template <class Word>
Word cover_of(int length, Word starts) {
  widen_to(length, [&](int stride) { starts = starts | starts << stride; });
  return starts;
}

template <class Word>
bool solve_in_words(const Clue& clue, int length, int colours, const Limb* allowed, Limb* kept) {
  constexpr int limbs = limbs_in<Word>;
  const std::size_t runs = clue.size();
  if (runs > static_cast<std::size_t>(length)) return false;
  const Word blanks = load<Word>(allowed);
  // Before each run and after the last, the edges that the gap can reach.
  std::array<Word, 64 * limbs> gaps;
  std::array<Word, 64 * limbs> starts;

  Word ends = bit<Word>(0);
  for (std::size_t index = 0; index < runs; ++index) {
    const Run run = clue[index];
    if (run.length > length) return false;
    if (needs_gap(clue, index)) ends = (ends & blanks) << 1;
    gaps[index] = slide_right(ends, blanks);
    starts[index] = gaps[index] & room_for(run.length, load<Word>(allowed + run.colour * limbs));
    ends = starts[index] << run.length;
  }
  gaps[runs] = slide_right(ends, blanks);
  Word next = gaps[runs] & bit<Word>(length);
  if (!any(next)) return false;

  std::fill_n(kept, colours * limbs, 0);
  Word kept_blanks{};
  for (std::size_t index = runs;; --index) {
    const Word crossed = blanks & gaps[index];
    ends = slide_left(next, crossed);
    kept_blanks = kept_blanks | (crossed & ends >> 1);
    if (index == 0) break;
    const Run run = clue[index - 1];
    const bool has_gap = needs_gap(clue, index);
    if (has_gap) ends = ends >> 1 & blanks;
    next = starts[index - 1] & ends >> run.length;
    if (has_gap) kept_blanks = kept_blanks | next << run.length;
    Limb* const ink = kept + run.colour * limbs;
    store(load<Word>(ink) | cover_of(run.length, next), ink);
  }
  store(kept_blanks, kept);
  return true;
}

}  // namespace

bool solve_line(const Clue& clue, int length, int colours, const Limb* allowed, Limb* kept) {
  return with_word_of(limbs_for(length), [&]<class Word>(Word /*zero*/) {
    return solve_in_words<Word>(clue, length, colours, allowed, kept);
  });
}

}  // namespace puzzlesmith::nonogram::engine
