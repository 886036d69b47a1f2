#pragma once

// The text between boards: which level it belongs to, and what it says.

#include <span>
#include <string>
#include <vector>

#include "puzzlesmith/sokoban/text.h"
#include "sokoban/formats/lines.h"

namespace puzzlesmith::sokoban {

/// What a file says before its first level.
struct Heading {
  std::string title{};
  std::vector<std::string> notes{};
};

/// What comes before a stretch of text.
struct Preceding {
  bool is_board = false;
  /// That board had text of its own above it.
  bool has_text_above = false;
  /// Null unless that board is good.
  const Level* level = nullptr;
};

/// Where the lines that introduce the next board begin.
[[nodiscard]] std::size_t start_of_introduction(std::span<const Line> between,
                                                const Preceding& preceding);

/// Fills in the title, notes and solution. Throws InputError for a solution that cannot be read.
void annotate(Entry& entry, std::span<const Line> above, std::span<const Line> below);

[[nodiscard]] Heading heading_of(std::span<const Line> lines);

/// The value of the first note with this key, which is in lower case. Else nothing.
[[nodiscard]] std::string property_of(const std::vector<std::string>& notes, std::string_view key);

/// Whether the line would be read back as a note, wherever it stood among the notes.
[[nodiscard]] bool reads_as_note(std::string_view note);

}  // namespace puzzlesmith::sokoban
