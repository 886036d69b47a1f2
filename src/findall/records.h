#pragma once

#include <memory>

#include "core/records_of.h"
#include "findall/choices.h"
#include "findall/model.h"

namespace puzzlesmith::findall {

inline constexpr auto formats = std::to_array<Format>({
    {.name = "text", .summary = "A packing as it is drawn, and a matrix as dlx", .separator = "\n"},
    {.name = "dlx", .extension = ".dlx", .summary = "Knuth's items and options", .separator = "\n"},
    {.name = "line", .summary = "The whole puzzle on one line"},
});

[[nodiscard]] std::unique_ptr<Records> make_records(PuzzleList<Problem> list,
                                                    const Choices& choices);

}  // namespace puzzlesmith::findall
