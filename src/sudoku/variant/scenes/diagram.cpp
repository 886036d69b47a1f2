#include "variant/scenes/diagram.h"

#include <array>
#include <memory>

#include "variant/scenes/legend.h"
#include "variant/scenes/looks.h"
#include "variant/scenes/ornaments.h"

namespace puzzlesmith::variant::scenes {
namespace {

struct Highlight {
  std::uint32_t tint;
  std::uint8_t grey_tint;
  std::uint32_t spot;
};

/// By role.
constexpr std::array<Highlight, 3> highlights{
    {{0xFFE9A3, 0xD8, 0xF7C948}, {0xC4EBC8, 0xC8, 0x7FD38A}, {0xFBDAD7, 0xD8, 0xF7A8A1}}};

/// The room around the grid, in cells.
struct Margins {
  /// For half of the outer line.
  static constexpr double rim = 0.1;

  double left = rim;
  double top = rim;
  double right = rim;
  double bottom = rim;

  /// Gives a whole cell to each side that a mark of this radius crosses.
  void admit(Point centre, double radius, int size) {
    if (centre.x - radius < -rim) left = 1;
    if (centre.y - radius < -rim) top = 1;
    if (centre.x + radius > size + rim) right = 1;
    if (centre.y + radius > size + rim) bottom = 1;
  }
};

/// A diagram, measured.
class Sheet {
 public:
  explicit Sheet(Diagram diagram)
      : diagram_(std::move(diagram)),
        marks_(marks_of(diagram_.puzzle)),
        marks_across_(static_cast<int>(std::ceil(std::sqrt(size_)))) {
    if (!is_brief()) ornaments_ = ornaments_of(diagram_.puzzle);
    find_margins();
    if (diagram_.setting != Diagram::stated) return;
    // Under a small grid, the words would make a narrow column.
    constexpr double least_columns = 8;
    const double spare = std::max(0.0, least_columns - columns()) / 2;
    margins_.left += spare;
    margins_.right += spare;
    legend_.emplace(diagram_.puzzle, columns() - (2 * Margins::rim));
  }

  [[nodiscard]] double columns() const { return margins_.left + size_ + margins_.right; }
  [[nodiscard]] double rows() const {
    return margins_.top + size_ + margins_.bottom + (legend_ ? legend_gap + legend_->height() : 0);
  }

  /// Dots and patterns need as much room as writing of `detail` does.
  [[nodiscard]] double least_text() const {
    constexpr double detail = 0.4;
    const bool is_plain = is_brief() && all_of_kind<marks::Cage>(marks_).empty() &&
                          all_of_kind<marks::Edge>(marks_).empty();
    double least = is_plain ? digit_size() : detail;
    for (const draw::Shape& shape : draw({.cell = 1}).shapes) {
      if (const auto* text = std::get_if<draw::Text>(&shape)) least = std::min(least, text->size);
    }
    return least;
  }

  [[nodiscard]] draw::Scene draw(const Pen& pen) const {
    draw::Scene scene{.size = {columns() * pen.cell, rows() * pen.cell}};
    const Point origin = Point{margins_.left, margins_.top} * pen.cell;
    const Easel easel{scene, origin, pen.cell, size_, pen.has_colour, !is_brief()};
    draw_below_grid(easel);
    draw_grid(easel, diagram_.puzzle.regions);
    draw_above_grid(easel);
    for (Cell cell = 0; cell < size_ * size_; ++cell) {
      write(easel, cell);
    }
    if (diagram_.setting == Diagram::numbered) number_lines(easel);
    if (legend_) {
      legend_->draw(easel, {Margins::rim - margins_.left, size_ + margins_.bottom + legend_gap});
    }
    return scene;
  }

 private:
  static constexpr double legend_gap = 0.25;
  static constexpr double number_room = 0.5;

  [[nodiscard]] bool is_brief() const { return diagram_.setting == Diagram::brief; }
  [[nodiscard]] double digit_size() const { return size_ > 9 ? 0.52 : is_brief() ? 0.68 : 0.6; }
  [[nodiscard]] double pencil_size() const {
    return (size_ > 9 ? 0.64 : 0.72) / std::max(3, marks_across_);
  }

  void find_margins() {
    if (diagram_.setting == Diagram::board) margins_ = {1, 1, 1, 1};
    if (is_brief()) return;
    for (const marks::Outside& clue : all_of_kind<marks::Outside>(marks_)) {
      margins_.admit(place_of(clue, size_), 0, size_);
    }
    for (const Ornament& ornament : ornaments_) {
      for (const Point place : ornament.places) {
        margins_.admit(place, 0, size_);
      }
      const double written = 0.3 * static_cast<double>(ornament.label.size());
      const double radius = std::hypot(ornament.width, ornament.height) / 2;
      if (ornament.kind < Ornament::cage) continue;
      margins_.admit(mean_of(ornament.places), std::max(radius, written * ornament.height), size_);
    }
    if (diagram_.setting != Diagram::numbered) return;
    margins_.left += number_room;
    margins_.top += number_room;
  }

  void draw_ornaments(const Easel& easel, Ornament::Kind first, Ornament::Kind last) const {
    for (const Ornament& ornament : ornaments_) {
      if (ornament.kind >= first && ornament.kind <= last) draw_ornament(easel, ornament);
    }
  }

  void draw_below_grid(const Easel& easel) const {
    draw_ornaments(easel, Ornament::fill, Ornament::fill);
    draw_shadings(easel, all_of_kind<marks::Shading>(marks_));
    for (const auto& [cell, role] : diagram_.tints) {
      const Highlight& look = highlights[static_cast<std::size_t>(role)];
      easel.box(easel.middle(cell), {1, 1}, easel.tone(look.tint, look.grey_tint));
    }
    draw_signs(easel, all_of_kind<marks::Sign>(marks_));
    draw_lines(easel, all_of_kind<marks::Line>(marks_));
    draw_ornaments(easel, Ornament::line, Ornament::line);
    for (const marks::Diagonal diagonal : all_of_kind<marks::Diagonal>(marks_)) {
      draw_diagonal(easel, diagonal);
    }
    draw_arrows(easel, all_of_kind<marks::Arrow>(marks_));
  }

  void draw_above_grid(const Easel& easel) const {
    draw_cages(easel, all_of_kind<marks::Cage>(marks_));
    draw_ornaments(easel, Ornament::cage, Ornament::text);
    for (const marks::Edge& edge : all_of_kind<marks::Edge>(marks_)) {
      if (easel.has_labels || edge.label.empty()) draw_edge(easel, edge);
    }
    if (!easel.has_labels) return;
    for (const marks::Corner& corner : all_of_kind<marks::Corner>(marks_)) {
      draw_corner(easel, corner);
    }
    draw_outside(easel, all_of_kind<marks::Outside>(marks_));
  }

  void write(const Easel& easel, Cell cell) const {
    const Point middle = easel.middle(cell);
    const bool has_filled = !diagram_.filled.empty();
    if (const int given = diagram_.puzzle.givens[cell]; given != 0) {
      easel.put(middle, std::to_string(given), digit_size(), draw::black,
                has_filled ? draw::Weight::bold : draw::Weight::regular);
    } else if (has_filled && diagram_.filled[cell] != 0) {
      easel.put(middle, std::to_string(diagram_.filled[cell]), digit_size(),
                easel.tone(0x1F5FBF, 0));
    } else if (!diagram_.pencilled.empty()) {
      for (int digit = 1; digit <= size_; ++digit) {
        if ((diagram_.pencilled[cell] & only(digit)) != 0) pencil(easel, cell, digit);
      }
    }
  }

  void pencil(const Easel& easel, Cell cell, int digit) const {
    // They keep low in the cell, clear of a cage's sum.
    const int down = (size_ + marks_across_ - 1) / marks_across_;
    const int row = (digit - 1) / marks_across_;
    const Point centre = easel.middle(cell) +
                         Point{((((digit - 1) % marks_across_) + 0.5) / marks_across_ - 0.5) * 0.78,
                               (((row + 0.5) / down) * 0.62) - 0.21};
    const auto spot = diagram_.spots.find({cell, digit});
    if (spot != diagram_.spots.end()) {
      const double radius = 0.52 * pencil_size();
      const bool is_removed = spot->second == Role::removed;
      const std::uint32_t colour = highlights[static_cast<std::size_t>(spot->second)].spot;
      easel.circle(centre, radius, easel.tone(colour, is_removed ? 0xFF : 0xA8));
      const Point slant{radius, -radius};
      if (is_removed) easel.line({centre - slant, centre + slant}, {easel.tone(0xC62828, 0)});
    }
    easel.put(centre, std::to_string(digit), pencil_size(), easel.tone(0x454B54, 0));
  }

  void number_lines(const Easel& easel) const {
    const Colour colour = easel.tone(0x6B7280, 0x50);
    for (int line = 0; line < size_; ++line) {
      const std::string number = std::to_string(line + 1);
      easel.put({line + 0.5, (number_room / 2) - margins_.top}, number, label_size, colour);
      easel.put({(number_room / 2) - margins_.left, line + 0.5}, number, label_size, colour);
    }
  }

  Diagram diagram_;
  int size_ = diagram_.puzzle.size;
  marks::Marks marks_;
  int marks_across_;
  std::vector<Ornament> ornaments_;
  Margins margins_;
  std::optional<Legend> legend_;
};

}  // namespace

Drawing drawing_of(Diagram diagram) {
  const auto sheet = std::make_shared<const Sheet>(std::move(diagram));
  const double least = draw::smallest_text / sheet->least_text();
  return {.columns = sheet->columns(),
          .rows = sheet->rows(),
          .least_cell = least,
          .usual_cell = std::max(27.0, 1.1 * least),
          .draw = [sheet](const Pen& pen) { return sheet->draw(pen); }};
}

}  // namespace puzzlesmith::variant::scenes
