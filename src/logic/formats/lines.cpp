#include "logic/formats/lines.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "core/text/placeholder.h"

namespace puzzlesmith::logic {
namespace {

using LineKind = Line::Kind;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// UTF-8, with plain spaces and with no control character but the tab.
std::string cleaned(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
    return std::string(trim(text));
  }
  // Windows has its quotes and dashes where Latin-1 has controls.
  constexpr std::u32string_view from_windows = U"‘’“”•–—";
  std::string clean;
  while (!text.empty()) {
    char32_t code = take_character(text);
    if (code >= 0x91 && code <= 0x97) code = from_windows[code - 0x91];
    if (code == 0x80) code = U'€';
    if (code == 0x85) code = U'…';
    if (code == 0xFEFF || (code >= 0x200B && code <= 0x200F)) continue;
    const bool is_space = (code < ' ' && code != '\t') || (code >= 0x7F && code <= 0xA0) ||
                          (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
    append_utf8(clean, is_space ? U' ' : code);
  }
  return std::string(trim(clean));
}

/// Takes "3.", "3)", "(3)", "#3" or "Clue 3:". 0 if there is none.
int take_label(std::string_view& text) {
  std::string_view rest = text;
  const bool is_marked = rest.starts_with('#') || lower_case(rest.substr(0, 5)) == "clue ";
  if (is_marked) rest.remove_prefix(rest.starts_with('#') ? 1 : 5);
  if (rest.starts_with('(')) rest.remove_prefix(1);
  const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
  const std::optional<std::uint16_t> label = read_number<std::uint16_t>(rest.substr(0, digits));
  rest.remove_prefix(digits);
  const bool is_closed = rest.size() > 1 && !is_digit(rest[1]) &&
                         std::string_view(".):\t").find(rest[0]) != std::string_view::npos;
  if (!label || (!is_closed && !(is_marked && rest.starts_with(' ')))) return 0;
  text = trim(rest.substr(1));
  return *label;
}

/// The colon after a name, which is not in brackets or in a time.
std::size_t find_colon(std::string_view text) {
  const std::size_t first = text.find_first_of("(:");
  const std::size_t colon = first != std::string_view::npos && text[first] == '('
                                ? text.find(':', text.find(')'))
                                : first;
  const bool is_in_time = colon != std::string_view::npos && colon > 0 && colon + 1 < text.size() &&
                          is_digit(text[colon - 1]) && is_digit(text[colon + 1]);
  return is_in_time ? std::string_view::npos : colon;
}

/// Of a line that has a name and a colon.
Line read_keyed(std::string_view text, std::size_t colon, std::uint64_t number) {
  const std::string name = lower_case(trim(text.substr(0, std::min(colon, text.find('(')))));
  const std::string_view rest = trim(text.substr(colon + 1));
  const auto with = [&](LineKind kind, std::string_view kept) {
    return Line{kind, number, std::string(kept)};
  };
  if (is_one_of(name, {"clue", "clues", "question", "questions", "categories", "hints"})) {
    return with(rest.empty() ? LineKind::blank : LineKind::sentence, rest);
  }
  if (name == "puzzle") return with(LineKind::title, rest);
  if (name == "story") return with(LineKind::story, rest);
  if (name == "words") return with(LineKind::words, rest);
  if (is_one_of(name,
                {"title", "author", "by", "source", "date", "difficulty", "note", "copyright"})) {
    return with(LineKind::property, text);
  }
  const bool is_sentence = name.empty() || std::ranges::count(name, ' ') > 3 ||
                           name.ends_with("different") || name.ends_with(" are") ||
                           name.starts_with("of ") || name.starts_with("if ");
  return with(is_sentence ? LineKind::sentence : LineKind::category, text);
}

}  // namespace

Line read_line(std::string_view text, std::uint64_t number) {
  const std::string clean = cleaned(text);
  std::string_view rest = clean;
  if (rest.empty() || rest.starts_with("//")) return {};
  if (rest.size() >= 3 && rest.find_first_not_of("-=") == std::string_view::npos) {
    return {LineKind::divider, number};
  }
  if (rest.starts_with('#') && (rest.size() == 1 || !is_digit(rest[1]))) return {};
  if (is_placeholder(rest)) return {LineKind::placeholder, number, clean};
  const std::size_t bar = rest.find('|');
  if (bar != std::string_view::npos && rest.find(':') < bar &&
      rest.find(": ", bar) != std::string_view::npos) {
    return {LineKind::record, number, clean};
  }
  for (const std::string_view bullet : {"- ", "* ", "•", "– "}) {
    if (rest.starts_with(bullet)) rest = trim(rest.substr(bullet.size()));
  }
  const int label = take_label(rest);
  const std::size_t colon = find_colon(rest);
  if (label == 0 && colon != std::string_view::npos) return read_keyed(rest, colon, number);
  const bool is_heading =
      rest.size() <= 10 && is_one_of(lower_case(rest), {"", "clues", "categories"});
  return {is_heading ? LineKind::blank : LineKind::sentence, number, std::string(rest), label};
}

std::vector<Line> lines_of_record(const Line& record) {
  const std::string_view text = record.text;
  std::vector<Line> lines;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('|', at), text.size());
    Line line = read_line(text.substr(at, end - at), record.number);
    if (line.kind >= LineKind::title) lines.push_back(std::move(line));
    at = end + 1;
  }
  return lines;
}

}  // namespace puzzlesmith::logic
