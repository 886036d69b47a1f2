#include "sudoku/formats/read/line.h"

#include <algorithm>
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

/// A faulty puzzle counts too, or the solution in the next field would be checked in its place.
bool is_meant_as_puzzle(std::string_view word) {
  if (word.size() <= most_in_row || marks_of_word(word)) return false;
  if (word.size() != cell_count && !contains(word, ".0123456789")) return false;
  const std::size_t cells = count_cells(word);
  return cells + 2 >= word.size() || (word.size() >= 70 && 2 * cells >= word.size());
}

/// 81 cells in equal groups, or in the fields of one spreadsheet row.
std::optional<Line> read_spread_out(std::string_view text, const Words& words) {
  const std::size_t group = words.empty() ? 0 : words[0].size();
  const auto is_group = [&](std::string_view word) {
    return word.size() == group && count_cells(word) == group;
  };
  const std::size_t groups = std::ranges::find_if_not(words, is_group) - words.begin();
  const bool is_row_of_open_cells = groups == 9 && std::ranges::count(words, "123456789") == 9;
  if (groups > 1 && groups * group == cell_count && !is_row_of_open_cells) {
    std::string joined;
    std::for_each_n(words.begin(), groups, [&](std::string_view word) { joined += word; });
    return read_whole(joined);
  }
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

/// The first field that is meant as a puzzle, unless a spread-out attempt comes before it.
std::optional<Line> read_field(const Words& words, std::size_t skipped) {
  std::size_t short_cells = 0;
  for (const std::string_view word : words) {
    if (!is_meant_as_puzzle(word)) {
      short_cells += count_cells(word);
    } else if (skipped > 0) {
      --skipped;
    } else if (short_cells < 60) {
      return read_whole(word);
    } else {
      return Fault{"the puzzle has " + describe_size(short_cells, "cell", cell_count)};
    }
  }
  return std::nullopt;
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
    return word.size() >= count_cells(word) + 3 && !marks_of_word(word);
  });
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

Line read_short_words(std::string_view text) {
  text = text.substr(0, text.find('#'));
  const Words words = split_words(text);
  const Row row = read_row(text, words);
  if (is_surely_row(row, words)) return row;
  if (has_name(words) || is_date(text)) return Prose{};
  std::size_t characters = 0;
  for (const std::string_view word : words) {
    characters += word.size();
  }
  if (2 * count_cells(text) <= characters) return Prose{};
  if (row.size <= most_in_row) return row;
  return Fault{"the puzzle has " +
               describe_size(row.fields > 0 ? row.fields : row.size, "cell", cell_count)};
}

}  // namespace

Line read_line(std::string_view text, std::size_t skipped) {
  // Tabs stay, since they may stand beside a spreadsheet's empty cells.
  text = trim(text, " ");
  if (text.empty()) return Blank{};
  if (trim(text).starts_with('#') || trim(text).starts_with("//")) return Decoration{};
  if (text.size() > longest_line) return Fault{"the line is longer than the limit of 64 KiB"};

  const Words words = split_words(text);
  if (std::ranges::none_of(text,
                           [](char c) { return is_digit(c) || is_letter(c) || (c & 0x80) != 0; })) {
    if (std::optional<Line> line = read_punctuation(text, words)) return *line;
  }
  if (words.empty() || words[0].size() != cell_count) {
    if (std::optional<Line> line = read_spread_out(text, words)) return *line;
  }
  if (std::optional<Line> line = read_field(words, skipped)) return *line;
  return read_short_words(text);
}

}  // namespace puzzlesmith::sudoku
