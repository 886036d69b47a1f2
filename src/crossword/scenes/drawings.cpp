#include "crossword/scenes/drawings.h"

#include <algorithm>

#include "core/text/characters.h"
#include "crossword/formats/markup.h"
#include "crossword/letters.h"
#include "crossword/scenes/clues.h"

namespace puzzlesmith::crossword::scenes {
namespace {

/// Around the grid, for its border, in cells.
constexpr double rim = 0.06;
constexpr double number_size = clue_size;
constexpr double rebus_size = 0.38;

struct Showing {
  bool numbers = true;
  bool letters = true;
  Marks marks{};
  /// Else a rebus is made as small as it must be.
  bool is_for_print = false;
};

class GridPainter {
 public:
  GridPainter(const Puzzle& puzzle, const Showing& showing, const Pen& pen, draw::Scene& scene)
      : puzzle_(puzzle), showing_(showing), pen_(pen), shapes_(scene.shapes) {}

  void paint() {
    const int squares = puzzle_.rows * puzzle_.columns;
    std::vector<std::optional<draw::Colour>> tints(squares);
    for (const int square : showing_.marks.warnings) {
      tints[square] = draw::rgb(pen_.has_colour ? 0xFFE9A8 : 0xE4E4E4);
    }
    for (const int square : showing_.marks.faults) {
      tints[square] = draw::rgb(pen_.has_colour ? 0xF7B4AE : 0xB8B8B8);
    }
    for (int square = 0; square < squares; ++square) {
      paint_square(square, tints[square]);
    }
    for (int square = 0; square < squares; ++square) {
      paint_heavy_lines(square);
      if (showing_.letters) paint_letters(square);
    }
    if (showing_.numbers) paint_numbers();
  }

 private:
  [[nodiscard]] draw::Point point_in(int square, double x, double y) const {
    const int row = square / puzzle_.columns;
    return draw::Point{square % puzzle_.columns + rim + x, row + rim + y} * pen_.cell;
  }

  [[nodiscard]] draw::Stroke stroke(double share) const {
    return {.width = std::max(draw::thinnest_line, share * pen_.cell)};
  }

  void paint_square(int index, std::optional<draw::Colour> tint) {
    const Square& square = puzzle_.squares[index];
    if (square.kind == Square::Kind::outside) return;
    draw::Colour fill = tint.value_or(square.is_shaded ? draw::rgb(0xD9D9D9) : draw::white);
    if (!square.is_light()) {
      fill = tint ? draw::rgb(pen_.has_colour ? 0x9E1B12 : 0x666666) : draw::black;
    }
    shapes_.emplace_back(
        draw::Rectangle{point_in(index, 0, 0), {pen_.cell, pen_.cell}, fill, stroke(0.025)});
    if (!square.is_circled) return;
    const draw::Stroke ring{draw::rgb(0x707070), stroke(0.025).width};
    shapes_.emplace_back(draw::Circle{point_in(index, 0.5, 0.5), 0.47 * pen_.cell, {}, ring});
  }

  /// The border, and bars.
  void paint_heavy_lines(int index) {
    const auto is_outside = [&](int down, int right) {
      const int row = index / puzzle_.columns + down;
      const int column = index % puzzle_.columns + right;
      return std::min(row, column) < 0 || row == puzzle_.rows || column == puzzle_.columns ||
             puzzle_.squares[row * puzzle_.columns + column].kind == Square::Kind::outside;
    };
    const auto draw_side = [&](double x, double y, bool is_upright, double share) {
      const draw::Point end = is_upright ? point_in(index, x, y + 1) : point_in(index, x + 1, y);
      shapes_.emplace_back(draw::line(point_in(index, x, y), end, stroke(share)));
    };
    if (is_outside(0, 0)) return;
    for (const int side : {0, 1}) {
      if (is_outside(0, 2 * side - 1)) draw_side(side, 0, true, 0.07);
      if (is_outside(2 * side - 1, 0)) draw_side(0, side, false, 0.07);
    }
    if (puzzle_.squares[index].has_bar_right) draw_side(1, 0, true, 0.11);
    if (puzzle_.squares[index].has_bar_below) draw_side(0, 1, false, 0.11);
  }

  void paint_letters(int index) {
    const std::string text = without_markup(joined(puzzle_.squares[index].readings, "/"));
    if (text.empty()) return;
    const double middle = showing_.numbers ? 0.62 : 0.5;
    const auto write = [&](const std::string& line, double size, double y) {
      draw::Point at = point_in(index, 0.5, y);
      at.y = draw::baseline_for_middle(at.y, size * pen_.cell);
      shapes_.emplace_back(draw::Text{at, line, size * pen_.cell, draw::Anchor::centre});
    };
    const double size = std::min(showing_.numbers ? 0.58 : 0.7, 0.92 / width_of(text));
    if (size >= rebus_size || !showing_.is_for_print) {
      write(text, size, middle);
    } else {
      // In two lines, with a mark if even that cannot hold it.
      std::string_view rest = text;
      write(take_some(rest, text.size() > 4 ? 3 : 2), rebus_size, 0.3);
      const std::string second = take_some(rest, 3);
      write(second + (rest.empty() ? "" : "."), rebus_size, 0.7);
    }
    const auto other = showing_.marks.others.find(index);
    if (other == showing_.marks.others.end()) return;
    shapes_.emplace_back(draw::Text{
        point_in(index, 0.95, 0.36), other->second, number_size * pen_.cell, draw::Anchor::right,
        draw::Weight::bold, draw::rgb(pen_.has_colour ? 0xB3400C : 0x000000)});
  }

  static std::string take_some(std::string_view& text, int most) {
    std::string line;
    for (int taken = 0; taken < most && !text.empty(); ++taken) {
      append_utf8(line, take_character(text));
    }
    return line;
  }

  void paint_numbers() {
    std::map<int, int> numbers;
    for (const Entry& entry : entries_of(puzzle_)) {
      numbers[entry.squares[0]] = entry.label.number;
    }
    const double size = (showing_.letters ? 0.7 : 1) * number_size;
    for (const auto& [square, number] : numbers) {
      shapes_.emplace_back(
          draw::Text{point_in(square, 0.06, 0.9 * size), std::to_string(number), size * pen_.cell});
    }
  }

  const Puzzle& puzzle_;
  const Showing& showing_;
  const Pen& pen_;
  std::vector<draw::Shape>& shapes_;
};

draw::Size size_of_grid(const Puzzle& puzzle) {
  return {puzzle.columns + 2 * rim, puzzle.rows + 2 * rim};
}

Drawing drawing_of(const Puzzle& puzzle, Showing showing, CluePage page, double smallest) {
  // A little over, so that rounding never takes text below the limit.
  const double least_cell = 1.001 * draw::smallest_text / smallest;
  Drawing drawing{page.size.width, page.size.height, least_cell, std::max(least_cell, 20.0)};
  if (!showing.numbers) drawing.usual_cell = 1.2 * least_cell;
  drawing.draw = [puzzle, showing = std::move(showing), page = std::move(page)](const Pen& pen) {
    draw::Scene scene{.size = {page.size.width * pen.cell, page.size.height * pen.cell}};
    GridPainter(puzzle, showing, pen, scene).paint();
    for (draw::Text text : page.texts) {
      text.at = text.at * pen.cell;
      text.size *= pen.cell;
      scene.shapes.emplace_back(std::move(text));
    }
    return scene;
  };
  return drawing;
}

}  // namespace

Drawing drawing_of_puzzle(const Puzzle& puzzle, bool shows_clues) {
  const draw::Size grid = size_of_grid(puzzle);
  const bool has_letters = std::ranges::any_of(
      puzzle.squares, [](const Square& square) { return !square.readings.empty(); });
  CluePage page = shows_clues && !puzzle.clues.empty() ? set_clues(puzzle, grid) : CluePage{grid};
  if (shows_clues && !trim(puzzle.author).empty()) {
    for (const std::string& line :
         wrapped(without_markup(puzzle.author), page.size.width / clue_size)) {
      page.size.height += 1.3 * clue_size;
      page.texts.push_back({{page.size.width, page.size.height - 0.1},
                            line,
                            clue_size,
                            draw::Anchor::right,
                            draw::Weight::regular,
                            draw::rgb(0x555555)});
    }
  }
  return drawing_of(puzzle, {.letters = has_letters && !is_filled(puzzle)}, std::move(page),
                    number_size);
}

Drawing drawing_of_answers(const Puzzle& puzzle, const Marks& marks) {
  return drawing_of(puzzle, {.marks = marks}, {size_of_grid(puzzle)}, 0.7 * number_size);
}

Drawing drawing_of_key(const Puzzle& puzzle) {
  double smallest = 0.7;
  for (const Square& square : puzzle.squares) {
    const double width = width_of(joined(square.readings, "/"));
    if (width > 0) smallest = std::clamp(0.92 / width, rebus_size, smallest);
  }
  return drawing_of(puzzle, {.numbers = false, .is_for_print = true}, {size_of_grid(puzzle)},
                    smallest);
}

}  // namespace puzzlesmith::crossword::scenes
