#include <algorithm>
#include <stdexcept>

#include "core/text/characters.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

struct Named {
  std::string_view name;
  std::string_view corners;
};

constexpr std::array<Named, 7> table{{
    {"samurai", "0,0+0,12+6,6+12,0+12,12"},
    {"butterfly", "0,0+0,3+3,0+3,3"},
    {"sohei", "0,6+6,0+6,12+12,6"},
    {"windmill", "0,3+3,12+6,6+9,0+12,9"},
    {"gattai8", "0,0+0,12+0,24+6,6+6,18+12,0+12,12+12,24"},
    {"shogun", "0,0+0,12+0,24+0,36+6,6+6,18+6,30+12,0+12,12+12,24+12,36"},
    {"sumo", "0,0+0,12+0,24+6,6+6,18+12,0+12,12+12,24+18,6+18,18+24,0+24,12+24,24"},
}};

[[noreturn]] void refuse() {
  std::string names;
  for (const Named& named : table) {
    names.append(named.name).append(", ");
  }
  throw std::invalid_argument("expected " + names +
                              "a size such as 16x16 or 6x6/3x2, or corners such as 0,0+6,6");
}

std::vector<int> numbers_in(std::string_view text, std::string_view separators) {
  std::vector<int> numbers;
  bool within = false;
  for (const char c : text) {
    if (!is_digit(c) && separators.find(c) == std::string_view::npos) refuse();
    if (is_digit(c) && !within) numbers.push_back(0);
    within = is_digit(c);
    if (within) numbers.back() = std::min(numbers.back() * 10 + c - '0', 1000);
  }
  return numbers;
}

Layout single_grid(const std::vector<int>& sides, std::optional<Box> box, bool diagonals) {
  if (sides.empty() || sides.size() > 2 || sides.front() != sides.back()) refuse();
  if (box && box->height * box->width != sides[0])
    throw std::invalid_argument("the box does not fit the size");
  return Layout({Cell{}}, box.value_or(usual_box(sides[0])), diagonals);
}

std::string corners_text(const Layout& layout) {
  std::string text;
  for (const Cell corner : layout.corners()) {
    text.append(text.empty() ? "" : "+").append(std::to_string(corner.row));
    text.append(",").append(std::to_string(corner.column));
  }
  return text;
}

std::string times(int a, int b) {
  return std::to_string(a) + "x" + std::to_string(b);
}

}  // namespace

Layout Layout::named(std::string_view name, bool diagonals) {
  std::string text = lower_case(trim(name));
  if (text == "gattai-8") text = "gattai8";
  const auto* const named = std::ranges::find(table, text, &Named::name);
  if (named != table.end()) text = named->corners;

  std::optional<Box> box;
  if (const std::size_t slash = text.find('/'); slash != std::string::npos) {
    const std::vector<int> sides = numbers_in(text.substr(slash + 1), "x");
    if (sides.size() != 2) refuse();
    box = {sides[0], sides[1]};
    text.resize(slash);
  }
  if (text.find(',') == std::string::npos)
    return single_grid(numbers_in(text, "x"), box, diagonals);
  const std::vector<int> numbers = numbers_in(text, ",+;: ()[]");
  if (numbers.size() % 2 != 0) refuse();
  std::vector<Cell> corners;
  for (std::size_t index = 0; index < numbers.size(); index += 2) {
    corners.push_back({numbers[index], numbers[index + 1]});
  }
  return Layout(std::move(corners), box.value_or(Box{}), diagonals);
}

std::string Layout::name() const {
  const std::string box_text = "/" + times(box().height, box().width);
  if (corners().size() == 1)
    return times(digits(), digits()) + (box() == usual_box(digits()) ? "" : box_text);
  std::string text = corners_text(*this);
  if (box() != Box{}) return text + box_text;
  const auto* const named = std::ranges::find(table, text, &Named::corners);
  return named == table.end() ? text : std::string(named->name);
}

const std::vector<Layout>& named_layouts() {
  static const std::vector<Layout> layouts = [] {
    std::vector<Layout> all;
    all.reserve(table.size());
    for (const Named& named : table) {
      all.push_back(Layout::named(named.name));
    }
    return all;
  }();
  return layouts;
}

bool is_samurai(const Layout& layout) {
  return has_nine_by_nine_grids(layout) && layout.corners() == named_layouts()[0].corners();
}

Box usual_box(int digits) {
  int height = 1;
  for (int side = 2; side * side <= digits; ++side) {
    if (digits % side == 0) height = side;
  }
  return {height, digits / height};
}

std::string name_of_grid(const Layout& layout, std::size_t grid) {
  constexpr std::array samurai{"TL", "TR", "M", "BL", "BR"};
  return is_samurai(layout) ? samurai[grid] : std::to_string(grid + 1);
}

}  // namespace puzzlesmith::sudoku::canvas
