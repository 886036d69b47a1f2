// The classic grid. Categories 2 to N run across the top. Down the side are the first, and then N
// back to 3, so that each pair of categories meets once.

#include "logic/scenes/diagram.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include "logic/scenes/easel.h"

namespace puzzlesmith::logic {
namespace {

using draw::Anchor;
using draw::Point;
using draw::Weight;

// These are in cells.
constexpr double leading = 0.86;
constexpr double band = 1.1;
constexpr double padding = 0.3;
constexpr double narrowest_text = 24;
constexpr double column_gap = 1.2;
constexpr double table_step = 8;

/// Cut short, if it is wider than so many cells in bold.
std::string fitted(const std::string& name, double width) {
  if (1.05 * text_width(name) <= width) return name;
  return wrapped(name, std::max(width - 0.4, 2 * text_share))[0] + "…";
}

class Diagram {
 public:
  Diagram(Puzzle puzzle, Annotation annotation)
      : puzzle_(std::move(puzzle)),
        annotation_(std::move(annotation)),
        blocks_(static_cast<int>(puzzle_.categories.size()) - 1),
        size_(puzzle_.size()) {
    for (int block = 0; block < blocks_; ++block) {
      side_ = std::max(side_, label_room(down(block)));
      head_ = std::max(head_, label_room(block + 1));
    }
    width_ = std::max(side_ + blocks_ * size_, annotation_.has_clues ? narrowest_text : 0);
    if (annotation_.has_clues) set_text();
  }

  [[nodiscard]] double columns() const { return width_ + 2 * rim; }
  [[nodiscard]] double rows() const { return top_ + head_ + blocks_ * size_ + 2 * rim; }

  [[nodiscard]] draw::Scene draw(const Pen& pen) const {
    Easel easel(pen, columns(), rows());
    for (const Words& words : words_) {
      easel.text(words.at, words.text, words.anchor, words.weight);
    }
    for (const Mark& square : annotation_.grounds) {
      easel.box(corner_of(square), 1, 1, easel.tint(0xD6E6F7, 0xE6E6E6));
    }
    for (const Mark& square : annotation_.focus) {
      easel.box(corner_of(square), 1, 1, easel.tint(0xFFD970, 0xBFBFBF));
    }
    for (int block = 0; block < blocks_; ++block) {
      draw_labels(easel, block);
      for (int across = 0; across < blocks_ - block; ++across) {
        draw_block(easel, origin() + Point{1.0 * across * size_, 1.0 * block * size_});
      }
    }
    for (const Mark& mark : annotation_.marks) {
      draw_mark(easel, mark);
    }
    return easel.finish();
  }

 private:
  struct Words {
    Point at;
    std::string text;
    Anchor anchor = Anchor::left;
    Weight weight = Weight::regular;
  };

  [[nodiscard]] int down(int block) const { return block == 0 ? 0 : blocks_ + 1 - block; }
  [[nodiscard]] Point origin() const { return {side_, top_ + head_}; }

  [[nodiscard]] double label_room(int category) const {
    const auto& items = puzzle_.categories[category].items;
    return band + 2 * padding + text_width(std::ranges::max(items, {}, text_width));
  }

  [[nodiscard]] Point corner_of(const Mark& square) const {
    Item row = item_of(std::min(square.item, square.partner));
    Item column = item_of(std::max(square.item, square.partner));
    if (row.category > 0) std::swap(row, column);
    return origin() + Point{1.0 * (column.category - 1) * size_ + column.index,
                            1.0 * down(row.category) * size_ + row.index};
  }

  /// The story runs across, and the clues down columns of about equal length.
  void set_text() {
    for (const std::string& paragraph : puzzle_.story) {
      for (std::string& line : wrapped(paragraph, width_)) {
        words_.push_back({{0, top_ + leading / 2}, std::move(line)});
        top_ += leading;
      }
      top_ += padding;
    }
    const int count = std::max(1, static_cast<int>(width_ / narrowest_text));
    const double measure = (width_ + column_gap) / count;
    const double indent =
        puzzle_.clues.empty()
            ? 0
            : text_width(std::to_string(puzzle_.clues.back().number) + ". ") + 0.1;
    std::vector<std::vector<std::string>> paragraphs;
    paragraphs.reserve(puzzle_.clues.size() + puzzle_.questions.size());
    for (const Clue& clue : puzzle_.clues) {
      paragraphs.push_back(wrapped(clue.text, measure - column_gap - indent));
    }
    for (const Question& question : puzzle_.questions) {
      paragraphs.push_back(wrapped(question.text, measure - column_gap - indent));
    }
    double left = 0;
    for (const auto& lines : paragraphs) {
      left += leading * lines.size() + padding / 2;
    }
    const double start = top_;
    const double share = left / count;
    Point at{indent, start};
    for (std::size_t index = 0; index < paragraphs.size(); ++index) {
      if (at.y - start >= share - 0.01) at = {at.x + measure, start};
      const bool is_clue = index < puzzle_.clues.size();
      const Weight weight = !is_clue || std::ranges::count(annotation_.cited, index) > 0
                                ? Weight::bold
                                : Weight::regular;
      if (is_clue) {
        words_.push_back({at + Point{-0.25, leading / 2},
                          std::to_string(puzzle_.clues[index].number) + ".", Anchor::right,
                          weight});
      }
      for (std::string& line : paragraphs[index]) {
        words_.push_back({at + Point{0, leading / 2}, std::move(line), Anchor::left, weight});
        at.y += leading;
      }
      at.y += padding / 2;
      top_ = std::max(top_, at.y + leading);
    }
  }

  void draw_labels(Easel& easel, int block) const {
    const Category& across = puzzle_.categories[block + 1];
    const Category& side = puzzle_.categories[down(block)];
    const Point head{side_ + block * size_, top_};
    const Point edge{0, top_ + head_ + block * size_};
    const draw::Colour shade = easel.tint(0xE8EEF4, 0xE6E6E6);
    easel.box(head, size_, band, shade);
    easel.box(edge, band, size_, shade);
    easel.text(head + Point{size_ / 2.0, band / 2}, fitted(across.name, size_), Anchor::centre,
               Weight::bold);
    easel.text(edge + Point{band / 2, size_ / 2.0}, fitted(side.name, size_), Anchor::centre,
               Weight::bold, true);
    const draw::Stroke light = easel.stroke(0, draw::rgb(0x999999));
    for (int index = 0; index < size_; ++index) {
      easel.text(head + Point{index + 0.5, head_ - padding}, across.items[index], Anchor::left,
                 Weight::regular, true);
      easel.text(edge + Point{side_ - padding, index + 0.5}, side.items[index], Anchor::right);
      if (index == 0) continue;
      easel.line(head + Point{1.0 * index, band}, head + Point{1.0 * index, head_}, light);
      easel.line(edge + Point{band, 1.0 * index}, edge + Point{side_, 1.0 * index}, light);
    }
    easel.box(head, size_, head_, {}, easel.stroke(0.09));
    easel.box(edge, side_, size_, {}, easel.stroke(0.09));
  }

  void draw_block(Easel& easel, Point corner) const {
    const draw::Stroke light = easel.stroke(0, draw::rgb(0x999999));
    for (int index = 1; index < size_; ++index) {
      easel.line(corner + Point{1.0 * index, 0}, corner + Point{1.0 * index, 1.0 * size_}, light);
      easel.line(corner + Point{0, 1.0 * index}, corner + Point{1.0 * size_, 1.0 * index}, light);
    }
    easel.box(corner, size_, size_, {}, easel.stroke(0.09));
  }

  void draw_mark(Easel& easel, const Mark& mark) const {
    constexpr double arm = 0.2;
    const Point centre = corner_of(mark) + Point{0.5, 0.5};
    if (mark.is_tick) return easel.dot(centre, 0.3, easel.tint(0x1B7F4B, 0x000000));
    const draw::Stroke pen = easel.stroke(0.06, easel.tint(0xB05050, 0x666666));
    easel.line(centre - Point{arm, arm}, centre + Point{arm, arm}, pen);
    easel.line(centre - Point{arm, -arm}, centre + Point{arm, -arm}, pen);
  }

  Puzzle puzzle_;
  Annotation annotation_;
  int blocks_;
  int size_;
  /// The room for labels, at the side and at the head.
  double side_ = 0;
  double head_ = 0;
  double width_ = 0;
  /// Of the grid.
  double top_ = 0;
  std::vector<Words> words_;
};

}  // namespace

Drawing drawing_of(const Puzzle& puzzle, Annotation annotation) {
  const auto diagram = std::make_shared<const Diagram>(puzzle, std::move(annotation));
  return {diagram->columns(), diagram->rows(), least_cell, usual_cell,
          [diagram](const Pen& pen) { return diagram->draw(pen); }};
}

Drawing drawing_of(const Solution& solution, const Puzzle& puzzle) {
  std::vector<std::vector<std::string>> columns;
  std::vector<double> lefts{0};
  for (int category = 0; category < std::ssize(puzzle.categories); ++category) {
    auto& cells = columns.emplace_back(1, puzzle.categories[category].name);
    for (int group = 0; group < puzzle.size(); ++group) {
      cells.push_back(puzzle.name_of(solution.partner({0, group}, category)));
    }
    lefts.push_back(lefts.back() + text_width(std::ranges::max(cells, {}, text_width)) +
                    3 * padding);
  }
  // Tables of one width share a row in a book's solutions.
  const double stretch = std::ceil(lefts.back() / table_step) * table_step / lefts.back();
  for (double& left : lefts) {
    left = std::round(left * stretch * 10) / 10;
  }
  const double height = puzzle.size() + 1;
  const auto draw = [=](const Pen& pen) {
    Easel easel(pen, lefts.back() + 2 * rim, height + 2 * rim);
    easel.box({}, lefts.back(), 1, easel.tint(0xE8EEF4, 0xE6E6E6));
    for (int row = 0; row < height; ++row) {
      if (row > 0)
        easel.line({0, 1.0 * row}, {lefts.back(), 1.0 * row}, easel.stroke(0, draw::rgb(0x999999)));
      for (std::size_t column = 0; column < columns.size(); ++column) {
        easel.text({lefts[column] + padding, row + 0.5}, columns[column][row], Anchor::left,
                   row == 0 ? Weight::bold : Weight::regular);
      }
    }
    easel.box({}, lefts.back(), height, {}, easel.stroke(0.06));
    return easel.finish();
  };
  return {lefts.back() + 2 * rim, height + 2 * rim, least_cell, usual_cell, draw};
}

}  // namespace puzzlesmith::logic
