#include "sudoku/formats/writer.h"

#include <algorithm>

#include "puzzlesmith/sudoku/minlex.h"
#include "puzzlesmith/sudoku/text.h"
#include "sudoku/formats/frame.h"

namespace puzzlesmith::sudoku {
namespace {

/// Fills in a pattern in which each # stands for the next cell.
void write_pattern(std::string_view pattern, std::string_view cells, std::string_view empty,
                   std::string& out) {
  for (const char c : pattern) {
    if (c != '#') {
      out += c;
      continue;
    }
    out += cells[0] == '.' ? empty : cells.substr(0, 1);
    cells.remove_prefix(1);
  }
}

std::string thrice(const std::string& text, const std::string& between) {
  return text + between + text + between + text;
}

std::string nine_times(const std::string& text, const std::string& between) {
  return thrice(thrice(text, between), between);
}

void write_clues(const Grid& clues, std::string_view format, std::string& out) {
  const std::string cells = to_string(clues);
  if (format == "zeros") {
    write_cells(clues, out, '0');
    out += '\n';
  } else if (format == "sdk") {
    write_pattern(nine_times("#########\n", ""), cells, ".", out);
  } else if (format == "ss") {
    write_pattern(thrice(thrice("###|###|###\n", ""), "-----------\n"), cells, ".", out);
  } else if (format == "csv") {
    write_pattern(nine_times(nine_times("#", ",") + "\n", ""), cells, "", out);
  } else if (format == "json") {
    write_pattern("[" + nine_times("[" + nine_times("#", ",") + "]", ",") + "]\n", cells, "0", out);
  } else {
    out += "  <game data=\"";
    write_cells(clues, out, '0');
    out += "\"/>\n";
  }
}

void write_framed(const Marks& marks, bool dots_for_open, std::string& out) {
  CellTexts texts;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    if (marks[cell] == 0) {
      throw InputError(0, to_string(Cell::at(cell)) + " has no pencil mark; use --to sukaku");
    }
    texts[cell].text = dots_for_open && marks[cell] == all_digits ? "." : digits_in(marks[cell]);
  }
  for (const std::string& line : frame(texts, Frame::ascii)) {
    out += line + '\n';
  }
}

}  // namespace

void write(const Puzzle& puzzle, const Format& format, std::string& out) {
  const std::string_view name = format.name;
  if (name == "line" && !puzzle.has_pencil_marks()) {
    write_cells(puzzle.clues(), out);
    out += '\n';
  } else if (name == "line" || name == "sukaku") {
    write_sukaku(puzzle.marks(), out);
    out += '\n';
  } else if (name == "grid" || name == "marks") {
    write_framed(puzzle.marks(), name == "grid", out);
  } else if (puzzle.has_pencil_marks()) {
    throw InputError(0, std::string(name) + " cannot hold pencil marks; use --to marks or sukaku");
  } else if (name == "minlex") {
    write_cells(minlex(puzzle.clues()), out);
    out += '\n';
  } else {
    write_clues(puzzle.clues(), name, out);
  }
}

void write_cells(const Grid& grid, std::string& out, char empty) {
  std::array<char, cell_count> cells;
  std::ranges::transform(grid, cells.begin(), [&](Digit digit) {
    return digit == 0 ? empty : static_cast<char>('0' + digit);
  });
  out.append(cells.data(), cells.size());
}

void write_sukaku(const Marks& marks, std::string& out) {
  for (const DigitSet digits : marks) {
    for (int digit = 1; digit <= 9; ++digit) {
      out += (digits & only(digit)) != 0 ? static_cast<char>('0' + digit) : '.';
    }
  }
}

std::string digits_in(DigitSet marks) {
  std::string digits;
  for (int digit = 1; digit <= 9; ++digit) {
    if ((marks & only(digit)) != 0) digits += static_cast<char>('0' + digit);
  }
  return digits;
}

}  // namespace puzzlesmith::sudoku
