#include "plots/trajectories.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "draw/plot/chart.h"
#include "draw/plot/palette.h"
#include "puzzlesmith/input_error.h"
#include "search/analog/portraits.h"
#include "search/sat/models.h"

namespace puzzlesmith::plots {
namespace {

using search::analog::Trace;

constexpr std::size_t most_curves = 5000;
constexpr draw::Size panel{76, 50};
constexpr double panel_gap = 3;
constexpr double block_gap = 5;

struct Curve {
  const Board::Cell* cell;
  Board::Candidate candidate;
};

/// The sample's values are in the order of the curves.
double value_of(const Trace::Sample& sample, const std::vector<Curve>& curves, std::size_t curve) {
  return curves[curve].candidate.literal > 0 ? sample.values[curve] : -sample.values[curve];
}

void draw_curve(draw::Scene& scene, const draw::Chart& chart, const Trace& trace,
                const std::vector<Curve>& curves, std::size_t curve, double width) {
  std::vector<draw::Point> points;
  for (const Trace::Sample& sample : trace.samples) {
    const draw::Point point = chart.at(sample.time, value_of(sample, curves, curve));
    // What is finer than a printer's dot would only swell the file.
    const bool is_seen = points.empty() || &sample == &trace.samples.back() ||
                         std::hypot(point.x - points.back().x, point.y - points.back().y) > 0.3;
    if (is_seen) points.push_back(point);
  }
  const draw::Stroke stroke{.colour = draw::series_colour(curves[curve].candidate.symbol),
                            .width = width,
                            .is_round = true};
  scene.shapes.emplace_back(draw::Path{.runs = {std::move(points)}, .stroke = stroke});
}

void draw_escape(draw::Scene& scene, const draw::Chart& chart, const Trace& trace) {
  if (!trace.escape) return;
  scene.shapes.emplace_back(draw::line(chart.at(*trace.escape, -1), chart.at(*trace.escape, 1),
                                       {draw::chart_grey, draw::thinnest_line, {2, 2}}));
}

std::string ending_words(const Trace& trace) {
  if (trace.escape) return fmt::format("It escapes at the dashed line, t = {:.1f}.", *trace.escape);
  return trace.has_overflowed ? "There its weights overflow." : "It has not yet escaped.";
}

draw::Axis time_axis(const Trace& trace) {
  return {.high = std::max(trace.samples.back().time, 1e-9), .label = "time t"};
}

draw::Scene one_cell_scene(const Board& board, const std::vector<Curve>& curves, const Trace& trace,
                           const View& view) {
  draw::Scene scene = draw::titled_page(
      {720, 400}, "The candidates of " + curves[0].cell->name + " in " + view.name,
      "One trajectory, from −1 for false to 1 for true. " + ending_words(trace));
  const draw::Chart chart{{64, 64}, {560, 290}, time_axis(trace), {-1, 1, "s"}};
  draw_axes(scene, chart);
  draw_escape(scene, chart, trace);
  std::vector<draw::LegendEntry> legend;
  for (std::size_t curve = 0; curve < curves.size(); ++curve) {
    draw_curve(scene, chart, trace, curves, curve, 1.25);
    const int symbol = curves[curve].candidate.symbol;
    legend.push_back({draw::series_colour(symbol), board.symbols[symbol]});
  }
  draw_legend(scene, {638, 64}, legend, 360, 38);
  return scene;
}

draw::Point corner_of(const Board& board, const Board::Cell& cell) {
  const int stack = cell.column / board.block_columns;
  const int band = cell.row / board.block_rows;
  return {20 + cell.column * (panel.width + panel_gap) + stack * block_gap,
          60 + cell.row * (panel.height + panel_gap) + band * block_gap};
}

void draw_panel(draw::Scene& scene, const Board::Cell& cell, draw::Point corner) {
  const bool is_clue = !cell.clue.empty();
  scene.shapes.emplace_back(
      draw::Rectangle{corner, panel, is_clue ? draw::rgb(0xF1F3F5) : draw::white,
                      draw::Stroke{draw::rgb(0xC9CED6), draw::thinnest_line}});
  if (!is_clue) return;
  const draw::Point middle{panel.width / 2, draw::baseline_for_middle(panel.height / 2, 22)};
  scene.shapes.emplace_back(draw::Text{corner + middle, cell.clue, 22, draw::Anchor::centre,
                                       draw::Weight::regular, draw::chart_grey});
}

draw::Scene board_scene(const Board& board, const std::vector<Curve>& curves, const Trace& trace,
                        const View& view) {
  draw::Point last{0, 80};
  for (const Board::Cell& cell : board.cells) {
    const draw::Point corner = corner_of(board, cell);
    last = {std::max(last.x, corner.x), std::max(last.y, corner.y)};
  }
  const draw::Point end = last + draw::Point{panel.width, panel.height};
  draw::Scene scene = draw::titled_page(
      {std::max(end.x + 80, 640.0), end.y + 20}, "The candidates of " + view.name,
      fmt::format("One trajectory, from false at the bottom to true at the top, for t from 0 to "
                  "{:.4g}. {}",
                  trace.samples.back().time, ending_words(trace)));
  std::size_t curve = 0;
  for (const Board::Cell& cell : board.cells) {
    const draw::Point corner = corner_of(board, cell);
    draw_panel(scene, cell, corner);
    const draw::Chart chart{
        corner + draw::Point{2, 3}, {panel.width - 4, panel.height - 6}, time_axis(trace), {-1, 1}};
    // With no blocks to count by, a cell needs its name.
    if (board.block_rows * board.block_columns == 1) {
      scene.shapes.emplace_back(draw::Text{corner + draw::Point{3, 9}, cell.name,
                                           draw::smallest_text, draw::Anchor::left,
                                           draw::Weight::regular, draw::chart_grey});
    }
    if (!cell.candidates.empty()) draw_escape(scene, chart, trace);
    for (; curve < curves.size() && curves[curve].cell == &cell; ++curve) {
      draw_curve(scene, chart, trace, curves, curve, draw::thinnest_line);
    }
  }
  std::vector<draw::LegendEntry> legend;
  legend.reserve(board.symbols.size());
  for (const std::string& symbol : board.symbols) {
    legend.push_back({draw::series_colour(legend.size()), symbol});
  }
  draw_legend(scene, {end.x + 16, 60}, legend);
  return scene;
}

Table table_of_trace(const Board& board, const std::vector<Curve>& curves, const Trace& trace) {
  Table table{.columns = {{"cell", false}, {"candidate", false}, {"time"}, {"s"}}};
  for (std::size_t curve = 0; curve < curves.size(); ++curve) {
    for (const Trace::Sample& sample : trace.samples) {
      table.add({curves[curve].cell->name, board.symbols[curves[curve].candidate.symbol],
                 draw::number_text(sample.time),
                 fmt::format("{:.4f}", value_of(sample, curves, curve))});
    }
  }
  return table;
}

}  // namespace

Plot plot_trajectories(const Encoded& puzzle, const View& view, const chaos::Options& options,
                       const Budget& budget) {
  Meter meter(budget);
  const Verdict verdict = search::solvability(*puzzle.formula, meter);
  if (verdict != Verdict::solvable) return {verdict, meter.cutoff()};

  const Board board = puzzle.board();
  const Board::Cell* only = cell_in(board, view);
  std::vector<Curve> curves;
  std::vector<int> variables;
  for (const Board::Cell& cell : board.cells) {
    if (only != nullptr && &cell != only) continue;
    for (const Board::Candidate& candidate : cell.candidates) {
      curves.push_back({&cell, candidate});
      variables.push_back(std::abs(candidate.literal) - 1);
    }
  }
  if (curves.size() > most_curves) {
    throw InputError(0, fmt::format("one picture holds {} candidates, and this has {}; --cell "
                                    "shows one cell",
                                    most_curves, curves.size()));
  }
  const Trace trace = search::analog::trace(search::analog::system_of(*puzzle.formula), variables,
                                            view.time, options, meter);
  if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
  return {.verdict = verdict,
          .scene = (only != nullptr ? one_cell_scene : board_scene)(board, curves, trace, view),
          .table = table_of_trace(board, curves, trace)};
}

}  // namespace puzzlesmith::plots
