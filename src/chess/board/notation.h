#pragma once

// Squares, men and moves in words.

#include <span>
#include <string>
#include <string_view>

#include "chess/board/moves.h"
#include "puzzlesmith/chess/solve.h"

namespace puzzlesmith::chess {

[[nodiscard]] std::string name_of(Square square);
[[nodiscard]] std::optional<Square> square_named(std::string_view name);
[[nodiscard]] std::string name_of(Side side);
[[nodiscard]] std::string_view name_of(Kind kind);
/// A capital, with S for the knight.
[[nodiscard]] char letter_of(Kind kind);
/// Such as "wRa1". The square must be taken.
[[nodiscard]] std::string name_of_man(const Diagram& diagram, Square square);

[[nodiscard]] std::string text_of(const Position& position, Ply ply, Notation notation);

/// The position from which a line's next move is made. `left` counts the half moves to come.
[[nodiscard]] Position next_in_line(const Position& position, Ply ply,
                                    const Stipulation& stipulation, std::size_t left);

/// The moves in a text, without their numbers and marks.
[[nodiscard]] std::vector<std::string> moves_in(std::string_view text);
/// Whether one of `moves_in` could mean this move, in any of the notations.
[[nodiscard]] bool can_mean(std::string_view move, Ply ply);

}  // namespace puzzlesmith::chess
