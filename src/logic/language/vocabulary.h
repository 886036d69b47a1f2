#pragma once

// The words that every puzzle knows. One that is not here, nor the puzzle's own, is an error, so
// nothing is skipped unless it is known to be harmless.

#include <cstdint>

#include "logic/language/words.h"

namespace puzzlesmith::logic {

/// What a category measures, as a set of bits.
using Dimensions = std::uint16_t;

namespace dimension {
inline constexpr Dimensions space = 1;
inline constexpr Dimensions level = 2;
inline constexpr Dimensions time = 4;
inline constexpr Dimensions rank = 8;
inline constexpr Dimensions age = 16;
inline constexpr Dimensions height = 32;
inline constexpr Dimensions weight = 64;
inline constexpr Dimensions price = 128;
inline constexpr Dimensions length = 256;
inline constexpr Dimensions score = 512;
inline constexpr Dimensions unnamed = 1024;
inline constexpr Dimensions any = 2047;
}  // namespace dimension

enum class Part : std::uint8_t {
  // These only join the words that matter.
  noun,
  person,
  verb,
  copula,
  article,
  preposition,
  relative,
  possessive,
  comma,
  than,
  filler,
  // These make tokens.
  item,
  number,
  pronoun,
  negation,
  either,
  or_word,
  or_both,
  not_both,
  neither,
  nor,
  and_word,
  but,
  both,
  if_word,
  only_if,
  if_and_only_if,
  unless,
  then,
  there,
  other,
  different,
  same,
  comparative,
  superlative,
  middle,
  an_end,
  parity,
  between,
  next_to,
  apart,
  each_other,
  directly,
  somewhere,
  exactly,
  at_least,
  at_most,
  in_that_order,
  in_some_order,
  stop,
  /// It could change the meaning, and is in no rule.
  refused,
  end
};

struct Unit {
  enum class Family : std::uint8_t {
    none,
    places,
    seconds,
    days,
    months,
    cents,
    pence,
    euros,
    grams,
    centimetres,
    inches,
    miles,
    percent
  };

  Family family = Family::none;
  /// In the least of its family.
  int size = 1;

  [[nodiscard]] bool exists() const { return family != Family::none; }
};

struct Sense {
  Part part = Part::noun;
  /// Of a comparison, 1 for higher and -1 for lower. Of a number, its value.
  std::int8_t value = 0;
  /// What a comparison can be about. Of a noun or a verb, what it is about.
  Dimensions allowed = 0;
  /// What a comparison is most likely about. None if it is the same.
  Dimensions likely = 0;
  /// A comparison such as "before", that takes no "than"; a number such as "third".
  bool is_positional = false;
  Unit unit{};
};

[[nodiscard]] const Phrasebook<Sense>& vocabulary();

/// Of a plural, or of a verb in -s, -ed or -ing, whose stem is known. Else null.
[[nodiscard]] const Sense* sense_by_stem(std::string_view word);
[[nodiscard]] const Sense* sense_of(std::string_view word);

}  // namespace puzzlesmith::logic
