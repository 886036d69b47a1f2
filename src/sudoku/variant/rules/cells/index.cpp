// Indexing cells. Each looks along a house: its column for a row index, its row for a column index,
// and its region for a box index. Its digit is the position there of its own position.

#include <algorithm>

#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

Cells indexed_house(const Constraint& constraint, const Puzzle& puzzle) {
  const Cell cell = constraint.cells[0];
  const int size = puzzle.size;
  if (constraint.rule == Rule::row_index) return ray({-1, cell % size}, 1, 0, size);
  if (constraint.rule == Rule::column_index) return ray({cell / size, -1}, 0, 1, size);
  Cells region;
  for (Cell other = 0; other < puzzle.cell_count(); ++other) {
    if (puzzle.regions[other] == puzzle.regions[cell]) region.push_back(other);
  }
  return region;
}

bool index_holds(const Constraint& constraint, const Puzzle& puzzle, const Grid& grid) {
  const Cells house = indexed_house(constraint, puzzle);
  const Cell target = house[grid[constraint.cells[0]] - 1];
  return house[grid[target] - 1] == constraint.cells[0];
}

class Indexer final : public Propagator {
 public:
  Indexer(Cells house, Cell own)
      : Propagator(std::move(house), Effort::light),
        own_(own),
        sought_(1U << (std::ranges::find(cells(), own) - cells().begin())) {}

  bool narrow(Board& board) const override {
    unsigned places = 0;
    for (unsigned place = 1; const Cell cell : cells()) {
      if ((board[own_] & place) == 0 && !board.keep(cell, ~sought_)) return false;
      places |= (board[cell] & sought_) == 0 ? 0 : place;
      place <<= 1;
    }
    if (!board.keep(own_, places)) return false;
    return has_several(board[own_]) || board.keep(cells()[lowest_digit(board[own_]) - 1], sought_);
  }

 private:
  Cell own_;
  unsigned sought_;
};

void post_index(const Constraint& constraint, const Puzzle& puzzle, Model& model) {
  model.add<Indexer>(indexed_house(constraint, puzzle), constraint.cells[0]);
}

template <marks::Shading::Kind Kind>
void draw_index(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  marks.emplace_back(marks::Shading{Kind, constraint.cells});
}

std::string box_index_fault(const Constraint& constraint, const Puzzle& puzzle) {
  return puzzle.regions[constraint.cells[0]] == no_region ? "is in no region" : "";
}

}  // namespace

constinit const RuleEntry row_index_entry{
    .rule = Rule::row_index,
    .name = "row-index",
    .title = "row indexing cell",
    .heading = "Row indexing",
    .shape = Shape::cell,
    .sentence =
        says<"A row indexing cell gives the row in which its column has its own row's number.">,
    .holds = index_holds,
    .post = post_index,
    .draw = draw_index<marks::Shading::row_index>,
};

constinit const RuleEntry column_index_entry{
    .rule = Rule::column_index,
    .name = "column-index",
    .title = "column indexing cell",
    .heading = "Column indexing",
    .shape = Shape::cell,
    .sentence = says<
        "A column indexing cell gives the column in which its row has its own column's number.">,
    .holds = index_holds,
    .post = post_index,
    .draw = draw_index<marks::Shading::column_index>,
};

constinit const RuleEntry box_index_entry{
    .rule = Rule::box_index,
    .name = "box-index",
    .title = "box indexing cell",
    .heading = "Box indexing",
    .shape = Shape::cell,
    .sentence = says<
        "A box indexing cell gives the position in which its box has its own position's number.">,
    .holds = index_holds,
    .post = post_index,
    .draw = draw_index<marks::Shading::box_index>,
    .fault = box_index_fault,
};

}  // namespace puzzlesmith::variant
