#include "sudoku/solve/pieces.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <map>

#include "sudoku/solve/freedom.h"

namespace puzzlesmith::sudoku {
namespace {

struct Piece {
  Marks given;
  /// After deduction.
  Marks left;
};

using PiecesBySize = std::multimap<float, Piece, std::greater<>>;

void add_unless_dead(const Marks& given, const Kernel& kernel, PiecesBySize& pieces) {
  Position position;
  if (kernel.root(given, position) == Status::dead) return;
  const Piece piece{.given = given, .left = kernel.marks(position)};
  pieces.emplace(freedom_of(piece.left), piece);
}

std::size_t tightest_open_cell(const Marks& marks) {
  const auto choices = [](DigitSet digits) {
    return std::has_single_bit(digits) ? 10 : std::popcount(digits);
  };
  return std::ranges::min_element(marks, {}, choices) - marks.begin();
}

}  // namespace

std::vector<Puzzle> cut_into_pieces(const Puzzle& puzzle, std::size_t wanted,
                                    const Kernel& kernel) {
  PiecesBySize pieces;
  add_unless_dead(puzzle.marks(), kernel, pieces);
  // Cuts that only kill pieces could go on for long, so their number is bounded too.
  for (std::size_t cuts = 0; cuts < 4 * wanted && pieces.size() < wanted; ++cuts) {
    if (pieces.empty() || pieces.begin()->first == 0) break;
    Piece largest = pieces.extract(pieces.begin()).mapped();
    const std::size_t cell = tightest_open_cell(largest.left);
    for (int digit = 1; digit <= 9; ++digit) {
      if ((largest.left[cell] & only(digit)) == 0) continue;
      largest.given[cell] = only(digit);
      add_unless_dead(largest.given, kernel, pieces);
    }
  }
  std::vector<Puzzle> puzzles;
  for (const auto& [size, piece] : pieces) {
    puzzles.emplace_back(piece.given);
  }
  return puzzles;
}

}  // namespace puzzlesmith::sudoku
