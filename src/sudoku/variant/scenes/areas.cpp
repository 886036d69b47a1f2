// The marks that cover sets of cells: regions, shadings and cages.

#include <array>
#include <map>

#include "draw/lettering.h"
#include "variant/scenes/looks.h"
#include "variant/scenes/outline.h"

namespace puzzlesmith::variant::scenes {
namespace {

using marks::Shading;

struct Tint {
  std::uint32_t fill;
  std::uint32_t rim;
  std::string_view letter{};
};

/// By kind.
constexpr std::array<Tint, 5> shading_tints{{{0xE3E8EF, 0xA9B4C4},
                                             {0xF1E9D4, 0xC4B285},
                                             {0xDCEEFB, 0x8DBBDD, "R"},
                                             {0xFBE2E0, 0xDFA09A, "C"},
                                             {0xE0F3DF, 0x97C795, "B"}}};

/// Gives each group a depth that no earlier group on its cells has.
class Nesting {
 public:
  explicit Nesting(int size) : taken_(static_cast<std::size_t>(size) * size) {}

  int depth_for(const Cells& cells) {
    constexpr int deepest = 3;
    unsigned taken = 0;
    for (const Cell cell : cells) {
      taken |= taken_[cell];
    }
    int depth = 0;
    while (depth < deepest && ((taken >> depth) & 1U) != 0)
      ++depth;
    for (const Cell cell : cells) {
      taken_[cell] |= 1U << depth;
    }
    return depth;
  }

 private:
  std::vector<unsigned> taken_;
};

/// What is written in the bottom right corner of each cell.
std::map<Cell, std::string> shading_letters(const std::vector<Shading>& shadings, int size) {
  const bool has_scattered = std::ranges::any_of(shadings, [&](const Shading& each) {
    return each.kind == Shading::extra_region && heads_of_parts(each.cells, size).size() > 1;
  });
  std::map<Cell, std::string> letters;
  std::size_t named = 0;
  for (const Shading& shading : shadings) {
    std::string letter(shading_tints[shading.kind].letter);
    const bool is_in_every_cell = !letter.empty();
    if (!is_in_every_cell && (shading.kind == Shading::clone || has_scattered)) {
      letter = letters_for(named++);
    }
    for (const Cells& cells : {shading.cells, shading.twin}) {
      for (const Cell cell : is_in_every_cell ? cells : heads_of_parts(cells, size)) {
        if (letters[cell].size() < 3) letters[cell] += letter;
      }
    }
  }
  return letters;
}

/// A region in several parts has its number in each, and a cell in none has a dash.
void name_odd_regions(const Easel& easel, const std::vector<int>& regions) {
  std::map<int, Cells> cells_by_region;
  for (Cell cell = 0; cell < std::ssize(regions); ++cell) {
    cells_by_region[regions[cell]].push_back(cell);
  }
  for (const auto& [region, cells] : cells_by_region) {
    const Cells heads = region == no_region ? cells : heads_of_parts(cells, easel.size);
    if (region != no_region && heads.size() == 1) continue;
    for (const Cell cell : heads) {
      easel.write({.at = easel.middle(cell) + Point{0.41, -0.31},
                   .text = region == no_region ? "–" : std::string(1, 'A' + region),
                   .size = label_size,
                   .anchor = draw::Anchor::right,
                   .colour = easel.tone(0x6B7280, 0x60)});
    }
  }
}

}  // namespace

std::string letters_for(std::size_t number) {
  const std::string last(1, static_cast<char>('a' + (number % 26)));
  return number < 26 ? last : letters_for((number / 26) - 1) + last;
}

void draw_shadings(const Easel& easel, const std::vector<Shading>& shadings) {
  Nesting nesting(easel.size);
  std::vector<std::pair<std::vector<Run>, Colour>> rims;
  for (const Shading& shading : shadings) {
    const Tint& tint = shading_tints[shading.kind];
    for (const Cells& cells : {shading.cells, shading.twin}) {
      if (cells.empty()) continue;
      const double inset = 0.06 * (1 + nesting.depth_for(cells));
      rims.emplace_back(outline_of(cells, easel.size, inset), easel.tone(tint.rim, 0xA8));
      easel.polygon(rims.back().first, easel.tone(tint.fill, 0xE9));
    }
  }
  for (auto& [outline, colour] : rims) {
    easel.polygon(std::move(outline), std::nullopt, Ink{colour});
  }
  if (!easel.has_labels) return;
  for (const auto& [cell, letters] : shading_letters(shadings, easel.size)) {
    easel.write({.at = easel.middle(cell) + Point{0.41, 0.29},
                 .text = letters,
                 .size = label_size,
                 .anchor = draw::Anchor::right,
                 .colour = easel.tone(0x4B5563, 0x40)});
  }
}

void draw_cages(const Easel& easel, const std::vector<marks::Cage>& cages) {
  Nesting nesting(easel.size);
  std::map<Cell, std::string> labels;
  std::size_t scattered = 0;
  for (const marks::Cage& cage : cages) {
    const double inset = 0.1 + (0.06 * nesting.depth_for(cage.cells));
    easel.polygon(outline_of(cage.cells, easel.size, inset), std::nullopt,
                  Ink{.colour = easel.tone(0x30343B, 0), .dash = 0.075, .is_round = false});
    const Cells heads = heads_of_parts(cage.cells, easel.size);
    const std::string letter = heads.size() > 1 ? letters_for(scattered++) : "";
    for (const Cell head : heads) {
      const std::string label = (head == heads[0] ? cage.label : "") + letter;
      // Where cages begin in one cell, the outermost is named first.
      if (!label.empty()) labels[head] += (labels[head].empty() ? "" : ", ") + label;
    }
  }
  if (!easel.has_labels) return;
  for (const auto& [cell, label] : labels) {
    const Point start = easel.middle(cell) + Point{-0.43, -0.315};
    const double width = draw::ems_in(label) * label_size;
    easel.box(start + Point{width / 2, 0}, {width + 0.03, 0.26}, draw::white);
    easel.write({start, label, label_size});
  }
}

bool has_regions(const std::vector<int>& regions, int size) {
  for (Cell cell = 0; cell < std::ssize(regions); ++cell) {
    if (regions[cell] != regions[cell - (cell % size)]) return true;
  }
  return false;
}

void draw_grid(const Easel& easel, const std::vector<int>& regions) {
  const int size = easel.size;
  const double side = size;
  std::vector<Run> thin;
  for (int line = 1; line < size; ++line) {
    const double at = line;
    thin.push_back({{at, 0}, {at, side}});
    thin.push_back({{0, at}, {side, at}});
  }
  easel.lines(std::move(thin), {.colour = easel.tone(0x8A919C, 0x50), .is_round = false});

  const Ink heavy{.width = std::max(0.085, 2 * draw::thinnest_line / easel.cell),
                  .is_round = false};
  easel.box({side / 2, side / 2}, {side, side}, std::nullopt, heavy);
  if (!has_regions(regions, size)) return;
  std::vector<Run> borders;
  for (Cell cell = 0; cell < size * size; ++cell) {
    const Point corner = easel.middle(cell) - Point{0.5, 0.5};
    if (cell >= size && regions[cell] != regions[cell - size]) {
      borders.push_back({corner, corner + Point{1, 0}});
    }
    if (cell % size > 0 && regions[cell] != regions[cell - 1]) {
      borders.push_back({corner, corner + Point{0, 1}});
    }
  }
  easel.lines(std::move(borders), heavy);
  if (easel.has_labels) name_odd_regions(easel, regions);
}

}  // namespace puzzlesmith::variant::scenes
