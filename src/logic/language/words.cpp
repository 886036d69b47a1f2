#include "logic/language/words.h"

#include <array>
#include <numeric>

#include "core/text/characters.h"

namespace puzzlesmith::logic {
namespace {

bool is_apostrophe(char32_t code) {
  return code == '\'' || code == 0x2018 || code == 0x2019 || code == 0xB4 || code == '`';
}

/// Spaces, dashes and quotes, of any kind.
bool is_ignored(char32_t code) {
  if (code < 0x80) return code <= ' ' || code == '"' || code == '-' || code == '_' || code == '*';
  return code == 0xA0 || code == 0xAB || code == 0xBB || code == 0x3000 || code == 0xFEFF ||
         (code >= 0x2000 && code < 0x2030);
}

bool is_part_of_word(char32_t code) {
  if (code < 0x80) return is_letter(static_cast<char>(code)) || is_digit(static_cast<char>(code));
  return code >= 0xC0 && code != 0xFEFF && code != 0x3000 && (code < 0x2000 || code >= 0x2300);
}

/// Latin, Greek and Cyrillic.
char32_t in_lower_case(char32_t code) {
  const auto is_in = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
  if (is_in('A', 'Z') || (is_in(0xC0, 0xDE) && code != 0xD7) || is_in(0x391, 0x3A9) ||
      is_in(0x410, 0x42F)) {
    return code + 0x20;
  }
  if (is_in(0x100, 0x137) || is_in(0x14A, 0x177)) return code | 1;
  if (is_in(0x139, 0x148) || is_in(0x179, 0x17E)) return code + (code & 1);
  return is_in(0x400, 0x40F) ? code + 0x50 : code;
}

struct Character {
  /// 0 at the end.
  char32_t code;
  std::size_t end;
};

Character character_at(std::string_view text, std::size_t at) {
  if (at >= text.size()) return {0, at};
  if (static_cast<unsigned char>(text[at]) < 0x80) return {static_cast<char32_t>(text[at]), at + 1};
  std::string_view rest = text.substr(at);
  const char32_t code = take_character(rest);
  return {code, text.size() - rest.size()};
}

bool is_title(std::string_view word) {
  constexpr std::array<std::string_view, 8> titles{"mr", "mrs",  "ms", "dr",
                                                   "st", "prof", "mt", "jr"};
  return std::ranges::find(titles, word) != titles.end();
}

}  // namespace

void Words::add(std::string_view folded, std::size_t typed_begin, std::size_t typed_end) {
  folded_ += ' ';
  words_.push_back({folded_.size(), folded_.size() + folded.size(), typed_begin, typed_end});
  folded_ += folded;
}

std::size_t Words::take_number(std::size_t at) {
  const auto has_digit_at = [&](std::size_t place) {
    return place < text_.size() && is_digit(text_[place]);
  };
  add("", at, at);
  std::size_t end = at;
  do {
    if (text_[end] != ',') folded_ += text_[end];
    ++end;
  } while (has_digit_at(end) ||
           (has_digit_at(end + 1) && (text_[end] == '.' || text_[end] == ':' ||
                                      (text_[end] == ',' && has_digit_at(end + 2) &&
                                       has_digit_at(end + 3) && !has_digit_at(end + 4)))));
  words_.back().end = folded_.size();
  return words_.back().typed_end = end;
}

std::size_t Words::take_letters(std::size_t at) {
  add("", at, at);
  std::size_t end = at;
  Character next = character_at(text_, end);
  for (; is_part_of_word(next.code); next = character_at(text_, end)) {
    if (next.code < 0x80) {
      folded_ += static_cast<char>(next.code | 0x20);
    } else {
      append_utf8(folded_, in_lower_case(next.code));
    }
    end = next.end;
  }
  words_.back().end = folded_.size();
  words_.back().typed_end = end;
  const std::string_view word = phrase(size() - 1, 1);
  if (next.code == '.') return is_title(word) ? next.end : end;
  if (!is_apostrophe(next.code) || !is_part_of_word(character_at(text_, next.end).code)) return end;
  const Character letter = character_at(text_, next.end);
  if (is_part_of_word(character_at(text_, letter.end).code)) return next.end;
  if (in_lower_case(letter.code) == 's') {
    add("'s", end, letter.end);
  } else if (in_lower_case(letter.code) == 't' && word.ends_with('n')) {
    if (word != "can") folded_.resize(--words_.back().end);
    add("not", at, letter.end);
  } else {
    return next.end;
  }
  return letter.end;
}

std::size_t Words::take_mark(std::size_t at) {
  const auto [code, end] = character_at(text_, at);
  if (code == 0x2014 || code == '(' || code == ')' || code == ':') {
    add(",", at, end);
  } else if (code == 0x2212) {
    add("-", at, end);
  } else if (!is_ignored(code) && !is_apostrophe(code)) {
    add(text_.substr(at, end - at), at, end);
  }
  return end;
}

void Words::split(std::string_view text) {
  text_ = text;
  folded_.clear();
  words_.clear();
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code = character_at(text, at).code;
    const bool starts_word = at == 0 || text[at - 1] == ' ';
    if (code == ' ') {
      ++at;
    } else if (is_digit(text[at]) || ((code == '-' || code == '.') && starts_word &&
                                      at + 1 < text.size() && is_digit(text[at + 1]))) {
      at = take_number(at);
    } else if (is_part_of_word(code)) {
      at = take_letters(at);
    } else {
      at = take_mark(at);
    }
  }
}

std::string key_of(std::string_view name) {
  const Words words(name);
  std::size_t first = 0;
  std::size_t end = words.size();
  if (end > 1 && words[end - 1] == ".") --end;
  if (end > 1 && (words[0] == "the" || words.as_typed(0) == "a" || words[0] == "an")) ++first;
  return std::string(words.phrase(first, end - first));
}

std::string singular_of(std::string_view word) {
  if (word == "has") return "have";
  if (word.size() < 3 || !word.ends_with('s') || word.ends_with("ss") || word.ends_with("'s")) {
    return std::string(word);
  }
  if (word.size() > 4 && word.ends_with("ies")) {
    return std::string(word.substr(0, word.size() - 3)) + "y";
  }
  const bool has_es = word.ends_with("ches") || word.ends_with("shes") || word.ends_with("xes") ||
                      word.ends_with("sses") || word == "goes" || word == "does";
  return std::string(word.substr(0, word.size() - (has_es ? 2 : 1)));
}

std::string plural_of(std::string_view word) {
  const std::string plain(word);
  if (word.size() > 1 && word.ends_with('y') &&
      std::string_view("aeiou").find(word[word.size() - 2]) == std::string_view::npos) {
    return plain.substr(0, word.size() - 1) + "ies";
  }
  const bool takes_es =
      word.ends_with('s') || word.ends_with('x') || word.ends_with("ch") || word.ends_with("sh");
  return plain + (takes_es ? "es" : "s");
}

std::size_t edit_distance(std::string_view one, std::string_view other) {
  const std::string a = lower_case(one);
  const std::string b = lower_case(other);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> last = row;
  std::vector<std::size_t> before_last = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before_last.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before_last[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace puzzlesmith::logic
