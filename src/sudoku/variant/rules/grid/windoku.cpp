// Windows have the shape of the usual boxes, and stand one cell from the corner and from each
// other.

#include <algorithm>

#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

/// The rows or columns of each window, and last those that pass between the windows.
std::vector<std::vector<int>> window_spans(int extent, int size) {
  std::vector<std::vector<int>> spans;
  std::vector<int> gaps;
  for (int line = 0; line < size; ++line) {
    const int gap = line - (line % (extent + 1));
    if (line == gap || gap + extent + 1 >= size) {
      gaps.push_back(line);
      continue;
    }
    if (line == gap + 1) spans.emplace_back();
    spans.back().push_back(line);
  }
  spans.push_back(gaps);
  return spans;
}

/// The windows, or else the other blocks in which their rows and columns cut the grid.
std::vector<Cells> window_blocks(int size, bool are_windows) {
  const std::vector<int> boxes = default_regions(size);
  // There are as many boxes across as rows in a box.
  const int height = boxes[size - 1] + 1;
  const auto row_spans = window_spans(height, size);
  const auto column_spans = window_spans(size / height, size);
  std::vector<Cells> blocks;
  for (const auto& rows : row_spans) {
    for (const auto& columns : column_spans) {
      if ((&rows != &row_spans.back() && &columns != &column_spans.back()) != are_windows) continue;
      Cells& block = blocks.emplace_back();
      for (const int row : rows) {
        for (const int column : columns) {
          block.push_back((row * size) + column);
        }
      }
    }
  }
  return blocks;
}

bool windoku_holds(const Constraint& /*constraint*/, const Puzzle& puzzle, const Grid& grid) {
  return std::ranges::all_of(window_blocks(puzzle.size, true),
                             [&](const Cells& window) { return all_differ(window, grid); });
}

void post_windoku(const Constraint& /*constraint*/, const Puzzle& puzzle, Model& model) {
  for (const Cells& window : window_blocks(puzzle.size, true)) {
    model.differ(window);
  }
  // What is left of some whole rows or columns without their windows holds each digit equally
  // often.
  for (Cells& block : window_blocks(puzzle.size, false)) {
    if (std::ssize(block) == puzzle.size) model.imply_house(std::move(block));
  }
}

void draw_windoku(const Constraint& /*constraint*/, const Puzzle& puzzle, marks::Marks& marks) {
  for (Cells& window : window_blocks(puzzle.size, true)) {
    marks.emplace_back(marks::Shading{marks::Shading::extra_region, std::move(window)});
  }
}

std::string windoku_fault(const Constraint& /*constraint*/, const Puzzle& puzzle) {
  return window_blocks(puzzle.size, true).empty() ? "needs a size that has boxes" : "";
}

}  // namespace

constinit const RuleEntry windoku_entry{
    .rule = Rule::windoku,
    .name = "windoku",
    .title = "windoku",
    .heading = "Windoku",
    .shape = Shape::global,
    .sentence = says<"Digits do not repeat in a shaded region.">,
    .holds = windoku_holds,
    .post = post_windoku,
    .draw = draw_windoku,
    .fault = windoku_fault,
};

}  // namespace puzzlesmith::variant
