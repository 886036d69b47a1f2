#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/genre.h"

namespace puzzlesmith {

[[nodiscard]] std::span<const Genre* const> genres();

/// With commas between them.
[[nodiscard]] std::string genre_names();

/// Null if there is none of that name.
[[nodiscard]] const Genre* genre_named(std::string_view name);

/// A Sudoku with further rules, in the choices or the text, is a variant. Null stands for no genre
/// in particular.
[[nodiscard]] const Genre* genre_meant(const Genre* named, const GenreChoices& choices,
                                       std::string_view text = {});

/// The genre that recognises the start of a text, or null.
[[nodiscard]] const Genre* genre_of(std::string_view text);

}  // namespace puzzlesmith
