#include "puzzlesmith/nonogram/puzzle.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "nonogram/lines.h"

namespace puzzlesmith::nonogram {
namespace {

void require_size(int width, int height) {
  if (std::min(width, height) < 1 || std::max(width, height) > longest_side) {
    throw std::invalid_argument("each side of a nonogram has from 1 to 250 cells");
  }
}

template <class Shape>
void require_same_size(const Shape& shape, const Picture& picture) {
  if (shape.width() != picture.width() || shape.height() != picture.height()) {
    throw std::invalid_argument("the picture has another size");
  }
}

void read_runs(const Picture& picture, Line line, Clue& clue) {
  const int length = length_of(picture, line);
  const std::ptrdiff_t step = line.is_column ? picture.width() : 1;
  const Colour* const cells = &picture.cells()[line.index * (line.is_column ? 1 : picture.width())];
  // Where each stretch of one colour starts. Finding them takes no branch.
  std::array<int, longest_side + 1> starts;
  starts[0] = 0;
  int stretches = 1;
  for (int place = 1; place < length; ++place) {
    starts[stretches] = place;
    stretches += cells[place * step] == cells[(place - 1) * step] ? 0 : 1;
  }
  starts[stretches] = length;
  clue.clear();
  for (int stretch = 0; stretch < stretches; ++stretch) {
    const Colour colour = cells[starts[stretch] * step];
    if (colour != blank) clue.push_back({starts[stretch + 1] - starts[stretch], colour});
  }
}

void require_colours(const Puzzle& puzzle, const Picture& picture, bool may_be_open) {
  require_same_size(puzzle, picture);
  for (const Colour colour : picture.cells()) {
    if (colour >= puzzle.palette.size() && !(may_be_open && colour == undecided)) {
      throw std::invalid_argument("the picture has a colour that the palette lacks");
    }
  }
}

}  // namespace

Picture::Picture(int width, int height, Colour colour) : width_(width), height_(height) {
  require_size(width, height);
  cells_.assign(width * height, colour);
}

Palette black_and_white() {
  return {{'0', 0xFFFFFF}, {'1', 0x000000}};
}

Clue clue_of(const Picture& picture, Line line) {
  Clue clue;
  read_runs(picture, line, clue);
  return clue;
}

Puzzle puzzle_of(const Picture& picture, Palette palette) {
  Puzzle puzzle{.palette = std::move(palette), .goal = picture};
  Clue clue;
  for (const Line line : lines_of(picture)) {
    read_runs(picture, line, clue);
    (line.is_column ? puzzle.columns : puzzle.rows).push_back(clue);
  }
  return puzzle;
}

std::vector<Line> broken_lines(const Puzzle& puzzle, const Picture& picture) {
  require_same_size(puzzle, picture);
  std::vector<Line> lines = lines_of(picture);
  Clue clue;
  std::erase_if(lines, [&](Line line) {
    read_runs(picture, line, clue);
    return clue == puzzle.clue(line);
  });
  return lines;
}

std::vector<Cell> differences(const Picture& a, const Picture& b) {
  require_same_size(a, b);
  std::vector<Cell> cells;
  for_each_cell(a, [&](Cell cell) {
    if (a[cell] != b[cell]) cells.push_back(cell);
  });
  return cells;
}

int span_of(const Clue& clue) {
  int span = 0;
  for (std::size_t run = 0; run < clue.size(); ++run) {
    span += clue[run].length + (needs_gap(clue, run) ? 1 : 0);
  }
  return span;
}

void require_valid(const Puzzle& puzzle) {
  require_size(puzzle.width(), puzzle.height());
  if (puzzle.palette.size() < 2 || puzzle.palette.size() > most_colours + 1) {
    throw std::invalid_argument("a palette has a background and from 1 to 26 colours");
  }
  const auto is_bad = [&](const Run& run) {
    return run.length < 1 || run.length > longest_run || run.colour == blank ||
           run.colour >= puzzle.palette.size();
  };
  for (const Line line : lines_of(puzzle)) {
    const Clue& clue = puzzle.clue(line);
    if (clue.size() > longest_run || std::ranges::any_of(clue, is_bad)) {
      throw std::invalid_argument(
          "a run needs a length from 1 to 9999, and a colour of the palette");
    }
  }
  if (puzzle.goal) require_colours(puzzle, *puzzle.goal, false);
  if (puzzle.saved) require_colours(puzzle, *puzzle.saved, true);
}

}  // namespace puzzlesmith::nonogram
