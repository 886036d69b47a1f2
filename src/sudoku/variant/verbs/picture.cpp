#include "variant/verbs/picture.h"

#include <algorithm>
#include <array>

#include "core/text/colour.h"
#include "sudoku/picture.h"
#include "variant/formats/formats.h"

namespace puzzlesmith::variant {
namespace {

/// Boxes leave room for walls only between them, and irregular regions between all cells.
class Walls {
 public:
  explicit Walls(const Puzzle& puzzle)
      : puzzle_(puzzle), size_(puzzle.size), has_boxes_(puzzle.regions == default_regions(size_)) {}

  [[nodiscard]] bool is_left_of(int row, int column) const {
    return region_at(row, column - 1) != region_at(row, column);
  }
  [[nodiscard]] bool is_above(int row, int column) const {
    return region_at(row - 1, column) != region_at(row, column);
  }

  [[nodiscard]] bool has_line(int line, bool is_across) const {
    return !has_boxes_ || (is_across ? is_above(line, 0) : is_left_of(0, line));
  }

  /// At a cell's top left corner.
  [[nodiscard]] std::string_view joint(int row, int column) const {
    constexpr std::array joints{" ", "│", "│", "│", "─", "┘", "┐", "┤",
                                "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
    return joints[(is_left_of(row - 1, column) ? 1 : 0) + (is_left_of(row, column) ? 2 : 0) +
                  (is_above(row, column - 1) ? 4 : 0) + (is_above(row, column) ? 8 : 0)];
  }

  [[nodiscard]] std::string line_above(int row, std::size_t width) const {
    std::string line;
    for (int column = 0; column <= size_; ++column) {
      if (has_line(column, false)) line += joint(row, column);
      for (std::size_t drawn = 0; column < size_ && drawn < width; ++drawn) {
        line += is_above(row, column) ? "─" : " ";
      }
    }
    return line;
  }

 private:
  [[nodiscard]] int region_at(int row, int column) const {
    const bool is_inside = std::min(row, column) >= 0 && std::max(row, column) < size_;
    return is_inside ? puzzle_.regions[(row * size_) + column] : no_region - 1;
  }

  const Puzzle& puzzle_;
  int size_;
  bool has_boxes_;
};

std::string in_columns(const std::vector<std::string>& texts) {
  constexpr std::size_t page_width = 100;
  std::size_t width = 0;
  for (const std::string& text : texts) {
    width = std::max(width, text.size() + 2);
  }
  const std::size_t columns =
      std::max<std::size_t>(1, page_width / std::max<std::size_t>(width, 1));
  std::string lines;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    const bool ends_line = (index + 1) % columns == 0 || index + 1 == texts.size();
    lines += texts[index] + (ends_line ? "\n" : std::string(width - texts[index].size(), ' '));
  }
  return lines;
}

}  // namespace

std::vector<std::string> framed(const Puzzle& puzzle, const Candidates& shown,
                                const Cells& singled_out, Look look) {
  std::vector<std::string> texts;
  std::size_t width = 0;
  for (const Digits digits : shown) {
    texts.push_back(digits == all_digits(puzzle.size) ? "." : symbols_in(digits));
    width = std::max(width, texts.back().size() + 2);
  }
  const auto text_of_cell = [&](Cell cell) {
    const bool stands_out = std::ranges::count(singled_out, cell) > 0;
    std::string text = stands_out ? "[" + texts[cell] + "]" : " " + texts[cell];
    text.resize(width, ' ');
    const std::string_view usual = puzzle.givens[cell] != 0 ? colour::bold : colour::cyan;
    return look == Look::colour_picture ? coloured(text, stands_out ? colour::red : usual) : text;
  };
  const Walls walls(puzzle);
  std::vector<std::string> lines;
  for (int row = 0; row < puzzle.size; ++row) {
    if (walls.has_line(row, true)) lines.push_back(walls.line_above(row, width));
    std::string& line = lines.emplace_back();
    for (int column = 0; column < puzzle.size; ++column) {
      if (walls.has_line(column, false)) line += walls.is_left_of(row, column) ? "│" : " ";
      line += text_of_cell((row * puzzle.size) + column);
    }
    line += "│";
  }
  lines.push_back(walls.line_above(puzzle.size, width));
  return lines;
}

Candidates candidates_of(const Grid& solution) {
  Candidates candidates(solution.size());
  std::ranges::transform(solution, candidates.begin(), only);
  return candidates;
}

std::string picture_for_terminal(const Puzzle& puzzle, const Cells& singled_out, Look look) {
  std::vector<std::string> statements;
  statements.reserve(puzzle.constraints.size());
  for (const Constraint& constraint : puzzle.constraints) {
    statements.push_back(statement_of(constraint, puzzle.size));
  }
  return sudoku::side_by_side({framed(puzzle, starting_candidates(puzzle), singled_out, look)}) +
         in_columns(statements);
}

}  // namespace puzzlesmith::variant
