#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "puzzlesmith/chess/text.h"

namespace puzzlesmith::chess {

/// Nothing if the word is none that is supported. Throws InputError for too many moves.
[[nodiscard]] std::optional<Stipulation> stipulation_in(std::string_view word);

/// The first in a sentence, where it may also be spelt out: "Helpmate in three".
[[nodiscard]] std::optional<Stipulation> stipulation_among(std::string_view text);

/// Such as "Helpmate in 3".
[[nodiscard]] std::string words_of(const Stipulation& stipulation);

}  // namespace puzzlesmith::chess
