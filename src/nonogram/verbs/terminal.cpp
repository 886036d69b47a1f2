#include "nonogram/verbs/terminal.h"

#include <algorithm>

#include "core/text/colour.h"
#include "nonogram/colours.h"
#include "nonogram/lines.h"
#include "nonogram/words.h"
#include "puzzlesmith/nonogram/text.h"

namespace puzzlesmith::nonogram {
namespace {

constexpr std::size_t widest_terminal = 120;

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string on_background(const std::string& text, std::uint32_t rgb) {
  const auto channel = [&](int shift) { return ";" + std::to_string(rgb >> shift & 0xFF); };
  return coloured(text, std::string(lightness_of(rgb) > 140 ? "\x1B[30" : "\x1B[97") + ";48;2" +
                            channel(16) + channel(8) + channel(0) + "m");
}

/// A cell that stands out is in brackets if it is ink, and in parentheses if it is blank.
std::string cell_text(Colour colour, const Palette& palette, Look look, std::size_t width,
                      bool stands_out = false) {
  if (colour == undecided) return right_aligned("?", width);
  const bool has_colour = look == Look::colour_picture;
  const std::string mark = colour == blank ? "()" : "[]";
  if (has_colour && palette.size() > 2) {
    return on_background(right_aligned(stands_out ? mark : "", width), palette[colour].rgb);
  }
  if (stands_out) return coloured(mark, has_colour ? colour::red : "");
  if (colour == blank) return right_aligned(".", width);
  std::string block;
  for (std::size_t place = 0; place < width; ++place) {
    block += palette.size() == 2 || palette[colour].symbol == '1'
                 ? "█"
                 : std::string(1, palette[colour].symbol);
  }
  return block;
}

std::string row_text(const Picture& picture, const Picture& other, int row, const Palette& palette,
                     Look look, std::size_t width = 2) {
  std::string text;
  for (Cell cell{row, 0}; cell.column < picture.width(); ++cell.column) {
    text += cell_text(picture[cell], palette, look, width, picture[cell] != other[cell]);
  }
  return text;
}

std::string rows_text(const Picture& picture, const Picture& other, const Palette& palette,
                      Look look) {
  std::string text;
  for (int row = 0; row < picture.height(); ++row) {
    text += row_text(picture, other, row, palette, look) + "\n";
  }
  return text;
}

std::string column_clues(const Puzzle& puzzle, std::size_t indent, std::size_t width) {
  std::string text;
  const std::size_t most_runs = std::ranges::max(puzzle.columns, {}, &Clue::size).size();
  for (std::size_t left = std::max<std::size_t>(most_runs, 1); left > 0; --left) {
    text += std::string(indent, ' ');
    for (const Clue& clue : puzzle.columns) {
      const std::string none = left == 1 ? "0" : "";
      text += right_aligned(
          left <= clue.size() ? text_of({clue[clue.size() - left]}, puzzle.palette) : none, width);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

std::string show(const Picture& picture, const Palette& palette, Look look) {
  return look == Look::field ? to_string(picture, palette)
                             : rows_text(picture, picture, palette, look);
}

std::string show(const Puzzle& puzzle, Look look) {
  if (look == Look::field) return to_string(puzzle);
  std::size_t indent = 0;
  std::size_t width = 2;
  for (const Clue& clue : puzzle.rows) {
    indent = std::max(indent, text_of(clue, puzzle.palette).size() + 1);
  }
  for (const Clue& clue : puzzle.columns) {
    for (const Run& run : clue) {
      width = std::max(width, text_of({run}, puzzle.palette).size() + 1);
    }
  }
  const bool has_goal = goal_fits(puzzle);
  const Picture picture =
      puzzle.goal && has_goal ? *puzzle.goal : Picture(puzzle.width(), puzzle.height());
  if (indent + width * puzzle.width() > widest_terminal) {
    return has_goal ? show(picture, puzzle.palette, look) : size_of(puzzle) + " cells\n";
  }
  std::string text = column_clues(puzzle, indent, width);
  for (int row = 0; row < puzzle.height(); ++row) {
    text += right_aligned(text_of(puzzle.rows[row], puzzle.palette, ' ') + " ", indent) +
            row_text(picture, picture, row, puzzle.palette, look, width) + "\n";
  }
  return text;
}

std::string show_both(const Picture& a, const Picture& b, const Palette& palette, Look look) {
  if (4U * a.width() + 4 > widest_terminal) {
    return rows_text(a, b, palette, look) + "\n" + rows_text(b, a, palette, look);
  }
  std::string text;
  for (int row = 0; row < a.height(); ++row) {
    text += row_text(a, b, row, palette, look) + "    " + row_text(b, a, row, palette, look) + "\n";
  }
  return text;
}

}  // namespace puzzlesmith::nonogram
