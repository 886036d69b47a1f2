#include "studio/sudoku/portrait.h"

#include <fmt/core.h>

#include <algorithm>

#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::studio {
namespace {

namespace canvas = sudoku::canvas;

/// A cell is 10 units wide.
std::string rules_of(const canvas::Layout& layout) {
  std::string paper;
  std::string thin;
  std::string thick;
  const int side = 10 * layout.digits();
  for (const auto [row, column] : layout.corners()) {
    paper += fmt::format("M{0} {1}h{2}v{2}h-{2}z", 10 * column, 10 * row, side);
    for (int line = 0; line <= layout.digits(); ++line) {
      (line % layout.box().height == 0 ? thick : thin) +=
          fmt::format("M{} {}h{}", 10 * column, 10 * (row + line), side);
      (line % layout.box().width == 0 ? thick : thin) +=
          fmt::format("M{} {}v{}", 10 * (column + line), 10 * row, side);
    }
    if (!layout.has_diagonals()) continue;
    thin += fmt::format("M{0} {1}l{2} {2}m0-{2}l-{2} {2}", 10 * column, 10 * row, side);
  }
  return fmt::format(R"(<path class="paper" d="{}"/><path class="thin" d="{}"/>)"
                     R"(<path class="thick" d="{}"/>)",
                     paper, thin, thick);
}

}  // namespace

std::string sudoku_picture(const std::string& genome, bool is_thumbnail,
                           const std::string& parent) {
  const auto [layout, clues] = canvas::parse(genome);
  const canvas::Digits before = parent.empty() ? clues : canvas::parse(parent).clues;
  // The digits of a small Samurai could not be read.
  const bool has_dots = is_thumbnail && layout.shape().width > 12;
  std::string svg = fmt::format(
      R"(<svg class="level sudoku" viewBox="-1 -1 {} {}" role="img" aria-label="A Sudoku">{})",
      10 * layout.shape().width + 2, 10 * layout.shape().height + 2, rules_of(layout));
  for (std::size_t cell = 0; cell < clues.size(); ++cell) {
    const int x = 10 * layout.cells()[cell].column + 5;
    const int y = 10 * layout.cells()[cell].row + 5;
    if (before.size() == clues.size() && before[cell] != clues[cell]) {
      svg += fmt::format(R"(<circle class="changed" cx="{}" cy="{}" r="5.5"/>)", x, y);
    }
    if (clues[cell] == 0) continue;
    svg += has_dots ? fmt::format(R"(<circle cx="{}" cy="{}" r="3"/>)", x, y)
                    : fmt::format(R"(<text x="{}" y="{}">{}</text>)", x, y + 3, int{clues[cell]});
  }
  return svg + "</svg>";
}

Portrayal sudoku_portrayal(const SetParameters& parameters) {
  auto choices = parameters.choices;
  const std::string& aim = choices["--fitness"];
  const bool counts_clues = aim == "clues";
  const std::string hardness = aim == "chaos" ? "score" : "SE";
  const std::string& founders = choices["--from"];
  return {.noun = "puzzle",
          .verb = "Open",
          .first_unit = counts_clues ? "clues" : hardness,
          .second_unit = counts_clues ? "blanks" : "resistance",
          .chart_unit = counts_clues ? "blanks" : hardness,
          .caveat = aim == "chaos"
                        ? "A score is a rough η, and the best of many is too high. Rate a "
                          "puzzle on the desk for a figure that can be quoted."
                        : "",
          .facts = {{"Fitness", aim},
                    {"Layout",
                     choices["--layout"] + (choices.contains("--diagonals") ? ", diagonals" : "")},
                    {"Founders", founders.empty()
                                     ? "new puzzles"
                                     : std::to_string(std::ranges::count(founders, '\n'))}},
          .figures_of =
              [counts_clues](const Stage& stage) {
                const Fitness& fitness = stage.specimen.fitness;
                return counts_clues ? Fitness{fitness.second, fitness.first} : fitness;
              },
          .picture_of =
              [](const Specimen& specimen, bool is_thumbnail) {
                return sudoku_picture(specimen.genome, is_thumbnail);
              }};
}

}  // namespace puzzlesmith::studio
