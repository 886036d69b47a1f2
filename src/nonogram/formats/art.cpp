// A picture drawn in characters. Each character that is not a blank is a colour, and lines such as
// "color r #ff0000" may say how the letters look.

#include <algorithm>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "nonogram/formats/forms.h"
#include "nonogram/words.h"

namespace puzzlesmith::nonogram::formats {
namespace {

constexpr std::u32string_view dots = U".0_-░⬜";
constexpr std::u32string_view usual_inks = U"#XxOo*@1█▓■⬛●";

bool is_among(char32_t c, std::u32string_view characters) {
  return characters.find(c) != std::u32string_view::npos;
}

bool is_space(char32_t c) {
  return is_among(c, U" \t,;");
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    characters += take_character(text);
  }
  while (!characters.empty() && is_space(characters.back())) {
    characters.pop_back();
  }
  return characters;
}

bool is_usual_row(const TextLine& line) {
  const auto is_usual = [](char32_t c) {
    return is_space(c) || is_among(c, dots) || is_among(c, usual_inks);
  };
  for (std::string_view text = line.plain; !text.empty();) {
    if (!is_usual(take_character(text))) return false;
  }
  return !line.is_blank();
}

bool is_colour_line(const TextLine& line) {
  return non_key_of(line) == "color";
}

/// Words, as a title or a comment has them, and a row of cells has not.
bool is_prose(const TextLine& line) {
  if (is_usual_row(line)) return false;
  const std::string_view text = line.text();
  const auto* const pair =
      std::ranges::adjacent_find(text, [](char a, char b) { return is_letter(a) && is_letter(b); });
  return pair != text.end() && text.find(' ') != std::string_view::npos;
}

/// Of the rows that have only usual characters.
struct Census {
  std::size_t marks = 0;
  std::size_t ones = 0;
  std::size_t cells = 0;
};

Census census_of(TextLines lines) {
  Census census;
  for (const TextLine& line : lines) {
    if (!is_usual_row(line)) continue;
    for (const char32_t c : characters_of(line.plain)) {
      census.marks += is_among(c, usual_inks) ? 1 : 0;
      census.ones += c == '1' ? 1 : 0;
      census.cells += is_space(c) ? 0 : 1;
    }
  }
  return census;
}

struct ArtRow {
  std::uint64_t line;
  std::u32string cells;
};

/// Takes out the spaces or commas of a picture that has one between every two cells.
void close_up(std::vector<ArtRow>& rows) {
  const bool has_dots = std::ranges::any_of(rows, [](const ArtRow& row) {
    return row.cells.find_first_of(dots) != std::u32string::npos;
  });
  for (ArtRow& row : rows) {
    if (has_dots) std::erase_if(row.cells, is_space);
  }
  const std::size_t width =
      std::ranges::max(rows, {}, [](const ArtRow& row) { return row.cells.size(); }).cells.size();
  for (ArtRow& row : rows) {
    if (!has_dots && width <= longest_side) row.cells.resize(width, ' ');
  }
}

/// The first line has no usual mark, and is unlike those below it in its length or in that.
bool is_one_word_title(TextLines lines) {
  const std::string_view word = lines[0].text();
  if (is_usual_row(lines[0]) || word.find_first_of("#.") != std::string_view::npos) return false;
  return lines[1].text().size() != word.size() ||
         std::ranges::all_of(lines.subspan(1), is_usual_row);
}

std::vector<ArtRow> rows_in(TextLines lines, Draft& draft) {
  const bool is_dotted = std::ranges::any_of(lines, is_dotted_row);
  auto first = std::ranges::find_if(lines, is_art_row);
  const auto last = std::find_if(lines.rbegin(), lines.rend(), is_art_row).base();
  const bool has_colours = std::any_of(lines.begin(), first, is_colour_line);
  if (!has_colours && last - first > 1 && is_one_word_title({first, last})) {
    first = std::find_if(first + 1, last, is_art_row);
  }
  std::vector<TextLine> preface;
  for (const TextLine& line : TextLines(lines.begin(), first)) {
    if (is_colour_line(line)) {
      declare_colour(line, draft);
    } else {
      preface.push_back(line);
    }
  }
  draft.puzzle.credits.title = title_in(preface);
  std::vector<ArtRow> rows;
  for (auto line = first; line < last; ++line) {
    if ((line->is_comment() && is_prose(*line)) || (is_dotted && line->is_blank())) continue;
    rows.push_back({line->number, characters_of(line->plain)});
  }
  if (rows.empty()) throw InputError(lines[0].number, "this is no nonogram in any known format");
  close_up(rows);
  return rows;
}

/// The character by which a mark's colour goes. The first that is usual for ink is black.
class Legend {
 public:
  char key_of(char32_t mark) {
    if (is_space(mark) || is_among(mark, dots)) return '0';
    if (black_ == 0 && is_among(mark, usual_inks) && !(has_letters && is_among(mark, U"xo")))
      black_ = mark;
    if (mark == black_) return '1';
    if (mark < 0x80 && mark != '1') return static_cast<char>(mark);
    if (!is_among(mark, others_) && others_.size() <= most_colours) others_ += mark;
    return static_cast<char>(0x80 | others_.find(mark));
  }

  /// Other letters than x and o, which are then colours too.
  bool has_letters = false;

 private:
  char32_t black_ = 0;
  std::u32string others_;
};

}  // namespace

bool is_art_row(const TextLine& line) {
  return !line.is_blank() && !is_prose(line);
}

bool is_dotted_row(const TextLine& line) {
  return !is_prose(line) && characters_of(line.plain).find_first_of(dots) != std::u32string::npos;
}

bool looks_like_art(TextLines lines) {
  const auto rows = std::ranges::count_if(lines, is_usual_row);
  const auto others = std::ranges::count_if(lines, [](const TextLine& line) {
    return !line.is_blank() && !is_usual_row(line) && !(line.is_comment() && is_prose(line));
  });
  if (std::ranges::any_of(lines, [](const TextLine& line) {
        return is_colour_line(line) && line.text().find('#') != std::string_view::npos;
      })) {
    return std::ranges::any_of(lines, is_dotted_row);
  }
  if (rows == 0 || others > 1 + rows / 4) return false;
  const auto [marks, ones, cells] = census_of(lines);
  // A Sudoku may be all blanks but for a few ones, and some write its blanks as x or *.
  const bool has_digits = std::ranges::any_of(lines, [](const TextLine& line) {
    return !is_prose(line) &&
           std::ranges::count_if(line.plain, [](char c) { return c >= '2' && c <= '9'; }) > 1;
  });
  if (has_digits || marks == 0) return false;
  if (ones > 0) return rows > 1 && ones == marks && 6 * ones >= cells;
  return rows > 1 || (others == 0 && marks < cells);
}

Puzzle read_art(TextLines lines) {
  Draft draft;
  const std::vector<ArtRow> rows = rows_in(lines, draft);
  const int width = side_in(std::to_string(rows[0].cells.size()), "width", rows[0].line);
  const int height = side_in(std::to_string(rows.size()), "height", rows[0].line);
  Legend legend;
  legend.has_letters = std::ranges::any_of(rows, [](const ArtRow& row) {
    return std::ranges::any_of(
        row.cells, [](char32_t c) { return c >= 'a' && c <= 'z' && !is_among(c, usual_inks); });
  });
  Picture picture(width, height);
  for (int row = 0; row < height; ++row) {
    const auto& [line, cells] = rows[row];
    if (cells.size() != rows[0].cells.size()) {
      throw InputError(line, name_of(Line{false, row}) + " has " + counted(cells.size(), "cell") +
                                 ", expected " + std::to_string(width));
    }
    for (int column = 0; column < width; ++column) {
      picture[{row, column}] = draft.colour_of(legend.key_of(cells[column]), line);
    }
  }
  draft.puzzle.goal = std::move(picture);
  return draft.finish(rows[0].line);
}

}  // namespace puzzlesmith::nonogram::formats
