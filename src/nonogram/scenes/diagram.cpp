#include "nonogram/scenes/diagram.h"

#include <algorithm>
#include <utility>

#include "draw/scene.h"
#include "nonogram/colours.h"
#include "nonogram/lines.h"
#include "nonogram/words.h"

namespace puzzlesmith::nonogram::scenes {
namespace {

using draw::Point;

/// In cells: the room around the diagram for its frame's outer half, and between clues and grid.
constexpr double rim = 0.15;

constexpr double key_width = 5;

/// In cells.
struct Margins {
  double left = 0;
  double top = 0;
  double text = 0;
  /// A key to the colours lies below the grid, with so many in a row.
  double bottom = rim;
  int keys_across = 1;
};

Margins margins_of(const Diagram& diagram) {
  if (!diagram.shows_clues) return {rim, rim};
  const Puzzle& puzzle = diagram.puzzle;
  const auto most_runs = [](const std::vector<Clue>& clues) {
    return static_cast<double>(
        std::max<std::size_t>(std::ranges::max(clues, {}, &Clue::size).size(), 1));
  };
  std::size_t digits = 1;
  for (const Line line : lines_of(puzzle)) {
    for (const Run& run : puzzle.clue(line)) {
      digits = std::max(digits, std::to_string(run.length).size());
    }
  }
  // Without colour, each run needs its letter too.
  const auto characters = static_cast<double>(digits + (is_coloured(puzzle) ? 1 : 0));
  Margins margins{most_runs(puzzle.rows) + 2 * rim, most_runs(puzzle.columns) + 2 * rim,
                  std::min(0.68, 1.5 / characters)};
  if (!is_coloured(puzzle)) return margins;
  margins.left = std::max(margins.left, key_width - puzzle.width());
  margins.keys_across = std::max(1, static_cast<int>((margins.left + puzzle.width()) / key_width));
  const auto key_rows = (std::ssize(puzzle.palette) - 2) / margins.keys_across + 1;
  margins.bottom = 0.5 + static_cast<double>(key_rows);
  return margins;
}

class Painter {
 public:
  Painter(const Diagram& diagram, const Pen& pen)
      : diagram_(diagram), puzzle_(diagram.puzzle), pen_(pen), margins_(margins_of(diagram)) {
    const Point end = at(puzzle_.width() + rim, puzzle_.height() + margins_.bottom);
    scene_.size = {end.x, end.y};
  }

  draw::Scene paint() {
    if (pen_.has_colour && puzzle_.palette[blank].rgb != 0xFFFFFF) {
      box(0, 0, puzzle_.width(), puzzle_.height(), draw::rgb(puzzle_.palette[blank].rgb));
    }
    std::ranges::for_each(diagram_.tinted, [&](Line line) { tint(line); });
    if (diagram_.picture) fill(*diagram_.picture);
    if (diagram_.shows_clues)
      std::ranges::for_each(lines_of(puzzle_), [&](Line line) { write_clue(line); });
    if (diagram_.shows_clues && is_coloured(puzzle_)) write_key();
    rule();
    std::ranges::for_each(diagram_.ringed, [&](Cell cell) { ring(cell); });
    return std::move(scene_);
  }

 private:
  [[nodiscard]] Point at(double column, double row) const {
    return Point{margins_.left + column, margins_.top + row} * pen_.cell;
  }

  [[nodiscard]] double weight(double share) const {
    return std::max(draw::thinnest_line, share * pen_.cell);
  }

  [[nodiscard]] std::uint32_t shade_of(Colour colour) const {
    const std::uint32_t rgb = puzzle_.palette[colour].rgb;
    if (pen_.has_colour) return rgb;
    if (!is_coloured(puzzle_)) return 0;
    // Greys keep the inks' order but are evenly spread, and none passes for paper.
    const Palette& inks = puzzle_.palette;
    const auto darker = std::count_if(inks.begin() + 1, inks.end(), [&](const Ink& ink) {
      return std::pair(lightness_of(ink.rgb), ink.symbol) <
             std::pair(lightness_of(rgb), inks[colour].symbol);
    });
    return 0x010101 * (190 * darker / (std::ssize(inks) - 2));
  }

  [[nodiscard]] draw::Colour text_on(Colour colour) const {
    return lightness_of(shade_of(colour)) > 140 ? draw::black : draw::white;
  }

  void box(double column, double row, double width, double height, draw::Colour fill) {
    scene_.shapes.emplace_back(
        draw::Rectangle{at(column, row), {width * pen_.cell, height * pen_.cell}, fill});
  }

  void write(Point middle, std::string text, double size, draw::Colour colour) {
    scene_.shapes.emplace_back(draw::Text{{middle.x, draw::baseline_for_middle(middle.y, size)},
                                          std::move(text),
                                          size,
                                          draw::Anchor::centre,
                                          draw::Weight::regular,
                                          colour});
  }

  void tint(Line line) {
    const std::uint32_t tone = diagram_.is_alarm ? 0xFFD6D2 : 0xFFF0B3;
    const draw::Colour colour = draw::rgb(pen_.has_colour ? tone : 0xDDDDDD);
    if (line.is_column) {
      box(line.index, rim - margins_.top, 1, puzzle_.height() + margins_.top - rim, colour);
    } else {
      box(rim - margins_.left, line.index, puzzle_.width() + margins_.left - rim, 1, colour);
    }
  }

  /// One path for each ink, so that no seam shows between its cells.
  void fill(const Picture& picture) {
    const bool is_unfinished = std::ranges::count(picture.cells(), undecided) > 0;
    std::vector<draw::Path> inks(puzzle_.palette.size(), {.is_closed = true});
    for_each_cell(picture, [&](Cell cell) {
      const auto [row, column] = cell;
      const Colour colour = picture[cell];
      if (colour == blank && is_unfinished) {
        scene_.shapes.emplace_back(
            draw::Circle{at(column + 0.5, row + 0.5), 0.1 * pen_.cell, draw::rgb(0x555555)});
      }
      if (colour == blank || colour == undecided) return;
      std::vector<std::vector<Point>>& runs = inks[colour].runs;
      if (column == 0 || picture[{row, column - 1}] != colour) {
        runs.push_back({at(column, row + 1), at(column, row), {}, {}});
      }
      runs.back()[2] = at(column + 1, row);
      runs.back()[3] = at(column + 1, row + 1);
    });
    for (std::size_t colour = 1; colour < inks.size(); ++colour) {
      inks[colour].fill = draw::rgb(shade_of(colour));
      if (!inks[colour].runs.empty()) scene_.shapes.emplace_back(std::move(inks[colour]));
    }
    if (pen_.has_colour || !is_coloured(puzzle_) || !diagram_.shows_clues) return;
    for_each_cell(picture, [&](Cell cell) {
      const Colour colour = picture[cell];
      if (colour == blank || colour == undecided || puzzle_.palette[colour].symbol == '1') return;
      write(at(cell.column + 0.5, cell.row + 0.5), {puzzle_.palette[colour].symbol},
            margins_.text * pen_.cell, text_on(colour));
    });
  }

  void write_clue(Line line) {
    const Clue& clue = puzzle_.clue(line);
    const double size = margins_.text * pen_.cell;
    const auto corner = [&](std::size_t from_end) {
      const double along = -rim - static_cast<double>(from_end);
      return line.is_column ? Point{1.0 * line.index, along} : Point{along, 1.0 * line.index};
    };
    if (clue.empty()) write(at(corner(1).x + 0.5, corner(1).y + 0.5), "0", size, draw::black);
    for (std::size_t index = 0; index < clue.size(); ++index) {
      const Run run = clue[index];
      const auto [x, y] = corner(clue.size() - index);
      const bool has_box = is_coloured(puzzle_) && pen_.has_colour;
      if (has_box) box(x + 0.04, y + 0.04, 0.92, 0.92, draw::rgb(shade_of(run.colour)));
      write(at(x + 0.5, y + 0.5),
            is_coloured(puzzle_) && !has_box ? text_of({run}, puzzle_.palette)
                                             : std::to_string(run.length),
            size, has_box ? text_on(run.colour) : draw::black);
    }
  }

  void write_key() {
    const double size = margins_.text * pen_.cell;
    for (int place = 0; place + 1 < std::ssize(puzzle_.palette); ++place) {
      const int row = place / margins_.keys_across;
      const double x = rim - margins_.left + key_width * (place % margins_.keys_across);
      const double y = puzzle_.height() + 0.5 + row;
      box(x, y + 0.15, 0.7, 0.7, draw::rgb(shade_of(place + 1)));
      const Point start = at(x + 0.9, y + 0.5);
      scene_.shapes.emplace_back(draw::Text{{start.x, draw::baseline_for_middle(start.y, size)},
                                            name_of(place + 1, puzzle_.palette),
                                            size});
    }
  }

  /// Every fifth line is heavy, and goes on between the clues.
  void rule() {
    draw::Path fine{.stroke = draw::Stroke{draw::rgb(0xA0A0A0), weight(0.03)}};
    draw::Path heavy{.stroke = draw::Stroke{draw::black, weight(0.075)}};
    const double width = puzzle_.width();
    const double height = puzzle_.height();
    for (const Line line : lines_of(puzzle_)) {
      if (line.index == 0 || !diagram_.shows_clues) continue;
      const double place = line.index;
      (line.index % 5 == 0 ? heavy : fine)
          .runs.push_back(line.is_column
                              ? std::vector{at(place, rim - margins_.top), at(place, height)}
                              : std::vector{at(rim - margins_.left, place), at(width, place)});
    }
    for (draw::Path* path : {&fine, &heavy}) {
      if (!path->runs.empty()) scene_.shapes.emplace_back(std::move(*path));
    }
    scene_.shapes.emplace_back(draw::Rectangle{at(0, 0),
                                               {width * pen_.cell, height * pen_.cell},
                                               {},
                                               draw::Stroke{draw::black, weight(0.1)}});
  }

  /// It has a white edge, so that it shows on any ink.
  void ring(Cell cell) {
    const std::uint32_t tone = diagram_.is_alarm ? 0xE02020 : 0x0F9D58;
    const Point middle = at(cell.column + 0.5, cell.row + 0.5);
    for (const draw::Stroke& stroke :
         {draw::Stroke{draw::white, weight(0.22)},
          draw::Stroke{draw::rgb(pen_.has_colour ? tone : 0), weight(0.12)}}) {
      scene_.shapes.emplace_back(draw::Circle{middle, 0.3 * pen_.cell, {}, stroke});
    }
  }

  const Diagram& diagram_;
  const Puzzle& puzzle_;
  Pen pen_;
  Margins margins_;
  draw::Scene scene_;
};

}  // namespace

Drawing drawing_of(Diagram diagram) {
  constexpr double least_pixel = 1.5;
  const Margins margins = margins_of(diagram);
  const double least = diagram.shows_clues ? draw::smallest_text / margins.text : least_pixel;
  const double side = std::max(diagram.puzzle.width(), diagram.puzzle.height());
  return {
      .columns = margins.left + diagram.puzzle.width() + rim,
      .rows = margins.top + diagram.puzzle.height() + margins.bottom,
      // A small picture is given as much room as a large one.
      .least_cell = std::max(least, 72 / side),
      .usual_cell = std::max(least, side > 30 ? 12.0 : 16.0),
      .draw = [kept = std::move(diagram)](const Pen& pen) { return Painter(kept, pen).paint(); }};
}

Drawing pair_of(Drawing first, Drawing second) {
  const bool is_stacked = first.columns > 1.5 * first.rows;
  const Point offset = is_stacked ? Point{0, first.rows + 1} : Point{first.columns + 1, 0};
  Drawing pair = first;
  pair.columns += offset.x;
  pair.rows += offset.y;
  pair.draw = [one = std::move(first), other = std::move(second), offset](const Pen& pen) {
    draw::Scene scene = one.draw(pen);
    scene.size = {scene.size.width + offset.x * pen.cell, scene.size.height + offset.y * pen.cell};
    place(scene, other.draw(pen), offset * pen.cell);
    return scene;
  };
  return pair;
}

}  // namespace puzzlesmith::nonogram::scenes
