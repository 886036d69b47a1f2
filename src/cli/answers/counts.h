#pragma once

// The ways that verbs write a count.

#include <string>

#include "cli/io/json_line.h"
#include "cli/io/numbers.h"
#include "cli/verbs/verb.h"
#include "puzzlesmith/count.h"

namespace puzzlesmith::cli {

/// Such as "6", or "1000+" for a lower bound.
[[nodiscard]] inline std::string count_field(const Count& count) {
  return std::to_string(count.solutions) + (count.is_exact() ? "" : "+");
}

[[nodiscard]] inline std::string count_words(const Count& count) {
  if (count.cutoff != Cutoff::none) {
    return std::string(cutoff_words(count.cutoff)) + " after " +
           counted(count.solutions, "solution");
  }
  if (count.solutions == 0) return "no solution";
  return (count.at_limit ? "at least " : "exactly ") + counted(count.solutions, "solution");
}

inline void add_count(JsonLine& json, const Count& count) {
  json.text("count", std::to_string(count.solutions)).flag("exact", count.is_exact());
  if (count.cutoff != Cutoff::none) json.text("cutoff", to_string(count.cutoff));
}

/// These two are what `count` writes.
inline void add_count_and_verdict(JsonLine& json, const Count& count) {
  if (count.cutoff != Cutoff::none) json.text("verdict", to_string(Verdict::unknown));
  add_count(json, count);
}

[[nodiscard]] inline std::string count_line(const Count& count) {
  return (count.cutoff == Cutoff::none ? "" : "unknown\t") + count_field(count) + "\n";
}

[[nodiscard]] constexpr Pace pace_of_counting_to(std::uint64_t limit) {
  return limit <= 100 ? Pace::quick : Pace::slow;
}

}  // namespace puzzlesmith::cli
