#include "chess/scenes/diagram.h"

#include <algorithm>
#include <cmath>

#include "chess/answers/picture.h"
#include "chess/answers/reports.h"
#include "chess/answers/trees.h"
#include "chess/board/squares.h"
#include "chess/formats/stipulation.h"
#include "chess/scenes/men.h"
#include "core/text/characters.h"
#include "draw/arrow.h"

namespace puzzlesmith::chess {
namespace {

// Lengths are in squares.
constexpr double margin = 0.55;
constexpr double line_height = 0.62;
constexpr double text_size = 0.46;
constexpr double label_size = 0.39;
constexpr std::size_t longest_note = 34;
constexpr std::size_t longest_caption = 1500;

constexpr const char* how_to_solve =
    "White plays up the board. The stipulation under each diagram says what is to be done, and in "
    "how many moves. The numbers in brackets count White's men and Black's.\n"
    "#2: White moves first, and mates by the second move against any defence. With = for #, the "
    "aim is stalemate. s#2: White forces an unwilling Black to give mate. r#2: the same, but "
    "either "
    "side must mate in one move if it can. h#2: Black moves first, and helps White to mate. ser-: "
    "one side makes all its moves in a row, and may give check only with the last.\n"
    "A line such as b) under a diagram gives a twin: change the position as it says, and solve it "
    "again. Castling is allowed unless a note forbids it. In the solutions, S is the knight.";

struct Arrow {
  Move move;
  bool is_cook;
};

/// Broken at spaces, so that each fits under the board.
std::vector<std::string> lines_under(const Problem& problem) {
  std::vector<std::string> lines;
  for (std::string note : notes_on(problem)) {
    while (note.size() > longest_note) {
      const std::size_t space = note.rfind(' ', longest_note);
      lines.push_back(note.substr(0, space));
      note.erase(0, space + 1);
    }
    lines.push_back(std::move(note));
  }
  return lines;
}

draw::Point corner_of(Square square, double cell) {
  return {(margin + file_of(square)) * cell, (0.1 + 7 - rank_of(square)) * cell};
}

void add_board(draw::Scene& scene, const Diagram& diagram, const Pen& pen) {
  const double cell = pen.cell;
  const draw::Colour light = pen.has_colour ? draw::rgb(0xF6EEDC) : draw::white;
  const draw::Colour dark = draw::rgb(pen.has_colour ? 0xC4A57B : 0xC0C0C0);
  const draw::Size whole{8 * cell, 8 * cell};
  scene.shapes.emplace_back(draw::Rectangle{corner_of(56, cell), whole, light});
  for (const Square square : Each{0xAA55AA55AA55AA55}) {
    scene.shapes.emplace_back(draw::Rectangle{corner_of(square, cell), {cell, cell}, dark});
  }
  scene.shapes.emplace_back(
      draw::Rectangle{corner_of(56, cell),
                      whole,
                      {},
                      draw::Stroke{.width = std::max(cell * 0.05, draw::thinnest_line)}});
  for (const Square square : Each{every_square}) {
    if (const auto& piece = diagram.pieces[square])
      add_man(scene, *piece, corner_of(square, cell), cell);
  }
  const double size = std::max(0.3 * cell, draw::smallest_text);
  const draw::Colour grey = pen.has_colour ? draw::rgb(0x555555) : draw::black;
  for (int place = 0; place < 8; ++place) {
    const auto add_label = [&](draw::Point middle, int letter) {
      scene.shapes.emplace_back(
          draw::Text{.at = {middle.x, draw::baseline_for_middle(middle.y, size)},
                     .text = std::string(1, static_cast<char>(letter)),
                     .size = size,
                     .anchor = draw::Anchor::centre,
                     .colour = grey});
    };
    add_label(corner_of(square_at(place, 0), cell) + draw::Point{0.5, 1.28} * cell, 'a' + place);
    add_label(corner_of(square_at(0, place), cell) + draw::Point{-0.28, 0.5} * cell, '1' + place);
  }
}

void add_move(draw::Scene& scene, const Arrow& arrow, const Pen& pen) {
  const draw::Point middle{pen.cell / 2, pen.cell / 2};
  draw::Stroke stroke{.width = pen.cell * 0.1, .is_round = true};
  if (pen.has_colour) stroke.colour = draw::rgb(arrow.is_cook ? 0xC62828 : 0x1565C0);
  if (arrow.is_cook) stroke.dashes = {pen.cell * 0.16, pen.cell * 0.2};
  const draw::Point from = corner_of(arrow.move.from, pen.cell) + middle;
  const draw::Point to = corner_of(arrow.move.to, pen.cell) + middle;
  draw::add_arrow(
      scene, {from + (to - from) * (0.3 * pen.cell / std::hypot(to.x - from.x, to.y - from.y)), to},
      stroke, pen.cell * 0.36);
}

Drawing drawing_with(const Problem& problem, const std::vector<Arrow>& arrows) {
  std::vector<std::string> lines = lines_under(problem);
  const std::string demand = demand_of(problem);
  // A long stipulation gets a line to itself, below the head count.
  const bool is_long = demand.size() > longest_note - 8;
  if (is_long) lines.insert(lines.begin(), demand.substr(demand.find(' ') + 1));
  const std::string first = is_long ? to_string(problem.stipulation) : demand;
  const double columns = 8 + 2 * margin;
  const double rows = 8.1 + margin + line_height * static_cast<double>(lines.size() + 1) + 0.1;
  const auto draw = [=](const Pen& pen) {
    draw::Scene scene{.size = {columns * pen.cell, rows * pen.cell},
                      .title = "Chess problem: " + words_of(problem.stipulation)};
    add_board(scene, problem.diagram, pen);
    for (const Arrow& arrow : arrows) {
      add_move(scene, arrow, pen);
    }
    draw::Point at = corner_of(0, pen.cell) + draw::Point{0, 1 + margin + text_size} * pen.cell;
    const double size = text_size * pen.cell;
    scene.shapes.emplace_back(
        draw::Text{.at = at, .text = first, .size = size, .weight = draw::Weight::bold});
    scene.shapes.emplace_back(draw::Text{at + draw::Point{8 * pen.cell, 0},
                                         head_count_of(problem.diagram), size,
                                         draw::Anchor::right});
    for (const std::string& line : lines) {
      at.y += line_height * pen.cell;
      scene.shapes.emplace_back(draw::Text{at, line, size * 0.9});
    }
    return scene;
  };
  return {columns, rows, draw::smallest_text / label_size, 26, draw};
}

std::string shortened(std::string caption) {
  if (caption.size() > longest_caption)
    caption.replace(caption.rfind(' ', longest_caption), std::string::npos, " …");
  return caption;
}

}  // namespace

Drawing drawing_of(const Problem& problem) {
  return drawing_with(problem, {});
}

Illustration illustration_of(const Problem& problem, const Analysis& analysis, Subject subject) {
  const Result& result = analysis.result;
  Illustration picture{.verdict = result.verdict, .cutoff = result.cutoff};
  const bool wants_play = subject == Subject::solution;
  if (result.verdict == Verdict::unknown) return picture;
  if (wants_play && (analysis.trees.empty() || result.verdict == Verdict::none)) return picture;
  std::vector<Arrow> arrows;
  for (const Solution& solution :
       problem.is_zero_position ? std::vector<Solution>{} : result.parts[0].solutions) {
    if (std::ranges::count(arrows, solution.moves[0], &Arrow::move) > 0) continue;
    arrows.push_back({solution.moves[0], solution.is_cook});
  }
  picture.drawing = drawing_with(problem, arrows);
  const Report report = report_of(result, problem.intention);
  picture.words =
      shortened(wants_play ? line_of(analysis, false)
                           : capitalised(to_string(result.verdict)) + ": " + report.words + "\n" +
                                 std::string(trim(report.picture, "\n")));
  return picture;
}

Feature feature_of(const Problem& problem, const Analysis& analysis) {
  const Result& result = analysis.result;
  const bool is_whole = result.cutoff == Cutoff::none || result.verdict != Verdict::sound;
  return {.verdict = is_whole ? result.verdict : Verdict::unknown,
          .cutoff = result.cutoff,
          .rules = {"Chess problems", how_to_solve},
          .grade = words_of(problem.stipulation),
          .puzzle = drawing_of(problem),
          .solution_words = shortened(line_of(analysis, false))};
}

}  // namespace puzzlesmith::chess
