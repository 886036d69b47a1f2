#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "nonogram/engine/grid.h"

namespace puzzlesmith::nonogram::engine {

/// Says which earlier strikes made a line strike an option, or fail. It is asked only when a
/// search has gone wrong, so line logic itself keeps no reasons.
class Blame {
 public:
  /// The grid must outlive it, and each of its clues must fit its line.
  explicit Blame(const Grid& grid);

  /// Must be told of each strike on the trail before it is asked anything.
  void note(std::uint32_t time) { times_[grid_.trail()[time].option] = time; }
  /// Where on the trail a struck option is.
  [[nodiscard]] std::uint32_t time_of(Option option) const { return times_[option]; }

  /// Appends strikes in the line that rule out the option or, if there is none, every arrangement.
  /// Those before `settled` on the trail are taken for granted. None of the rest is needless.
  void explain(int line, std::optional<Option> struck, std::uint32_t settled,
               std::vector<Option>& out) const;

  /// One step of a proof that a line fails: a strike, or at the end the failure itself.
  struct Link {
    int cause;
    std::optional<Option> struck;
    /// Earlier links.
    std::vector<std::size_t> premises;
  };

  /// After line logic has failed: the strikes from `settled` on that led to it, in order.
  [[nodiscard]] std::vector<Link> trace_failure(std::uint32_t settled);

 private:
  template <class Word>
  void explain_in_words(int line, std::optional<Option> struck, std::uint32_t settled,
                        std::vector<Option>& out) const;

  const Grid& grid_;
  std::vector<std::uint32_t> times_;
  /// For each line, words of the states of its `Pattern`: those that each colour leads on from,
  /// then those that pause, then the last.
  std::vector<std::vector<Limb>> states_;
};

}  // namespace puzzlesmith::nonogram::engine
