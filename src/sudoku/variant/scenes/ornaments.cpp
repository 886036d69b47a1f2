#include "variant/scenes/ornaments.h"

#include <array>
#include <charconv>
#include <nlohmann/json.hpp>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "draw/lettering.h"
#include "variant/scenes/outline.h"

namespace puzzlesmith::variant::scenes {
namespace {

using Json = nlohmann::json;

/// By kind, as f-puzzles names them.
constexpr std::array<std::string_view, 6> ornament_keys{"cell",      "line",   "cage",
                                                        "rectangle", "circle", "text"};

const Json& member(const Json& object, const char* key) {
  static const Json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

std::string text_in(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_number() ? value.dump() : "";
}

double number_in(const Json& value, double usual) {
  return value.is_number() ? value.get<double>() : usual;
}

/// From #RGB or #RRGGBB, either with an opacity after it. Nothing if it cannot be seen.
std::optional<Colour> colour_in(const Json& value, std::optional<Colour> usual = {}) {
  const std::string text = text_in(value);
  if (!text.starts_with('#')) return usual;
  std::string hex;
  for (const char digit : text.substr(1)) {
    hex.append(text.size() <= 5 ? 2 : 1, digit);
  }
  if (hex.size() == 6) hex += "ff";
  std::uint32_t code = 0;
  const char* end = hex.data() + hex.size();
  if (hex.size() != 8 || std::from_chars(hex.data(), end, code, 16).ptr != end) return usual;
  if ((code & 0xFF) == 0) return std::nullopt;
  return draw::rgb(code >> 8, static_cast<float>(code & 0xFF) / 255);
}

Run places_in(const Json& names, int size) {
  Run places;
  for (const Json& each : names) {
    const std::string name = lower_case(text_in(each));
    const std::size_t split = name.find('c');
    if (!name.starts_with('r') || split == std::string::npos) continue;
    const int row = read_number<int>(name.substr(1, split - 1)).value_or(-1);
    const int column = read_number<int>(name.substr(split + 1)).value_or(-1);
    if (std::min(row, column) < 0 || std::max(row, column) > size + 1) continue;
    places.push_back({column - 0.5, row - 0.5});
  }
  return places;
}

void add_ornaments(Ornament::Kind kind, const Json& mark, int size, std::vector<Ornament>& all) {
  const auto length = [&](const char* key, double usual) {
    return std::clamp(number_in(member(mark, key), usual), 0.0, 1.0 * size);
  };
  Ornament ornament{
      .kind = kind,
      .places = places_in(member(mark, mark.contains("cell") ? "cell" : "cells"), size),
      .label = text_in(member(mark, "value")),
      .base = colour_in(member(mark, kind == Ornament::fill ? "c" : "baseC")),
      .outline = colour_in(member(mark, "outlineC"), draw::black),
      .ink = colour_in(member(mark, "fontC"), draw::black),
      .width = length("width", 0.5),
      .height = length("height", 0.5),
      .angle = std::fmod(number_in(member(mark, "angle"), 0), 360)};
  if (const Json& colours = member(mark, "cArray");
      !ornament.base && colours.is_array() && !colours.empty()) {
    ornament.base = colour_in(colours[0]);
  }
  if (kind == Ornament::text) ornament.height = length("size", 1) / 2;
  if (kind != Ornament::line) return all.push_back(std::move(ornament));
  ornament.width = std::min(ornament.width / 2, 1.0);
  for (const Json& line : member(mark, "lines")) {
    ornament.places = places_in(line, size);
    all.push_back(ornament);
  }
}

/// Print without colour has only flat greys.
std::optional<Colour> as_printed(const Easel& easel, std::optional<Colour> colour) {
  if (!colour || easel.has_colour) return colour;
  const double light = (0.3 * colour->red) + (0.59 * colour->green) + (0.11 * colour->blue);
  return easel.tone(0,
                    static_cast<std::uint8_t>(std::lround(255 - (255 - light) * colour->opacity)));
}

/// So that a digit shows on it.
std::optional<Colour> paled(std::optional<Colour> colour) {
  if (colour) colour->opacity /= 2;
  return colour;
}

/// How far the picture's margin reaches from a point.
double room_about(Point point, int size) {
  return std::min({point.x, point.y, size - point.x, size - point.y}) + 1;
}

Run figure_of(const Ornament& ornament, int size) {
  const double half_turn = std::acos(-1);
  Run points{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  if (ornament.kind == Ornament::circle) {
    constexpr int sides = 64;
    points.clear();
    for (int side = 0; side < sides; ++side) {
      points.push_back(
          {std::cos(2 * half_turn * side / sides), std::sin(2 * half_turn * side / sides)});
    }
  }
  const double turn = ornament.angle * half_turn / 180;
  const Point across{std::cos(turn), std::sin(turn)};
  const Point centre = mean_of(ornament.places);
  for (Point& point : points) {
    point = centre + across * (point.x * ornament.width / 2) -
            left_of(across) * (point.y * ornament.height / 2);
    point = {std::clamp(point.x, -0.95, size + 0.95), std::clamp(point.y, -0.95, size + 0.95)};
  }
  return points;
}

/// It is shrunk to fit the picture, and then cut short.
void write_label(const Easel& easel, const Ornament& ornament, Point centre, double height) {
  const std::optional<Colour> ink = as_printed(easel, ornament.ink);
  if (!ink || trim(ornament.label).empty()) return;
  const double room = 2 * room_about(centre, easel.size);
  height = std::max(label_size, std::min({height, room, room / draw::ems_in(ornament.label)}));
  std::string label = ornament.label;
  if (draw::ems_in(label) * height > room + 0.01) {
    label = draw::lines_within(label, room / height)[0] + "…";
  }
  easel.write(
      {centre, label, height, draw::Anchor::centre, draw::Weight::regular, *ink, ornament.angle});
}

void draw_loose_cage(const Easel& easel, const Ornament& ornament, std::optional<Colour> outline) {
  Cells cells;
  for (const Point place : ornament.places) {
    if (room_about(place, easel.size) < 1) continue;
    cells.push_back((static_cast<int>(place.y) * easel.size) + static_cast<int>(place.x));
  }
  // An unseen cage is where other programs keep notes of their own.
  if (cells.empty() || !outline) return;
  easel.polygon(outline_of(cells, easel.size, 0.1), std::nullopt,
                Ink{.colour = *outline, .dash = 0.075, .is_round = false});
  if (ornament.label.empty()) return;
  const double width = std::min(draw::ems_in(ornament.label) * label_size, 2.0);
  const Point centre = easel.middle(std::ranges::min(cells)) + Point{(width / 2) - 0.43, -0.315};
  easel.box(centre, {width + 0.03, 0.26}, draw::white);
  write_label(easel, ornament, centre, label_size);
}

}  // namespace

std::vector<Ornament> ornaments_of(const Puzzle& puzzle) {
  std::vector<Ornament> all;
  for (std::size_t kind = 0; kind < ornament_keys.size(); ++kind) {
    for (const Cosmetic& cosmetic : puzzle.cosmetics) {
      if (cosmetic.kind != ornament_keys[kind]) continue;
      const Json mark = Json::parse(cosmetic.json, nullptr, false);
      if (mark.is_object())
        add_ornaments(static_cast<Ornament::Kind>(kind), mark, puzzle.size, all);
    }
  }
  std::erase_if(all, [](const Ornament& each) { return each.places.empty(); });
  return all;
}

void draw_ornament(const Easel& easel, const Ornament& ornament) {
  std::optional<Colour> outline = as_printed(easel, ornament.outline);
  const Point centre = mean_of(ornament.places);
  switch (ornament.kind) {
    case Ornament::fill:
      return easel.box(centre, {1, 1}, as_printed(easel, paled(ornament.base)));
    case Ornament::line:
      if (ornament.width > 0.1) outline = as_printed(easel, paled(ornament.outline));
      if (outline) easel.line(ornament.places, {*outline, ornament.width});
      return;
    case Ornament::cage:
      return draw_loose_cage(easel, ornament, outline);
    case Ornament::text:
      return write_label(easel, ornament, centre, ornament.height);
    case Ornament::rectangle:
    case Ornament::circle:
      easel.polygon({figure_of(ornament, easel.size)}, as_printed(easel, ornament.base),
                    outline ? std::optional(Ink{*outline}) : std::nullopt);
      return write_label(easel, ornament, centre,
                         0.7 * std::min({ornament.width, ornament.height, 1.0}));
  }
}

}  // namespace puzzlesmith::variant::scenes
