#pragma once

#include <functional>
#include <string>

#include "core/breeding/set.h"
#include "studio/pages/words.h"

namespace puzzlesmith::studio {

/// How the pages that every set has show one genre's puzzles.
struct Portrayal {
  /// Such as "level".
  std::string noun;
  /// What is done with one, such as "Play".
  std::string verb;
  /// The two figures that go with each, and the one that the chart has.
  std::string first_unit;
  std::string second_unit;
  std::string chart_unit;
  double Fitness::*depth = &Fitness::first;
  /// What the reader must know of those figures. Often nothing.
  std::string caveat{};
  /// The parameters that are the genre's own.
  Facts facts{};
  /// SVG of the drawing that it started from, if any.
  std::string template_picture{};
  std::function<Fitness(const Stage&)> figures_of{};
  /// SVG.
  std::function<std::string(const Specimen&, bool is_thumbnail)> picture_of{};

  /// Its words, for any template.
  void add_to(View& view) const;
  /// Adds `first`, `second` and `picture`.
  void add_to(View& view, const Stage& stage, bool is_thumbnail) const;
};

/// Such as "1,204" or "11.9".
[[nodiscard]] std::string figure_in_words(double figure);

}  // namespace puzzlesmith::studio
