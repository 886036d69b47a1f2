#include "crossword/letters.h"

#include <algorithm>
#include <array>

#include "core/text/characters.h"

namespace puzzlesmith::crossword {
namespace {

/// The plain letter of each character from U+00C0, and from U+1E00, or a space if it has none.
constexpr std::string_view plain_latin =
    "AAAAAA CEEEEIIIIDNOOOOO OUUUUY  AAAAAA CEEEEIIIIDNOOOOO OUUUUY YAAAAAACCCCCCCCDDDDEEEEEE"
    "EEEEGGGGGGGGHHHHIIIIIIIIII  JJKKKLLLLLLLLLLNNNNNNNNNOOOOOO  RRRRRRSSSSSSSSTTTTTTUUUUUUUU"
    "UUUUWWYYYZZZZZZS                                OO             UU                       "
    "     AAIIOOUUUUUUUUUU AAAA    GGKKOOOO  J   GG  NNAA    AAAAEEEEIIIIOOOORRRRUUUUSSTT  HH";
constexpr std::string_view plain_additional =
    "AABBBBBBCCDDDDDDDDDDEEEEEEEEEEFFGGHHHHHHHHHHIIIIKKKKKKLLLLLLLLMMMMMMNNNNNNNNOOOOOOOOPPPP"
    "RRRRRRRRSSSSSSSSSSTTTTTTTTUUUUUUUUUUVVVVWWWWWWWWWWXXXXYYZZZZZZHTWYAS    AAAAAAAAAAAAAAAA"
    "AAAAAAAAEEEEEEEEEEEEEEEEIIIIOOOOOOOOOOOOOOOOOOOOOOOOUUUUUUUUUUUUUUYYYYYYYY      ";

struct Respelling {
  char32_t capital;
  std::u32string_view plain;
};

constexpr auto respellings = std::to_array<Respelling>(
    {{U'Æ', U"AE"}, {U'Œ', U"OE"}, {U'ß', U"SS"}, {U'ẞ', U"SS"}, {U'Þ', U"TH"}, {U'Ĳ', U"IJ"},
     {U'ﬁ', U"FI"}, {U'ﬂ', U"FL"}, {U'Ά', U"Α"},  {U'Έ', U"Ε"},  {U'Ή', U"Η"},  {U'Ί', U"Ι"},
     {U'Ό', U"Ο"},  {U'Ύ', U"Υ"},  {U'Ώ', U"Ω"},  {U'ά', U"Α"},  {U'έ', U"Ε"},  {U'ή', U"Η"},
     {U'ί', U"Ι"},  {U'ό', U"Ο"},  {U'ύ', U"Υ"},  {U'ώ', U"Ω"},  {U'Ϊ', U"Ι"},  {U'Ϋ', U"Υ"}});

constexpr bool is_within(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}

/// Not a mark that combines, nor punctuation, a symbol or an emoji.
bool is_other_letter(char32_t code) {
  return is_within(code, 0x370, 0x1DFF) || is_within(code, 0x3040, 0xD7FF);
}

void append_folded(std::u32string& word, char32_t code) {
  const auto append_plain = [&](char plain) {
    if (is_letter(plain) || is_digit(plain)) word += plain;
  };
  if (code < 0x80) return append_plain(static_cast<char>(code));
  const auto* const respelling = std::ranges::find(respellings, code, &Respelling::capital);
  if (respelling != respellings.end()) {
    word += respelling->plain;
  } else if (code - 0xC0 < plain_latin.size()) {
    append_plain(plain_latin[code - 0xC0]);
  } else if (code - 0x1E00 < plain_additional.size()) {
    append_plain(plain_additional[code - 0x1E00]);
  } else if (is_other_letter(code)) {
    word += code;
  }
}

}  // namespace

char32_t capital_of(char32_t code) {
  if (code < 0x80) return is_within(code, 'a', 'z') ? code - 0x20 : code;
  if (code == U'ς') return U'Σ';
  if ((is_within(code, U'à', U'þ') && code != U'÷') || is_within(code, U'α', U'ϋ') ||
      is_within(code, U'а', U'я')) {
    return code - 0x20;
  }
  if (is_within(code, U'ѐ', U'џ')) return code - 0x50;
  if (is_within(code, U'Ā', U'į') || is_within(code, U'Ĳ', U'ķ') || is_within(code, U'Ŋ', U'ŷ')) {
    return code & ~1U;
  }
  return is_within(code, U'Ĺ', U'ň') || is_within(code, U'Ź', U'ž') ? (code - 1) | 1U : code;
}

std::string in_capitals(std::string_view text) {
  std::string capitals;
  while (!text.empty()) {
    append_utf8(capitals, capital_of(take_character(text)));
  }
  return capitals;
}

std::string as_utf8(std::string_view text) {
  std::string utf8;
  while (!text.empty()) {
    append_utf8(utf8, take_character(text));
  }
  return utf8;
}

std::u32string folded(std::string_view text) {
  std::u32string word;
  while (!text.empty()) {
    append_folded(word, capital_of(take_character(text)));
  }
  return word;
}

bool is_one_character(std::string_view text) {
  if (text.empty()) return false;
  take_character(text);
  return text.empty();
}

std::string_view take_line(std::string_view& text) {
  const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
  const std::string_view line(text.begin(), std::ranges::find_if(text, ends_line));
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

}  // namespace puzzlesmith::crossword
