#include "core/text/characters.h"
#include "logic/formats/reader.h"
#include "logic/language/words.h"

namespace puzzlesmith::logic {

Solution read_solution(std::string_view text, const Puzzle& puzzle) {
  // Every item is named once, group by group, so the names alone are enough.
  std::string clean;
  LineReader lines(source_of(text));
  while (const std::optional<std::string_view> line = lines.next()) {
    if (!line->starts_with('#')) clean.append(*line).append(" ; ");
  }
  Phrasebook<std::vector<Item>> names;
  for (int category = 0; category < std::ssize(puzzle.categories); ++category) {
    for (int index = 0; index < puzzle.size(); ++index) {
      names[key_of(puzzle.name_of({category, index}))].push_back({category, index});
    }
  }
  const Words words(clean);
  std::vector<std::vector<Item>> named;
  for (std::size_t at = 0; at < words.size();) {
    const auto [items, size] = names.longest(words, at);
    if (items != nullptr) named.push_back(*items);
    at += std::max<std::size_t>(size, 1);
  }
  const std::size_t width = puzzle.categories.size();
  if (named.size() != width * puzzle.size()) {
    throw InputError(0, "--solution names " + std::to_string(named.size()) +
                            " of the puzzle's items, expected " +
                            std::to_string(width * puzzle.size()));
  }
  Solution solution;
  std::vector<Item> seen;
  for (std::size_t at = 0; at < named.size(); ++at) {
    const int category = static_cast<int>(at % width);
    const auto item = std::ranges::find(named[at], category, &Item::category);
    if (item == named[at].end() || std::ranges::count(seen, *item) > 0) {
      throw InputError(0, "--solution has " + quote(puzzle.name_of(named[at][0])) +
                              " where a new item of " + quote(puzzle.categories[category].name) +
                              " should be");
    }
    seen.push_back(*item);
    solution.groups[category][item->index] = seen[at - category].index;
  }
  return solution;
}

}  // namespace puzzlesmith::logic
