#pragma once

// What `--json` wrote, as the input of another verb.

#include <memory>
#include <string_view>

#include "core/genre.h"

namespace puzzlesmith {

/// The genre that such a text names. Null for other text, and for genres that read it themselves.
[[nodiscard]] const Genre* genre_of_answers(std::string_view text);

/// Gives the genre the `puzzle` of each line. The lines must outlive the reader.
[[nodiscard]] std::unique_ptr<RecordReader> open_answers(const Genre& genre, LineReader& lines,
                                                         const GenreChoices& choices);

}  // namespace puzzlesmith
