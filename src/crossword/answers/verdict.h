#pragma once

// All that `check` finds out, before it is put into words.

#include <optional>
#include <vector>

#include "crossword/answers/choices.h"

namespace puzzlesmith::crossword {

struct Judgement {
  /// Of a partial grid that is not flawed, the verdict on its fill.
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  Result findings{};
  /// The rest is only for a partial grid.
  std::optional<Count> count{};
  /// Up to two.
  std::vector<Puzzle> fills{};
  std::vector<int> differences{};
  /// Only if evidence was asked for.
  Conflict conflict{};
};

[[nodiscard]] Judgement judgement_of(const Puzzle& puzzle, const Choices& choices,
                                     const CheckRequest& request, const Budget& budget);

/// The squares of the faults and of a conflict.
[[nodiscard]] std::vector<int> squares_at_fault(const Puzzle& puzzle, const Judgement& judgement);
/// Those of the rogues of one square that are not dismissed, or where two fills differ.
[[nodiscard]] std::vector<int> squares_in_doubt(const Judgement& judgement);

}  // namespace puzzlesmith::crossword
