#include "sudoku/breed/recipe.h"

#include <array>

#include "core/choices.h"
#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canvas/choices.h"
#include "sudoku/canvas/formats/reader.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::breed {
namespace {

constexpr std::array<std::string_view, 3> aim_names{"chaos", "human", "clues"};
/// They are kept with the set, so a long file is sampled evenly.
constexpr std::size_t most_founders = 1000;

std::vector<canvas::Digits> founders_in(std::string_view text, const canvas::Layout& layout) {
  LineReader lines(source_of(text));
  canvas::Reader reader(lines, {.layout = layout, .diagonals = layout.has_diagonals()});
  std::vector<canvas::Digits> all;
  std::vector<std::uint64_t> places;
  for (auto list = reader.next(4096); !list.entries.empty(); list = reader.next(4096)) {
    for (std::size_t record = 0; record < list.entries.size(); ++record) {
      const std::uint64_t line = places.emplace_back(list.origins.lines[record]);
      std::optional<canvas::Entry>& entry = list.entries[record];
      if (!entry) throw InputError(line, *list.origins.fault(record));
      if (entry->puzzle.layout != layout) throw InputError(line, "it is not " + layout.name());
      all.push_back(std::move(entry->puzzle.clues));
    }
  }
  if (all.empty()) throw InputError(0, "no puzzle found");
  std::vector<canvas::Digits> kept(std::min(all.size(), most_founders));
  for (std::size_t place = 0; place < kept.size(); ++place) {
    const std::size_t taken = place * all.size() / kept.size();
    kept[place] = std::move(all[taken]);
    if (canvas::count({layout, kept[place]}, 2, {.threads = 1}).solutions != 1) {
      throw InputError(places[taken], "it does not have exactly one solution");
    }
  }
  return kept;
}

}  // namespace

Recipe recipe_of(const GenreChoices& given, const canvas::Layout& layout) {
  if (given.contains("--symbols")) throw std::invalid_argument("evolve takes no --symbols");
  const canvas::Choices choices = canvas::choices_of(given);
  Order order(with_diagonals(choices.tags.layout.value_or(layout), choices.tags.diagonals), {});
  Recipe recipe{order.is_plain ? Aim::human : Aim::clues, std::move(order)};
  apply_each(given, [&](std::string_view option, std::string_view value) {
    if (option == "--fitness") recipe.aim = one_of<Aim>(value, aim_names);
  });
  if (recipe.aim != Aim::clues && !recipe.order.is_plain) {
    throw std::invalid_argument(
        "only plain 9x9 puzzles are bred for hardness; try --fitness clues");
  }
  if (recipe.order.layout.digits() > 16) {
    throw std::invalid_argument("grids above 16x16 take too long to judge to be bred");
  }
  try {
    const auto from = given.find("--from");
    if (from != given.end()) recipe.founders = founders_in(from->second, recipe.order.layout);
  } catch (const InputError& error) {
    throw std::invalid_argument(std::string("--from: ") + error.what());
  }
  return recipe;
}

GenreChoices choices_for(const Recipe& recipe) {
  const canvas::Layout& layout = recipe.order.layout;
  GenreChoices choices{{"--fitness", std::string(aim_names.at(static_cast<int>(recipe.aim)))},
                       {"--layout", layout.name()}};
  if (layout.has_diagonals()) choices["--diagonals"];
  for (const canvas::Digits& clues : recipe.founders) {
    choices["--from"] += to_string(canvas::Puzzle{layout, clues}) + "\n";
  }
  return choices;
}

}  // namespace puzzlesmith::sudoku::breed
