#include <algorithm>
#include <cmath>

#include "sudoku/canvas/formats/forms.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

Reading read_joined(const Layout& layout, const Words& symbols) {
  std::vector<Grid> grids(layout.corners().size());
  for (std::size_t index = 0; index < symbols.size(); ++index) {
    const std::optional<Digit> digit = digit_of(symbols[index], Alphabet::from_one, 9);
    if (!digit)
      return {.cause = describe_stray(symbols[index], "cell " + std::to_string(index + 1)),
              .cells = symbols.size()};
    grids[index / cell_count][index % cell_count] = *digit;
  }
  return join_grids(layout, std::move(grids));
}

std::optional<Reading> read_as(const Layout& layout, const Words& symbols, const Tags& tags) {
  const Layout::Shape& shape = layout.shape();
  if (symbols.size() == shape.cell_at.size()) {
    if (const std::optional<Words> cells = without_gaps(layout, symbols))
      return read_symbols(layout, *cells, tags);
  }
  // Layouts with as many grids, or cells, can be told apart only by name.
  if (!tags.layout && !is_samurai(layout)) return std::nullopt;
  if (has_nine_by_nine_grids(layout) && symbols.size() == shape.corners.size() * cell_count)
    return read_joined(layout, symbols);
  if (symbols.size() == shape.cells.size()) return read_symbols(layout, symbols, tags);
  return std::nullopt;
}

std::optional<Reading> read_any(const Words& symbols, const Tags& tags, LayoutCache& layouts) {
  if (tags.layout) return read_as(*tags.layout, symbols, tags);
  std::optional<Reading> reading;
  for (const Layout& layout : named_layouts()) {
    if (!reading) reading = read_as(layout, symbols, tags);
  }
  if (reading && reading->entry) return reading;
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(symbols.size())));
  const std::optional<Layout> single =
      side * side == symbols.size() ? single_grid(side, layouts) : std::nullopt;
  if (!single) return reading;
  Reading alone = read_symbols(*single, symbols, tags);
  const bool is_rival = side == 12 || side == 21 || side == 33;
  return is_rival && (!alone.entry || !is_believable(alone)) ? reading : alone;
}

}  // namespace

std::optional<Reading> read_one_line(const TextLine& line, const Tags& tags, LayoutCache& layouts) {
  const Words words = words_in(line.text);
  std::vector<Words> attempts;
  // Other fields may stand beside one long word, but only after a tab beside separate cells.
  const auto is_long = [](std::string_view word) {
    return word.size() >= 16 && count_cells(word) * 4 >= word.size();
  };
  const auto field = std::ranges::find_if(words, is_long);
  if (field != words.end()) attempts.push_back(characters_in({*field}));
  attempts.push_back(words);
  const Words first_field = words_in(std::string_view(line.text).substr(0, line.text.find('\t')));
  attempts.push_back(first_field);
  if (!words.empty() && std::ranges::all_of(words, [&](auto word) {
        return word.size() == words[0].size() && word.size() > 2;
      })) {
    // Such as five grids, and not a 9x9 puzzle beside its solution.
    if (field == words.end() || (words[0].size() == cell_count && words.size() == 5))
      attempts.insert(attempts.begin(), characters_in(words));
  }
  // A grid that is all letters looks like a word, so beside other fields it needs its tags.
  if (field == words.end() && (words.size() == 1 || (tags.layout && first_field.size() == 1))) {
    attempts.push_back(characters_in({words[0]}));
  }
  for (const Words& symbols : attempts) {
    if (std::optional<Reading> reading = read_any(symbols, tags, layouts)) {
      reading->faulty_line = 0;
      return reading;
    }
  }
  return std::nullopt;
}

}  // namespace puzzlesmith::sudoku::canvas
