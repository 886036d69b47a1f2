#include "findall/formats/drawings.h"

#include <algorithm>
#include <array>

#include "core/text/characters.h"
#include "core/text/colour.h"
#include "core/text/number.h"

namespace puzzlesmith::findall {
namespace {

std::string in_ascii(const Line& line) {
  constexpr std::u32string_view blocks = U"█■▉▓⬛●◼▪";
  constexpr std::u32string_view voids = U"□⬜○◻▫░";
  std::string storage;
  std::string marked;
  for (std::string_view rest = line.text; !rest.empty();) {
    const char32_t code = take_character(rest);
    const bool is_void = voids.find(code) != std::u32string_view::npos;
    append_utf8(marked, blocks.find(code) != std::u32string_view::npos ? open_cell
                        : is_void                                      ? no_cell
                                                                       : code);
  }
  std::string text(plain_typography(marked, storage));
  const auto is_odd = [](unsigned char c) { return c > '~' || (c < ' ' && c != '\t'); };
  if (std::ranges::any_of(text, is_odd)) {
    throw InputError(line.number, quote(line.text) + " has a symbol that cannot be a cell");
  }
  return text;
}

/// From a spreadsheet, where an empty field is a gap.
std::string without_separators(const Line& line, std::string_view row, std::string_view mark) {
  std::string cells;
  for (const std::string_view field : split_at(row, mark)) {
    const std::string_view cell = trim(field, " \"");
    if (cell.size() > 1) throw InputError(line.number, quote(cell) + " is not one cell");
    cells += cell.empty() ? ' ' : cell[0];
  }
  return cells;
}

bool is_spaced_out(const Rows& rows) {
  return std::ranges::all_of(rows, [](const std::string& row) {
    for (std::size_t column = 1; column < row.size(); column += 2) {
      if (row[column] != ' ') return false;
    }
    return true;
  });
}

bool is_note(std::string_view text) {
  const std::string lower = lower_case(text);
  const bool is_number = lower.find_first_not_of("0123456789.:)") == std::string::npos &&
                         is_digit(lower[0]) && !is_digit(lower.back());
  return lower.starts_with('#') || lower.starts_with("//") || lower.starts_with("solution") ||
         lower.starts_with("```") || is_number;
}

/// A spreadsheet may hold a whole row or solution in one field, with the puzzle's number beside it.
std::string unwrapped(std::string_view line) {
  const std::vector<std::string> fields = fields_in(line);
  const bool is_alone = fields.size() == 1 || (fields.size() == 2 && read_number<int>(fields[1]));
  return is_alone && trim(fields[0]).size() > 1 ? fields[0] : std::string(line);
}

}  // namespace

Rows rows_in(const Lines& lines) {
  Rows rows;
  for (const Line& line : lines) {
    rows.push_back(in_ascii(line));
  }
  for (const std::string_view mark : {",", ";", "\t"}) {
    const auto has_mark = [&](const std::string& row) {
      return trim(row).find(mark) != std::string::npos;
    };
    if (std::ranges::none_of(rows, has_mark)) continue;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row] = without_separators(lines[row], rows[row], mark);
    }
  }
  std::size_t indent = std::string::npos;
  for (std::string& row : rows) {
    std::ranges::replace(row, '\t', ' ');
    row.erase(row.find_last_not_of(' ') + 1);
    indent = std::min(indent, row.find_first_not_of(' '));
  }
  for (std::string& row : rows) {
    row.erase(0, indent);
  }
  const bool has_spaces = is_spaced_out(rows);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    std::string& row = rows[index];
    for (std::size_t column = 0; has_spaces && 2 * column < row.size(); ++column) {
      row[column] = row[2 * column];
    }
    if (has_spaces) row.resize((row.size() + 1) / 2);
    if (row.size() > longest_side || index >= longest_side) {
      throw InputError(lines[index].number, "a drawing has at most 200 rows and 200 columns");
    }
  }
  return rows;
}

void clear_gaps(Rows& rows, std::string_view gaps) {
  for (std::string& row : rows) {
    std::ranges::replace_if(
        row, [&](char c) { return gaps.find(c) != std::string_view::npos; }, no_cell);
  }
}

std::vector<Sketch> sketches_in(std::string_view text, const Setup& setup) {
  std::vector<Sketch> sketches;
  Lines drawn;
  const auto finish = [&] {
    if (drawn.empty()) return;
    sketches.push_back({drawn[0].number, rows_in(drawn)});
    clear_gaps(sketches.back().rows, " -_#");
    drawn.clear();
  };
  // One line above all else, which could be no drawing, is a title.
  const auto finish_early = [&] {
    if (sketches.empty() && drawn.size() == 1) drawn.clear();
    finish();
  };
  std::uint64_t number = 0;
  for (const std::string_view saved : split_at(without_mark(text), "\n")) {
    ++number;
    const std::string line = unwrapped(saved);
    // Within a drawing, a row of empty fields is a row of gaps.
    if (trim(line).empty() || is_note(trim(line)) || (drawn.empty() && fields_in(line).empty())) {
      finish_early();
    } else if (line.find('/') != std::string_view::npos || setup.rows == 1) {
      finish_early();
      const std::string solution = line.substr(0, line.find('\t'));
      for (const std::string_view row : parts_of(solution, "/")) {
        drawn.push_back({number, std::string(row)});
      }
      finish();
    } else {
      drawn.push_back({number, line});
      if (std::ssize(drawn) == setup.rows) finish();
    }
  }
  finish();
  return sketches;
}

std::string rows_text(const Rows& rows, Look look) {
  if (look == Look::field) return joined(rows, "/");
  constexpr std::array shades{217, 153, 151, 222, 183, 116, 216, 218, 186, 147, 180, 152, 229};
  std::string text;
  for (const std::string& row : rows) {
    for (const char symbol : row) {
      const bool is_piece = symbol != open_cell && symbol != no_cell;
      const std::string shade =
          "\x1B[30;48;5;" + std::to_string(shades[symbol % shades.size()]) + "m";
      text +=
          coloured(std::string{symbol, ' '}, is_piece && look == Look::colour_picture ? shade : "");
    }
    text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

}  // namespace puzzlesmith::findall
