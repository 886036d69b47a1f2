#pragma once

// Cosmetic marks as a picture takes them: shapes that a setter drew, which are no rule.

#include <optional>
#include <string>
#include <vector>

#include "variant/scenes/easel.h"

namespace puzzlesmith::variant::scenes {

struct Ornament {
  /// From the lowest layer to the highest.
  enum Kind { fill, line, cage, rectangle, circle, text };

  Kind kind = fill;
  /// The middles of its cells, of which there is at least one. They may lie in the margin.
  Run places{};
  std::string label{};
  std::optional<Colour> base{};
  std::optional<Colour> outline{};
  std::optional<Colour> ink{};
  /// In cells. A line has only a width, and the height of a text is its size.
  double width = 0.5;
  double height = 0.5;
  /// In degrees clockwise.
  double angle = 0;
};

/// In layers. Those of an unknown kind, or with no place in the grid or its margin, are left out.
[[nodiscard]] std::vector<Ornament> ornaments_of(const Puzzle& puzzle);

void draw_ornament(const Easel& easel, const Ornament& ornament);

}  // namespace puzzlesmith::variant::scenes
