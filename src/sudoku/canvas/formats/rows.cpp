// A canvas, row by row. Its gaps may be marked, blank or left out.

#include <algorithm>

#include "sudoku/canvas/formats/forms.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/formats/read/row.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// So many rows must fit a layout before a misfit is taken for a fault in it.
constexpr std::size_t convincing_rows = 3;

/// A row's cells are its spreadsheet fields, its words or its characters.
std::vector<Words> ways_to_split(std::string_view text, bool in_numbers) {
  const Words words = words_in(text);
  std::vector<Words> ways;
  const bool is_table = text.find_first_of(",;\t") != std::string_view::npos;
  const Words fields = is_table ? split_fields(text, 4).value_or(Words{}) : Words{};
  if (!fields.empty()) ways.push_back(fields);
  // Closing up a spreadsheet's empty cells would shift its clues.
  const auto is_gap_before_clue = [](auto a, auto b) {
    return a.empty() && !b.empty() && b.size() < 4;
  };
  if (std::ranges::adjacent_find(fields, is_gap_before_clue) != fields.end()) return ways;
  ways.push_back(words);
  if (!in_numbers) ways.push_back(characters_in(words));
  return ways;
}

/// Appends a row of the canvas, with a # for each gap that is not written. Says whether it fitted.
bool add_row(const Words& symbols, std::span<const int> places, Words& canvas) {
  const std::size_t cells = places.size() - std::ranges::count(places, gap);
  std::size_t reach = places.size();
  while (reach > 0 && places[reach - 1] == gap) {
    --reach;
  }
  const bool is_ragged = symbols.size() == cells;
  if (!is_ragged && symbols.size() != reach && symbols.size() != places.size()) return false;
  auto next = symbols.begin();
  for (const int cell : places) {
    canvas.push_back(next == symbols.end() || (is_ragged && cell == gap) ? "#" : *next++);
  }
  return true;
}

/// After a fault, the rest of the record is the lines up to the next blank one that could end it.
std::size_t end_of_faulty(Lookahead& text, std::size_t faulty, std::size_t height) {
  std::size_t end = faulty + 1;
  while (end < height && text.at(end) != nullptr &&
         !(text.at(end)->after_blank && end + 2 > height)) {
    ++end;
  }
  return end;
}

Reading misfit(Lookahead& text, const Layout& layout, std::size_t row) {
  const Layout::Shape& shape = layout.shape();
  const TextLine* line = text.at(row);
  // The first rows of some layouts are those of a 9x9 grid.
  const auto fitted = std::ranges::count_if(
      shape.cells, [&](Cell cell) { return cell.row < static_cast<int>(row); });
  const std::size_t meant = fitted > 90 ? shape.cells.size() : 0;
  if (line == nullptr || (line->after_blank && row + 1 == static_cast<std::size_t>(shape.height))) {
    return {.cause = "the " + layout.name() + " has " + describe_size(row, "row", shape.height),
            .lines = row,
            .faulty_line = row - 1,
            .cells = meant};
  }
  const auto cells = std::ranges::count(layout.cells(), static_cast<int>(row), &Cell::row);
  return {.cause = "row " + std::to_string(row + 1) + " of the " + layout.name() +
                   " does not have " + std::to_string(cells) + " cells",
          .lines = end_of_faulty(text, row, shape.height),
          .faulty_line = row,
          .cells = meant};
}

/// A record with a row missing must not take one from the next.
bool runs_into_next(Lookahead& text, std::size_t height) {
  const bool is_spaced = text.at(height - 2)->after_blank;
  return text.at(height - 1)->after_blank && !is_spaced;
}

/// Such as a row of column numbers above the grid.
bool has_one_row_more(Lookahead& text, const Layout::Shape& shape) {
  const auto is_row = [&](std::size_t offset) {
    const TextLine* line = text.at(offset);
    return line != nullptr && !line->after_blank &&
           std::ranges::count(ways_to_split(line->text, false),
                              static_cast<std::size_t>(shape.width), &Words::size) > 0;
  };
  return shape.width > 9 && is_row(shape.height) && !is_row(shape.height + 1);
}

std::optional<Reading> read_as(Lookahead& text, const Layout& layout, const Tags& tags) {
  const Layout::Shape& shape = layout.shape();
  const auto height = static_cast<std::size_t>(shape.height);
  Words canvas;
  bool in_numbers = false;
  for (std::size_t row = 0; row < height; ++row) {
    const TextLine* line = text.at(row);
    const auto places = std::span(shape.cell_at).subspan(row * shape.width, shape.width);
    const auto fits = [&](const Words& symbols) { return add_row(symbols, places, canvas); };
    if (line == nullptr || !std::ranges::any_of(ways_to_split(line->text, in_numbers), fits)) {
      return row < convincing_rows ? std::nullopt : std::optional(misfit(text, layout, row));
    }
    in_numbers = in_numbers ||
                 std::any_of(canvas.end() - shape.width, canvas.end(),
                             [](auto symbol) { return symbol.size() > 1 && is_digit(symbol[1]); });
  }
  if (shape.height % shape.box.height == 0 && runs_into_next(text, height))
    return misfit(text, layout, height - 1);
  if (layout.corners().size() == 1 && has_one_row_more(text, shape)) {
    return Reading{
        .cause = "the " + layout.name() + " has " + describe_size(height + 1, "row", height),
        .lines = height + 1,
        .cells = shape.cells.size()};
  }
  const std::optional<Words> symbols = without_gaps(layout, canvas);
  Reading reading = symbols ? read_symbols(layout, *symbols, tags)
                            : Reading{.cause = "the gaps of the canvas are not those of a " +
                                               layout.name() + "; --layout names another"};
  reading.lines = height;
  reading.cells = shape.cells.size();
  return reading;
}

/// Upright strokes between boxes show their width.
std::optional<Layout> single_as_ruled(std::string_view row, std::size_t size,
                                      LayoutCache& layouts) {
  const std::size_t boxes = std::ranges::count(trim(row, " |"), '|') + 1;
  if (boxes == 1 || boxes == size || size % boxes != 0 || size > 225)
    return single_grid(size, layouts);
  return layouts.named(std::to_string(size) + "/" + std::to_string(boxes) + "x" +
                       std::to_string(size / boxes));
}

}  // namespace

std::optional<Reading> read_rows(Lookahead& text, const Tags& tags, LayoutCache& layouts) {
  if (tags.layout) return read_as(text, *tags.layout, tags);
  std::optional<Reading> best;
  // Of two faults, the one that got further is the likelier.
  const auto consider = [&](std::optional<Reading> reading) {
    const auto progress = [](const Reading& each) {
      return std::pair(each.lines, each.faulty_line);
    };
    if (reading && (reading->entry || !best || progress(*reading) > progress(*best)))
      best = std::move(reading);
    return best && best->entry;
  };
  const std::vector<Words> ways = ways_to_split(text.at(0)->text, false);
  for (const Layout& layout : named_layouts()) {
    if (consider(read_as(text, layout, tags))) return best;
  }
  for (const Words& first_row : ways) {
    const bool in_characters =
        &first_row == &ways.back() && first_row.size() > words_in(text.at(0)->text).size();
    if (in_characters && !can_write(Alphabet::from_one, static_cast<int>(first_row.size())))
      continue;
    const std::optional<Layout> layout =
        single_as_ruled(text.at(0)->text, first_row.size(), layouts);
    std::optional<Reading> reading = layout ? read_as(text, *layout, tags) : std::nullopt;
    if (reading && is_believable(*reading) && consider(std::move(reading))) return best;
  }
  return best;
}

}  // namespace puzzlesmith::sudoku::canvas
