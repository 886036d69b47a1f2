#include "nonogram/make/easel.h"

#include <utility>

#include "nonogram/lines.h"
#include "nonogram/search/finder.h"
#include "nonogram/search/switches.h"
#include "nonogram/solve/parts.h"

namespace puzzlesmith::nonogram::making {

Flaw::Flaw(std::vector<Cell> doubtful) : cells(std::move(doubtful)) {
  for (const Cell cell : cells) {
    rows.set(cell.row);
    columns.set(cell.column);
  }
}

Easel::Easel(const Picture& picture, const Palette& palette, bool must_be_line_solvable,
             Meter& meter)
    : picture_(picture),
      puzzle_(puzzle_of(picture, palette)),
      must_be_line_solvable_(must_be_line_solvable),
      meter_(meter) {}

void Easel::paint(Cell cell, Colour colour) {
  picture_[cell] = colour;
  puzzle_.goal = picture_;
  puzzle_.rows[cell.row] = clue_of(picture_, row_of(cell));
  puzzle_.columns[cell.column] = clue_of(picture_, column_of(cell));
}

void Easel::paint(const Picture& picture) {
  picture_ = picture;
  puzzle_ = puzzle_of(picture, puzzle_.palette);
}

std::vector<Flaw> Easel::switches(std::size_t most) {
  work_ += 100 + picture_.cells().size();
  std::vector<Flaw> flaws;
  for (const auto& [top, bottom, left, right] : engine::switches_in(puzzle_, picture_, most)) {
    flaws.push_back(Flaw({{top, left}, {top, right}, {bottom, left}, {bottom, right}}));
  }
  return flaws;
}

std::vector<Flaw> Easel::stalls() {
  engine::Grid grid(puzzle_);
  // It cannot fail, since the picture is a solution.
  static_cast<void>(grid.settle());
  work_ += 100 + grid.work() + grid.trail().size();
  std::vector<engine::Spot> open = grid.open_spots();
  std::vector<Flaw> flaws;
  for (const std::span<engine::Spot> part : independent_parts(grid, open)) {
    std::vector<Cell> cells;
    for (const engine::Spot spot : part) {
      cells.push_back(grid.cell_of(spot));
    }
    flaws.emplace_back(std::move(cells));
  }
  return flaws;
}

std::optional<std::vector<Flaw>> Easel::flaws(std::uint64_t most_work) {
  constexpr std::size_t most_switches = 32;
  std::vector<Flaw> found = switches(most_switches);
  if (!found.empty()) return found;
  found = stalls();
  if (found.empty() || must_be_line_solvable_) return found;
  if (most_work == 0) return std::nullopt;

  engine::Finder finder(puzzle_, meter_);
  engine::Outcome outcome = finder.next(most_work);
  if (outcome == engine::Outcome::found && finder.solution() == picture_)
    outcome = finder.next(most_work);
  work_ += 10'000 + finder.work();
  if (outcome == engine::Outcome::paused) return std::nullopt;
  found.clear();
  if (outcome == engine::Outcome::found)
    found.emplace_back(differences(picture_, finder.solution()));
  return found;
}

bool Easel::is_sound(std::uint64_t most_work) {
  const std::optional<std::vector<Flaw>> found = flaws(most_work);
  return found && found->empty();
}

}  // namespace puzzlesmith::nonogram::making
