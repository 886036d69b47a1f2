// Reads a text as a book's recipe, and as the value of each setting. A recipe that is read must be
// saved as one that means the same, and a setting that is taken must be one that can be laid out.

#include "book/recipe.h"
#include "fuzz/checks.h"

#include <cmath>
#include <cstdint>
#include <string>

#include "puzzlesmith/input_error.h"

namespace {

using namespace puzzlesmith;
using namespace puzzlesmith::fuzz;
using namespace puzzlesmith::book;

Recipe recipe_from(std::string_view text) {
  LineReader lines(source_of(text));
  return read_recipe(lines);
}

/// As it would be saved: with files in place of orders for new puzzles.
Recipe as_saved(Recipe recipe) {
  for (Order& order : recipe.sections) {
    if (order.count == 0) continue;
    order.file = "section.txt";
    order.options.clear();
  }
  return recipe;
}

void read_and_save(std::string_view text) {
  static_cast<void>(looks_like_recipe(text));
  Recipe recipe;
  try {
    recipe = as_saved(recipe_from(text));
  } catch (const InputError& error) {
    require_legible(error.cause());
    return;
  }
  const Design design = with_choices({}, recipe.design);
  const Recipe again = recipe_from(to_json(recipe));
  require(again.design == recipe.design && again.sections.size() == recipe.sections.size());
  for (std::size_t index = 0; index < again.sections.size(); ++index) {
    const Order& was = recipe.sections[index];
    const Order& is = again.sections[index];
    require(is.title == was.title && is.titles == was.titles && is.file == was.file);
    require(is.genre == was.genre && is.options == was.options && is.design == was.design);
    require(section_for(is, design).per_page.value_or(1) >= 1);
  }
}

void read_as_settings(std::string_view text) {
  for (const Setting& setting : settings()) {
    Design design;
    try {
      setting.set(design, text);
    } catch (const std::invalid_argument& refusal) {
      require_legible(refusal.what());
      continue;
    }
    for (const double side : {design.page.width, design.page.height}) {
      require(side >= 3 * inch && side <= 48 * inch);
    }
    for (const double length : {design.margin, design.gutter.value_or(0)}) {
      require(std::isfinite(length) && length >= 0);
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  read_and_save(text);
  read_as_settings(text);
  return 0;
}
