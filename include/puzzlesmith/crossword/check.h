#pragma once

#include <cstdint>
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

struct Findings {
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
[[nodiscard]] Findings check(const Puzzle& puzzle, const WordList& words,
                             const CheckOptions& options = {}, const Budget& budget = {});

struct Crossing {
  int square = 0;
  Answer across{};
  Answer down{};
};

struct Rating {
  int entries = 0;
  int blocks = 0;
  int unlisted = 0;
  /// Of the answers that are listed.
  double mean_score = 0;
  /// Weakest first: by the better of its two words, since a solver needs only one, then the worse.
  std::vector<Crossing> crossings{};
};

/// Only entries that are complete have a score or a crossing.
[[nodiscard]] Rating rate(const Puzzle& puzzle, const WordList& words);

struct RepairOptions {
  /// A rogue's name, its squares, or "all". Empty for the first that is not dismissed.
  std::string rogue{};
  int rogue_size = CheckOptions{}.rogue_size;
  /// Squares that must not change. Nor do rebuses, or entries with a Schrödinger square.
  std::vector<int> kept{};
  /// So many times the usual work.
  std::uint64_t effort = 1;
};

struct Repair {
  /// Nothing if a rogue was to go and none could. Entries that changed have lost their clues.
  std::optional<Puzzle> puzzle{};
  std::vector<int> changed{};
  /// By name. A repair brings new rogues only if none was found that does not.
  std::vector<std::string> removed{};
  std::vector<std::string> brought{};
  /// It is proved that no smaller connected area will do or, with no puzzle, that none will.
  bool is_proved = false;
  Cutoff cutoff = Cutoff::none;
};

/// Changes the fewest squares that remove a rogue and bring no new one. Throws
/// std::invalid_argument if the grid is partial, or has no rogue of that name.
[[nodiscard]] Repair repair(const Puzzle& puzzle, const WordList& words,
                            const RepairOptions& options = {}, const Budget& budget = {});

}  // namespace puzzlesmith::crossword
