// The small marks: in one cell, on an edge, at a corner and in the margin.

#include <map>
#include <set>

#include "draw/lettering.h"
#include "variant/scenes/looks.h"

namespace puzzlesmith::variant::scenes {
namespace {

using marks::Outside;
using marks::Sign;

void draw_chevrons(const Easel& easel, const Sign& sign, const std::vector<Sign>& signs) {
  const Point middle = easel.middle(sign.cell);
  const auto [tip, base] =
      sign.look == Sign::maximum ? std::pair(0.44, 0.35) : std::pair(0.34, 0.43);
  std::vector<Run> chevrons;
  for (const Cell next : neighbours(sign.cell, easel.size)) {
    const auto is_alike = [&](const Sign& each) {
      return each.cell == next && each.look == sign.look;
    };
    if (std::ranges::any_of(signs, is_alike)) continue;
    const Point way = easel.middle(next) - middle;
    const Point wing = left_of(way) * 0.12;
    chevrons.push_back(
        {middle + way * base + wing, middle + way * tip, middle + way * base - wing});
  }
  easel.lines(std::move(chevrons), {easel.tone(0x30343B, 0), 0.028});
}

bool is_diagonal(const Outside& clue) {
  return clue.row_step != 0 && clue.column_step != 0;
}

void draw_pointer(const Easel& easel, Point from, Point tip) {
  const Point back = unit_along(from - tip) * 0.11;
  easel.lines(
      {{from, tip}, {tip + back + left_of(back) * 0.7, tip, tip + back - left_of(back) * 0.7}},
      {.width = 0.028});
}

/// `scale` is 1 for a clue that has its square to itself.
void draw_clue(const Easel& easel, const Outside& clue, Point centre, double scale,
               bool is_framed) {
  double height = 0.5;
  if (is_diagonal(clue)) {
    const Point way{1.0 * clue.column_step, 1.0 * clue.row_step};
    draw_pointer(easel, centre + way * (0.22 * scale), centre + way * (0.42 * scale));
    centre = centre - way * (0.05 * scale);
    height = 0.44;
  } else if (is_framed && clue.frame != Outside::none) {
    draw_frame(easel, clue.frame, centre, scale < 1 ? 0.225 : 0.37);
    height = 0.42;
  }
  if (clue.label.size() > 2) height *= 0.8;
  easel.put(centre, clue.label, std::max(label_size, height * scale));
}

/// Clues that share a square take a quarter each: a diagonal one, that into which it points.
void draw_sharers(const Easel& easel, std::vector<const Outside*> sharers, Point middle,
                  bool is_framed) {
  std::ranges::stable_partition(sharers, [](const Outside* clue) { return is_diagonal(*clue); });
  Run vacant;
  for (const Outside* clue : sharers) {
    if (vacant.empty()) vacant = {{-1, -1}, {1, 1}, {1, -1}, {-1, 1}};
    auto quarter = std::ranges::find(vacant, Point{1.0 * clue->column_step, 1.0 * clue->row_step});
    if (quarter == vacant.end()) quarter = vacant.begin();
    draw_clue(easel, *clue, middle + *quarter * 0.23, 0.62, is_framed);
    vacant.erase(quarter);
  }
}

}  // namespace

void draw_signs(const Easel& easel, const std::vector<Sign>& signs) {
  const auto is_parity = [](const Sign& sign) {
    return sign.look == Sign::odd || sign.look == Sign::even;
  };
  for (const Sign& sign : signs) {
    if (is_parity(sign)) continue;
    const Colour tint = easel.tone(sign.look == Sign::minimum ? 0xE2ECF6 : 0xF7E8DE, 0xE9);
    easel.box(easel.middle(sign.cell), {1, 1}, tint);
    draw_chevrons(easel, sign, signs);
  }
  const Colour grey = easel.tone(0xD5D8DC, 0xD2);
  for (const Sign& sign : signs) {
    if (sign.look == Sign::odd) easel.circle(easel.middle(sign.cell), 0.36, grey);
    if (sign.look == Sign::even) easel.box(easel.middle(sign.cell), {0.68, 0.68}, grey);
  }
}

void draw_edge(const Easel& easel, const marks::Edge& edge) {
  const Point centre = mean_of(easel.middles({edge.first, edge.second}));
  if (edge.look == marks::Edge::letter) {
    easel.circle(centre, 0.17, draw::white);
    return easel.put(centre, edge.label, 0.34, draw::black, draw::Weight::bold);
  }
  const bool is_black = edge.look == marks::Edge::black_dot;
  const double radius = edge.label.empty() ? 0.12 : edge.label.size() == 1 ? 0.17 : 0.21;
  easel.circle(centre, radius, is_black ? draw::black : draw::white, Ink{.width = 0.028});
  easel.put(centre, edge.label, label_size, is_black ? draw::white : draw::black);
}

void draw_corner(const Easel& easel, const marks::Corner& corner) {
  const Point centre = mean_of(easel.middles(corner.cells));
  const bool has_numbers = std::ranges::any_of(corner.digits, [](int digit) { return digit > 9; });
  const std::size_t in_first =
      corner.digits.size() > (has_numbers ? 1 : 2) ? (corner.digits.size() + 1) / 2 : 2;
  std::vector<std::string> rows(corner.digits.size() > in_first ? 2 : 1);
  for (std::size_t index = 0; index < corner.digits.size(); ++index) {
    std::string& row = rows[index < in_first ? 0 : 1];
    row += (row.empty() ? "" : " ") + std::to_string(corner.digits[index]);
  }
  const double width = std::max(draw::ems_in(rows.front()), draw::ems_in(rows.back())) * label_size;
  const double half_height = 0.12 * static_cast<double>(rows.size());
  easel.circle(centre, std::max(0.26, std::hypot(width / 2, half_height) + 0.01), draw::white,
               Ink{.width = 0.028});
  double y = rows.size() == 1 ? 0 : -0.125;
  for (const std::string& row : rows) {
    easel.put(centre + Point{0, std::exchange(y, -y)}, row, label_size);
  }
}

Point place_of(const Outside& clue, int size) {
  return middle_of(clue.first_cell, size) - Point{1.0 * clue.column_step, 1.0 * clue.row_step};
}

bool needs_frames(const std::vector<Outside>& clues) {
  std::set<Outside::Frame> frames;
  for (const Outside& clue : clues) {
    if (!is_diagonal(clue)) frames.insert(clue.frame);
  }
  return frames.size() > 1;
}

void draw_frame(const Easel& easel, Outside::Frame frame, Point centre, double radius) {
  const Ink ink{.colour = easel.tone(0x5B626D, 0), .is_round = false};
  if (frame == Outside::circle) easel.circle(centre, radius, std::nullopt, ink);
  if (frame == Outside::square)
    easel.box(centre, {1.85 * radius, 1.85 * radius}, std::nullopt, ink);
}

void draw_outside(const Easel& easel, const std::vector<Outside>& clues) {
  std::map<std::pair<double, double>, std::vector<const Outside*>> by_place;
  for (const Outside& clue : clues) {
    const Point place = place_of(clue, easel.size);
    by_place[{place.x, place.y}].push_back(&clue);
  }
  const bool is_framed = needs_frames(clues);
  for (const auto& [place, sharers] : by_place) {
    const Point middle{place.first, place.second};
    if (sharers.size() == 1) {
      draw_clue(easel, *sharers[0], middle, 1, is_framed);
    } else {
      draw_sharers(easel, sharers, middle, is_framed);
    }
  }
}

}  // namespace puzzlesmith::variant::scenes
