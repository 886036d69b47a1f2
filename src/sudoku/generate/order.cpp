#include "sudoku/generate/order.h"

#include <algorithm>
#include <functional>
#include <map>
#include <stdexcept>
#include <utility>

#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/generate/interdependence.h"
#include "sudoku/logic/board/geometry.h"
#include "sudoku/logic/names.h"

namespace puzzlesmith::sudoku {
namespace {

using logic::words;

void require(bool condition, const std::string& reason) {
  if (!condition) throw std::invalid_argument(reason);
}

bool is_bare_grid(const canvas::Layout& layout) {
  return layout.corners().size() == 1 && !layout.has_diagonals();
}

void require_enough_clues(const Order& order) {
  const canvas::Layout& layout = order.layout;
  // Two digits that are both missing could be swapped. The other bounds come from whole searches.
  std::size_t fewest = layout.digits() - 1;
  if (is_bare_grid(layout)) {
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
  std::map<std::size_t, std::size_t, std::greater<>> orbits_of_size;
  for (const canvas::Orbit& orbit : order.thinning.orbits) {
    ++orbits_of_size[orbit.size()];
  }
  // Each size divides the larger ones, so it never hurts to take the largest first.
  const auto is_reachable = [&](std::size_t clues) {
    for (const auto& [size, orbits] : orbits_of_size) {
      clues -= size * std::min(orbits, clues / size);
    }
    return clues == 0;
  };
  std::size_t clues = order.least_clues;
  while (clues <= order.most_clues && !is_reachable(clues)) {
    ++clues;
  }
  require(clues <= order.most_clues,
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

void require_room_for_difficulty(const Order& order) {
  const canvas::Layout& layout = order.layout;
  const int least = order.lowest_rating();
  // With up to three cells open, some house has just one.
  const std::size_t open = layout.cells().size() - order.least_clues;
  require(open >= (least > 10 ? 4 : 1) || least == 0, "so many clues leave too little to solve");
  // Each step that fills a last cell finishes a house.
  require(order.most_rating > 10 ||
              order.most_clues + layout.shape().houses.size() >= layout.cells().size(),
          "a puzzle of last cells alone has at most one open cell for each house");
  require(least <= 12 || layout.digits() > 4 || !is_bare_grid(layout),
          "hidden singles in boxes solve every 4x4 Sudoku, so none rates above 1.2");
  const bool is_claiming = order.design.needs == Technique::direct_claiming ||
                           (order.least_rating >= 18 && order.most_rating == 19);
  require(!is_claiming || !order.is_plain,
          "on a 9x9, direct claiming (1.9) always comes with an easier step");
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
  require_room_for_difficulty(order);
  if (!order.design.needs) return;
  const logic::TechniqueFacts& facts = logic::facts_of(*order.design.needs);
  require(facts.least <= order.most_rating,
          words(facts.name, " is rated ", logic::rating_text(facts.least),
                ", which is above that difficulty"));
  require(order.design.needs != Technique::tally || order.layout.corners().size() > 1,
          "only grids that overlap can need a tally");
}

/// Whether minimal puzzles seldom have as many clues as are asked for. A few of them show it. No
/// budget applies yet, so the work is kept small.
bool wants_spare_clues(Order order) {
  // A minimal one with so many is still found in a few hundredths of a second.
  constexpr std::size_t most_in_plain_minimal = 28;
  if (order.least_clues == 0 || (order.is_plain && order.least_clues <= most_in_plain_minimal)) {
    return false;
  }
  if (order.least_clues * 4 > order.layout.cells().size() * 3) return true;
  // A giant's would take too long.
  if (order.layout.digits() > 9 || order.layout.corners().size() > 16) return true;
  order.engine = canvas::Engine::tuned;
  const std::size_t cells = order.layout.cells().size();
  const std::size_t samples = order.is_plain ? 256 : std::min<std::size_t>(16, 6000 / cells);
  const Budget budget;
  Meter meter(budget);
  // Most layouts are filled well within this, but some take minutes.
  meter.allow_polls(100 + cells);
  Mill mill(order, meter);
  std::vector<Sheet> sheets;
  for (std::uint64_t sample = 0; sample < samples; ++sample) {
    std::optional<Sheet> sheet = mill.fill(Random(sample));
    if (!sheet || meter.cutoff() != Cutoff::none) return true;
    sheets.push_back(std::move(*sheet));
  }
  meter.allow_polls(unlimited);
  mill.thin(sheets);
  return std::ranges::count_if(sheets, [&](const Sheet& sheet) {
           return canvas::count_clues(sheet.clues) >= order.least_clues;
         }) < 2;
}

}  // namespace

Order::Order(canvas::Layout on, canvas::Design wanted, canvas::Engine by)
    : layout(std::move(on)),
      design(std::move(wanted)),
      engine(by),
      is_plain(canvas::is_plain(layout)),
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

int Order::lowest_rating() const {
  if (!design.needs) return least_rating;
  // Chains of these kinds are never needed at their shortest.
  const int surcharge = design.needs >= Technique::dynamic_forcing_chains_plus ? 4 : 0;
  return std::max(least_rating, logic::facts_of(*design.needs).least + surcharge);
}

std::size_t Order::excess(const canvas::Digits& clues) const {
  const std::size_t count = canvas::count_clues(clues);
  return count < least_clues ? least_clues - count : count - std::min(count, most_clues);
}

}  // namespace puzzlesmith::sudoku
