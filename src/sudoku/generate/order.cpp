#include "sudoku/generate/order.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/generate/full_grid.h"
#include "sudoku/generate/interdependence.h"
#include "sudoku/logic/geometry.h"
#include "sudoku/logic/names.h"

namespace puzzlesmith::sudoku {
namespace {

using logic::words;

void require(bool condition, const std::string& reason) {
  if (!condition) throw std::invalid_argument(reason);
}

void require_enough_clues(const Order& order) {
  const canvas::Layout& layout = order.layout;
  // Two digits that are both missing could be swapped. The other bounds come from whole searches.
  std::size_t fewest = layout.digits() - 1;
  if (layout.corners().size() == 1 && !layout.has_diagonals()) {
    if (layout.digits() == 4) fewest = 4;
    if (layout.digits() == 6) fewest = 8;
    if (order.is_plain) fewest = 17;
  }
  require(order.most_clues >= fewest,
          words("no ", layout.name(), " Sudoku with fewer than ", std::to_string(fewest),
                " clues has only one solution"));
  require(order.least_clues <= layout.cells().size(),
          words("the grid has only ", std::to_string(layout.cells().size()), " cells"));
  require(order.least_clues <= order.most_clues, "the range of clues is empty");
}

void require_reachable_count(const Order& order) {
  std::vector<bool> reachable(order.layout.cells().size() + 1);
  reachable[0] = true;
  if (order.least_clues == 0 || order.design.symmetry == canvas::Symmetry::none) return;
  for (const canvas::Orbit& orbit : order.thinning.orbits) {
    for (std::size_t count = reachable.size() - 1; count >= orbit.size(); --count) {
      reachable[count] = reachable[count] || reachable[count - orbit.size()];
    }
  }
  const auto end = reachable.begin() + std::ptrdiff_t(order.most_clues) + 1;
  require(std::find(reachable.begin() + std::ptrdiff_t(order.least_clues), end, true) != end,
          words("with ", to_string(order.design.symmetry),
                " symmetry, clues come in sets that cannot add up to that number"));
}

/// Two lines of one chute can be swapped if neither has a clue, or a cell in any other grid.
void require_no_free_lines(const Order& order, const canvas::Digits& marks, int grid, bool rows) {
  const canvas::Layout::Shape& shape = order.layout.shape();
  const int size = order.layout.digits();
  const int thickness = rows ? shape.box.height : shape.box.width;
  int earlier = -size;
  for (int line = 0; line < size; ++line) {
    bool is_free = true;
    for (int place = 0; place < size; ++place) {
      const int cell = shape.grids[grid][rows ? line * size + place : place * size + line];
      is_free = is_free && marks[cell] == 0 && shape.grids_of_cell[cell].size() == 1;
    }
    if (!is_free) continue;
    const int first = 1 + (rows ? shape.corners[grid].row : shape.corners[grid].column);
    require(earlier / thickness != line / thickness,
            words(rows ? "rows " : "columns ", std::to_string(first + earlier), " and ",
                  std::to_string(first + line), " of the pattern are empty and in one ",
                  rows ? "band" : "stack", ", so swapping them would give a second solution"));
    earlier = line;
  }
}

void take_pattern(Order& order) {
  canvas::Digits marks(order.layout.cells().size());
  for (const Cell cell : order.design.pattern) {
    const std::optional<std::size_t> index = order.layout.index_of(cell);
    require(index.has_value(), "the pattern's " + to_string(cell) + " is off the grid");
    marks[index.value_or(0)] = 1;
  }
  order.thinning.orbits.clear();
  for (int cell = 0; cell < std::ssize(marks); ++cell) {
    if (marks[cell] == 0) order.thinning.orbits.push_back({cell});
    if (marks[cell] != 0) order.pattern.push_back(cell);
  }
  const std::size_t size = order.pattern.size();
  require(
      size >= order.least_clues && size <= order.most_clues,
      words("the pattern has ", std::to_string(size), " clues, which is not the number asked for"));
  order.least_clues = order.most_clues = size;
  require(canvas::has_symmetry({order.layout, marks}, order.design.symmetry),
          "the pattern lacks that symmetry");
  require(!order.design.interdependent, "a pattern cannot be made interdependent");
  for (int grid = 0; !order.layout.has_diagonals() && grid < order.layout.shape().grids.size();
       ++grid) {
    require_no_free_lines(order, marks, grid, true);
    require_no_free_lines(order, marks, grid, false);
  }
}

bool is_a_rating(int tenths) {
  constexpr int hardest_known = 119;
  return (tenths >= 45 && tenths <= 54 && tenths != 53) || (tenths >= 56 && tenths <= 60) ||
         (tenths >= 65 && tenths <= hardest_known) || tenths == 15 ||
         std::ranges::any_of(logic::all_techniques(), [&](const logic::TechniqueFacts& facts) {
           return facts.is_on_scale && facts.least == tenths;
         });
}

void require_possible_difficulty(const Order& order) {
  static_cast<void>(logic::geometry_of(order.layout));
  int rating = order.least_rating;
  while (rating <= order.most_rating && !is_a_rating(rating)) {
    ++rating;
  }
  require(rating <= order.most_rating, order.least_rating > 100
                                           ? "no Sudoku is known to rate above 11.9"
                                           : "the scale has no rating in that range");
  if (!order.design.needs) return;
  const logic::TechniqueFacts& facts = logic::facts_of(*order.design.needs);
  require(facts.least <= order.most_rating,
          words(facts.name, " is rated ", logic::rating_text(facts.least),
                ", which is above that difficulty"));
  require(order.design.needs != Technique::tally || order.layout.corners().size() > 1,
          "only grids that overlap can need a tally");
}

/// Whether minimal puzzles seldom have as many clues as are asked for. A few show it.
bool wants_spare_clues(const Order& order) {
  constexpr std::size_t samples = 256;
  constexpr std::size_t surely_minimal = 24;
  if (!order.is_plain) return true;
  if (order.least_clues <= surely_minimal) return false;
  Random random(0);
  std::vector<Draft> drafts;
  while (drafts.size() < samples) {
    const Grid grid = random_full_grid(random);
    drafts.push_back(draft_of(grid, grid, order.thinning, random));
  }
  const Budget budget;
  Meter meter(budget);
  static_cast<void>(thin_out(drafts, order.thinning, meter));
  return std::ranges::count_if(drafts, [&](const Draft& draft) {
           return cell_count - std::ranges::count(draft.clues, 0) >= order.least_clues;
         }) < 2;
}

}  // namespace

Order::Order(canvas::Layout on, canvas::Design wanted)
    : layout(std::move(on)),
      design(std::move(wanted)),
      is_plain(layout == canvas::plain_layout()),
      least_rating(logic::tenths_of(design.least_rating)),
      most_rating(logic::tenths_of(design.most_rating)),
      least_clues(design.least_clues),
      most_clues(std::min(design.most_clues, layout.cells().size())),
      thinning{canvas::orbits_of(layout, design.symmetry)} {
  require(!design.interdependent || is_one_piece(layout),
          "only grids that overlap can be interdependent");
  if (!design.pattern.empty()) take_pattern(*this);
  require_enough_clues(*this);
  if (asks_for_difficulty()) require_possible_difficulty(*this);
  if (!pattern.empty()) return;
  require_reachable_count(*this);
  if (wants_spare_clues(*this)) thinning.least_clues = least_clues;
}

std::size_t Order::excess(const canvas::Digits& clues) const {
  const std::size_t count = clues.size() - std::ranges::count(clues, 0);
  return count < least_clues ? least_clues - count : count - std::min(count, most_clues);
}

}  // namespace puzzlesmith::sudoku
