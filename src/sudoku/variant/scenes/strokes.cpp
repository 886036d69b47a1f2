// Lines and arrows. A line is a pale band, with its pattern only between the middles of its cells,
// where no digit will stand.

#include <array>

#include "variant/scenes/looks.h"

namespace puzzlesmith::variant::scenes {
namespace {

using marks::Stroke;

enum class Pattern { none, core, rails, zigzag, dashes, beads, teeth };

struct Band {
  double width;
  std::uint32_t colour;
  Pattern pattern = Pattern::none;
  std::uint32_t pattern_colour = 0;
};

/// By stroke.
constexpr std::array<Band, 9> bands{{{0.3, 0xCFD2D6},
                                     {0.3, 0xE6D3B3, Pattern::core},
                                     {0.07, 0xA5ADB8},
                                     {0.17, 0xBFC3C9},
                                     {0.24, 0xF6CDF0, Pattern::rails, 0xD98BCD},
                                     {0.24, 0xBFEBC0, Pattern::zigzag, 0x58B25E},
                                     {0.24, 0xBFE0F8, Pattern::dashes, 0x5BA3DA},
                                     {0.24, 0xFFDDBA, Pattern::beads, 0xE8964A},
                                     {0.2, 0xDCD2F7, Pattern::teeth, 0x9580D8}}};

constexpr double bulb_radius = 0.39;

const Band& band_of(Stroke stroke) {
  return bands[static_cast<std::size_t>(stroke)];
}

Colour colour_of(const Easel& easel, const Band& band) {
  const bool is_plain = band.pattern == Pattern::none || band.pattern == Pattern::core;
  return easel.tone(band.colour, band.width < 0.1 ? 0x98 : is_plain ? 0xC6 : 0xDE);
}

/// Evenly spaced, and clear of both ends.
Run stations_between(Point from, Point to, double pitch) {
  constexpr double clearance = 0.24;
  constexpr int most_steps = 20;
  const double span = std::max(0.0, length_of(to - from) - (2 * clearance));
  const int steps = std::clamp(static_cast<int>(std::lround(span / pitch)), 1, most_steps);
  Run stations;
  for (int step = 0; step <= steps; ++step) {
    stations.push_back(from + unit_along(to - from) * (clearance + (span * step / steps)));
  }
  return stations;
}

void draw_pattern(const Easel& easel, const Band& band, Point from, Point to) {
  const Colour colour = easel.tone(band.pattern_colour, 0x78);
  const Point across = left_of(unit_along(to - from));
  Run stations = stations_between(from, to, band.pattern == Pattern::zigzag ? 0.105 : 0.175);
  if (band.pattern == Pattern::zigzag) {
    double sway = 0.065;
    for (Point& station : stations) {
      station = station + across * std::exchange(sway, -sway);
    }
    easel.line(stations, {colour, 0.035});
  } else if (band.pattern == Pattern::dashes) {
    easel.line({stations.front(), stations.back()}, {colour, 0.07});
  } else if (band.pattern == Pattern::beads) {
    for (const Point station : stations) {
      easel.circle(station, 0.05, colour);
    }
  } else if (band.pattern == Pattern::teeth) {
    std::vector<Run> teeth;
    for (const Point station : stations) {
      teeth.push_back({station + across * 0.11, station - across * 0.11});
    }
    easel.lines(std::move(teeth), {colour, 0.035});
  }
}

void draw_band(const Easel& easel, const marks::Line& line) {
  const Band& band = band_of(line.stroke);
  Run run = easel.middles(line.cells);
  if (run.size() == 1) run.push_back(run[0] + Point{0.01, 0});
  if (band.pattern == Pattern::rails) {
    easel.line(run, {easel.tone(band.pattern_colour, 0x88), band.width + 0.06});
  }
  easel.line(run, {colour_of(easel, band), band.width});
  if (band.pattern == Pattern::core) easel.line(run, {draw::white, 0.1});
  for (std::size_t index = 1; index < line.cells.size(); ++index) {
    if (run[index - 1] != run[index]) draw_pattern(easel, band, run[index - 1], run[index]);
  }
}

void draw_ends(const Easel& easel, const marks::Line& line) {
  const Band& band = band_of(line.stroke);
  const Colour colour = colour_of(easel, band);
  const Run run = easel.middles(line.cells);
  if (line.stroke == Stroke::thermometer) {
    easel.circle(run.front(), bulb_radius, colour);
  } else if (line.stroke == Stroke::slow_thermometer) {
    easel.circle(run.front(), bulb_radius - 0.05, draw::white, Ink{colour, 0.11});
  } else if (line.stroke == Stroke::between) {
    for (const Point end : {run.front(), run.back()}) {
      easel.circle(end, bulb_radius, easel.tone(0xEEF0F3, 0xF0), Ink{colour, 0.05});
    }
  } else if (line.stroke == Stroke::zipper) {
    const Point middle = mean_of({run[(run.size() - 1) / 2], run[run.size() / 2]});
    easel.circle(middle, run.size() % 2 == 1 ? 0.3 : 0.17, colour);
  }
}

Ink arrow_ink(const Easel& easel) {
  return {easel.tone(0x7C838E, 0x70), 0.045};
}

void draw_shaft(const Easel& easel, const Cells& bulb, const Cells& shaft) {
  if (shaft.empty()) return;
  Run run = easel.middles(shaft);
  if (std::ranges::count(bulb, shaft[0]) == 0) {
    const auto distance = [&](Point point) { return length_of(point - run[0]); };
    run.insert(run.begin(), std::ranges::min(easel.middles(bulb), {}, distance));
  }
  if (run.size() < 2) return;
  const Point way = unit_along(run.back() - run[run.size() - 2]);
  const Point tip = run.back() + way * (way.x * way.y == 0 ? 0.22 : 0.3);
  const Point wing = left_of(way) * 0.17;
  run.back() = tip;
  easel.lines({run, {tip - way * 0.2 + wing, tip, tip - way * 0.2 - wing}}, arrow_ink(easel));
}

void draw_bulb(const Easel& easel, const Cells& bulb) {
  const Ink ink = arrow_ink(easel);
  if (bulb.size() == 1) return easel.circle(easel.middle(bulb[0]), bulb_radius, draw::white, ink);
  easel.line(easel.middles(bulb), {ink.colour, (2 * bulb_radius) + ink.width});
  easel.line(easel.middles(bulb), {draw::white, (2 * bulb_radius) - ink.width});
}

}  // namespace

void draw_lines(const Easel& easel, std::vector<marks::Line> lines) {
  std::erase_if(lines, [](const marks::Line& line) { return line.cells.empty(); });
  // Where two share a stretch, the narrower shows on the wider.
  std::ranges::stable_sort(lines, std::greater{},
                           [](const marks::Line& line) { return band_of(line.stroke).width; });
  for (const marks::Line& line : lines) {
    if (line.stroke == Stroke::thermometer) draw_ends(easel, line);
    draw_band(easel, line);
  }
  for (const marks::Line& line : lines) {
    if (line.stroke != Stroke::thermometer) draw_ends(easel, line);
  }
}

void draw_arrows(const Easel& easel, const std::vector<marks::Arrow>& arrows) {
  for (const marks::Arrow& arrow : arrows) {
    for (const Cells& shaft : arrow.shafts) {
      draw_shaft(easel, arrow.bulb, shaft);
    }
    draw_bulb(easel, arrow.bulb);
  }
}

void draw_diagonal(const Easel& easel, marks::Diagonal diagonal) {
  const double side = easel.size;
  easel.line(diagonal.is_rising ? Run{{0, side}, {side, 0}} : Run{{0, 0}, {side, side}},
             {easel.tone(0x8FB4E3, 0xA0), 0.035});
}

}  // namespace puzzlesmith::variant::scenes
