#pragma once

// Runs Popeye on one part of a problem, and reads its solutions.

#include <set>

#include "../process.h"
#include "puzzlesmith/chess/solve.h"

namespace puzzlesmith::bench {

/// Each is the moves of a key or line in long notation, without marks.
using ChessSolutions = std::set<std::string>;

/// The result must be in long notation.
[[nodiscard]] ChessSolutions solutions_of(const chess::PartResult& result);

class Popeye {
 public:
  struct Run {
    /// Without its start-up.
    double seconds = 0;
    bool is_whole = false;
    ChessSolutions solutions{};
  };

  explicit Popeye(const std::string& path);

  /// It is asked for keys alone, with no variations or tries.
  [[nodiscard]] Run run(const chess::Part& part, double cap, bool is_intelligent) const;

 private:
  std::string path_;
  Workplace workplace_;
  double start_up_ = 0;
};

}  // namespace puzzlesmith::bench
