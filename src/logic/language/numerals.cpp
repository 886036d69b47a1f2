#include "core/text/characters.h"
#include "core/text/number.h"
#include "logic/language/scale.h"

namespace puzzlesmith::logic {
namespace {

constexpr Amount hour = 60 * whole;

std::optional<Amount> read_decimal(std::string_view text) {
  constexpr std::size_t most_digits = 9;
  const bool is_negative = text.starts_with('-');
  if (is_negative) text.remove_prefix(1);
  const std::size_t point = std::min(text.find('.'), text.size());
  std::string digits(text.substr(0, point));
  const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  if (point > most_digits || decimals.size() > 3) return std::nullopt;
  digits.append(decimals).append(3 - decimals.size(), '0');
  const std::optional<Amount> value = read_number<Amount>(digits);
  return value && is_negative ? -*value : value;
}

std::optional<Numeral> read_digits(std::string_view word) {
  const std::size_t colon = word.find(':');
  if (colon == std::string_view::npos) {
    const std::optional<Amount> value = read_decimal(word);
    return value ? std::optional(Numeral{*value, 1}) : std::nullopt;
  }
  const auto hours = read_number<std::uint8_t>(word.substr(0, colon));
  const auto minutes = read_number<std::uint8_t>(word.substr(colon + 1));
  if (!hours || !minutes || *minutes >= 60 || word.size() != colon + 3) return std::nullopt;
  return Numeral{.value = *hours * hour + *minutes * whole, .words = 1, .is_clock = true};
}

std::optional<Numeral> read_spelled(const Words& words, std::size_t first) {
  if (words[first] == "noon" || words[first] == "midday") {
    return Numeral{.value = 12 * hour, .words = 1, .is_clock = true, .has_meridiem = true};
  }
  const Sense* sense = vocabulary().find(words[first]);
  if (sense == nullptr || sense->part != Part::number) return std::nullopt;
  const Sense* units = sense->value >= 20 ? vocabulary().find(words[first + 1]) : nullptr;
  if (units != nullptr && units->part == Part::number && units->value < 10) {
    return Numeral{(sense->value + units->value) * whole, 2, units->is_positional};
  }
  return Numeral{sense->value * whole, 1, sense->is_positional};
}

/// Takes "th", "o'clock", "am" or "p.m." after a number.
void read_ending(const Words& words, std::size_t first, Numeral& numeral) {
  const auto next = [&](std::size_t ahead) { return words[first + numeral.words + ahead]; };
  const auto make_clock = [&](std::size_t taken) {
    // 9.30 pm is half past nine.
    if (!numeral.is_clock)
      numeral.value = numeral.value / whole * hour + numeral.value % whole * 100;
    numeral.is_clock = true;
    numeral.words += taken;
  };
  if (next(0) == "st" || next(0) == "nd" || next(0) == "rd" || next(0) == "th") {
    numeral.is_ordinal = true;
    ++numeral.words;
    return;
  }
  if (next(0) == "o" && next(1) == "clock") make_clock(2);
  if (next(0) == "noon" && numeral.value % (12 * whole) == 0) {
    numeral = {12 * hour, numeral.words + 1, false, true, true};
  }
  const bool has_stops = (next(0) == "a" || next(0) == "p") && next(1) == "." && next(2) == "m";
  if (!has_stops && next(0) != "am" && next(0) != "pm") return;
  const bool is_afternoon = next(0).starts_with('p');
  const std::size_t with_stops = next(3) == "." ? 4 : 3;
  make_clock(has_stops ? with_stops : 1);
  numeral.has_meridiem = true;
  numeral.value = numeral.value % (12 * hour) + (is_afternoon ? 12 * hour : 0);
}

}  // namespace

std::optional<Numeral> numeral_at(const Words& words, std::size_t first) {
  const std::string_view start = words[first];
  const bool has_sign = start == "$" || start == "£" || start == "€";
  if (has_sign) ++first;
  const std::string_view word = words[first];
  if (word.empty()) return std::nullopt;
  std::optional<Numeral> numeral =
      is_digit(word.back()) && !is_letter(word[0]) ? read_digits(word) : read_spelled(words, first);
  if (!numeral) return std::nullopt;
  read_ending(words, first, *numeral);
  if (has_sign) {
    ++numeral->words;
    numeral->currency = vocabulary().find(start);
  }
  return numeral;
}

std::string amount_text(Amount amount) {
  const Amount size = amount < 0 ? -amount : amount;
  std::string decimals = std::to_string(whole + size % whole);
  decimals[0] = '.';
  decimals.erase(decimals.find_last_not_of('0') + 1);
  return (amount < 0 ? "-" : "") + std::to_string(size / whole) + (decimals == "." ? "" : decimals);
}

}  // namespace puzzlesmith::logic
