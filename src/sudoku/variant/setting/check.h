#pragma once

#include <functional>
#include <vector>

#include "core/meter.h"
#include "variant/setting/clues.h"

namespace puzzlesmith::variant {

struct Checked {
  Verdict verdict = Verdict::unknown;
  /// With `none`, it means that some of the conflict may be needless.
  Cutoff cutoff = Cutoff::none;
  /// One for `unique`, and two for `multiple`.
  std::vector<Grid> solutions{};
  Cells differences{};
  /// Empty for `none` only if the regions alone have no solution.
  Clues conflict{};
};

[[nodiscard]] Checked check(const Puzzle& puzzle, const Budget& budget);

/// Its clues by name, or "regions" if those alone have no solution.
[[nodiscard]] std::vector<std::string> conflict_names(const Checked& checked, const Puzzle& puzzle);

/// The verdict and its solutions, with no search for a conflict.
[[nodiscard]] Checked find_verdict(const Puzzle& puzzle, Meter& meter);

/// Until `visit` returns false, which counts as reaching the limit.
Count list_solutions(const Puzzle& puzzle, const std::function<bool(const Grid&)>& visit,
                     const Budget& budget);

/// Of a puzzle with no solution: some suspects that cannot all hold beside the other clues. Unless
/// the meter ran out, none of them is needless.
[[nodiscard]] Clues find_conflict(const Puzzle& puzzle, Clues suspects, Meter& meter);

}  // namespace puzzlesmith::variant
