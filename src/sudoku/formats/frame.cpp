#include "sudoku/formats/frame.h"

#include <algorithm>

#include "core/text/colour.h"

namespace puzzlesmith::sudoku {
namespace {

using Widths = std::array<std::size_t, 9>;
/// Left, between boxes, right.
using Joints = std::array<std::string_view, 3>;

struct Strokes {
  std::string_view across;
  std::string_view down;
  /// For the top, between bands, and the bottom.
  std::array<Joints, 3> joints;
};

constexpr Strokes ascii{"-", "|", {{{"+", "+", "+"}, {"+", "+", "+"}, {"+", "+", "+"}}}};
constexpr Strokes drawn{"─", "│", {{{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}}};

std::string rule(const Widths& widths, Frame style, int level) {
  const Strokes& strokes = style == Frame::ascii ? ascii : drawn;
  std::string line(strokes.joints[level][0]);
  for (std::size_t column = 0; column < 9; column += 3) {
    const std::size_t padding = style == Frame::ascii ? 4 : 6;
    const std::size_t width = widths[column] + widths[column + 1] + widths[column + 2] + padding;
    for (std::size_t stroke = 0; stroke < width; ++stroke) {
      line += strokes.across;
    }
    line += strokes.joints[level][column == 6 ? 2 : 1];
  }
  return line;
}

std::string row_line(const CellTexts& cells, const Widths& widths, Frame style, std::size_t row) {
  const std::string_view down = (style == Frame::ascii ? ascii : drawn).down;
  std::string line(down);
  for (std::size_t column = 0; column < 9; ++column) {
    const CellText& cell = cells[row * 9 + column];
    std::string text = cell.singled_out ? "[" + cell.text + "]" : " " + cell.text;
    if (style == Frame::drawn && !cell.singled_out) text += ' ';
    line += coloured(text, cell.colour);
    line.append(widths[column] - cell.text.size(), ' ');
    if (column % 3 == 2) line.append(style == Frame::ascii ? " " : "").append(down);
  }
  return line;
}

}  // namespace

std::vector<std::string> frame(const CellTexts& cells, Frame style) {
  Widths widths{};
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    widths[cell % 9] = std::max(widths[cell % 9], cells[cell].text.size());
  }
  std::vector<std::string> lines{rule(widths, style, 0)};
  for (std::size_t row = 0; row < 9; ++row) {
    lines.push_back(row_line(cells, widths, style, row));
    if (row % 3 == 2) lines.push_back(rule(widths, style, row == 8 ? 2 : 1));
  }
  return lines;
}

}  // namespace puzzlesmith::sudoku
