#include "sudoku/canvas/formats/writer.h"

#include <algorithm>

#include "core/text/colour.h"
#include "puzzlesmith/sudoku/minlex.h"
#include "puzzlesmith/sudoku/text.h"
#include "search/cover/clauses.h"
#include "sudoku/canvas/engines/encoding.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

std::string_view spacing_for(Alphabet alphabet) {
  return alphabet == Alphabet::numbers ? " " : "";
}

std::string text_of(std::span<const int> cells, const Digits& digits, Alphabet alphabet,
                    std::string_view between) {
  std::string text;
  for (const int& cell : cells) {
    if (&cell != cells.data()) text += between;
    text += cell == gap ? "#" : symbol_of(digits[cell], alphabet);
  }
  return text;
}

void write_rows(const Entry& entry, std::string_view between, std::string& out) {
  const Layout::Shape& shape = entry.puzzle.layout.shape();
  for (int row = 0; row < shape.height; ++row) {
    const auto cells = std::span(shape.cell_at).subspan(row * shape.width, shape.width);
    out += text_of(cells, entry.puzzle.clues, entry.alphabet, between) + '\n';
  }
}

void write_grids(const Entry& entry, std::string& out) {
  const Layout& layout = entry.puzzle.layout;
  for (int grid = 0; grid < layout.shape().grids.size(); ++grid) {
    out += text_of(layout.shape().grids[grid], entry.puzzle.clues, entry.alphabet, "");
    out += layout.corners().size() > 1 ? " " + name_of_grid(layout, grid) + "\n" : "\n";
  }
}

void write_dimacs(const Entry& entry, std::string& out) {
  // So many variables already make some 300 MB of text.
  constexpr std::size_t most_variables = 1'000'000;
  const Budget budget{.memory = most_variables * bytes_for_option};
  Meter meter(budget);
  const Layout& layout = entry.puzzle.layout;
  const std::optional<Encoding> encoding = encode(layout, {.clues = entry.puzzle.clues}, meter);
  if (!encoding) throw InputError(0, "the formula would have more than a million variables");
  std::size_t clauses = 0;
  const int variables = search::for_each_clause(
      encoding->problem, [&](std::span<const int> /*clause*/) { ++clauses; });
  out += "c Sudoku, " + layout.name() + (layout.has_diagonals() ? " with diagonals" : "") +
         ". Each model is one solution. These variables are the digits that the clues allow:\n";
  for (std::size_t option = 0; option < encoding->placements.size(); ++option) {
    const auto [cell, digit] = encoding->placements[option];
    out.append("c ")
        .append(std::to_string(option + 1))
        .append(" ")
        .append(to_string(layout.cells()[cell]));
    out.append("=").append(symbol_of(digit, entry.alphabet)).push_back('\n');
  }
  out += "p cnf " + std::to_string(variables) + " " + std::to_string(clauses) + "\n";
  search::for_each_clause(encoding->problem, [&](std::span<const int> clause) {
    for (const int literal : clause) {
      out.append(std::to_string(literal)).push_back(' ');
    }
    out += "0\n";
  });
}

void write_minlex(const Puzzle& puzzle, std::string& out) {
  const std::optional<Grid> grid = plain_grid(puzzle);
  if (!grid) {
    throw InputError(0, "minlex is only for plain 9x9 puzzles, and this is " +
                            puzzle.layout.name() +
                            (puzzle.layout.has_diagonals() ? " with diagonals" : ""));
  }
  out += sudoku::to_string(minlex(*grid)) + "\n";
}

std::string cell_picture(const std::string& text, std::size_t width, bool is_clue, bool singled_out,
                         Look look) {
  std::string_view shade = is_clue ? colour::bold : colour::cyan;
  if (singled_out) shade = colour::red;
  // Without colour, a star marks the cell.
  const bool starred = singled_out && look != Look::colour_picture;
  return std::string(width - text.size(), ' ') +
         coloured(text, look == Look::colour_picture ? shade : "") + (starred ? "*" : " ");
}

}  // namespace

std::string field_of(const Layout& layout, const Digits& digits, Alphabet alphabet) {
  const Layout::Shape& shape = layout.shape();
  if (!is_samurai(layout)) return text_of(shape.cell_at, digits, alphabet, spacing_for(alphabet));
  std::string text;
  for (int grid = 0; grid < shape.grids.size(); ++grid) {
    text += text_of(shape.grids[grid], digits, alphabet, "");
  }
  return text;
}

std::string tags_of(const Entry& entry) {
  const Layout& layout = entry.puzzle.layout;
  std::string tags;
  if (!is_one_nine_by_nine(layout) && !is_samurai(layout)) tags += " layout=" + layout.name();
  if (layout.digits() > 9 || entry.alphabet != Alphabet::from_one)
    tags.append(" symbols=").append(to_string(entry.alphabet));
  if (layout.has_diagonals()) tags += " diagonals";
  return tags.empty() ? tags : tags.substr(1);
}

std::string line_of(const Entry& entry) {
  const std::string tags = tags_of(entry);
  return field_of(entry.puzzle.layout, entry.puzzle.clues, entry.alphabet) +
         (tags.empty() ? "" : "\t") + tags;
}

void write(const Entry& entry, const Format& format, std::string& out) {
  const std::string_view name = format.name;
  const Layout& layout = entry.puzzle.layout;
  if (name == "line") {
    out += line_of(entry) + "\n";
    return;
  }
  if (name == "minlex") {
    write_minlex(entry.puzzle, out);
    return;
  }
  if (name == "dimacs") {
    write_dimacs(entry, out);
    return;
  }
  if (name != "grid" && name != "sdk" && name != "csv" &&
      !(name == "grids" && has_nine_by_nine_grids(layout))) {
    throw InputError(0,
                     std::string(name) +
                         " cannot hold this layout or its rules; use --to line, grid, sdk or csv");
  }
  if (const std::string tags = tags_of(entry); !tags.empty()) out += "# " + tags + "\n";
  if (name == "grids") {
    write_grids(entry, out);
  } else if (name == "grid") {
    for (const std::string& line :
         draw(entry.puzzle, symbols_of(entry.puzzle.clues, entry.alphabet), {}, Look::picture)) {
      out += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
  } else {
    write_rows(entry, name == "csv" ? "," : spacing_for(entry.alphabet), out);
  }
}

std::vector<std::string> symbols_of(const Digits& digits, Alphabet alphabet) {
  std::vector<std::string> symbols(digits.size());
  std::ranges::transform(digits, symbols.begin(),
                         [&](Digit digit) { return symbol_of(digit, alphabet); });
  return symbols;
}

std::vector<std::string> draw(const Puzzle& puzzle, const std::vector<std::string>& shown,
                              const std::vector<Cell>& singled_out, Look look) {
  const Layout::Shape& shape = puzzle.layout.shape();
  std::vector<bool> marked(shape.cell_at.size());
  for (const Cell cell : singled_out) {
    marked[cell.row * shape.width + cell.column] = true;
  }
  const std::size_t width = std::ranges::max(shown, {}, &std::string::size).size();
  std::vector<std::string> lines;
  for (int row = 0; row < shape.height; ++row) {
    if (row > 0 && row % shape.box.height == 0) {
      lines.emplace_back(shape.width * (width + 1) + (shape.width - 1) / shape.box.width, ' ');
    }
    std::string& line = lines.emplace_back();
    for (int column = 0; column < shape.width; ++column) {
      if (column > 0 && column % shape.box.width == 0) line += ' ';
      const int cell = shape.cell_at[row * shape.width + column];
      line += cell == gap ? std::string(width + 1, ' ')
                          : cell_picture(shown[cell], width, puzzle.clues[cell] != 0,
                                         marked[row * shape.width + column], look);
    }
  }
  return lines;
}

}  // namespace puzzlesmith::sudoku::canvas
