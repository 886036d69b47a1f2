#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "findall/formats/lines.h"
#include "findall/model.h"
#include "findall/packing/setup.h"

namespace puzzlesmith::findall {

/// A line that begins a part of a packing.
struct Statement {
  enum class Word { title, board, pieces, piece, moves, use, count };

  Word word;
  /// Between the word and its colon.
  std::string label{};
  std::string value{};
  bool has_colon = false;
};

[[nodiscard]] std::optional<Statement> statement_in(std::string_view line);

/// Whether it is words, and no row of a drawing.
[[nodiscard]] bool is_prose(std::string_view line);

/// Throws InputError.
[[nodiscard]] Setup read_setup(const Lines& lines, Heading& heading);

}  // namespace puzzlesmith::findall
