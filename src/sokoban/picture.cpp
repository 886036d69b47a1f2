#include "sokoban/picture.h"

#include "core/text/colour.h"
#include "puzzlesmith/sokoban/text.h"

namespace puzzlesmith::sokoban {
namespace {

std::string_view colour_of(char symbol) {
  switch (symbol) {
    case '#':
      return colour::dim;
    case '$':
      return colour::yellow;
    case '*':
      return colour::green;
    case '.':
      return colour::cyan;
    case '@':
    case '+':
      return colour::red;
    default:
      return "";
  }
}

}  // namespace

std::string draw(const Level& level, Look look) {
  std::string xsb = to_string(level);
  if (look == Look::field) xsb.pop_back();
  if (look != Look::colour_picture) return xsb;
  std::string picture;
  for (const char& symbol : xsb) {
    picture += coloured({&symbol, 1}, colour_of(symbol));
  }
  return picture;
}

std::string wrap_moves(std::string_view lurd) {
  constexpr std::size_t line_length = 70;
  std::string lines;
  for (std::size_t start = 0; start < lurd.size(); start += line_length) {
    lines.append(lurd.substr(start, line_length)).push_back('\n');
  }
  return lines;
}

}  // namespace puzzlesmith::sokoban
