#pragma once

// A test and a reader for each format. A test is given the start of a text, and accepts a faulty
// attempt too. A reader is given the lines of one puzzle, and throws InputError.

#include <functional>

#include "nonogram/formats/draft.h"

namespace puzzlesmith::nonogram::formats {

[[nodiscard]] bool looks_like_non(TextLines lines);
[[nodiscard]] Puzzle read_non(TextLines lines);
/// The key with which a line starts, in lower case, if it is one that the format has.
[[nodiscard]] std::string_view non_key_of(const TextLine& line);
/// From a line such as "color a #ff0000".
void declare_colour(const TextLine& line, Draft& draft);

[[nodiscard]] bool looks_like_olsak(TextLines lines);
[[nodiscard]] Puzzle read_olsak(TextLines lines);

/// .mk, .nin and .cwd, which start with their size.
[[nodiscard]] bool looks_like_sized(TextLines lines);
[[nodiscard]] Puzzle read_sized(TextLines lines);

/// A line such as "$12".
[[nodiscard]] bool starts_tournament_puzzle(const TextLine& line);
[[nodiscard]] bool looks_like_tournament(TextLines lines);
[[nodiscard]] Puzzle read_tournament(TextLines lines);

[[nodiscard]] bool looks_like_art(TextLines lines);
/// Whether it is neither blank nor words.
[[nodiscard]] bool is_art_row(const TextLine& line);
/// Whether it draws blanks with a mark, so that an empty line is no row of it.
[[nodiscard]] bool is_dotted_row(const TextLine& line);
[[nodiscard]] Puzzle read_art(TextLines lines);

/// What the verbs write on one line: a puzzle or a solution.
[[nodiscard]] bool is_one_line(const TextLine& line);
[[nodiscard]] Puzzle read_one_line(const TextLine& line);

[[nodiscard]] bool looks_like_xml(std::string_view text);
/// Calls `visit` with each puzzle's line, and a function that reads it.
using PuzzleVisitor = std::function<void(std::uint64_t, const std::function<Puzzle()>&)>;
void read_xml(std::string_view text, const PuzzleVisitor& visit);

/// Replaces HTML's numeric references and its commonest named ones.
[[nodiscard]] std::string unescaped(std::string_view text);

}  // namespace puzzlesmith::nonogram::formats
