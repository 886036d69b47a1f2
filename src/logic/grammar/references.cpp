#include "logic/grammar/references.h"

#include "core/text/characters.h"

namespace puzzlesmith::logic {
namespace {

constexpr Amount twelve_hours = 720 * whole;

/// A hint that would leave nothing is passed over.
void prefer(Categories& set, Categories hint) {
  if ((set & hint) != 0) set &= hint;
}

/// A unit that is not the order's own is converted, where that comes out even.
std::optional<Amount> converted(Amount amount, Unit from, Unit to) {
  if (!from.exists() || !to.exists()) return amount;
  if (from.family != to.family || amount * from.size % to.size != 0) return std::nullopt;
  return amount * from.size / to.size;
}

}  // namespace

std::string References::quoted(const Token& token) const {
  return quote(words_.as_typed(token.first_word, token.words));
}

bool References::rises(const Token& comparative, int order) {
  const Term* term = comparative.term;
  if (term != nullptr && includes(term->lower | term->higher, order)) {
    return includes(term->higher, order);
  }
  return comparative.sense.value > 0;
}

bool References::takes_unit(int order, const Sense& unit) const {
  const Scale& scale = lexicon_.scale(order);
  if (unit.unit.family == Unit::Family::places) {
    return unit.allowed != dimension::space ||
           (scale.dimensions & (dimension::space | dimension::rank | dimension::unnamed)) != 0;
  }
  if (scale.unit.exists()) return scale.unit.family == unit.unit.family;
  // With no unit of its own, a time could be in hours or in days.
  return !scale.is_list && unit.allowed != dimension::time &&
         (scale.dimensions & unit.allowed) != 0;
}

Categories References::fitting(const Token& relation, const Context& context) const {
  const Token& measure = context.amount != nullptr ? *context.amount : relation;
  const Categories ordered = lexicon_.measuring(dimension::any);
  Categories set = lexicon_.measuring(relation.sense.allowed);
  if (relation.term != nullptr) set |= relation.term->lower | relation.term->higher;
  if (measure.unit != nullptr) {
    set &= measure.named_after |
           lexicon_.those_that([&](int order) { return takes_unit(order, *measure.unit); });
  }
  if (relation.scale != 0) return set & relation.scale;
  // "Two years older" is not about a category called Year, so a unit's name is only a hint.
  const Categories named = (measure.unit == nullptr ? measure.named_after : 0) |
                           ((context.lead.measured | context.tail.measured) & ordered);
  if (named != 0 && relation.sense.likely != 0) return set & named;
  prefer(set, named | measure.named_after);
  if ((set & (named | measure.named_after | context.lead.verb_hinted)) != 0) {
    if (named == 0 && measure.named_after == 0) set &= context.lead.verb_hinted;
    return set;
  }
  const bool is_general = std::popcount(relation.sense.allowed) > 2;
  if (!is_general || context.lead.topic == 0) return set;
  const Categories on_topic = set & lexicon_.measuring(context.lead.topic);
  // A row of houses has a before and an after, whatever the verb.
  const bool is_sequence = relation.sense.allowed == dimension::any && std::has_single_bit(ordered);
  return on_topic != 0 || is_sequence ? (on_topic | (is_sequence ? set : 0))
                                      : set & lexicon_.measuring(dimension::unnamed);
}

int References::order(const Token& relation, const Context& context) const {
  const Categories ordered = lexicon_.measuring(dimension::any);
  if (ordered == 0) {
    refuse(quoted(relation) +
           " needs an ordered category; add one such as 'House: 1..5', or put (ordered) after a "
           "category's name");
  }
  Categories set = fitting(relation, context);
  if (set == 0) {
    refuse((context.amount != nullptr ? quoted(*context.amount) + " " : "") + quoted(relation) +
           " does not suit " + lexicon_.names_of(ordered) +
           "; give a category its own unit and words, lower first, as in "
           "'Born (years, older/younger): ...'");
  }
  prefer(set, context.of_object);
  if (relation.term != nullptr) prefer(set, relation.term->lower | relation.term->higher);
  prefer(set, lexicon_.measuring(relation.sense.likely));
  if (!std::has_single_bit(set)) {
    refuse("this has two readings: " + quoted(relation) + " could be by " + lexicon_.names_of(set) +
           "; end the clue with 'in " + lexicon_.names_of(set & -set) + "' or the like");
  }
  return std::countr_zero(set);
}

Distance References::distance(const Token& amount, Unit later_unit, int order) const {
  const Scale& scale = lexicon_.scale(order);
  const Unit unit = amount.unit != nullptr ? amount.unit->unit : later_unit;
  const Amount size = amount.numeral.value;
  if (size <= 0 || amount.numeral.is_ordinal || amount.numeral.has_meridiem) {
    refuse(quoted(amount) + " is not a difference");
  }
  // The places of a race are its values, but "two houses" counts houses, whatever their numbers.
  if (scale.is_list ||
      (unit.family == Unit::Family::places && scale.dimensions != dimension::rank)) {
    if (size % whole != 0) refuse(quoted(amount) + " is not a whole number of places");
    return {size, size, true};
  }
  if (scale.is_clock && !unit.exists() && !amount.numeral.is_clock) {
    refuse(quoted(amount) + " needs a unit, such as hours or minutes");
  }
  const std::optional<Amount> value =
      unit.family == Unit::Family::places ? size : converted(size, unit, scale.unit);
  if (!value) refuse(quoted(amount) + " is not in the units of " + lexicon_.names_of(only(order)));
  return {*value, *value};
}

std::optional<Amount> References::value(const Token& number, int order) const {
  const Scale& scale = lexicon_.scale(order);
  const Numeral& numeral = number.numeral;
  const bool is_own_unit = includes(number.named_after, order);
  if (!scale.is_numeric || (numeral.is_clock && !scale.is_clock) ||
      (number.unit != nullptr && !is_own_unit && !takes_unit(order, *number.unit))) {
    return std::nullopt;
  }
  if (!scale.is_clock) {
    const bool converts =
        number.unit != nullptr && number.unit->unit.family != Unit::Family::places;
    return converts ? converted(numeral.value, number.unit->unit, scale.unit) : numeral.value;
  }
  if (number.unit != nullptr) return std::nullopt;
  // Of the times that it could be, the one that is nearest to the category's.
  const std::vector<Amount>& values = lexicon_.puzzle().categories[order].values;
  const Amount time = numeral.is_clock ? numeral.value : 60 * numeral.value;
  const bool is_sure =
      (numeral.has_meridiem || time >= twelve_hours + 60 * whole) && scale.has_meridiem;
  const Amount cycle = is_sure ? 2 * twelve_hours : twelve_hours;
  const Amount start = (values.front() + values.back() - cycle) / 2;
  const Amount nearest = start + ((time - start) % cycle + cycle) % cycle;
  if (nearest + cycle <= values.back() || nearest - cycle >= values.front()) {
    refuse("this has two readings: " + quoted(number) + " could be am or pm");
  }
  return nearest;
}

Item References::named_item(const Token& token) const {
  Categories set = token.term->owners;
  prefer(set, token.named_before | token.named_after);
  prefer(set, token.gap.named | token.gap.hinted);
  if (!std::has_single_bit(set)) {
    refuse("this has two readings: " + quoted(token) + " could be in " + lexicon_.names_of(set) +
           "; put the category's name next to it");
  }
  const int category = std::countr_zero(set);
  return {category, token.term->places[category]};
}

Item References::numbered_item(const Token& token) const {
  std::array<int, most_categories> places{};
  Categories set = lexicon_.those_that([&](int order) {
    const std::vector<Amount>& values = lexicon_.puzzle().categories[order].values;
    const std::optional<Amount> wanted = value(token, order);
    places[order] = static_cast<int>(std::ranges::find(values, wanted) - values.begin());
    return wanted && places[order] < std::ssize(values);
  });
  const Categories ordered = lexicon_.measuring(dimension::any);
  const Categories named =
      (token.named_before | (token.unit == nullptr ? token.named_after : 0)) & ordered;
  if (named != 0) set &= named;
  if (set == 0) {
    refuse(quoted(token) + " is not an item" +
           (named == 0 ? "" : " of " + lexicon_.names_of(named)));
  }
  prefer(set, token.named_after);
  prefer(set, token.gap.named | token.gap.verb_hinted);
  prefer(set, lexicon_.measuring(token.gap.topic));
  if (!std::has_single_bit(set)) {
    refuse("this has two readings: " + quoted(token) + " could be in " + lexicon_.names_of(set) +
           "; put the category's name before it");
  }
  return {std::countr_zero(set), places[std::countr_zero(set)]};
}

/// From 1, or from -1 at the top.
Item References::placed_item(const Token& token, int order, Amount place) const {
  const int size = lexicon_.puzzle().size();
  if (place == 0 || std::abs(place) > size) {
    refuse(quoted(token) + " is not a place in " + lexicon_.names_of(only(order)));
  }
  return {order, static_cast<int>(place > 0 ? place - 1 : size + place)};
}

Item References::item(const Token& token) const {
  const Part part = token.sense.part;
  if (part == Part::item) return named_item(token);
  if (part == Part::number && !token.numeral.is_ordinal) return numbered_item(token);
  Context context{.lead = token.gap};
  context.lead.measured |= token.named_before;
  if (part == Part::number) {
    context.of_object =
        lexicon_.those_that([&](int own) { return lexicon_.scale(own).is_ordinal; });
  }
  const int by = order(token, context);
  const int size = lexicon_.puzzle().size();
  if (part == Part::superlative) return placed_item(token, by, -token.sense.value);
  if (part == Part::middle) {
    if (size % 2 == 0) refuse(quoted(token) + " needs an odd number of items");
    return {by, size / 2};
  }
  const Scale& scale = lexicon_.scale(by);
  if (!scale.is_numeric ||
      (!scale.is_ordinal && (scale.dimensions & (dimension::level | dimension::rank)) == 0)) {
    return placed_item(token, by, token.numeral.value / whole);
  }
  const std::vector<Amount>& values = lexicon_.puzzle().categories[by].values;
  const auto found = std::ranges::find(values, token.numeral.value);
  return placed_item(token, by, found == values.end() ? 0 : found - values.begin() + 1);
}

Item References::item(const Token& ordinal, const Token& superlative) const {
  Context context{.lead = ordinal.gap};
  context.lead.measured |= ordinal.named_after;
  return placed_item(ordinal, order(superlative, context),
                     -superlative.sense.value * ordinal.numeral.value / whole);
}

}  // namespace puzzlesmith::logic
