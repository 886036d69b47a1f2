#pragma once

// What kind of move a key is, by the marks that composers judge it on.

#include <string_view>
#include <vector>

#include "chess/board/moves.h"

namespace puzzlesmith::chess {

struct KeyTraits {
  bool is_check = false;
  bool is_capture = false;
  bool is_sacrifice = false;
  bool gives_flight = false;
  bool takes_flight = false;
  Ply::Type type = Ply::Type::plain;
  Kind kind = Kind::pawn;

  [[nodiscard]] bool is_quiet() const { return !is_check && !is_capture; }
  /// The first is "quiet", "check" or "capture".
  [[nodiscard]] std::vector<std::string_view> names() const;
};

[[nodiscard]] KeyTraits traits_of(const Position& start, Ply key);

}  // namespace puzzlesmith::chess
