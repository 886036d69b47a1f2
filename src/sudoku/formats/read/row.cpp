#include "sudoku/formats/read/row.h"

#include <algorithm>

namespace puzzlesmith::sudoku {
namespace {

constexpr std::size_t row_size = 9;

bool is_list_of_digits(std::string_view word) {
  return word.size() > 1 && is_digit(word[0]) && is_digit(word[1]) && marks_of_word(word);
}

Row row_of_words(const Words& words) {
  Row row{.size = words.size()};
  for (std::size_t cell = 0; cell < std::min(words.size(), row_size); ++cell) {
    const std::string_view word = words[cell];
    const std::optional<DigitSet> marks = marks_of_word(word);
    if (!marks && row.stray.empty()) row.stray = word;
    row.cells[cell] = marks.value_or(all_digits);
    if (is_list_of_digits(word)) row.has_pencil_marks = true;
    if (word.empty()) row.empty_style = ',';
    if (word.size() == 1 && is_empty_cell(word[0])) row.empty_style = word[0];
  }
  return row;
}

Row row_of_characters(const Words& words) {
  Words characters = characters_in(words);
  std::erase(characters, "+");
  Row row = row_of_words(characters);
  row.run_together = characters.size() > words.size();
  return row;
}

Row row_of_fields(Words fields) {
  const std::size_t all_fields = fields.size();
  while (fields.size() > row_size && fields.back().empty()) {
    fields.pop_back();
  }
  Row row = row_of_words(fields);
  row.fields = all_fields;
  return row;
}

/// Such as "12 3 456", and not "530 070 000" or "5 3 . .".
bool look_like_pencil_marks(const Words& words) {
  return words.size() > 3 && std::ranges::any_of(words, is_list_of_digits);
}

}  // namespace

std::optional<Words> split_fields(std::string_view text, std::size_t least) {
  if (text.starts_with('[')) text = trim(text.substr(0, text.rfind(']')), "[]");
  for (const char delimiter : {',', ';', '\t', '|'}) {
    const auto delimiters = static_cast<std::size_t>(std::ranges::count(text, delimiter));
    if (delimiters + 1 < least) continue;
    if (delimiter == '|' && delimiters > row_size && text.starts_with('|')) text.remove_prefix(1);
    Words fields;
    for (std::size_t begin = 0; begin <= text.size();) {
      const std::size_t end = std::min(text.find(delimiter, begin), text.size());
      fields.push_back(trim(text.substr(begin, end - begin), " \t\"'"));
      begin = end + 1;
    }
    return fields;
  }
  return std::nullopt;
}

Row read_row(std::string_view text, const Words& words) {
  if (words.size() == row_size) return row_of_words(words);
  if (std::optional<Words> fields = split_fields(text)) return row_of_fields(std::move(*fields));
  Row row = row_of_characters(words);
  return row.size != row_size && look_like_pencil_marks(words) ? row_of_words(words) : row;
}

}  // namespace puzzlesmith::sudoku
