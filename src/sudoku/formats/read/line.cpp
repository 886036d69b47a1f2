#include "sudoku/formats/read/line.h"

#include "sudoku/formats/read/variant_header.h"

#include <algorithm>
#include <array>
#include <optional>

namespace puzzlesmith::sudoku {
namespace {

constexpr std::size_t sukaku_size = cell_count * 9;
constexpr std::size_t longest_line = 65536;
/// With more cells than this, a line is meant as a whole puzzle and not as a row.
constexpr std::size_t most_in_row = 19;

bool contains(std::string_view text, std::string_view any_of) {
  return text.find_first_of(any_of) != std::string_view::npos;
}

Line read_sukaku(std::string_view word) {
  Marks marks{};
  for (std::size_t index = 0; index < sukaku_size; ++index) {
    const int digit = static_cast<int>(index % 9) + 1;
    if (word[index] == '0' + digit) {
      marks[index / 9] |= only(digit);
    } else if (!is_empty_cell(word[index])) {
      return Fault{"character " + std::to_string(index + 1) + " of the 729 pencil marks is " +
                   quote(word.substr(index, 1)) + ", expected " + std::to_string(digit) + " or ."};
    }
  }
  return Puzzle(marks);
}

Line read_whole(std::string_view word) {
  const std::size_t stray = std::ranges::find_if_not(word, is_cell) - word.begin();
  if (stray < word.size()) {
    return Fault{describe_stray(word.substr(stray), "cell " + std::to_string(stray + 1))};
  }
  if (word.size() == sukaku_size) return read_sukaku(word);
  if (word.size() == 5 * cell_count) {
    return Fault{"the puzzle has 405 cells, expected 81; give a Samurai a file of its own"};
  }
  if (word.size() != cell_count) {
    const bool nearer_sukaku = word.size() > sukaku_size - cell_count / 2;
    return Fault{"the puzzle has " + (nearer_sukaku
                                          ? describe_size(word.size(), "pencil mark", sukaku_size)
                                          : describe_size(word.size(), "cell", cell_count))};
  }
  Grid clues;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    clues[cell] = is_digit(word[cell]) ? word[cell] - '0' : 0;
  }
  return Puzzle(clues);
}

/// The letter O is no cell, but those who use it for one must be told so.
std::size_t count_cell_like(std::string_view text) {
  return count_cells(text) + std::ranges::count(text, 'O') + std::ranges::count(text, 'o');
}

/// A faulty puzzle counts too, or the solution in the next field would be checked in its place.
bool is_meant_as_puzzle(std::string_view word) {
  if (word.size() <= most_in_row || marks_of_word(word)) return false;
  if (word.size() != cell_count && !contains(word, ".0123456789")) return false;
  const std::size_t cells = count_cell_like(word);
  return cells + 2 >= word.size() || (word.size() >= 70 && 2 * cells >= word.size());
}

/// A run of equal groups that make 81 cells.
std::optional<Line> read_groups(const Words& words) {
  for (auto first = words.begin(); first != words.end() && first->size() <= cell_count / 2;) {
    const auto end = std::find_if_not(first, words.end(), [&](std::string_view word) {
      return word.size() == first->size() && count_cells(word) == word.size();
    });
    const bool is_row_of_open_cells = std::count(first, end, "123456789") == 9;
    if ((end - first) * first->size() == cell_count && !is_row_of_open_cells) {
      std::string joined;
      std::for_each(first, end, [&](std::string_view word) { joined += word; });
      return read_whole(joined);
    }
    first = std::max(end, first + 1);
  }
  return std::nullopt;
}

/// 81 cells in the fields of one spreadsheet row.
std::optional<Line> read_spreadsheet_row(std::string_view text) {
  const Words fields = split_fields(text).value_or(Words{});
  if (fields.size() != cell_count) return std::nullopt;
  Marks marks;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    const std::optional<DigitSet> allowed = marks_of_word(fields[cell]);
    if (!allowed) return std::nullopt;
    marks[cell] = *allowed;
  }
  return Puzzle(marks);
}

/// In a link, cells may touch letters, as in "p%3D53007...079.html".
std::optional<Line> read_link(std::string_view text) {
  if (text.find("://") == std::string_view::npos) return std::nullopt;
  text = text.substr(0, text.find_first_of(" \t,", text.find("://")));
  for (const char* cells : {"0123456789", "0123456789."}) {
    for (std::size_t begin = 0; begin < text.size();) {
      const std::size_t end = std::min(text.find_first_not_of(cells, begin), text.size());
      if (end - begin == cell_count) return read_whole(text.substr(begin, cell_count));
      begin = end + (text.substr(end).starts_with('%') ? 3 : 1);
    }
  }
  return std::nullopt;
}

/// The first field that is meant as a puzzle. A shorter one, such as a long id, gives way to it.
std::optional<Line> read_field(const Words& words) {
  const auto is_long = [](auto word) {
    return word.size() > cell_count / 2 && is_meant_as_puzzle(word);
  };
  auto field = std::ranges::find_if(words, is_long);
  if (field == words.end()) field = std::ranges::find_if(words, is_meant_as_puzzle);
  if (field == words.end()) return std::nullopt;
  std::size_t cells_before = 0;
  std::for_each(words.begin(), field, [&](auto word) { cells_before += count_cells(word); });
  if (cells_before < 60) return read_whole(*field);
  return Fault{"the " + std::to_string(cells_before) +
               " cells before the last field do not make a puzzle"};
}

/// A line with no letter or digit: a rule, a row of empty cells, or either.
std::optional<Line> read_punctuation(std::string_view text, const Words& words) {
  const std::size_t cells = count_cells(text);
  if (contains(text, "+=")) return Decoration{};
  if (cells == cell_count && words.size() == 1 && trim(words[0], words[0].substr(0, 1)).empty()) {
    return std::nullopt;
  }
  if (contains(text, ".") && !contains(text, "-_*")) return std::nullopt;
  Row row = read_row(text, words);
  row.doubtful = true;
  if (row.size == 9 && row.stray.empty()) return row;
  return trim(text, " \t,;\"").empty() ? Line{Blank{}} : Line{Decoration{}};
}

bool has_name(const Words& words) {
  return std::ranges::any_of(words, [](std::string_view word) {
    return word.size() >= count_cells(word) + 3 && word.size() >= count_cell_like(word) + 2 &&
           !marks_of_word(word);
  });
}

/// Whether prose holds what can only be part of a grid, and so must not pass for a title.
bool has_cells_astray(const Words& words) {
  std::size_t in_a_row = 0;
  for (const std::string_view word : words) {
    const bool all_cells = count_cells(word) == word.size() && contains(word, ".0123456789");
    in_a_row = all_cells ? in_a_row + 1 : 0;
    const bool is_row = all_cells && word.size() >= 9 && contains(word, "123456789") &&
                        std::ranges::count(word, '.') >= 4;
    if (is_row || in_a_row >= 9) return true;
  }
  return false;
}

/// Such as 2026-12-25 or 25.12.2026, and too long or too short to be a row.
bool is_date(std::string_view text) {
  std::string shape(trim(text, " \t,;"));
  std::ranges::transform(shape, shape.begin(), [](char c) { return is_digit(c) ? '9' : c; });
  return shape == "9999-99-99" || shape == "99.99.9999" || shape == "99/99/9999" ||
         shape == "99-99-9999" || shape == "9999/99/99";
}

/// Nine words or fields, nearly all of them cells. The odd one out is a fault, not a title.
bool is_surely_row(const Row& row, const Words& words) {
  const auto cells = static_cast<std::size_t>(
      std::ranges::count_if(words, [](auto word) { return marks_of_word(word).has_value(); }));
  return row.size == 9 && !row.run_together && cells >= 2 && cells + 2 >= words.size();
}

/// What follows a label such as "Row 1:", "board =" or "array(". Empty if there is none.
std::string_view after_label(std::string_view text) {
  const std::size_t end = text.find_last_of("=(:");
  if (end == std::string_view::npos || !is_letter(text[0]) || is_cell(text[0])) return {};
  return trim(text.substr(end + 1), " ");
}

/// A spreadsheet's failed formula is a faulty cell, and starts no comment.
std::string_view before_comment(std::string_view text) {
  constexpr std::array failures{"#N/A",   "#REF!", "#VALUE!", "#DIV/0!",
                                "#NAME?", "#NUM!", "#ERROR!"};
  const std::string_view rest = text.substr(std::min(text.find('#'), text.size()));
  const auto starts_rest = [&](const char* failure) { return rest.starts_with(failure); };
  if (std::ranges::none_of(failures, starts_rest)) text.remove_suffix(rest.size());
  return text.substr(0, text.find("//"));
}

Line read_short_words(std::string_view text) {
  text = before_comment(text);
  if (text.empty()) return Decoration{};
  const Words words = split_words(text);
  const std::string_view labelled = after_label(text);
  if (!labelled.empty()) {
    Line line = read_line(labelled);
    const auto* row = std::get_if<Row>(&line);
    const bool is_row = row != nullptr && row->size == 9 && row->stray.empty() && !row->doubtful &&
                        (has_cells_astray(words) || lower_case(text).starts_with("row"));
    if (std::holds_alternative<Puzzle>(line) || is_row) return line;
  }
  Row row = read_row(text, words);
  if (is_surely_row(row, words)) return row;
  std::size_t characters = 0;
  for (const std::string_view word : words) {
    characters += word.size();
  }
  const std::size_t cells = count_cell_like(text);
  const bool mostly_cells = cells == characters || (cells >= 7 && 4 * cells >= 3 * characters);
  if (!labelled.empty() || has_name(words) || is_date(text) || !mostly_cells) {
    if (!has_cells_astray(words)) return Prose{};
    return Fault{quote(text) + " has cells, but is neither a row nor a puzzle"};
  }
  if (row.size <= most_in_row) return row;
  return Fault{"the puzzle has " +
               describe_size(row.fields > 0 ? row.fields : row.size, "cell", cell_count)};
}

}  // namespace

Line read_line(std::string_view text) {
  // Tabs stay, since they may stand beside a spreadsheet's empty cells.
  text = trim(text, " ");
  if (text.empty()) return Blank{};
  if (trim(text).starts_with('#') || trim(text).starts_with("//")) return Decoration{};
  if (text.size() > longest_line) return Fault{"the line is longer than the limit of 64 KiB"};

  if (holds_variant(text)) return Fault{std::string(variant_astray)};
  const Words words = split_words(text);
  if (std::ranges::none_of(text,
                           [](char c) { return is_digit(c) || is_letter(c) || (c & 0x80) != 0; })) {
    if (std::optional<Line> line = read_punctuation(text, words)) return *line;
  }
  if (words.empty() || words[0].size() != cell_count) {
    if (std::optional<Line> line = read_groups(words)) return *line;
    if (std::optional<Line> line = read_spreadsheet_row(text)) return *line;
    if (std::optional<Line> line = read_link(text)) return *line;
  }
  if (std::optional<Line> line = read_field(words)) return *line;
  return read_short_words(text);
}

}  // namespace puzzlesmith::sudoku
