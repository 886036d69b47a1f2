#pragma once

// The parts of Popeye's language that the other formats borrow: men, twins and options. Each
// `read_` function stops at the first word that is not its own, and throws InputError.

#include "chess/formats/words.h"

namespace puzzlesmith::chess {

struct Placing {
  Piece piece;
  Square square;
};

/// Such as "white Ke1 Pa2b2 black Ke8". `is_command` tells the words that end the list.
[[nodiscard]] std::vector<Placing> read_men(Words& words, bool n_is_knight,
                                            bool (*is_command)(const Words&));

void place_men(const std::vector<Placing>& men, Diagram& diagram);

/// What follows the word "twin".
[[nodiscard]] Twin read_twin(Words& words, bool n_is_knight, bool (*is_command)(const Words&));

/// What options ask that can be done only once the whole problem has been read.
struct Deferred {
  bool white_starts = false;
  bool is_half_duplex = false;

  void apply_to(Problem& problem) const;
};

/// False, having taken nothing, if the next word is no option.
bool read_option(Words& words, Problem& problem, Deferred& deferred);

/// Such as "move a1 b2 remove c3".
[[nodiscard]] std::string commands_of(const Twin& twin);

}  // namespace puzzlesmith::chess
