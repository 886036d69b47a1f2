#pragma once

// The ways that a puzzle is laid out in text. Each reader looks at the next lines and says what it
// makes of them, but takes none.

#include <optional>
#include <string>

#include "sudoku/canvas/formats/entry.h"
#include "sudoku/canvas/formats/lookahead.h"

namespace puzzlesmith::sudoku::canvas {

struct Reading {
  /// Nothing for a fault.
  std::optional<Entry> entry{};
  std::string cause{};
  /// The lines that it covers, and the one at fault, from 0.
  std::size_t lines = 1;
  std::size_t faulty_line = 0;
  /// For a fault: the cells of the puzzle that was meant, as far as can be told.
  std::size_t cells = 0;
};

/// Layouts are costly to make, and a file tends to repeat one.
class LayoutCache {
 public:
  /// Throws std::invalid_argument.
  [[nodiscard]] Layout named(const std::string& name);
  [[nodiscard]] Layout with_diagonals(const Layout& layout, bool diagonals);

 private:
  std::vector<std::pair<std::string, Layout>> known_;
};

/// The whole puzzle on one line. Nothing if its length fits no layout.
[[nodiscard]] std::optional<Reading> read_one_line(const TextLine& line, const Tags& tags,
                                                   LayoutCache& layouts);
/// A line for each row of the canvas. Nothing unless several lines fit some layout.
[[nodiscard]] std::optional<Reading> read_rows(Lookahead& text, const Tags& tags,
                                               LayoutCache& layouts);
/// A line or a block for each 9x9 grid. Nothing unless the layout, labels or shared boxes say so.
[[nodiscard]] std::optional<Reading> read_grids(Lookahead& text, const Tags& tags);

/// Joins a layout's grids, each of which may leave a shared clue to the other.
[[nodiscard]] Reading join_grids(const Layout& layout, std::vector<Grid> grids);
/// Whether five grids could be a Samurai's, with the middle one third or last.
[[nodiscard]] bool could_be_samurai(const std::vector<Grid>& grids);

/// From one symbol for each cell.
[[nodiscard]] Reading read_symbols(const Layout& layout, const Words& symbols, const Tags& tags);
/// The symbols of the cells, from those of a whole canvas. Nothing if a gap has a clue.
[[nodiscard]] std::optional<Words> without_gaps(const Layout& layout, const Words& canvas);
/// Nothing if no box has so many cells.
[[nodiscard]] std::optional<Layout> single_grid(std::size_t digits, LayoutCache& layouts);
/// A Samurai's canvas is as large as a single grid's, and a row of one as long as a smaller grid.
/// So a single grid is believed only if it has a digit that the other reading lacks.
[[nodiscard]] bool is_believable(const Reading& reading);

}  // namespace puzzlesmith::sudoku::canvas
