#include "studio/http/url.h"

#include <algorithm>
#include <charconv>

#include "core/text/characters.h"

namespace puzzlesmith::studio {

std::string url_encoded(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char letter : text) {
    if (is_letter(letter) || is_digit(letter) || letter == '-' || letter == '.' || letter == '_') {
      encoded += letter;
    } else {
      const auto byte = static_cast<unsigned char>(letter);
      encoded += {'%', digits[byte >> 4], digits[byte & 15]};
    }
  }
  return encoded;
}

std::string url_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* const digits = text.data() + at + 1;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      at += 2;
    } else {
      decoded += text[at];
    }
  }
  return decoded;
}

Fields fields_of(std::string_view encoded) {
  // So that a body of tiny fields cannot take many times its size.
  constexpr std::size_t most_fields = 1000;
  Fields fields;
  std::string text(encoded);
  std::ranges::replace(text, '+', ' ');
  for (std::string_view rest = text; !rest.empty() && fields.values.size() < most_fields;) {
    const std::string_view pair = rest.substr(0, rest.find('&'));
    rest.remove_prefix(std::min(rest.size(), pair.size() + 1));
    const std::string_view name = pair.substr(0, pair.find('='));
    fields.values[url_decoded(name)] =
        url_decoded(pair.substr(std::min(pair.size(), name.size() + 1)));
  }
  return fields;
}

std::string attachment_named(std::string_view name) {
  constexpr std::u32string_view reserved = U"\"%*/:;<>?\\|";
  std::string whole;
  std::string ascii;
  for (name = trim(name, ". "); !name.empty();) {
    char32_t code = take_character(name);
    // Marks of direction could disguise the ending of the name.
    const bool is_unseen = code < 0x20 || (code >= 0x7F && code < 0xA0) ||
                           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    if (is_unseen || reserved.find(code) != std::u32string_view::npos) code = '_';
    append_utf8(whole, code);
    ascii += code < 0x80 ? static_cast<char>(code) : '_';
  }
  return "attachment; filename=\"" + ascii + "\"; filename*=UTF-8''" + url_encoded(whole);
}

}  // namespace puzzlesmith::studio
