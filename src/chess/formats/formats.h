#pragma once

// A reader for each format. They take a whole text, in which lines end in LF.

#include <functional>

#include "chess/formats/words.h"
#include "puzzlesmith/chess/text.h"

namespace puzzlesmith::chess {

/// Takes a record's first line, and a function that gives its problem or throws InputError.
using Collect = std::function<void(std::uint64_t line, const std::function<Problem()>& read)>;

/// For a record that has none of its own.
using Fallback = std::optional<Stipulation>;

/// Whether a line holds a FEN, or a faulty attempt at one.
[[nodiscard]] bool has_fen(std::string_view line);
/// A FEN and what follows it: a stipulation and twins, or EPD's operations.
[[nodiscard]] Problem read_fen_line(std::string_view line, const Fallback& fallback);

struct Fen {
  Diagram diagram{};
  std::optional<Side> turn{};
};

/// Its first field, and as many of the others as there are.
[[nodiscard]] Fen read_fen(Words& words);
/// The men alone. In Popeye's form, slashes and the last empty squares may be left out.
[[nodiscard]] Diagram read_placement(std::string_view text, Language language, bool is_popeye);
[[nodiscard]] std::string placement_of(const Diagram& diagram);

[[nodiscard]] InputError no_stipulation_error();

[[nodiscard]] bool starts_popeye(std::string_view line);
void read_popeye(std::string_view text, const Fallback& fallback, const Collect& collect);
void read_pgn(std::string_view text, const Fallback& fallback, const Collect& collect);
void read_olive(std::string_view text, const Fallback& fallback, const Collect& collect);

}  // namespace puzzlesmith::chess
