#include "studio/sets/portrayal.h"

#include <fmt/core.h>

#include <cmath>

namespace puzzlesmith::studio {

void Portrayal::add_to(View& view) const {
  view.text("noun", noun)
      .text("verb", verb)
      .text("first_unit", first_unit)
      .text("second_unit", second_unit)
      .text("chart_unit", chart_unit)
      .text("caveat", caveat);
}

void Portrayal::add_to(View& view, const Stage& stage, bool is_thumbnail) const {
  const Fitness figures = figures_of(stage);
  view.markup("picture", picture_of(stage.specimen, is_thumbnail))
      .text("first", figure_in_words(figures.first))
      .text("second", figure_in_words(figures.second));
}

std::string figure_in_words(double figure) {
  return figure == std::round(figure) ? grouped(figure) : fmt::format("{}", figure);
}

}  // namespace puzzlesmith::studio
