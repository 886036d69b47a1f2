#pragma once

// A puzzle's rules in words, each beside a sample of its mark.

#include <optional>
#include <string>
#include <vector>

#include "variant/scenes/easel.h"
#include "variant/scenes/marks.h"

namespace puzzlesmith::variant::scenes {

/// Those of all its constraints.
[[nodiscard]] marks::Marks marks_of(const Puzzle& puzzle);

struct Statement {
  std::string text;
  std::optional<marks::Mark> sample{};
};

/// The rule of the houses, and then each other sentence once, with those that have a sample last.
[[nodiscard]] std::vector<Statement> statements_of(const Puzzle& puzzle);

/// A sample fills a row of so many cells.
inline constexpr int sample_cells = 3;
void draw_sample(const Easel& easel, const marks::Mark& sample);

/// The statements, the setter's own words and the author, set in lines. Lengths are in cells.
class Legend {
 public:
  Legend(const Puzzle& puzzle, double width);

  [[nodiscard]] double height() const { return height_; }
  void draw(const Easel& easel, Point corner) const;

 private:
  void add(const Statement& statement, Colour colour = draw::black);

  double width_;
  double size_;
  double height_ = 0;
  std::vector<draw::Text> lines_;
  /// With the middle of the line that each stands beside.
  std::vector<std::pair<marks::Mark, double>> samples_;
};

}  // namespace puzzlesmith::variant::scenes
