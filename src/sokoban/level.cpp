#include "puzzlesmith/sokoban/level.h"

#include <algorithm>

#include "core/text/characters.h"
#include "sokoban/grid.h"

namespace puzzlesmith::sokoban {
namespace {

std::vector<Cell> cells_with(const Level& level, std::string_view symbols) {
  std::vector<Cell> cells = cells_of(level);
  std::erase_if(cells,
                [&](Cell cell) { return symbols.find(level.symbol(cell)) == std::string::npos; });
  return cells;
}

std::string places_of(const std::vector<Cell>& cells) {
  constexpr std::size_t most_named = 8;
  std::string places;
  for (std::size_t index = 0; index < std::min(cells.size(), most_named); ++index) {
    places.append(index == 0 ? "" : " ").append(to_string(cells[index]));
  }
  return cells.size() > most_named ? places + " and more" : places;
}

/// The cells from this one to the edge have no wall among them.
bool sees_edge(const Level& level, Cell cell, Direction direction) {
  while (!level.is_wall(cell)) {
    cell = step(cell, direction);
    if (std::min(cell.row, cell.column) < 0) return true;
    if (cell.row >= level.height() || cell.column >= level.width()) return true;
  }
  return false;
}

/// The first cell on the way out that is in a gap of the wall, or else the one at the edge.
Cell find_gap(const Level& level, Cell cell, Direction outward) {
  const auto is_between_walls = [&](Cell place) {
    return level.is_wall(step(place, (outward + 1) % 4)) &&
           level.is_wall(step(place, (outward + 3) % 4));
  };
  Cell gap = cell;
  bool is_narrow = false;
  for (; std::min(cell.row, cell.column) >= 0 && cell.row < level.height() &&
         cell.column < level.width();
       cell = step(cell, outward)) {
    if (is_narrow && !is_between_walls(cell)) break;
    is_narrow = is_between_walls(cell);
    gap = cell;
  }
  return gap;
}

/// Gives the message the line of that cell's row.
class Complaint {
 public:
  explicit Complaint(std::size_t rows_above) : rows_above_(rows_above) {}

  [[nodiscard]] InputError at(Cell cell, const std::string& cause) const {
    return {rows_above_ + cell.row + 1, cause};
  }

 private:
  std::size_t rows_above_;
};

void require_symbols(const Level& level, const Complaint& complaint) {
  for (const Cell cell : cells_of(level)) {
    const std::string symbol(1, level.symbol(cell));
    if (symbol.find_first_of("# .$*@+") != std::string::npos) continue;
    throw complaint.at(cell, quote(symbol) + " at " + to_string(cell) +
                                 " is not a Sokoban symbol; use # . $ * @ + or floor");
  }
}

Cell only_player(const Level& level, const Complaint& complaint) {
  const std::vector<Cell> players = cells_with(level, "@+");
  if (players.empty()) throw InputError(0, "the level has no player; add @, or + on a goal");
  if (players.size() == 1) return players[0];
  throw complaint.at(players[1], "the level has " + std::to_string(players.size()) +
                                     " players, at " + places_of(players) + "; keep one");
}

void require_walls(const Level& level, const Complaint& complaint) {
  for (const Cell cell : inner_cells(level)) {
    for (const Direction direction : directions) {
      if (!sees_edge(level, cell, direction)) continue;
      const Cell gap = find_gap(level, cell, direction);
      throw complaint.at(gap, "the level leaks: the player can leave it at " + to_string(gap));
    }
  }
}

void require_a_goal_for_each_box(const Level& level, const Complaint& complaint) {
  const std::vector<Cell> boxes = cells_with(level, "$");
  const std::vector<Cell> goals = cells_with(level, ".+");
  if (boxes.size() == goals.size()) return;
  const std::size_t paired = cells_with(level, "*").size();
  const auto amount = [&](std::size_t unpaired, const char* one, const char* many) {
    return std::to_string(paired + unpaired) + (paired + unpaired == 1 ? one : many);
  };
  const bool has_spare_boxes = boxes.size() > goals.size();
  const std::vector<Cell>& spare = has_spare_boxes ? boxes : goals;
  throw complaint.at(spare[0], "the level has " + amount(boxes.size(), " box", " boxes") + " but " +
                                   amount(goals.size(), " goal", " goals") +
                                   (has_spare_boxes ? "; boxes off goals: " : "; empty goals: ") +
                                   places_of(spare));
}

}  // namespace

std::string to_string(Cell cell) {
  return "r" + std::to_string(cell.row + 1) + "c" + std::to_string(cell.column + 1);
}

Level::Level(const std::vector<std::string>& rows) {
  std::size_t top = rows.size();
  std::size_t bottom = 0;
  std::size_t left = std::string::npos;
  std::size_t right = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (trim(rows[row], " ").empty()) continue;
    top = std::min(top, row);
    bottom = row + 1;
    left = std::min(left, rows[row].find_first_not_of(' '));
    right = std::max(right, rows[row].find_last_not_of(' ') + 1);
  }
  if (bottom == 0) throw InputError(0, "the level is empty");
  if (std::max(bottom - top, right - left) > largest_side) {
    throw InputError(
        0, "the level is larger than the limit of " + std::to_string(largest_side) + " each way");
  }
  width_ = static_cast<int>(right - left);
  for (std::size_t row = top; row < bottom; ++row) {
    symbols_.append(rows[row], std::min(left, rows[row].size()), width_);
    symbols_.resize((row - top + 1) * width_, ' ');
  }
  const Complaint complaint(top);
  require_symbols(*this, complaint);
  player_ = only_player(*this, complaint);
  require_walls(*this, complaint);
  require_a_goal_for_each_box(*this, complaint);
}

std::vector<Cell> Level::boxes() const {
  return cells_with(*this, "$*");
}

char Level::symbol(Cell cell) const {
  if (cell.row < 0 || cell.row >= height() || cell.column < 0 || cell.column >= width_) return ' ';
  return symbols_[cell.row * width_ + cell.column];
}

bool Level::is_goal(Cell cell) const {
  const char here = symbol(cell);
  return here == '.' || here == '*' || here == '+';
}

bool Level::has_box(Cell cell) const {
  const char here = symbol(cell);
  return here == '$' || here == '*';
}

}  // namespace puzzlesmith::sokoban
