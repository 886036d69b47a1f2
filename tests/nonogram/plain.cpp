#include "plain.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "nonogram/lines.h"

namespace puzzlesmith::nonogram::plain {
namespace {

void arrange(const Clue& clue, std::size_t run, Filling start, std::size_t length,
             std::vector<Filling>& all) {
  std::size_t needed = start.size();
  for (std::size_t later = run; later < clue.size(); ++later) {
    needed += clue[later].length;
  }
  if (needed > length) return;
  if (run == clue.size()) {
    start.resize(length, blank);
    all.push_back(start);
    return;
  }
  for (; needed++ <= length; start.push_back(blank)) {
    if (!start.empty() && start.back() == clue[run].colour) continue;
    Filling more = start;
    more.insert(more.end(), clue[run].length, clue[run].colour);
    arrange(clue, run + 1, more, length, all);
  }
}

std::vector<Filling> every_filling(int length, std::size_t colours) {
  std::vector<Filling> all{{}};
  for (int place = 0; place < length; ++place) {
    for (const Filling& start : std::exchange(all, {})) {
      for (std::size_t colour = 0; colour < colours; ++colour) {
        all.emplace_back(start).push_back(colour);
      }
    }
  }
  return all;
}

/// For each row, and then each column.
using Ways = std::vector<std::vector<Filling>>;

Ways ways_of(const Puzzle& puzzle, const std::optional<std::vector<Line>>& kept) {
  Ways ways;
  for (const Line line : lines_of(puzzle)) {
    const int length = length_of(puzzle, line);
    const bool is_kept = !kept || std::ranges::count(*kept, line) > 0;
    ways.push_back(is_kept ? arrangements(puzzle.clue(line), length)
                           : every_filling(length, puzzle.palette.size()));
  }
  return ways;
}

void lay_rows(const Puzzle& puzzle, const Ways& ways, int row, Picture& picture,
              std::set<std::string>& all) {
  if (row == puzzle.height()) {
    all.insert(to_string(picture, puzzle.palette));
    return;
  }
  for (const Filling& filling : ways[row]) {
    Ways left = ways;
    for (int column = 0; column < puzzle.width(); ++column) {
      picture[{row, column}] = filling[column];
      std::erase_if(left[puzzle.height() + column],
                    [&](const Filling& down) { return down[row] != filling[column]; });
    }
    if (std::ranges::none_of(left, &std::vector<Filling>::empty))
      lay_rows(puzzle, left, row + 1, picture, all);
  }
}

/// False if some line is left with no arrangement.
bool cross_out(const Puzzle& puzzle, Ways& ways) {
  const auto restrict = [](std::vector<Filling>& line, int place, const std::vector<Filling>& by,
                           int crossing) {
    unsigned colours = 0;
    for (const Filling& filling : by) {
      colours |= 1U << filling[crossing];
    }
    return std::erase_if(
        line, [&](const Filling& filling) { return (colours >> filling[place] & 1) == 0; });
  };
  for (std::size_t erased = 1; std::exchange(erased, 0) > 0;) {
    for_each_cell(puzzle, [&](Cell cell) {
      std::vector<Filling>& row = ways[cell.row];
      std::vector<Filling>& column = ways[puzzle.height() + cell.column];
      erased += restrict(row, cell.column, column, cell.row);
      erased += restrict(column, cell.row, row, cell.column);
    });
  }
  return std::ranges::none_of(ways, &std::vector<Filling>::empty);
}

bool is_settled(const Ways& ways) {
  return std::ranges::all_of(ways,
                             [](const std::vector<Filling>& line) { return line.size() == 1; });
}

}  // namespace

std::vector<Filling> arrangements(const Clue& clue, int length) {
  std::vector<Filling> all;
  arrange(clue, 0, {}, length, all);
  return all;
}

std::set<std::string> solutions(const Puzzle& puzzle,
                                const std::optional<std::vector<Line>>& kept) {
  std::set<std::string> all;
  Picture picture(puzzle.width(), puzzle.height());
  lay_rows(puzzle, ways_of(puzzle, kept), 0, picture, all);
  return all;
}

Technique technique_for(const Puzzle& puzzle) {
  Ways ways = ways_of(puzzle, {});
  cross_out(puzzle, ways);
  if (is_settled(ways)) return Technique::line_logic;
  for (std::size_t erased = 1; std::exchange(erased, 0) > 0;) {
    for_each_cell(puzzle, [&](Cell cell) {
      for (std::size_t colour = 0; colour < puzzle.palette.size(); ++colour) {
        const auto has_it = [&](const Filling& filling) { return filling[cell.column] == colour; };
        Ways supposed = ways;
        std::erase_if(supposed[cell.row], std::not_fn(has_it));
        if (!cross_out(puzzle, supposed)) erased += std::erase_if(ways[cell.row], has_it);
        cross_out(puzzle, ways);
      }
    });
  }
  return is_settled(ways) ? Technique::probing : Technique::search;
}

Palette palette_of(int inks) {
  Palette palette = black_and_white();
  for (int ink = 1; ink < inks; ++ink) {
    palette.push_back({static_cast<char>('a' + ink - 1), 0x090500U * ink});
  }
  return palette;
}

Picture random_picture(int width, int height, int inks, int percent, Random& random) {
  Picture picture(width, height);
  for_each_cell(picture, [&](Cell cell) {
    if (static_cast<int>(random.below(100)) < percent) picture[cell] = 1 + random.below(inks);
  });
  return picture;
}

Puzzle clues_of(const Picture& picture, int inks) {
  Puzzle puzzle = puzzle_of(picture, palette_of(inks));
  puzzle.goal.reset();
  return puzzle;
}

}  // namespace puzzlesmith::nonogram::plain
