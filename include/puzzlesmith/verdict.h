#pragma once

#include <string_view>

namespace puzzlesmith {

/// How many solutions a puzzle has. A search that was cut short gives `unknown`. Where
/// uniqueness is not the question, as in Sokoban, one solution makes a puzzle `solvable`. A chess
/// problem is `sound` or `cooked`, and a filled crossword `sound` or `flawed`.
enum class Verdict { unique, multiple, none, unknown, solvable, sound, cooked, flawed };

/// Whether it is the verdict that a setter hopes for.
[[nodiscard]] constexpr bool is_sound(Verdict verdict) {
  return verdict == Verdict::unique || verdict == Verdict::solvable || verdict == Verdict::sound;
}

/// The part of a budget that cut a search short.
enum class Cutoff { none, time, stop, memory };

[[nodiscard]] std::string_view to_string(Verdict verdict);
[[nodiscard]] std::string_view to_string(Cutoff cutoff);

}  // namespace puzzlesmith
