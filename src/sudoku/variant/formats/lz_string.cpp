#include "variant/formats/lz_string.h"

#include <bit>
#include <cstdint>
#include <stdexcept>
#include <unordered_map>
#include <vector>

#include "core/text/characters.h"

namespace puzzlesmith::variant {
namespace {

constexpr std::string_view lz_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint32_t lz_end = 2;

// A number goes lowest bit first, into digits that fill from their highest.
class BitWriter {
 public:
  void put(std::uint32_t number, unsigned bits) {
    for (; bits > 0; --bits, number >>= 1) {
      digit_ = (digit_ << 1) | (number & 1);
      if (++filled_ < 6) continue;
      text_ += lz_digits[digit_];
      digit_ = 0;
      filled_ = 0;
    }
  }

  [[nodiscard]] std::string finish() {
    put(0, 6 - filled_);
    return text_ + std::string((4 - text_.size() % 4) % 4, '=');
  }

 private:
  std::string text_;
  std::uint32_t digit_ = 0;
  unsigned filled_ = 0;
};

class BitReader {
 public:
  explicit BitReader(std::string_view& text) : text_(text) {}

  [[nodiscard]] std::uint32_t take(unsigned bits) {
    std::uint32_t number = 0;
    for (unsigned bit = 0; bit < bits; ++bit) {
      if (left_ == 0) refill();
      number |= ((digit_ >> --left_) & 1U) << bit;
    }
    return number;
  }

 private:
  void refill() {
    char symbol = text_.empty() ? '=' : text_[0];
    if (symbol == ' ') symbol = '+';
    // The library's alphabet for URLs.
    if (symbol == '-') symbol = '/';
    digit_ = lz_digits.find(symbol);
    if (digit_ == std::string_view::npos) {
      throw std::invalid_argument("the link is cut short or damaged; copy all of it, on one line");
    }
    text_.remove_prefix(1);
    left_ = 6;
  }

  std::string_view& text_;
  std::size_t digit_ = 0;
  unsigned left_ = 0;
};

std::u16string utf16_of(std::string_view text) {
  std::u16string units;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (code < 0x10000) {
      units += static_cast<char16_t>(code);
    } else {
      units += static_cast<char16_t>(0xD800 + ((code - 0x10000) >> 10));
      units += static_cast<char16_t>(0xDC00 + (code & 0x3FF));
    }
  }
  return units;
}

std::string utf8_of(std::u16string_view units) {
  std::string text;
  for (std::size_t at = 0; at < units.size(); ++at) {
    char32_t code = units[at];
    if (code >> 10 == 0x36 && at + 1 < units.size() && units[at + 1] >> 10 == 0x37) {
      code = 0x10000 + ((code & 0x3FF) << 10) + (units[++at] & 0x3FF);
    }
    append_utf8(text, code);
  }
  return text;
}

}  // namespace

std::string lz_pack(std::string_view text) {
  const std::u16string units = utf16_of(text);
  // A phrase is known by the code of all but its last unit, and that unit.
  std::unordered_map<std::uint64_t, std::uint32_t> codes;
  const auto key_of = [&](std::uint64_t stem, std::size_t at) { return (stem << 16) | units[at]; };
  std::uint32_t next = lz_end + 1;
  // A unit has its code from when it is first seen, which is just before it is spelled out.
  const auto meet = [&](std::size_t at) {
    const bool is_new = at < units.size() && codes.try_emplace(key_of(0, at), next).second;
    next += is_new ? 1 : 0;
    return is_new;
  };
  // The codes that a reader has by now, which set the width of the next.
  std::uint32_t known = next;
  BitWriter bits;
  bool is_new = meet(0);
  for (std::size_t at = 0; at < units.size();) {
    const std::size_t start = at;
    std::uint32_t code = codes[key_of(0, at)];
    for (++at; at < units.size() && codes.contains(key_of(code, at)); ++at) {
      code = codes[key_of(code, at)];
    }
    const bool is_wide = units[start] > 0xFF;
    bits.put(is_new ? (is_wide ? 1 : 0) : code, std::bit_width(known));
    if (is_new) bits.put(units[start], is_wide ? 16 : 8);
    known += (is_new ? 1 : 0) + (start > 0 ? 1 : 0);
    is_new = meet(at);
    if (at < units.size()) codes[key_of(code, at)] = next++;
  }
  bits.put(lz_end, std::bit_width(known));
  return bits.finish();
}

std::string lz_unpack(std::string_view& packed, std::size_t most) {
  // Every phrase is a stretch of what has been written.
  struct Phrase {
    std::size_t start = 0;
    std::size_t size = 0;
  };
  const auto require_within = [&](std::size_t size) {
    if (size <= most) return;
    throw std::invalid_argument("the link expands past the limit of " + std::to_string(most >> 20) +
                                " MiB");
  };
  std::vector<Phrase> phrases(lz_end + 1);
  std::u16string units;
  Phrase last;
  BitReader bits(packed);
  for (;;) {
    std::size_t code = bits.take(std::bit_width(phrases.size()));
    if (code == lz_end) break;
    const std::size_t start = units.size();
    const bool is_spelled = code < lz_end;
    if (is_spelled) {
      units += static_cast<char16_t>(bits.take(code == 0 ? 8 : 16));
      code = phrases.size();
      phrases.push_back({start, 1});
    }
    if (last.size > 0) phrases.push_back({last.start, last.size + 1});
    if (code >= phrases.size()) throw std::invalid_argument("the link is damaged");
    require_within(units.size() + phrases[code].size);
    for (std::size_t unit = 0; !is_spelled && unit < phrases[code].size; ++unit) {
      units += units[phrases[code].start + unit];
    }
    last = {start, units.size() - start};
  }
  std::string text = utf8_of(units);
  require_within(text.size());
  return text;
}

}  // namespace puzzlesmith::variant
