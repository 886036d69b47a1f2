#include "variant/scenes/outline.h"

#include <array>
#include <bitset>

namespace puzzlesmith::variant::scenes {
namespace {

using CellSet = std::bitset<std::size_t{max_size} * max_size>;

CellSet set_of(const Cells& cells) {
  CellSet set;
  for (const Cell cell : cells) {
    set.set(cell);
  }
  return set;
}

/// Walks the border clockwise, with the cells on its right.
class Tracer {
 public:
  Tracer(const Cells& cells, int size) : inside_(set_of(cells)), size_(size) {}

  /// Nothing unless this side of the cell is a part of the border that has not been walked.
  Run loop_from(Cell cell, int heading, double inset) {
    Run loop;
    if (step(cell, to_left(heading))) return loop;
    while (!walked_[heading][cell]) {
      walked_[heading].set(cell);
      const Point side = middle_of(cell, size_) + ways[to_left(heading)] * (0.5 - inset);
      const std::optional<Cell> ahead = step(cell, heading);
      const std::optional<Cell> round = ahead ? step(*ahead, to_left(heading)) : std::nullopt;
      if (!ahead) {
        loop.push_back(side + ways[heading] * (0.5 - inset));
        heading = (heading + 1) % 4;
      } else if (round) {
        loop.push_back(side + ways[heading] * (0.5 + inset));
        heading = to_left(heading);
      }
      cell = round.value_or(ahead.value_or(cell));
    }
    return loop;
  }

 private:
  static constexpr std::array<Point, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

  static int to_left(int heading) { return (heading + 3) % 4; }

  /// The next cell that way, if it is inside.
  [[nodiscard]] std::optional<Cell> step(Cell cell, int heading) const {
    const int row = (cell / size_) + static_cast<int>(ways[heading].y);
    const int column = (cell % size_) + static_cast<int>(ways[heading].x);
    if (std::min(row, column) < 0 || std::max(row, column) >= size_) return std::nullopt;
    const Cell next = (row * size_) + column;
    return inside_[next] ? std::optional(next) : std::nullopt;
  }

  CellSet inside_;
  int size_;
  std::array<CellSet, 4> walked_{};
};

}  // namespace

std::vector<Run> outline_of(const Cells& cells, int size, double inset) {
  Tracer tracer(cells, size);
  std::vector<Run> loops;
  for (const Cell cell : cells) {
    // Every loop has a stretch that heads east.
    Run loop = tracer.loop_from(cell, 0, inset);
    if (!loop.empty()) loops.push_back(std::move(loop));
  }
  return loops;
}

Cells heads_of_parts(Cells cells, int size) {
  std::ranges::sort(cells);
  CellSet left = set_of(cells);
  Cells heads;
  for (const Cell head : cells) {
    if (!left[head]) continue;
    heads.push_back(head);
    for (Cells open{head}; !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      if (!left[cell]) continue;
      left.reset(cell);
      std::ranges::copy(neighbours(cell, size), std::back_inserter(open));
    }
  }
  return heads;
}

}  // namespace puzzlesmith::variant::scenes
