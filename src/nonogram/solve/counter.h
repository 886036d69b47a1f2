#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/shares.h"
#include "nonogram/engine/grid.h"

namespace puzzlesmith::nonogram::engine {

/// Plain depth-first search, for puzzles with more solutions than `Finder` can remember. It guesses
/// where lines have failed most, and each object answers one question.
class Counter {
 public:
  /// The puzzle and the meter must outlive it.
  Counter(const Puzzle& puzzle, Meter& meter);

  /// Parts that share no line are counted apart, and multiplied. After a cutoff it is a lower
  /// bound.
  [[nodiscard]] std::uint64_t count(std::uint64_t limit);
  /// The same for one share. Only the largest part is cut up, so no other is counted twice.
  [[nodiscard]] std::uint64_t count_share(Share share, std::uint64_t limit);
  /// Until `visit` returns false.
  void list(const std::function<bool(const Picture&)>& visit);

 private:
  /// The guesses that lead to it, none of which fails by line logic.
  using Piece = std::vector<Option>;

  [[nodiscard]] bool prepare();
  /// The grid must be as it was when the piece was cut, and is left so.
  template <class Work>
  void within(const Piece& piece, const Work& work);
  [[nodiscard]] std::vector<Piece> cut(std::span<Spot> part, std::size_t wanted);
  [[nodiscard]] bool goes_on(int depth);
  [[nodiscard]] Spot best_guess(std::span<const Spot> spots) const;
  /// Calls `descend` with each colour of the spot that line logic allows, until it returns false.
  template <class Descend>
  bool branch(Spot spot, const Descend& descend);
  [[nodiscard]] std::uint64_t count_in(std::span<Spot> spots, std::uint64_t limit, int depth);
  bool list_in(std::span<Spot> spots, const std::function<bool(const Picture&)>& visit, int depth);

  Meter& meter_;
  Grid grid_;
  std::vector<Spot> open_;
  /// By line.
  std::vector<std::uint64_t> failures_;
  std::uint64_t nodes_ = 0;
};

}  // namespace puzzlesmith::nonogram::engine
