#pragma once

// Numbers, and the categories that are made of them.

#include <optional>

#include "logic/language/vocabulary.h"
#include "puzzlesmith/logic/puzzle.h"

namespace puzzlesmith::logic {

/// Such as 12, twelve, 3rd, $4.50 or 9:30 am. It has no unit that follows it.
struct Numeral {
  Amount value = 0;
  std::size_t words = 0;
  bool is_ordinal = false;
  bool is_clock = false;
  /// Of a time: it says am or pm.
  bool has_meridiem = false;
  /// Of a sign in front.
  const Sense* currency = nullptr;
};

[[nodiscard]] std::optional<Numeral> numeral_at(const Words& words, std::size_t first);
/// As few decimals as it needs.
[[nodiscard]] std::string amount_text(Amount amount);

/// What a category's name, notes and items say of its order.
struct Scale {
  /// None if it has no order.
  Dimensions dimensions = 0;
  /// Its items are written as numbers, and so are known by their values.
  bool is_numeric = false;
  bool is_ordinal = false;
  bool is_clock = false;
  bool has_meridiem = false;
  /// Its values are no more than places in the list.
  bool is_list = false;
  Unit unit{};
  /// The words before and after each number: "$", "room" or "kg".
  std::string prefix{};
  std::string suffix{};
};

[[nodiscard]] Scale scale_of(const Category& category);

/// Gives values to a category of numbers, times, days or months, and sorts it; or to one whose
/// notes say that it is ordered. Throws InputError.
void find_order(Category& category);

/// A note such as "is younger/older than".
struct Comparing {
  std::string verb;
  std::string lower;
  std::string higher;
  std::string tail;
};

[[nodiscard]] std::optional<Comparing> comparing_in(std::string_view note);
[[nodiscard]] bool has_note(const Category& category, std::string_view note);

}  // namespace puzzlesmith::logic
