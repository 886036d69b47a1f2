#include "sudoku/canvas/symmetry.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "core/text/characters.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

struct Naming {
  Symmetry symmetry;
  /// Then its aliases. "Horizontal" and "vertical" are none, since setters use each both ways.
  std::array<std::string_view, 5> names;
};

/// Each comes after those that it implies.
constexpr std::array<Naming, 10> namings{{
    {Symmetry::none, {"none"}},
    {Symmetry::half_turn, {"half-turn", "180", "rotational", "rotate180", "central"}},
    {Symmetry::quarter_turn, {"quarter-turn", "90", "rotate90"}},
    {Symmetry::mirror, {"mirror", "left-right"}},
    {Symmetry::top_bottom, {"top-bottom", "up-down"}},
    {Symmetry::both_mirrors, {"both-mirrors"}},
    {Symmetry::diagonal, {"diagonal", "main-diagonal"}},
    {Symmetry::anti_diagonal, {"anti-diagonal", "antidiagonal"}},
    {Symmetry::both_diagonals, {"both-diagonals"}},
    {Symmetry::full, {"full", "dihedral"}},
}};

/// Enough of them to reach the rest.
std::vector<Cell> images_of(Cell cell, const Layout::Shape& shape, Symmetry symmetry) {
  const Cell mirrored{cell.row, shape.width - 1 - cell.column};
  const Cell transposed{cell.column, cell.row};
  const Cell flipped{shape.height - 1 - cell.row, cell.column};
  const Cell anti_transposed{mirrored.column, flipped.row};
  switch (symmetry) {
    case Symmetry::half_turn:
      return {{flipped.row, mirrored.column}};
    case Symmetry::quarter_turn:
      return {{cell.column, flipped.row}};
    case Symmetry::mirror:
      return {mirrored};
    case Symmetry::top_bottom:
      return {flipped};
    case Symmetry::both_mirrors:
      return {mirrored, flipped};
    case Symmetry::diagonal:
      return {transposed};
    case Symmetry::anti_diagonal:
      return {anti_transposed};
    case Symmetry::both_diagonals:
      return {transposed, anti_transposed};
    case Symmetry::full:
      return {mirrored, transposed};
    case Symmetry::none:
      break;
  }
  return {};
}

}  // namespace

std::vector<Orbit> orbits_of(const Layout& layout, Symmetry symmetry) {
  std::vector<Orbit> orbits;
  std::vector<bool> taken(layout.cells().size());
  for (int first = 0; first < std::ssize(taken); ++first) {
    if (taken[first]) continue;
    taken[first] = true;
    Orbit& orbit = orbits.emplace_back(1, first);
    for (std::size_t done = 0; done < orbit.size(); ++done) {
      for (const Cell image : images_of(layout.cells()[orbit[done]], layout.shape(), symmetry)) {
        const std::optional<std::size_t> cell = layout.index_of(image);
        if (!cell)
          throw std::invalid_argument("the layout " + layout.name() + " lacks that symmetry");
        if (!taken[*cell]) orbit.push_back(static_cast<int>(*cell));
        taken[*cell] = true;
      }
    }
  }
  return orbits;
}

bool has_symmetry(const Puzzle& puzzle, Symmetry symmetry) {
  const Layout& layout = puzzle.layout;
  for (std::size_t cell = 0; cell < puzzle.clues.size(); ++cell) {
    for (const Cell image : images_of(layout.cells()[cell], layout.shape(), symmetry)) {
      const std::optional<std::size_t> other = layout.index_of(image);
      if (!other || (puzzle.clues[*other] == 0) != (puzzle.clues[cell] == 0)) return false;
    }
  }
  return true;
}

Symmetry symmetry_of(const Puzzle& puzzle) {
  return std::find_if(namings.rbegin(), namings.rend(),
                      [&](const Naming& naming) { return has_symmetry(puzzle, naming.symmetry); })
      ->symmetry;
}

std::string_view to_string(Symmetry symmetry) {
  return std::ranges::find(namings, symmetry, &Naming::symmetry)->names[0];
}

Symmetry symmetry_named(std::string_view name) {
  std::string wanted = lower_case(trim(name));
  std::ranges::replace(wanted, '_', '-');
  std::ranges::replace(wanted, ' ', '-');
  std::vector<std::string> listed;
  for (const auto& [symmetry, names] : namings) {
    if (!wanted.empty() && std::ranges::count(names, wanted) > 0) return symmetry;
    listed.emplace_back(names[0]);
  }
  if (wanted == "horizontal" || wanted == "vertical")
    throw std::invalid_argument("that is used both ways; say left-right or top-bottom");
  throw std::invalid_argument("expected one of: " + joined(listed, ", "));
}

}  // namespace puzzlesmith::sudoku::canvas
