#include "crossword/formats/text/lines.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "crossword/formats/fields.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {

Line::Line(std::string_view raw) : text(trim(raw, " \t\x1A")) {
  if (text.starts_with("\xEF\xBB\xBF")) text = trim(text.substr(3));
  // A repair that leaves a grid flawed says so first.
  if (text.starts_with("flawed\t")) text.remove_prefix(text.find('\t') + 1);
  std::optional<Row> squares = row_in(text);
  const bool is_rule = text.starts_with("+-") && text.find_first_not_of("+-") == std::string::npos;
  if (text.empty()) {
    kind = Kind::blank;
  } else if (!squares && text.starts_with("## ")) {
    kind = Kind::section;
    key = trim(text.substr(3));
  } else if (is_rule || text.starts_with("//") ||
             (!squares && (text.starts_with("# ") || text.starts_with(';')))) {
    kind = Kind::comment;
  } else if (read_as_clue() || read_as_header()) {
    return;
  } else if (grid_in(text)) {
    kind = Kind::grid;
  } else if (squares) {
    kind = Kind::row;
    row = std::move(*squares);
  }
}

bool Line::read_as_clue() {
  const std::size_t end = std::min(text.find_first_of(".: \t"), text.size());
  const std::optional<Label> label = parse_label(text.substr(0, std::min<std::size_t>(end, 20)));
  // A row of an .xd file may start with a letter and a rebus.
  const std::string_view rest = text.substr(std::min(end + 1, text.size()));
  if (!label || end == text.size() || (text[end] == '.' && !rest.empty() && rest[0] != ' ')) {
    return false;
  }
  const std::size_t colon = rest.find(':');
  const bool is_detail = text[end] == ' ' && rest.starts_with('^') && colon != std::string::npos;
  kind = Kind::clue;
  key = is_detail ? clue_detail(*label, rest.substr(1, colon - 1)) : to_string(*label);
  value = trim(is_detail ? rest.substr(colon + 1) : rest);
  return true;
}

bool Line::read_as_header() {
  constexpr std::size_t longest_key = 40;
  const std::size_t colon = text.substr(0, longest_key).find(':');
  if (colon == std::string_view::npos || !is_letter(text[0])) return false;
  const std::string_view name = trim(text.substr(0, colon));
  if (name.find_first_of("#/[{") != std::string_view::npos) return false;
  if (name == in_capitals(name) && text.substr(colon + 1, 1) != " " && colon + 1 < text.size() &&
      name != "TITLE") {
    return false;
  }
  kind = Kind::header;
  key = as_utf8(name);
  value = trim(text.substr(colon + 1));
  return true;
}

std::optional<std::pair<int, std::string_view>> numbered_clue(std::string_view line) {
  const std::size_t end = line.find_first_not_of("0123456789");
  if (end == std::string_view::npos || line.find_first_of(".): \t") != end) return std::nullopt;
  const std::optional<int> number = read_number<int>(line.substr(0, end));
  if (number.value_or(0) < 1) return std::nullopt;
  return std::pair(*number, trim(line.substr(end + 1)));
}

std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view no_break = "\u00A0";
  if (text.find(no_break) == std::string_view::npos) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    const bool has_spaces = line.find_first_of(" \t") != std::string_view::npos;
    for (std::size_t at = 0; !has_spaces && (at = line.find(no_break)) != std::string_view::npos;) {
      plain.append(line.substr(0, at)).push_back(' ');
      line.remove_prefix(at + no_break.size());
    }
    plain.append(line).push_back('\n');
  }
  return plain;
}

std::string escaped(std::string_view text, std::string_view letter) {
  std::string line;
  for (text = trim(text, " \t\r\n"); !text.empty();) {
    for (const char c : take_line(text)) {
      line.append(c == '\\' ? 2 : 1, c);
    }
    if (text.empty()) break;
    line.append("\\").append(letter);
    // Two bare backslashes would be one that is meant.
    if (letter.empty() && text.find_first_of("\\\r\n") == 0) line += ' ';
  }
  return line;
}

std::string unescaped(std::string_view text, std::string_view letter) {
  std::string plain;
  while (!text.empty()) {
    const bool is_escape = text.starts_with('\\');
    if (text.starts_with("\\\\")) {
      plain += '\\';
      text.remove_prefix(2);
    } else if (is_escape && text.substr(1).starts_with(letter)) {
      plain += '\n';
      text.remove_prefix(1 + letter.size());
    } else {
      append_utf8(plain, take_character(text));
    }
  }
  return plain;
}

}  // namespace puzzlesmith::crossword
