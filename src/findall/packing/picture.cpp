#include "findall/packing/picture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/text/characters.h"
#include "draw/scene.h"
#include "findall/packing/labels.h"

namespace puzzlesmith::findall {
namespace {

constexpr std::array<std::uint32_t, 12> piece_colours{0xF4A6A0, 0x9CC7F0, 0xB7E0A5, 0xF9D98B,
                                                      0xCDB4E8, 0x8FDAD3, 0xF7BE8E, 0xF3B5D6,
                                                      0xD9DD8C, 0xB3BDF2, 0xD8C0A5, 0xC3D3D9};
/// Lengths are in cells.
constexpr double margin = 0.15;
constexpr double between_boards = 0.8;
constexpr double tray_scale = 0.6;
constexpr double label_height = 0.9;

/// The sides of its cells that face outwards, joined end to end.
draw::Path outline_of(const Cells& cells, draw::Point origin, double side) {
  std::multimap<Cell, Cell> edges;
  for (const Cell cell : cells) {
    Cell corner = cell;
    for (int turn = 0; turn < 4; ++turn) {
      const Cell next = beside(corner, turn);
      if (!std::ranges::binary_search(cells, beside(cell, (turn + 3) % 4)))
        edges.emplace(corner, next);
      corner = next;
    }
  }
  draw::Path path{.is_closed = true};
  while (!edges.empty()) {
    std::vector<draw::Point>& run = path.runs.emplace_back();
    for (auto edge = edges.begin(); edge != edges.end();) {
      run.push_back(origin + draw::Point{edge->first.column * side, edge->first.row * side});
      edge = edges.find(edges.extract(edge).mapped());
    }
  }
  return path;
}

/// The one nearest its middle.
Cell heart_of(const Cells& cells) {
  const auto size = static_cast<double>(cells.size());
  Cell sum;
  for (const Cell cell : cells) {
    sum = {sum.row + cell.row, sum.column + cell.column};
  }
  return std::ranges::min(cells, {}, [&](Cell cell) {
    return std::hypot(cell.row * size - sum.row, cell.column * size - sum.column);
  });
}

/// The gaps that the board surrounds, which could be taken for cells.
std::vector<Cells> holes_in(const Setup& setup) {
  Rows gaps(setup.rows, std::string(setup.columns, 'o'));
  for (const Cell cell : setup.board) {
    gaps[cell.row][cell.column] = no_cell;
  }
  std::vector<Cells> holes;
  for (const auto& [symbol, cells] : patches_in(gaps)) {
    const Cell first = first_corner(cells);
    const Cell last = last_corner(cells);
    if (first.row > 0 && first.column > 0 && last.row + 1 < setup.rows &&
        last.column + 1 < setup.columns)
      holes.push_back(cells);
  }
  return holes;
}

struct Spot {
  int kind = 0;
  draw::Point corner{};
};

/// Where everything goes, in cells.
struct Plan {
  explicit Plan(const PackingPicture& picture) {
    const Setup& setup = picture.setup;
    const double count = std::max(1.0, static_cast<double>(picture.boards.size()));
    const double step_across = setup.columns + between_boards;
    const double step_down = setup.rows + between_boards;
    const int across = static_cast<int>(
        std::clamp(std::round(std::sqrt(1.5 * count * step_down / step_across)), 1.0, count));
    const double boards_width = across * step_across - between_boards;
    width =
        std::max({boards_width, picture.boards.empty() ? 8.0 : 0.0, 0.28 * picture.caption.size()});
    for (const Kind& kind : setup.kinds) {
      if (picture.boards.empty()) width = std::max(width, size_of(kind).width);
    }
    for (int board = 0; board < count; ++board) {
      const int row = board / across;
      boards.push_back(
          {(width - boards_width) / 2 + board % across * step_across, row * step_down});
    }
    height = boards.back().y + setup.rows;
    if (picture.boards.empty()) lay_tray(setup);
    if (!picture.caption.empty()) height += label_height;
  }

  static draw::Size size_of(const Kind& kind) {
    const Cell last = last_corner(kind.shape);
    return {std::max((last.column + 1) * tray_scale, kind.copies == 1 ? 0 : 1.4),
            (last.row + 1) * tray_scale + (kind.copies == 1 ? 0 : label_height)};
  }

  void lay_tray(const Setup& setup) {
    constexpr double gap = 0.5;
    std::vector<int> kinds;
    for (int kind = 0; kind < std::ssize(setup.kinds); ++kind) {
      if (setup.copies_left(kind) > 0) kinds.push_back(kind);
    }
    for (std::size_t next = 0; next < kinds.size();) {
      const std::size_t first = next;
      double used = 0;
      double tallest = 0;
      for (; next < kinds.size(); ++next) {
        const draw::Size size = size_of(setup.kinds[kinds[next]]);
        if (next > first && used + size.width > width) break;
        tray.push_back({kinds[next], {used, height + gap}});
        used += size.width + gap;
        tallest = std::max(tallest, size.height);
      }
      for (std::size_t spot = first; spot < next; ++spot) {
        tray[spot].corner.x += (width - used + gap) / 2;
      }
      height += gap + tallest;
    }
  }

  double width = 0;
  double height = 0;
  std::vector<draw::Point> boards;
  std::vector<Spot> tray;
};

class Painter {
 public:
  Painter(const PackingPicture& picture, const Pen& pen)
      : picture_(picture), pen_(pen), holes_(holes_in(picture.setup)) {}

  draw::Scene paint(const Plan& plan) {
    const Setup& setup = picture_.setup;
    scene_.size = {(plan.width + 2 * margin) * pen_.cell, (plan.height + 2 * margin) * pen_.cell};
    for (std::size_t board = 0; board < plan.boards.size(); ++board) {
      paint_board(point(plan.boards[board]),
                  picture_.boards.empty() ? std::vector<Placement>{} : picture_.boards[board]);
    }
    for (const auto& [kind, corner] : plan.tray) {
      const Kind& piece = setup.kinds[kind];
      const draw::Size size = Plan::size_of(piece);
      const double inset = (size.width - (last_corner(piece.shape).column + 1) * tray_scale) / 2;
      paint_piece({kind, piece.shape}, point(corner + draw::Point{inset, 0}), tray_scale, true);
      if (piece.copies == 1) continue;
      const int left = setup.copies_left(kind);
      write(left == Kind::any ? "any" : "× " + std::to_string(left),
            point(corner + draw::Point{size.width / 2, size.height - label_height / 2}));
    }
    write(picture_.caption, point({plan.width / 2, plan.height - 0.4 * label_height}));
    return std::move(scene_);
  }

 private:
  [[nodiscard]] draw::Point point(draw::Point in_cells) const {
    return (in_cells + draw::Point{margin, margin}) * pen_.cell;
  }

  [[nodiscard]] draw::Stroke heavy(double scale) const {
    return {.width = std::max(1.5 * draw::thinnest_line, 0.07 * scale * pen_.cell)};
  }

  void rule(const Cells& cells, draw::Point origin, double side) {
    draw::Path lines{.stroke = draw::Stroke{draw::rgb(0x999999), draw::thinnest_line}};
    for (const Cell cell : cells) {
      const draw::Point far = origin + draw::Point{cell.column + 1.0, cell.row + 1.0} * side;
      lines.runs.push_back({{far.x - side, far.y}, far, {far.x, far.y - side}});
    }
    scene_.shapes.emplace_back(std::move(lines));
  }

  void outline(const Cells& cells, draw::Point origin, double scale) {
    draw::Path edge = outline_of(cells, origin, scale * pen_.cell);
    edge.stroke = heavy(scale);
    scene_.shapes.emplace_back(std::move(edge));
  }

  void write(const std::string& text, draw::Point middle) {
    const double size = std::max(draw::smallest_text, 0.42 * pen_.cell);
    if (text.empty()) return;
    scene_.shapes.emplace_back(
        draw::Text{.at = {middle.x, draw::baseline_for_middle(middle.y, size)},
                   .text = text,
                   .size = size,
                   .anchor = draw::Anchor::centre});
  }

  void paint_piece(const Placement& piece, draw::Point origin, double scale, bool is_shaded) {
    const double side = scale * pen_.cell;
    draw::Path body = outline_of(piece.cells, origin, side);
    body.fill = pen_.has_colour ? draw::rgb(piece_colours[piece.kind % piece_colours.size()])
                : is_shaded     ? draw::rgb(0xDDDDDD)
                                : draw::white;
    scene_.shapes.emplace_back(std::move(body));
    if (scale < 1) rule(piece.cells, origin, side);
    outline(piece.cells, origin, scale);
    const Cell heart = heart_of(piece.cells);
    write({picture_.setup.kinds[piece.kind].name},
          origin + draw::Point{heart.column + 0.5, heart.row + 0.5} * side);
  }

  void paint_board(draw::Point origin, const std::vector<Placement>& pieces) {
    const Setup& setup = picture_.setup;
    rule(setup.board, origin, pen_.cell);
    for (const Cells& hole : holes_) {
      draw::Path shade = outline_of(hole, origin, pen_.cell);
      shade.fill = draw::rgb(0x555555);
      scene_.shapes.emplace_back(std::move(shade));
    }
    for (const Placement& given : setup.givens) {
      paint_piece(given, origin, 1, true);
    }
    for (const Placement& piece : pieces) {
      paint_piece(piece, origin, 1, false);
    }
    outline(setup.board, origin, 1);
    if (picture_.marked.empty()) return;
    draw::Path mark = outline_of(picture_.marked, origin, pen_.cell);
    mark.stroke = {.colour = pen_.has_colour ? draw::rgb(0xC62828) : draw::black,
                   .width = 2 * heavy(1).width};
    scene_.shapes.emplace_back(std::move(mark));
  }

  const PackingPicture& picture_;
  Pen pen_;
  std::vector<Cells> holes_;
  draw::Scene scene_;
};

}  // namespace

Drawing drawing_of(PackingPicture picture) {
  if (picture.boards.empty()) {
    const Setup& setup = picture.setup;
    std::string rules = setup.moves == Moves::turn   ? "No flipping. "
                        : setup.moves == Moves::none ? "No turning or flipping. "
                                                     : "";
    if (!setup.uses_all) rules += "Pieces may be left over. ";
    picture.caption = std::string(trim(rules + picture.caption));
  }
  const Plan plan(picture);
  return {.columns = plan.width + 2 * margin,
          .rows = plan.height + 2 * margin,
          .least_cell = picture.boards.empty() ? 14.0 : 11.0,
          .usual_cell = picture.boards.empty() ? 28.0 : 20.0,
          .draw = [plan, picture = std::move(picture)](const Pen& pen) {
            return Painter(picture, pen).paint(plan);
          }};
}

}  // namespace puzzlesmith::findall
