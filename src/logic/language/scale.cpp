#include "logic/language/scale.h"

#include <array>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

#include "core/text/characters.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::logic {
namespace {

constexpr Amount half_day = 720 * whole;
constexpr std::array<std::string_view, 7> weekdays{"monday", "tuesday",  "wednesday", "thursday",
                                                   "friday", "saturday", "sunday"};
constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                  "may",       "june",     "july",     "august",
                                                  "september", "october",  "november", "december"};

/// A category's items as numbers, in the order of its list.
struct Reading {
  Scale scale{};
  std::vector<Amount> values{};
  /// After which the values begin again, or 0.
  Amount cycle = 0;
};

std::optional<Reading> read_calendar(const Category& category,
                                     std::span<const std::string_view> names, Unit unit) {
  Reading reading{.scale = {.dimensions = dimension::time, .unit = unit},
                  .cycle = std::ssize(names) * whole};
  for (const std::string& item : category.items) {
    const std::string word = lower_case(trim(item, "."));
    const auto name = std::ranges::find_if(
        names, [&](std::string_view full) { return word.size() >= 3 && full.starts_with(word); });
    if (name == names.end()) return std::nullopt;
    reading.values.push_back((name - names.begin()) * whole);
  }
  return reading;
}

/// Adds an item that is a number with the same words around it as those before.
bool add_number(const Words& words, Reading& reading) {
  std::size_t first = 0;
  std::optional<Numeral> numeral;
  while (first < words.size() && !(numeral = numeral_at(words, first))) {
    ++first;
  }
  if (!numeral) return false;
  const std::size_t end = first + numeral->words;
  const std::string_view prefix = words.phrase(0, first + (numeral->currency != nullptr ? 1 : 0));
  const std::string_view suffix = words.phrase(end, words.size() - end);
  Scale& scale = reading.scale;
  if (!reading.values.empty() && (prefix != scale.prefix || numeral->is_clock != scale.is_clock ||
                                  singular_of(suffix) != singular_of(scale.suffix))) {
    return false;
  }
  scale.prefix = prefix;
  scale.suffix = suffix;
  scale.is_ordinal = numeral->is_ordinal;
  scale.is_clock = numeral->is_clock;
  scale.has_meridiem = scale.has_meridiem || numeral->has_meridiem ||
                       (numeral->is_clock && numeral->value >= half_day + 60 * whole);
  reading.values.push_back(numeral->value);
  return true;
}

std::optional<Reading> read_values(const Category& category) {
  Reading reading{.scale = {.is_numeric = true}};
  Words words;
  const auto is_number = [&](const std::string& item) {
    words.split(item);
    return add_number(words, reading);
  };
  if (std::ranges::all_of(category.items, is_number)) {
    if (reading.scale.is_clock)
      reading.cycle = reading.scale.has_meridiem ? 2 * half_day : half_day;
    return reading;
  }
  if (auto days = read_calendar(category, weekdays, {Unit::Family::days, 1})) return days;
  return read_calendar(category, months, {Unit::Family::months, 1});
}

/// A list such as Saturday, Sunday, Monday passes the end of its cycle once.
void unwind(Reading& reading, const Category& category) {
  std::vector<Amount> values = reading.values;
  if (reading.cycle == 0 || std::ranges::is_sorted(values)) return;
  bool is_even = true;
  for (std::size_t index = 1; index < values.size(); ++index) {
    if (values[index] < values[index - 1]) values[index] += reading.cycle;
    is_even = is_even && values[index] - values[index - 1] == values[1] - values[0];
  }
  const bool is_one_turn =
      std::ranges::is_sorted(values) && values.back() - values[0] < reading.cycle;
  if (is_one_turn && (is_even || has_note(category, "ordered"))) {
    reading.values = values;
  } else if (is_one_turn || reading.cycle == half_day) {
    throw InputError(0, "the order of " + quote(category.name) +
                            " is not plain; list it from first to last, with (ordered) after "
                            "its name");
  }
}

/// Takes what a word says of the measure and the unit, where they are not yet known.
void learn_from(std::string_view text, bool is_name, Scale& scale) {
  const Words words(text);
  for (std::size_t index = words.size(); index-- > 0;) {
    const Sense* sense = sense_of(words[index]);
    if (sense == nullptr || sense->part > Part::verb) continue;
    const bool is_wide_verb = sense->part == Part::verb && !std::has_single_bit(sense->allowed);
    if (scale.dimensions == 0 && (is_name || !is_wide_verb)) scale.dimensions = sense->allowed;
    if (!scale.unit.exists() && sense->unit.family != Unit::Family::places)
      scale.unit = sense->unit;
  }
}

}  // namespace

bool has_note(const Category& category, std::string_view note) {
  return std::ranges::any_of(category.notes,
                             [&](const std::string& own) { return lower_case(own) == note; });
}

std::optional<Comparing> comparing_in(std::string_view note) {
  const std::size_t slash = note.find('/');
  if (slash == std::string_view::npos || note.find('*') != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string_view left = trim(note.substr(0, slash));
  const std::string_view right = trim(note.substr(slash + 1));
  const std::size_t start = left.rfind(' ') + 1;
  const std::size_t end = std::min(right.find(' '), right.size());
  return Comparing{std::string(trim(left.substr(0, start))), std::string(left.substr(start)),
                   std::string(right.substr(0, end)), std::string(trim(right.substr(end)))};
}

Scale scale_of(const Category& category) {
  if (category.values.empty()) return {};
  const std::optional<Reading> reading = read_values(category);
  Scale scale = reading ? reading->scale : Scale{.is_list = true};
  if (scale.is_clock) scale.unit = {Unit::Family::seconds, 60};
  // The items' own unit comes first, but the name knows better what is measured.
  Scale by_items = scale;
  learn_from(scale.prefix + " " + scale.suffix, false, by_items);
  for (const std::string& note : category.notes) {
    if (note.find_first_of(" */") == std::string::npos) learn_from(note, false, by_items);
  }
  scale.unit = by_items.unit;
  const auto is_sideways = [](const std::string& note) {
    return note.find("left/right") != std::string::npos;
  };
  if (std::ranges::any_of(category.notes, is_sideways)) scale.dimensions = dimension::space;
  learn_from(category.name, true, scale);
  if (scale.suffix.ends_with("old")) scale.dimensions = dimension::age;
  if (scale.dimensions == 0) scale.dimensions = by_items.dimensions;
  if (scale.dimensions == 0 && scale.is_clock) scale.dimensions = dimension::time;
  if (scale.dimensions == 0)
    scale.dimensions = scale.is_ordinal ? dimension::rank : dimension::unnamed;
  if (scale.is_ordinal && scale.dimensions == dimension::space) scale.dimensions |= dimension::rank;
  if (scale.dimensions == dimension::age && !scale.unit.exists()) {
    scale.unit = {Unit::Family::months, 12};
  }
  if (scale.is_list) scale.unit = {};
  return scale;
}

void find_order(Category& category) {
  if (has_note(category, "unordered")) return;
  std::optional<Reading> reading = read_values(category);
  const bool is_ordered = has_note(category, "ordered");
  if (!reading) {
    if (has_note(category, "numeric")) {
      throw InputError(0, "the items of " + quote(category.name) +
                              " are not all numbers with one unit; (ordered) takes them as listed");
    }
    const auto compares = [](const std::string& note) { return comparing_in(note).has_value(); };
    if (!is_ordered && std::ranges::none_of(category.notes, compares)) return;
    for (Amount place = 1; place <= std::ssize(category.items); ++place) {
      category.values.push_back(place * whole);
    }
    return;
  }
  unwind(*reading, category);
  if (is_ordered && !std::ranges::is_sorted(reading->values)) {
    throw InputError(0, "list the items of " + quote(category.name) + " from lowest to highest");
  }
  std::vector<std::size_t> places(category.items.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::sort(places, {}, [&](std::size_t place) { return reading->values[place]; });
  std::vector<std::string> items = std::exchange(category.items, {});
  std::vector<std::vector<std::string>> aliases = std::exchange(category.aliases, {});
  if (!aliases.empty()) aliases.resize(items.size());
  for (const std::size_t place : places) {
    if (!category.values.empty() && category.values.back() == reading->values[place]) {
      throw InputError(0, quote(items[place]) + " is in " + quote(category.name) + " twice");
    }
    category.values.push_back(reading->values[place]);
    category.items.push_back(std::move(items[place]));
    if (!aliases.empty()) category.aliases.push_back(std::move(aliases[place]));
  }
}

}  // namespace puzzlesmith::logic
