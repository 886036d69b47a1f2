#pragma once

// Run lengths, as rows and solutions have them: "3#" is "###", and "2(ul)" is "ulul".

#include <cstddef>
#include <string>
#include <string_view>

namespace puzzlesmith::sokoban {

/// Throws InputError if the counts or brackets are faulty, or the result would be longer than
/// `limit`.
[[nodiscard]] std::string expand_runs(std::string_view text, std::size_t limit);
[[nodiscard]] std::string shorten_runs(std::string_view text);

/// Whether it has a move, and nothing that moves are not written with.
[[nodiscard]] bool looks_like_moves(std::string_view text);
/// Only the letters of LURD, with their case kept. Throws InputError.
[[nodiscard]] std::string plain_moves(std::string_view text);

}  // namespace puzzlesmith::sokoban
