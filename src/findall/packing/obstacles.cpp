#include "findall/packing/obstacles.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "core/text/amounts.h"

namespace puzzlesmith::findall {
namespace {

/// Its dark cells, less its light ones.
std::int64_t imbalance_of(const Cells& cells) {
  const auto is_dark = [](Cell cell) { return (cell.row + cell.column) % 2 != 0; };
  return 2 * std::ranges::count_if(cells, is_dark) - std::ssize(cells);
}

/// What the pieces that are still to place can do between them.
struct Reach {
  std::int64_t least_area = 0;
  std::int64_t most_area = 0;
  /// Any area is the least, and a multiple of this.
  std::int64_t area_step = 0;
  std::int64_t most_imbalance = 0;
  /// If every piece must be placed, the imbalance changes by multiples of this.
  std::int64_t imbalance_step = 0;
};

Reach reach_of(const Setup& setup) {
  Reach reach;
  for (int kind = 0; kind < std::ssize(setup.kinds); ++kind) {
    const std::int64_t left = setup.copies_left(kind);
    if (left == 0) continue;
    const std::int64_t area = std::ssize(setup.kinds[kind].shape);
    const std::int64_t imbalance = std::abs(imbalance_of(setup.kinds[kind].shape));
    const bool is_optional = left == Kind::any || !setup.uses_all;
    reach.least_area += is_optional ? 0 : left * area;
    reach.most_area += left * area;
    reach.area_step = std::gcd(reach.area_step, is_optional ? area : 0);
    reach.most_imbalance += left * imbalance;
    reach.imbalance_step = std::gcd(reach.imbalance_step, is_optional ? imbalance : 2 * imbalance);
  }
  return reach;
}

}  // namespace

std::string obstacle_to(const Setup& setup) {
  std::int64_t area = std::ssize(setup.board);
  std::int64_t imbalance = imbalance_of(setup.board);
  for (const Placement& given : setup.givens) {
    const Kind& kind = setup.kinds[given.kind];
    if (setup.copies_left(given.kind) < 0) {
      return "the board has more of piece " + std::string{kind.name} + " than the " +
             std::to_string(kind.copies) + " that the puzzle gives";
    }
    area -= std::ssize(given.cells);
    imbalance -= imbalance_of(given.cells);
  }
  const Reach reach = reach_of(setup);
  const std::string board =
      "the board has " + counted(area, setup.givens.empty() ? "cell" : "open cell");
  if (area < reach.least_area || area > reach.most_area) {
    const std::int64_t nearest = std::clamp(area, reach.least_area, reach.most_area);
    const bool fits_gaps = nearest == setup.rows * setup.columns - std::ssize(setup.board);
    return board + ", and the pieces cover " + with_commas(nearest) +
           (fits_gaps && nearest > 0 ? "; if the dots are its cells, draw them as #" : "");
  }
  if (reach.area_step > 0 && (area - reach.least_area) % reach.area_step != 0) {
    return board + ", which no choice of the pieces covers";
  }
  const std::int64_t slack = reach.most_imbalance - std::abs(imbalance);
  if (slack < 0 || (reach.imbalance_step > 0 && slack % reach.imbalance_step != 0)) {
    return "coloured as a chessboard, it has " + with_commas((area + imbalance) / 2) +
           " dark and " + with_commas((area - imbalance) / 2) +
           " light cells, which the pieces cannot match";
  }
  return {};
}

}  // namespace puzzlesmith::findall
