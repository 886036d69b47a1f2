#pragma once

// Answers in a genre's own terms, which a verb can write without knowing what they mean.

#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/verdict.h"

namespace puzzlesmith {

/// One field of a piped line, or of a JSON object.
struct Figure {
  std::string_view name;
  std::string value;
  bool is_number = true;
};

struct Report {
  Verdict verdict = Verdict::unknown;
  /// With a sound verdict, it means that some figure is only a bound.
  Cutoff cutoff = Cutoff::none;
  /// A word in place of the verdict, where the fault lies with an offered solution.
  std::string_view objection{};
  std::vector<Figure> figures{};
  /// For a person: what the figures say, on one line.
  std::string words{};
  std::string picture{};
};

}  // namespace puzzlesmith
