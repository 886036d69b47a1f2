#pragma once

#include <string>
#include <vector>

#include "core/illustration.h"
#include "findall/packing/setup.h"

namespace puzzlesmith::findall {

struct PackingPicture {
  Setup setup;
  /// What lies on each copy of the board besides the givens. With none, there is one board, and
  /// the pieces are beneath it.
  std::vector<std::vector<Placement>> boards{};
  Cells marked{};
  std::string caption{};
};

[[nodiscard]] Drawing drawing_of(PackingPicture picture);

}  // namespace puzzlesmith::findall
