#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/crossword/puzzle.h"
#include "puzzlesmith/crossword/word_list.h"
#include "puzzlesmith/verdict.h"

namespace puzzlesmith::crossword {

struct Fault {
  enum class Kind { unchecked, short_entry, asymmetric, disconnected, repeated, schrodinger };

  Kind kind = Kind::unchecked;
  std::vector<int> squares{};
  /// Where it is, such as "r1c5" or "17A,40D", and a sentence about it.
  std::string place{};
  std::string text{};
};

[[nodiscard]] std::string_view to_string(Fault::Kind kind);

/// The faults that need no word list, under the puzzle's style. The grid may be partial.
[[nodiscard]] std::vector<Fault> check_structure(const Puzzle& puzzle);

/// What an entry says in one reading.
struct Answer {
  Label label{};
  std::string text{};
  /// Nothing if it is not listed.
  std::optional<int> score{};
};

/// Other letters for some squares, which make a listed word of every entry through them. The
/// squares are joined by those entries, and no part of the change is a rogue by itself.
struct Rogue {
  struct Letter {
    int square = 0;
    std::string letter{};
  };

  /// Such as "r1c1=I" or "r4c5=A+r4c6=T".
  std::string name{};
  std::vector<Letter> letters{};
  std::vector<Answer> answers{};
  /// The lowest of its answers'.
  int score = 0;
  bool is_dismissed = false;
};

inline constexpr int largest_rogue = 8;

struct CheckOptions {
  /// The most squares in a rogue, up to `largest_rogue`. With 0, none is looked for.
  int rogue_size = 2;
  /// Rogues and unlisted words make a puzzle flawed too.
  bool is_strict = false;
  /// A Schrödinger square whose crossing is listed in only some readings is a fault. That is
  /// unfair with a list that lacks many answers, as the standard one does.
  bool needs_every_reading = true;
};

struct Result {
  /// `sound`, `flawed`, or `unknown` if a strict check was cut short. Empty squares are no fault.
  Verdict verdict = Verdict::unknown;
  /// If there is one, there may be more rogues.
  Cutoff cutoff = Cutoff::none;
  std::vector<Fault> faults{};
  /// Best first, those that are dismissed included.
  std::vector<Rogue> rogues{};
  std::vector<Answer> unlisted{};
  /// Each reading of each entry that has a Schrödinger square.
  std::vector<Answer> readings{};
};

/// Of a partial grid, it checks the structure and the entries that are complete.
[[nodiscard]] Result check(const Puzzle& puzzle, const WordList& words,
                           const CheckOptions& options = {}, const Budget& budget = {});

}  // namespace puzzlesmith::crossword
