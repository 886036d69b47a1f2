// Clauses, by the kind of subject that they have.

#include "logic/grammar/parser.h"

namespace puzzlesmith::logic {

std::vector<Statement> Parser::of_each(const std::vector<Item>& items) {
  std::vector<Statement> parts;
  const std::size_t begin = at_;
  for (const Item item : items) {
    at_ = begin;
    parts.push_back(predicate(item));
  }
  notes_.people += 2;
  return parts;
}

/// What is said of "A nor B", "A or B" or "one of A and B", as a group of this kind.
Statement Parser::quantified(Part conjunction, Kind kind) {
  notes_.is_hedged = true;
  const std::vector<Item> items = things(conjunction);
  if (items.size() < 2) refuse_here(conjunction == Part::nor ? "'nor'" : "another item");
  const bool is_inclusive = kind == Kind::exactly_one && accept(Part::or_both);
  if (!is_inclusive) accept(Part::not_both);
  std::vector<Statement> parts = of_each(items);
  if (conjunction == Part::or_word && !is_inclusive) return alternatives(std::move(parts), true);
  return group(is_inclusive ? Kind::any : kind, std::move(parts));
}

Statement Parser::one_and_other(Item one, Item other) {
  const std::vector<Statement> first = of_each({one, other});
  if (!accept(Part::and_word)) accept(Part::but);
  expect(Part::other, "'and the other'");
  const std::vector<Statement> second = of_each({one, other});
  return group(Kind::all, denied(same(one, other)),
               group(Kind::any, group(Kind::all, first[0], second[1]),
                     group(Kind::all, second[0], first[1])));
}

Statement Parser::about_several(const std::vector<Item>& items) {
  const bool is_pair = items.size() == 2;
  notes_.people += 2;
  if (is_pair && peek().is_one && !is_amount(0) && accept(Part::number)) {
    return one_and_other(items[0], items[1]);
  }
  accept(Part::both);
  const std::size_t begin = at_;
  const bool is_denied = accept(Part::negation);
  const auto as_said = [&](Statement said) {
    notes_.is_hedged = notes_.is_hedged || is_denied;
    return is_denied ? denied(std::move(said)) : said;
  };
  if (is_at(Part::different, 1) && peek().numeral.value == std::ssize(items) * whole) ++at_;
  if (!is_thing(1) && accept(Part::different)) {
    accept(Part::each_other);
    return as_said(all_different(items));
  }
  if (is_pair && !is_thing(1) && accept(Part::same)) return as_said(same(items[0], items[1]));
  if (std::optional<Comparison> mutual = comparison();
      mutual && is_pair && mutual->relation->sense.value == 0 && !is_thing() &&
      mutual->relation->sense.part != Part::between && mutual->relation->term == nullptr) {
    accept(Part::each_other);
    return as_said(related(items[0], items[1], *mutual));
  }
  at_ = begin;
  const bool has_order = accept(Part::in_some_order);
  if (is_thing()) {
    const std::vector<Item> partners = things(Part::and_word);
    if (!is_pair || partners.size() != 2 || (!has_order && !accept(Part::in_some_order))) {
      refuse("this has two readings; say 'in some order', or give each item a clue of its own");
    }
    return paired(items[0], items[1], partners[0], partners[1]);
  }
  at_ = begin;
  return group(Kind::all, of_each(items));
}

/// "There are five houses", or "there is one house between A and B".
Statement Parser::there_are() {
  if (!is_at(Part::between, 1) && !is_at(Part::between, 2)) {
    if (!is_at(Part::number) || peek().numeral.value != lexicon_.puzzle().size() * whole) {
      refuse_here("the number of items in a category");
    }
    ++at_;
    return {};
  }
  const Part manner = is_at(Part::number) ? Part::exactly : tokens_[at_++].sense.part;
  const Token& amount = peek();
  if (manner < Part::exactly || manner > Part::at_most) refuse_here("a number");
  expect(Part::number, "a number");
  const bool is_counted =
      amount.unit == nullptr || amount.unit->unit.family == Unit::Family::places;
  if (!is_counted || amount.numeral.value % whole != 0 || amount.numeral.value < 0) {
    refuse("this has two readings; say how far apart they are, as in '2 days apart'");
  }
  Token relation = tokens_[at_++];
  relation.sense.likely = dimension::space | dimension::unnamed;
  const int order = references_.order(relation, {.amount = &amount});
  const Item one = thing(Role::compared);
  expect(Part::and_word, "'and'");
  const Amount places = amount.numeral.value + whole;
  return apart(one, thing(Role::compared), order,
               {manner == Part::at_most ? whole : places,
                manner == Part::at_least ? unbounded : places, true});
}

/// "The man who lives next to Ann drinks tea."
Statement Parser::fronted_comparison() {
  std::optional<Comparison> front = comparison();
  if (!front || front->relation->sense.part == Part::between) refuse_here("an item");
  front->context.tail = peek().gap;
  const Item object = thing(Role::compared);
  if (!is_thing() || !peek().gap.has_verb) {
    refuse("this has two readings; begin with an item, as in 'The tea drinker lives next to Ann'");
  }
  notes_.people += 2;
  return related(thing(Role::object), object, *front);
}

/// "The five people are A, B, ...", and "All different: A, B, ...".
std::optional<Statement> Parser::roll_call() {
  const Token& first = peek();
  const bool is_count = is_at(Part::number) && first.gap.closing == Part::article &&
                        !first.numeral.is_ordinal && is_thing(1) && is_listed(end_of_thing(1));
  if (!is_count && !is_at(Part::different)) return std::nullopt;
  ++at_;
  const std::vector<Item> items = things(Part::and_word);
  if (items.size() < 2 || (is_count && first.numeral.value != std::ssize(items) * whole)) {
    refuse(references_.quoted(first) + " is followed by " + std::to_string(items.size()) +
           " items");
  }
  return all_different(items);
}

Statement Parser::clause() {
  if (accept(Part::there)) return there_are();
  if (is_at(Part::pronoun)) {
    if (!notes_.subject || notes_.people != 1) {
      refuse("it is not plain who " + references_.quoted(peek()) + " is; name an item");
    }
    ++at_;
    return predicates(*notes_.subject);
  }
  if (accept(Part::neither)) {
    const bool is_of = peek().gap.opening == Part::preposition;
    return denied(quantified(is_of ? Part::and_word : Part::nor, Kind::any));
  }
  if (accept(Part::either)) return quantified(Part::or_word, Kind::exactly_one);
  const std::size_t manner = is_at(Part::exactly) || is_at(Part::at_least) ? 1 : 0;
  if (peek(manner).is_one && peek(manner + 1).gap.opening == Part::preposition) {
    const Kind kind = is_at(Part::at_least) ? Kind::any : Kind::exactly_one;
    at_ += manner + 1;
    return quantified(Part::and_word, kind);
  }
  if (std::optional<Statement> list = roll_call()) return std::move(*list);
  if (!accept(Part::both) && !accept(Part::between) && !is_thing()) return fronted_comparison();
  const std::size_t begin = at_;
  const std::vector<Item> items = things(Part::and_word);
  if (items.size() == 2 && !has_and_since(begin) && !is_at(Part::different) &&
      peek().gap.has_comma) {
    notes_.asides.push_back(same(items[0], items[1]));
  } else if (is_at(Part::or_word)) {
    at_ = begin;
    return alternatives(of_each(things(Part::or_word)), false);
  } else if (items.size() > 1) {
    return about_several(items);
  }
  if (notes_.subject != items[0]) ++notes_.people;
  notes_.subject = items[0];
  return predicates(items[0]);
}

}  // namespace puzzlesmith::logic
