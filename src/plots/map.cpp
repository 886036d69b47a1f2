#include "plots/map.h"

#include <fmt/core.h>

#include <algorithm>

#include "draw/plot/chart.h"
#include "draw/plot/palette.h"
#include "puzzlesmith/input_error.h"
#include "search/analog/portraits.h"
#include "search/sat/models.h"

namespace puzzlesmith::plots {
namespace {

using search::analog::Ending;
using search::analog::Fate;

constexpr draw::Colour not_escaped = draw::rgb(0xD5D9DF);
constexpr draw::Colour overflowed = draw::black;
constexpr draw::Point key_corner{524, 64};

struct Map {
  const Board& board;
  const Board::Cell& cell;
  search::analog::Plane plane{};
  std::array<std::string, 2> labels{};
  std::vector<Fate> fates{};

  [[nodiscard]] int symbol_of(const Fate& fate) const {
    return cell.candidates[fate.leader].symbol;
  }
};

/// The cell's first two variables. If it has only one, the next cells supply the other.
void choose_axes(Map& map) {
  const std::vector<Board::Cell>& cells = map.board.cells;
  std::size_t chosen = 0;
  for (std::size_t step = 0; step < cells.size(); ++step) {
    const Board::Cell& cell = cells[(&map.cell - cells.data() + step) % cells.size()];
    for (const auto [literal, symbol] : cell.candidates) {
      if (literal < 0) continue;
      map.plane.axes[chosen] = literal - 1;
      map.labels[chosen] =
          fmt::format("s for {} = {}, at the start", cell.name, map.board.symbols[symbol]);
      if (++chosen == map.labels.size()) return;
    }
  }
}

template <class ColourOf>
draw::Scene map_scene(const Map& map, const std::string& title, ColourOf colour_of) {
  draw::Scene scene = draw::titled_page(
      {620, 552}, title,
      "Each point is one trajectory. They start alike but for the two candidates on the axes.");
  const draw::Chart chart{{64, 64}, {440, 440}, {-1, 1, map.labels[0]}, {-1, 1, map.labels[1]}};
  draw_axes(scene, chart);
  const int side = map.plane.side;
  draw::Raster raster{chart.corner, chart.size, side, side};
  for (int row = side - 1; row >= 0; --row) {
    for (const Fate& fate : std::span(map.fates).subspan(std::size_t{1} * row * side, side)) {
      raster.pixels.push_back(fate.flight.ending == Ending::overflowed ? overflowed
                                                                       : colour_of(fate));
    }
  }
  scene.shapes.emplace_back(std::move(raster));
  if (std::ranges::any_of(
          map.fates, [](const Fate& fate) { return fate.flight.ending == Ending::overflowed; })) {
    draw::draw_legend(scene, {key_corner.x, 512}, {{overflowed, "overflow"}});
  }
  return scene;
}

draw::Scene leader_scene(const Map& map, const View& view) {
  draw::Scene scene = map_scene(
      map,
      fmt::format("What leads in {} at t = {:g}, in {}", map.cell.name, map.plane.time, view.name),
      [&](const Fate& fate) { return draw::series_colour(map.symbol_of(fate)); });
  std::vector<draw::LegendEntry> legend;
  legend.reserve(map.cell.candidates.size());
  for (const Board::Candidate& candidate : map.cell.candidates) {
    legend.push_back({draw::series_colour(candidate.symbol), map.board.symbols[candidate.symbol]});
  }
  draw_legend(scene, key_corner, legend, 504, 42);
  return scene;
}

void draw_time_key(draw::Scene& scene, double earliest, double latest) {
  constexpr int shades = 128;
  constexpr int steps = 4;
  constexpr draw::Size size{14, 300};
  draw::Raster bar{key_corner + draw::Point{0, 28}, size, 1, shades};
  for (int shade = shades - 1; shade >= 0; --shade) {
    bar.pixels.push_back(draw::ramp_colour(shade / (shades - 1.0)));
  }
  for (int step = 0; step <= steps; ++step) {
    const double share = static_cast<double>(step) / steps;
    const draw::Point at{size.width + 5, draw::baseline_for_middle((1 - share) * size.height, 10)};
    scene.shapes.emplace_back(
        draw::Text{.at = bar.corner + at,
                   .text = fmt::format("{:.1f}", earliest + share * (latest - earliest)),
                   .colour = draw::chart_ink});
  }
  scene.shapes.emplace_back(std::move(bar));
}

draw::Scene escape_scene(const Map& map, const View& view) {
  double earliest = map.plane.time;
  double latest = 0;
  for (const Fate& fate : map.fates) {
    if (fate.flight.ending != Ending::escaped) continue;
    earliest = std::min(earliest, fate.flight.time);
    latest = std::max(latest, fate.flight.time);
  }
  const double span = std::max(latest - earliest, 0.4);
  draw::Scene scene = map_scene(map, "Time to escape from " + view.name, [&](const Fate& fate) {
    if (fate.flight.ending != Ending::escaped) return not_escaped;
    return draw::ramp_colour((fate.flight.time - earliest) / span);
  });
  draw::draw_legend(scene, key_corner, {{not_escaped, fmt::format("over {:g}", map.plane.time)}});
  if (latest >= earliest) draw_time_key(scene, earliest, earliest + span);
  return scene;
}

Table table_of_map(const Map& map) {
  Table table{.columns = {{"across"}, {"up"}, {"leader", false}, {"escape_time"}}};
  int index = 0;
  for (const Fate& fate : map.fates) {
    const auto [time, ending] = fate.flight;
    table.add({draw::number_text(map.plane.value_at(index % map.plane.side)),
               draw::number_text(map.plane.value_at(index / map.plane.side)),
               ending == Ending::overflowed ? "" : map.board.symbols[map.symbol_of(fate)],
               ending == Ending::escaped ? draw::number_text(time) : ""});
    ++index;
  }
  return table;
}

}  // namespace

Plot plot_map(const Encoded& puzzle, Colouring colouring, const View& view,
              const chaos::Options& options, const Budget& budget) {
  Meter meter(budget);
  const Verdict verdict = search::solvability(*puzzle.formula, meter);
  if (verdict != Verdict::solvable) return {verdict, meter.cutoff()};
  if (puzzle.formula->variables() < 2) throw InputError(0, "a map needs two candidates");

  const Board board = puzzle.board();
  const Board::Cell* named = cell_in(board, view);
  const auto openness = [](const Board::Cell& cell) { return cell.candidates.size(); };
  Map map{board, named != nullptr ? *named : *std::ranges::max_element(board.cells, {}, openness)};
  choose_axes(map);
  map.plane.side = view.side;
  map.plane.time = view.time.value_or(colouring == Colouring::leader ? 30 : 100);
  for (const Board::Candidate& candidate : map.cell.candidates) {
    map.plane.rivals.push_back(candidate.literal);
  }
  map.fates = fates_of(search::analog::system_of(*puzzle.formula), map.plane, options, meter);
  if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
  return {.verdict = verdict,
          .scene = (colouring == Colouring::leader ? leader_scene : escape_scene)(map, view),
          .table = table_of_map(map)};
}

}  // namespace puzzlesmith::plots
