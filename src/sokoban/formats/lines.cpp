#include "sokoban/formats/lines.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/placeholder.h"
#include "sokoban/formats/run_length.h"

namespace puzzlesmith::sokoban {
namespace {

constexpr std::string_view board_characters = "# .$*@+-_pPbB|0123456789()\t";
constexpr std::string_view margin = " \t-_0123456789(";
/// A whole board may be on one line, with margins.
constexpr std::size_t longest_line = 2 * Level::largest_side * Level::largest_side;

/// No-break spaces too, as a web page leaves them.
std::string_view trim_spaces(std::string_view text) {
  constexpr std::string_view no_break = "\u00A0";
  for (text = trim(text); text.starts_with(no_break);) {
    text = trim(text.substr(no_break.size()));
  }
  while (text.ends_with(no_break)) {
    text = trim(text.substr(0, text.size() - no_break.size()));
  }
  return text;
}

/// A row without the comment that may follow it, and with plain spaces and dots.
std::string board_part(std::string_view line) {
  std::string storage;
  const std::string_view plain = plain_typography(line.substr(0, line.find(';')), storage);
  return std::string(plain.substr(0, plain.find_last_not_of(" \t") + 1));
}

Line::Kind kind_of_row(std::string_view row) {
  if (row.empty() || is_digit(row.back())) return Line::Kind::text;
  const auto slips = std::ranges::count_if(
      row, [](char c) { return board_characters.find(c) == std::string_view::npos; });
  if (row.find('#') == std::string_view::npos) {
    const bool is_plain = row.find_first_not_of(" .$*@+-_") == std::string_view::npos;
    return is_plain ? Line::Kind::open_row : Line::Kind::text;
  }
  const bool is_walled = trim(row, margin).starts_with('#') && row.ends_with('#');
  return slips == 0 || (slips <= 2 && is_walled) ? Line::Kind::row : Line::Kind::text;
}

/// The white space that every row starts with.
std::size_t shared_indent(const std::vector<std::string>& rows) {
  std::size_t size = rows[0].find_first_not_of(" \t");
  for (const std::string& row : rows) {
    const std::size_t alike = std::ranges::mismatch(row, rows[0]).in1 - row.begin();
    size = std::min(size, alike);
  }
  return size;
}

char plain_symbol(char symbol) {
  const std::size_t index = std::string_view("-_pPbB").find(symbol);
  return index == std::string_view::npos ? symbol : "  @+$*"[index];
}

void append_rows(std::string_view text, std::vector<std::string>& rows) {
  if (text.find('\t') != std::string_view::npos) {
    throw InputError(0, "a tab has no fixed width; use spaces or '-' for floor");
  }
  const std::string plain = expand_runs(text, longest_line);
  rows.emplace_back();
  for (const char symbol : trim(plain, "|")) {
    if (symbol == '|') {
      rows.emplace_back();
    } else {
      rows.back() += plain_symbol(symbol);
    }
  }
  if (rows.size() > 2 * Level::largest_side) throw InputError(0, "the board has too many rows");
}

}  // namespace

Line::Line(std::uint64_t line_number, std::string_view raw) : number(line_number) {
  while (!raw.empty()) {
    const char32_t code = take_character(raw);
    // A byte order mark, or the end-of-file mark of DOS.
    if (code != 0xFEFF && code != 0x1A) append_utf8(text, code);
  }
  text.erase(text.find_last_not_of(" \t") + 1);
  const std::string row = board_part(text);
  if (row.empty() && text.find(';') == std::string::npos) {
    kind = Kind::blank;
  } else if (is_placeholder(text)) {
    kind = Kind::placeholder;
  } else if (text.starts_with("{\"")) {
    kind = Kind::json;
  } else {
    kind = kind_of_row(row);
  }
}

std::string clean_text(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    append_utf8(clean, code < ' ' ? ' ' : code);
  }
  return std::string(trim_spaces(clean));
}

std::optional<std::string_view> value_of(std::string_view line, std::string_view key) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || lower_case(trim(line.substr(0, colon))) != key) {
    return std::nullopt;
  }
  return trim_spaces(line.substr(colon + 1));
}

bool is_property(std::string_view line) {
  const std::string_view key = line.substr(0, line.find(':'));
  return key.size() < line.size() && !key.empty() &&
         std::ranges::all_of(key, [](char c) { return is_letter(c) || c == ' ' || c == '-'; });
}

bool is_board(std::span<const Line> rows) {
  std::string all;
  for (const Line& row : rows) {
    all += board_part(row.text);
  }
  const bool is_tall = rows.size() + std::ranges::count(all, '|') >= 3;
  if (all.find_first_of("@$") != std::string::npos) return true;
  if (all.find_first_of("+*.pPbB") != std::string::npos) return is_tall;
  return is_tall && all.find_first_not_of("# \t-_|") == std::string::npos &&
         all.find_first_not_of('#') != std::string::npos;
}

bool has_player(const Line& row) {
  return board_part(row.text).find_first_of("@+pP") != std::string::npos;
}

Level level_of(std::span<const Line> rows) {
  if (rows.empty()) throw InputError(0, "the level has no rows");
  std::vector<std::string> texts;
  for (const Line& row : rows) {
    texts.push_back(board_part(row.text));
  }
  const std::size_t indent = shared_indent(texts);
  std::vector<std::string> plain;
  std::vector<std::uint64_t> numbers{rows[0].number};
  for (std::size_t index = 0; index < rows.size(); ++index) {
    try {
      // On a line of several rows, what starts the line is floor of the first alone.
      const bool has_several = texts[index].find('|') != std::string::npos;
      append_rows(has_several ? trim(texts[index], "\t") : texts[index].substr(indent), plain);
    } catch (const InputError& error) {
      throw InputError(rows[index].number,
                       "this row cannot be read: " + std::string(error.cause()));
    }
    numbers.resize(plain.size() + 1, rows[index].number);
  }
  try {
    return Level(plain);
  } catch (const InputError& error) {
    throw InputError(numbers[error.line()], error.cause());
  }
}

}  // namespace puzzlesmith::sokoban
