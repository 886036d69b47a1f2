#include <algorithm>
#include <stdexcept>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/placeholder.h"
#include "crossword/formats/text/reader.h"
#include "crossword/grid.h"
#include "crossword/letters.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::crossword {
namespace {

/// Gives any invalid_argument its line.
template <class Work>
auto on_line(std::uint64_t line, Work work) {
  try {
    return work();
  } catch (const std::invalid_argument& error) {
    throw InputError(line, error.what());
  }
}

/// False for any field but those two.
bool add_to_legend(const Field& field, Legend& legend) {
  const std::string key = lower_case(field.key);
  if (key == "special") {
    legend.special = lower_case(field.value) == "shaded" ? &Square::is_shaded : &Square::is_circled;
  }
  if (key != "rebus") return key == "special";
  for (std::string_view part : parts_of(field.value, " ")) {
    const std::string_view character = characters_of(part)[0];
    part.remove_prefix(character.size());
    if (!part.starts_with('=')) {
      throw std::invalid_argument("expected a rebus as in 'Rebus: 1=HEART 2=CLUB'");
    }
    std::vector<std::string>& readings = legend.rebuses[std::string(character)];
    readings = readings_from(joined(readings, "/") + (readings.empty() ? "" : "/") +
                             std::string(part.substr(1)));
  }
  return true;
}

Puzzle grid_from(const std::vector<Draft::NumberedRow>& rows, const Legend& legend) {
  std::vector<Row> squares;
  for (const Draft::NumberedRow& row : rows) {
    const bool is_bare = legend.is_xd && row.text.find_first_of(" \t") == std::string_view::npos &&
                         (!legend.rebuses.empty() || row.squares.empty());
    squares.push_back(is_bare ? characters_of(row.text) : row.squares);
  }
  // The odd one out may be the first.
  const bool is_first_odd = rows.size() > 2 && squares[1].size() == squares[2].size();
  const std::size_t width = squares[is_first_odd ? 1 : 0].size();
  if (std::max(width, rows.size()) > longest_side) {
    throw InputError(rows[0].line, "the grid is past the limit of 100 squares a side");
  }
  Puzzle puzzle = on_line(rows[0].line, [&] {
    return empty_grid(static_cast<int>(rows.size()), static_cast<int>(width));
  });
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (squares[row].size() != width) {
      throw InputError(rows[row].line, "row " + std::to_string(row + 1) + " has " +
                                           counted(squares[row].size(), "square") + ", expected " +
                                           std::to_string(width));
    }
    for (std::size_t column = 0; column < width; ++column) {
      puzzle.squares[row * width + column] =
          on_line(rows[row].line, [&] { return square_from(squares[row][column], legend); });
    }
  }
  return puzzle;
}

Puzzle puzzle_on(const Line& line, std::uint64_t number) {
  const std::optional<GridLine> grid = grid_in(line.text);
  if (!grid) throw InputError(number, placeholder_cause(line.text));
  std::vector<Draft::NumberedRow> rows;
  for (const Row& row : grid->rows) {
    rows.push_back({number, {}, row});
  }
  Puzzle puzzle = grid_from(rows, {});
  on_line(number, [&] { apply_tags(puzzle, grid->tags); });
  return puzzle;
}

}  // namespace

Puzzle Draft::finish() const {
  if (stray) throw InputError(stray->line, quote(stray->text) + " is not a row, a clue or a field");
  if (rows.empty() && !whole) throw InputError(line, "there is no grid here");
  Legend legend{.is_xd = is_xd};
  std::vector<const NumberedField*> others;
  for (const NumberedField& each : fields) {
    if (!on_line(each.line, [&] { return add_to_legend(each.field, legend); })) {
      others.push_back(&each);
    }
  }
  Puzzle puzzle = whole ? puzzle_on(*whole, line) : grid_from(rows, legend);
  for (const NumberedField* each : others) {
    const Field& field = each->field;
    if (lower_case(field.key) == "notes" && !puzzle.notes.empty()) {
      puzzle.notes.append("\n").append(field.value);
    } else {
      on_line(each->line, [&] { apply_field(puzzle, field); });
    }
  }
  return puzzle;
}

}  // namespace puzzlesmith::crossword
