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
  /// A list or an object, which JSON has in place of the value. See core/text/json.h.
  std::string json{};
  bool is_piped = true;
};

/// One that only JSON has. The value is JSON already.
[[nodiscard]] inline Figure json_figure(std::string_view name, std::string json) {
  return {.name = name, .json = std::move(json), .is_piped = false};
}

/// What `check` says of a puzzle besides the number of its solutions.
struct Remark {
  /// Whatever its verdict, the puzzle is not as intended.
  bool is_fault = false;
  Cutoff cutoff = Cutoff::none;
  std::vector<Figure> figures{};
  /// For a person, in whole lines.
  std::string words{};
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
