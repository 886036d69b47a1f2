// Before and after, next to, between, and differences.

#include <utility>

#include "logic/grammar/parser.h"

namespace puzzlesmith::logic {

/// Whether a number says how far, as in "2 years older", and is not an item.
bool Parser::is_amount(std::size_t ahead) const {
  const Token& number = peek(ahead);
  const Gap& after = peek(ahead + 1).gap;
  return is_at(Part::number, ahead) && !number.numeral.is_ordinal && number.named_before == 0 &&
         (number.gap.closing != Part::preposition || number.unit != nullptr) &&
         (is_at(Part::comparative, ahead + 1) || is_at(Part::apart, ahead + 1)) &&
         !after.has_verb && !after.has_comma && !after.has_relative;
}

std::optional<Parser::Comparison> Parser::comparison() {
  const std::size_t begin = at_;
  Comparison found{.context = {.lead = peek().gap}};
  const Part first = peek().sense.part;
  if (first >= Part::directly && first <= Part::at_most) {
    found.manner = first;
    ++at_;
  } else if (first == Part::comparative && peek(1).gap.has_than && is_amount(1)) {
    const std::string_view word = words_[peek().first_word];
    if (word != "more" && word != "less" && word != "fewer") return std::nullopt;
    found.manner = word == "more" ? Part::at_least : Part::at_most;
    found.is_strict = true;
    ++at_;
  }
  if (is_amount(0)) found.context.amount = &tokens_[at_++];
  const Part part = peek().sense.part;
  const bool has_amount = found.context.amount != nullptr;
  const bool wants_amount = part == Part::apart || found.manner == Part::exactly ||
                            found.manner == Part::at_least || found.manner == Part::at_most;
  const bool is_relation =
      part == Part::comparative || (part >= Part::between && part <= Part::apart);
  if (!is_relation || (wants_amount && !has_amount) ||
      (has_amount && found.manner <= Part::somewhere) || (at_ > begin && peek().gap.has_verb)) {
    at_ = begin;
    return std::nullopt;
  }
  found.relation = &tokens_[at_++];
  return found;
}

Distance Parser::distance_of(const Comparison& comparison, int order) const {
  const Token& relation = *comparison.relation;
  const Context& context = comparison.context;
  if (relation.sense.part == Part::next_to || comparison.manner == Part::directly) return one_place;
  if (context.amount == nullptr) {
    if (relation.sense.is_positional && context.lead.is_definite &&
        comparison.manner == Part::end) {
      refuse("this has two readings: put 'immediately' or 'somewhere' before " +
             references_.quoted(relation));
    }
    return {};
  }
  Distance distance = references_.distance(
      *context.amount, context.tail.has_than ? context.tail.unit : Unit{}, order);
  const Amount margin = comparison.is_strict ? 1 : 0;
  if (comparison.manner == Part::at_least) {
    return {distance.least + margin, unbounded, distance.counts_places};
  }
  if (comparison.manner == Part::at_most)
    return {1, distance.most - margin, distance.counts_places};
  return distance;
}

Statement Parser::related(Item subject, Item object, const Comparison& comparison) const {
  const Token& relation = *comparison.relation;
  const int order = references_.order(relation, comparison.context);
  const Distance distance = distance_of(comparison, order);
  if (relation.sense.part != Part::comparative) return apart(subject, object, order, distance);
  if (!relation.sense.is_positional && !comparison.context.tail.has_than) {
    refuse("expected 'than' after " + references_.quoted(relation));
  }
  return References::rises(relation, order) ? below(object, subject, order, distance)
                                            : below(subject, object, order, distance);
}

/// "Older than 30" and "at least $5", whether or not that is an item.
Statement Parser::bounded(Item subject, const Token& relation, Context context, bool is_inclusive) {
  const Token& number = peek();
  expect(Part::number, "a number");
  context.amount = &number;
  context.of_object =
      number.named_before != 0 ? number.named_before : lexicon_.those_that([&](int order) {
        const std::optional<Amount> value = references_.value(number, order);
        const std::vector<Amount>& values = lexicon_.puzzle().categories[order].values;
        return value && *value >= values.front() && *value <= values.back();
      });
  const int order = references_.order(relation, context);
  const std::optional<Amount> bound = references_.value(number, order);
  if (!bound || (number.named_before != 0 && !includes(number.named_before, order))) {
    refuse(references_.quoted(number) + " is not a value of " + lexicon_.names_of(only(order)));
  }
  const bool rises = References::rises(relation, order);
  const std::vector<Amount>& values = lexicon_.puzzle().categories[order].values;
  unsigned mask = 0;
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (values[index] == *bound ? is_inclusive : (values[index] > *bound) == rises)
      mask |= 1U << index;
  }
  return among(subject, order, mask);
}

Statement Parser::compared_with_one(Item subject, Comparison comparison) {
  ++notes_.people;
  const Token& token = peek();
  const Gap& after = peek(1).gap;
  const bool is_bare = !token.gap.has_person && !token.gap.has_relative && !after.has_person &&
                       after.opening != Part::possessive;
  if (is_bare && is_at(Part::number) && !token.numeral.is_ordinal && !token.gap.has_article &&
      token.named_before == 0 && comparison.relation->sense.part == Part::comparative &&
      comparison.manner == Part::end && comparison.context.amount == nullptr) {
    return bounded(subject, *comparison.relation, comparison.context, false);
  }
  const Item object = thing(Role::compared);
  if (is_bare) comparison.context.of_object = only(object.category);
  // "Taller than Bob by 10 cm."
  if (is_at(Part::number) && words_[peek().first_word - 1] == "by" &&
      comparison.manner == Part::end && comparison.context.amount == nullptr &&
      comparison.relation->sense.part == Part::comparative) {
    comparison.context.amount = &tokens_[at_++];
  }
  return related(subject, object, comparison);
}

Statement Parser::betweenness(Item subject, const Comparison& comparison) {
  notes_.people += 2;
  const bool is_bare = !peek().gap.has_person && !peek().gap.has_relative;
  const Item one = thing(Role::compared);
  expect(Part::and_word, "'and'");
  const Item other = thing(Role::compared);
  Context context = comparison.context;
  if (is_bare && one.category == other.category) context.of_object = only(one.category);
  const int order = references_.order(*comparison.relation, context);
  const Distance distance = comparison.manner == Part::directly ? one_place : Distance{};
  if (accept(Part::in_that_order)) return in_order(one, subject, other, order, distance);
  accept(Part::in_some_order);
  return between(subject, one, other, order, distance);
}

Statement Parser::compared(Item subject, Comparison& comparison) {
  if (comparison.relation->sense.part == Part::between) return betweenness(subject, comparison);
  comparison.context.tail = peek().gap;
  const bool is_possessive = comparison.context.lead.closing == Part::possessive;
  const bool is_neither = !is_possessive && accept(Part::neither);
  const bool has_either = !is_possessive && !is_neither && accept(Part::either);
  const bool has_both = !is_possessive && accept(Part::both);
  // A denial or a choice could reach over a list, or not.
  const bool takes_list = has_both || !notes_.is_hedged;
  std::vector<Statement> parts;
  parts.push_back(compared_with_one(subject, comparison));
  const auto goes_on = [&](Part conjunction) {
    return is_at(conjunction) && is_thing(1) && !peek(1).gap.has_verb && !starts_clause(1) &&
           peek(1).gap.opening != Part::preposition && accept(conjunction);
  };
  while (is_neither ? goes_on(Part::nor) : goes_on(has_either ? Part::or_word : Part::and_word)) {
    if (!is_neither && !has_either && !takes_list) {
      refuse("this has two readings; say 'both ... and', or 'neither ... nor'");
    }
    parts.push_back(compared_with_one(subject, comparison));
  }
  if (parts.size() == 1 && (is_neither || has_either || has_both)) refuse_here("another item");
  if (has_either) {
    // "Not next to either A or B" is next to neither.
    const bool is_denied =
        std::any_of(std::as_const(tokens_).data(), comparison.relation,
                    [](const Token& token) { return token.sense.part == Part::negation; });
    if (is_denied) refuse("this has two readings; say 'neither ... nor'");
    return alternatives(std::move(parts), true);
  }
  notes_.is_hedged = notes_.is_hedged || is_neither;
  return is_neither ? denied(group(Kind::any, std::move(parts)))
                    : group(Kind::all, std::move(parts));
}

}  // namespace puzzlesmith::logic
