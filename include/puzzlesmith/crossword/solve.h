#pragma once

// A fill keeps every letter that is given, and completes each entry with a listed word in every
// reading. No word is used twice. An entry that is given whole need not be listed.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"
#include "puzzlesmith/crossword/puzzle.h"
#include "puzzlesmith/crossword/word_list.h"

namespace puzzlesmith::crossword {

struct Fill {
  /// With no puzzle and no cutoff, there is none.
  std::optional<Puzzle> puzzle{};
  Cutoff cutoff = Cutoff::none;
};

/// Prefers high scores, but does not prove that no fill scores more.
[[nodiscard]] Fill solve(const Puzzle& puzzle, const WordList& words, std::uint64_t seed = 0,
                         const Budget& budget = {});

[[nodiscard]] Count count(const Puzzle& puzzle, const WordList& words,
                          std::uint64_t limit = unlimited, const Budget& budget = {});

/// Goes on while `visit` returns true.
Count for_each_solution(const Puzzle& puzzle, const WordList& words,
                        const std::function<bool(const Puzzle&)>& visit, const Budget& budget = {});

/// Why a grid has no fill.
struct Conflict {
  /// Such as "17A". Empty if there is a fill, or if the search was cut short.
  std::vector<std::string> slots{};
  /// No word fits any one of them. Otherwise they cannot be filled together.
  bool is_each_dead = false;
  /// It is proved that none of them is needless.
  bool is_minimal = false;
  Cutoff cutoff = Cutoff::none;
};

[[nodiscard]] Conflict find_conflict(const Puzzle& puzzle, const WordList& words,
                                     const Budget& budget = {});

/// The words for an entry that leave a word for each crossing, and for theirs in turn, best first.
/// If some slot is already past filling, only the entry's own letters count. Throws
/// std::invalid_argument if there is no such entry.
[[nodiscard]] std::vector<Word> words_for(const Puzzle& puzzle, Label label, const WordList& words,
                                          std::size_t limit = WordList::all);

}  // namespace puzzlesmith::crossword
