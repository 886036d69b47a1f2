#pragma once

#include <span>

#include "cli/verbs/verb.h"

namespace puzzlesmith::cli {

void add_figures(JsonLine& json, std::span<const Figure> figures);
/// Those that are piped, with a tab before each.
[[nodiscard]] std::string figure_fields(std::span<const Figure> figures);

/// What a piped line, or a line for a person, starts with if the puzzle is sound.
enum class Lead { verdict, figures };

/// Writes a genre's own answer, and counts it for or against the run.
void write_report(Page& page, std::size_t record, const Report& report, Lead lead);

}  // namespace puzzlesmith::cli
