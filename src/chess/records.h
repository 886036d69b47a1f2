#pragma once

#include "chess/choices.h"

namespace puzzlesmith::chess {

inline constexpr auto file_formats = std::to_array<Format>({
    {"fen", ".fen", "FEN and the stipulation, a problem on each line"},
    {.name = "popeye",
     .extension = ".inp",
     .summary = "Popeye's input language",
     .header = "BeginProblem\n",
     .separator = "NextProblem\n",
     .footer = "EndProblem\n",
     .placeholder = "remark error\n"},
});

[[nodiscard]] std::unique_ptr<RecordReader> make_reader(LineReader& lines, const Choices& choices);
[[nodiscard]] std::unique_ptr<RecordReader> make_blanks(std::uint64_t count);

}  // namespace puzzlesmith::chess
