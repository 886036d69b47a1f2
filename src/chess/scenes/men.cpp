#include "chess/scenes/men.h"

#include <algorithm>

#include "chess/formats/words.h"
#include "core/text/number.h"

namespace puzzlesmith::chess {
namespace {

/// SVG paths of lines and quadratic curves, in a square of side 100.
struct Outline {
  /// Each run is filled in turn.
  std::string_view body;
  /// Lines in the other colour.
  std::string_view marks;
};

/// In the order of Kind.
constexpr auto outlines = std::to_array<Outline>({
    {"M 27 87 Q 27 70 41 62 Q 45 57 45 48 L 55 48 Q 55 57 59 62 Q 73 70 73 87 "
     "M 50 20 Q 62 21 62 32 Q 62 38 57 42 Q 64 44 64 50 L 36 50 Q 36 44 43 42 Q 38 38 38 32 "
     "Q 38 21 50 20",
     ""},
    {"M 30 87 Q 30 72 41 63 Q 49 56 49 46 Q 43 52 35 54 Q 31 57 27 63 Q 22 66 17 61 Q 12 58 14 52 "
     "Q 22 40 26 30 Q 28 25 32 23 L 31 11 L 42 20 L 48 10 L 52 21 Q 83 27 82 87",
     "M 32 35 L 34 33 M 57 30 Q 73 40 74 78"},
    {"M 18 87 Q 18 78 30 78 Q 40 78 42 72 L 58 72 Q 60 78 70 78 Q 82 78 82 87 "
     "M 50 22 Q 71 36 69 50 Q 68 58 62 62 L 65 73 L 35 73 L 38 62 Q 32 58 31 50 Q 29 36 50 22 "
     "M 50 10 Q 56 10 56 16 Q 56 22 50 22 Q 44 22 44 16 Q 44 10 50 10",
     "M 50 37 L 50 53 M 43 45 L 57 45 M 41 63 L 59 63"},
    {"M 22 87 L 22 78 L 28 78 L 28 72 L 34 66 L 34 39 L 26 32 L 26 16 L 36 16 L 36 23 L 45 23 "
     "L 45 16 L 55 16 L 55 23 L 64 23 L 64 16 L 74 16 L 74 32 L 66 39 L 66 66 L 72 72 L 72 78 "
     "L 78 78 L 78 87",
     "M 37 38 L 63 38 M 37 67 L 63 67 M 30 78 L 70 78"},
    {"M 25 87 Q 30 74 24 63 L 13 28 L 30 53 L 30 20 L 43 50 L 50 16 L 57 50 L 70 20 L 70 53 "
     "L 87 28 L 76 63 Q 70 74 75 87 "
     "M 13 21 Q 18 21 18 26 Q 18 31 13 31 Q 8 31 8 26 Q 8 21 13 21 "
     "M 30 13 Q 35 13 35 18 Q 35 23 30 23 Q 25 23 25 18 Q 25 13 30 13 "
     "M 50 9 Q 55 9 55 14 Q 55 19 50 19 Q 45 19 45 14 Q 45 9 50 9 "
     "M 70 13 Q 75 13 75 18 Q 75 23 70 23 Q 65 23 65 18 Q 65 13 70 13 "
     "M 87 21 Q 92 21 92 26 Q 92 31 87 31 Q 82 31 82 26 Q 82 21 87 21",
     "M 30 66 Q 50 61 70 66 M 31 78 Q 50 73 69 78"},
    {"M 47 8 L 53 8 L 53 14 L 60 14 L 60 20 L 53 20 L 53 32 L 47 32 L 47 20 L 40 20 L 40 14 "
     "L 47 14 "
     "M 26 87 L 27 66 Q 10 54 13 43 Q 17 31 30 33 Q 37 34 42 39 Q 42 29 50 29 Q 58 29 58 39 "
     "Q 63 34 70 33 Q 83 31 87 43 Q 90 54 73 66 L 74 87",
     "M 42 41 Q 48 49 50 61 Q 52 49 58 41 M 31 67 Q 50 61 69 67 M 31 78 Q 50 73 69 78"},
});

std::vector<std::vector<draw::Point>> runs_of(std::string_view path, draw::Point corner,
                                              double side) {
  constexpr int steps = 8;
  Words words(path, 0);
  const auto take_point = [&] {
    const auto take = [&] { return read_number<int>(words.take()).value_or(0) * side / 100; };
    return corner + draw::Point{take(), take()};
  };
  std::vector<std::vector<draw::Point>> runs;
  for (std::string_view command; !(command = words.take()).empty();) {
    if (command == "M") runs.emplace_back();
    std::vector<draw::Point>& run = runs.back();
    if (command != "Q") {
      run.push_back(take_point());
      continue;
    }
    const std::array curve{run.back(), take_point(), take_point()};
    for (int step = 1; step <= steps; ++step) {
      const double t = static_cast<double>(step) / steps;
      run.push_back(curve[0] * ((1 - t) * (1 - t)) + curve[1] * (2 * t * (1 - t)) +
                    curve[2] * (t * t));
    }
  }
  return runs;
}

}  // namespace

void add_man(draw::Scene& scene, Piece piece, draw::Point corner, double side) {
  const Outline& outline = outlines[static_cast<std::size_t>(piece.kind)];
  const bool is_white = piece.side == Side::white;
  draw::Stroke stroke{.width = std::max(side * 0.032, draw::thinnest_line), .is_round = true};
  for (std::vector<draw::Point>& run : runs_of(outline.body, corner, side)) {
    scene.shapes.emplace_back(
        draw::Path{{std::move(run)}, true, is_white ? draw::white : draw::black, stroke});
  }
  if (outline.marks.empty()) return;
  stroke.colour = is_white ? draw::black : draw::white;
  scene.shapes.emplace_back(
      draw::Path{.runs = runs_of(outline.marks, corner, side), .stroke = stroke});
}

}  // namespace puzzlesmith::chess
