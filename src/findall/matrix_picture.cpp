#include "findall/matrix_picture.h"

#include <algorithm>
#include <numeric>

#include "core/text/amounts.h"
#include "draw/scene.h"

namespace puzzlesmith::findall {
namespace {

constexpr int most_drawn = 400;
/// In cells.
constexpr double letter_size = 0.6;
constexpr double letter_width = 0.4;

struct Mark {
  int item = 0;
  /// Empty for a dot.
  std::string colour{};
};

struct Row {
  std::string label{};
  std::vector<Mark> marks{};
  /// Where it is, in cells from the top of the first.
  double top = 0;
};

struct Chart {
  std::vector<std::string> items{};
  int primary_items = 0;
  std::vector<int> marked{};
  std::vector<Row> rows{};
  std::string caption{};
  /// The room for the labels.
  double left = 0;
  double top = 0;
  draw::Size size{};
};

/// At most so many characters of it.
std::string clipped(const std::string& text, std::size_t most) {
  std::size_t end = 0;
  for (std::size_t seen = 0; end < text.size(); ++end) {
    if ((text[end] & 0xC0) != 0x80 && ++seen > most) return text.substr(0, end) + "…";
  }
  return text;
}

draw::Scene scene_of(const Chart& chart, const Pen& pen) {
  draw::Scene scene{.size = {chart.size.width * pen.cell, chart.size.height * pen.cell}};
  const auto at = [&](double x, double y) {
    return draw::Point{chart.left + x, chart.top + y} * pen.cell;
  };
  const double size = std::max(draw::smallest_text, letter_size * pen.cell);
  const auto write = [&](const std::string& text, draw::Point middle, draw::Anchor anchor) {
    middle.y = draw::baseline_for_middle(middle.y, size);
    scene.shapes.emplace_back(
        draw::Text{.at = middle, .text = text, .size = size, .anchor = anchor});
  };
  const draw::Stroke fine{draw::rgb(0x999999), draw::thinnest_line};
  for (int item = 0; item < std::ssize(chart.items); ++item) {
    draw::Colour shade = item < chart.primary_items ? draw::white : draw::rgb(0xEEEEEE);
    if (std::ranges::count(chart.marked, item) > 0)
      shade = draw::rgb(pen.has_colour ? 0xFBD0CC : 0xBBBBBB);
    for (const Row& row : chart.rows) {
      scene.shapes.emplace_back(
          draw::Rectangle{at(item, row.top), {pen.cell, pen.cell}, shade, fine});
    }
    scene.shapes.emplace_back(draw::Text{.at = at(item + 0.5, -0.25) + draw::Point{0.36 * size, 0},
                                         .text = chart.items[item],
                                         .size = size,
                                         .rotation = -90});
  }
  for (const Row& row : chart.rows) {
    write(row.label, at(-0.25, row.top + 0.5), draw::Anchor::right);
    for (const auto& [item, colour] : row.marks) {
      const draw::Point middle = at(item + 0.5, row.top + 0.5);
      if (colour.empty())
        scene.shapes.emplace_back(draw::Circle{middle, 0.26 * pen.cell, draw::black});
      if (!colour.empty()) write(colour, middle, draw::Anchor::centre);
    }
  }
  if (!chart.caption.empty()) {
    write(chart.caption, {scene.size.width / 2, scene.size.height - 0.6 * pen.cell},
          draw::Anchor::centre);
  }
  return scene;
}

}  // namespace

Drawing drawing_of(const Cover& cover, const Matrix& names, const Showing& showing) {
  std::vector<Selection> groups = showing.selections;
  if (groups.empty()) {
    groups.emplace_back(cover.options.size());
    std::iota(groups[0].begin(), groups[0].end(), 0);
  }
  Chart chart{.primary_items = cover.primary_items,
              .marked = showing.marked_items,
              .caption = showing.caption};
  double bottom = -0.5;
  for (Selection& group : groups) {
    if (cover.items > most_drawn || group.size() > most_drawn) {
      throw InputError(0,
                       "a picture has at most " + with_commas(most_drawn) + " items and options");
    }
    std::ranges::sort(group);
    bottom += 0.5;
    for (const int option : group) {
      Row& row = chart.rows.emplace_back(Row{.label = std::to_string(option + 1), .top = bottom});
      bottom += 1;
      for (std::size_t index = 0; index < cover.options[option].size(); ++index) {
        const int colour = cover.colour(option, index);
        row.marks.push_back({cover.options[option][index],
                             colour == 0 ? "" : clipped(names.colour_names[colour - 1], 2)});
      }
    }
  }
  for (const std::string& name : names.item_names) {
    chart.items.push_back(clipped(name, 12));
    chart.top = std::max(chart.top, 0.5 + letter_width * std::min<std::size_t>(name.size(), 13));
  }
  chart.left = 0.5 + letter_width * std::to_string(cover.options.size()).size();
  chart.size = {std::max(chart.left + cover.items + 0.2, 0.33 * chart.caption.size()),
                chart.top + bottom + (chart.caption.empty() ? 0.2 : 1.4)};
  return {.columns = chart.size.width,
          .rows = chart.size.height,
          .least_cell = 10,
          .usual_cell = 18,
          .draw = [chart](const Pen& pen) { return scene_of(chart, pen); }};
}

}  // namespace puzzlesmith::findall
