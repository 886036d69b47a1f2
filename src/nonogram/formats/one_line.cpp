// What the verbs write on one line, so that the next verb can read it.

#include <algorithm>

#include "core/text/characters.h"
#include "nonogram/formats/forms.h"

namespace puzzlesmith::nonogram::formats {
namespace {

constexpr std::string_view line_mark = "nonogram ";

std::vector<TextLine> parts_of(std::string_view text, char between, std::uint64_t line) {
  constexpr std::size_t most_parts = 1000;
  std::vector<TextLine> parts;
  for (std::size_t start = 0; start <= text.size() && parts.size() < most_parts;) {
    const std::size_t end = std::min(text.find(between, start), text.size());
    parts.emplace_back(line, text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::string_view first_field(const TextLine& line) {
  return line.text().substr(0, line.text().find('\t'));
}

/// What follows the key in a field after the first.
std::optional<std::string_view> tag_in(const TextLine& line, std::string_view key) {
  const std::size_t at = line.text().find("\t" + std::string(key) + "=");
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view rest = line.text().substr(at + key.size() + 2);
  return rest.substr(0, rest.find('\t'));
}

/// Rows of one length, in a palette's symbols, with '/' between them.
bool is_solution(const TextLine& line) {
  const std::string_view text = first_field(line);
  const std::size_t width = std::min(text.find('/'), text.size());
  if (width == 0 || (text.size() + 1) % (width + 1) != 0) return false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_symbol =
        text[at] == '0' || text[at] == '1' || (text[at] >= 'a' && text[at] <= 'z');
    if (at % (width + 1) == width ? text[at] != '/' : !is_symbol) return false;
  }
  if (tag_in(line, "colors") || tag_in(line, "genre") == "nonogram") return true;
  return width < text.size() && text.find_first_of("01") != std::string_view::npos &&
         text.find_first_not_of("0/") != std::string_view::npos;
}

/// Such as "a:ff0000,b:0000ff".
void declare_colours(std::string_view list, std::uint64_t line, Draft& draft) {
  for (TextLine& colour : parts_of(list, ',', line)) {
    std::ranges::replace(colour.plain, ':', ' ');
    declare_colour({line, "color " + colour.plain}, draft);
  }
}

Puzzle read_fields(std::string_view text, std::uint64_t line) {
  const std::vector<TextLine> words = parts_of(text.substr(line_mark.size()), ' ', line);
  const std::vector<TextLine> sides = parts_of(words[0].text(), 'x', line);
  const int height = side_in(sides[0].text(), "number of rows", line);
  const int width = side_in(sides.size() == 2 ? sides[1].text() : "", "number of columns", line);
  Draft draft;
  for (const TextLine& word : TextLines(words).subspan(1)) {
    const std::string_view key = word.text().substr(0, word.text().find('='));
    const std::string_view value = word.text().substr(std::min(key.size() + 1, word.text().size()));
    if (key == "rows") {
      draft.puzzle.rows = draft.clues_in(parts_of(value, '/', line), height, "row", line);
    } else if (key == "columns") {
      draft.puzzle.columns = draft.clues_in(parts_of(value, '/', line), width, "column", line);
    } else if (key == "goal" || key == "saved") {
      (key == "goal" ? draft.puzzle.goal : draft.puzzle.saved) =
          draft.picture_in(value, width, height, key, line);
    } else if (key == "colors") {
      declare_colours(value, line, draft);
    } else if (!word.is_blank()) {
      throw InputError(line, "expected rows=, columns=, colors=, goal= or saved=, but found " +
                                 quote(word.text()));
    }
  }
  return draft.finish(line);
}

bool has_fields(std::string_view text) {
  return text.starts_with(line_mark) && text.size() > line_mark.size() &&
         is_digit(text[line_mark.size()]) && text.find('=') != std::string_view::npos;
}

}  // namespace

bool is_one_line(const TextLine& line) {
  return has_fields(line.text()) || is_solution(line);
}

Puzzle read_one_line(const TextLine& line) {
  const std::string_view text = first_field(line);
  if (has_fields(text)) return read_fields(text, line.number);
  if (!is_solution(line)) {
    throw InputError(line.number,
                     "expected a nonogram on one line, as 'convert --to line' writes it");
  }
  const std::size_t width = std::min(text.find('/'), text.size());
  Draft draft;
  if (const auto colours = tag_in(line, "colors")) declare_colours(*colours, line.number, draft);
  draft.puzzle.goal = draft.picture_in(
      text, side_in(std::to_string(width), "width", line.number),
      side_in(std::to_string((text.size() + 1) / (width + 1)), "height", line.number), "picture",
      line.number);
  return draft.finish(line.number);
}

}  // namespace puzzlesmith::nonogram::formats
