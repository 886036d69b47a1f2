#pragma once

#include <cstdint>
#include <memory>

#include "core/genre.h"
#include "sokoban/choices.h"

namespace puzzlesmith::sokoban {

/// The lines must outlive the reader.
[[nodiscard]] std::unique_ptr<RecordReader> make_reader(LineReader& lines, Choices choices);

/// For Maker::blanks: so many records that only hold places.
[[nodiscard]] std::unique_ptr<RecordReader> make_blanks(std::uint64_t count);

}  // namespace puzzlesmith::sokoban
