// The things that a clause is about.

#include "core/text/characters.h"
#include "logic/grammar/parser.h"

namespace puzzlesmith::logic {

bool Parser::is_thing(std::size_t ahead) const {
  return is_at(Part::item, ahead) || is_at(Part::superlative, ahead) ||
         is_at(Part::middle, ahead) ||
         (is_at(Part::number, ahead) && !peek(ahead).is_one && !is_amount(ahead));
}

/// "The red Ford", or "the Spaniard in the red house".
bool Parser::is_attached(std::size_t ahead) const {
  const Gap& gap = peek(ahead).gap;
  if (!is_thing(ahead) || gap.has_verb || gap.has_comma || gap.is_relative) return false;
  // "The oldest of" is not the oldest of all.
  const bool is_partitive = !is_at(Part::item, ahead - 1) && gap.words > 0 &&
                            words_[peek(ahead).first_word - gap.words] == "of";
  return !is_partitive && (gap.words == 0 || gap.opening != Part::article);
}

/// It follows a comma, as the next of a list.
bool Parser::is_listed(std::size_t ahead) const {
  const Gap& gap = peek(ahead).gap;
  return is_thing(ahead) && gap.has_comma && !gap.is_relative &&
         (!gap.has_verb || gap.opening > Part::copula || gap.opening < Part::verb) &&
         !(gap.has_verb && gap.opening == Part::filler);
}

std::size_t Parser::end_of_thing(std::size_t ahead) const {
  do {
    const bool is_pair = peek(ahead).numeral.is_ordinal && is_at(Part::superlative, ahead + 1) &&
                         !peek(ahead + 1).gap.has_verb;
    ahead += is_pair ? 2 : 1;
  } while (is_attached(ahead) || (is_thing(ahead) && peek(ahead).gap.is_relative));
  return ahead;
}

/// Whether a subject and its verb come next, and not more about the last subject.
bool Parser::starts_clause(std::size_t ahead) const {
  if (is_at(Part::pronoun, ahead) || is_at(Part::there, ahead)) return true;
  if (peek(ahead).gap.has_verb) return false;
  if (is_at(Part::either, ahead) || is_at(Part::neither, ahead)) {
    return is_thing(ahead + 1) && !peek(ahead + 1).gap.has_verb;
  }
  if (!is_thing(ahead)) return false;
  const Token& next = peek(end_of_thing(ahead));
  const Part part = next.sense.part;
  const bool joins =
      part >= Part::or_word && part <= Part::then && part != Part::neither && part != Part::both;
  return next.gap.has_verb && !joins && part != Part::stop && part != Part::end &&
         part != Part::in_that_order && part != Part::in_some_order;
}

Item Parser::bare_thing() {
  if (!is_thing()) refuse_here("an item");
  const Token& token = tokens_[at_++];
  if (token.numeral.is_ordinal && is_at(Part::superlative) && !peek().gap.has_verb) {
    return references_.item(token, tokens_[at_++]);
  }
  const Item item = references_.item(token);
  if (token.sense.part == Part::number && could_be_count(token, item.category)) {
    refuse(references_.quoted(token) + " could be a count; if it is an item, put " +
           quote(lexicon_.puzzle().categories[item.category].name) + " before it");
  }
  return item;
}

/// Of the number just taken: "owns two dogs" does not name house 2.
bool Parser::could_be_count(const Token& number, int category) const {
  if (number.numeral.is_ordinal || number.numeral.is_clock || number.named_before != 0)
    return false;
  if (number.unit != nullptr) return number.unit->unit.family == Unit::Family::places;
  if (number.named_after != 0)
    return (lexicon_.scale(category).dimensions & (dimension::space | dimension::level)) != 0;
  const Gap& before = number.gap;
  const Gap& after = peek().gap;
  const bool has_noun = after.words == 0 ? is_at(Part::item) || is_at(Part::next_to)
                                         : after.opening <= Part::person && !after.has_comma;
  // "The 1995 winner" is no count.
  if (has_noun)
    return before.closing != Part::article || !is_digit(words_[number.first_word][0]) ||
           words_[number.first_word + number.words].ends_with('s');
  return before.closing == Part::verb &&
         !includes(before.verb_hinted | before.named | lexicon_.measuring(before.topic), category);
}

Item Parser::thing(Role role) {
  const Item item = bare_thing();
  for (;;) {
    const Token& next = peek();
    if (next.gap.is_relative && !is_at(Part::end) && !is_at(Part::stop)) {
      // What is said in passing is true, whatever the rest denies.
      const bool was_hedged = notes_.is_hedged;
      std::optional<Comparison> last;
      const bool is_denied = accept(Part::negation);
      const Statement said = property(item, last);
      notes_.asides.push_back(is_denied ? denied(said) : said);
      notes_.is_hedged = was_hedged;
      continue;
    }
    --at_;
    const bool has_more = is_attached(1);
    ++at_;
    if (!has_more || role == Role::listed || (role == Role::compared && next.gap.words > 0)) break;
    if (role == Role::object || notes_.is_in_condition) notes_.loose_aside = &next;
    notes_.asides.push_back(same(item, bare_thing()));
  }
  return item;
}

std::vector<Item> Parser::things(Part conjunction) {
  std::vector<Item> items{thing(Role::subject)};
  while (is_listed() || (is_at(conjunction) && is_thing(1) && !peek(1).gap.has_verb)) {
    accept(conjunction);
    items.push_back(thing(Role::subject));
  }
  return items;
}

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

/// "Neither A nor B", "either A or B" and "one of A and B". Without a kind's denial, it is neither.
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
  relation.sense.likely = dimension::space | dimension::other;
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
  // "The five people are A, B, ...", and "All different: A, B, ...".
  const Token& first = peek();
  const bool is_count = is_at(Part::number) && first.gap.closing == Part::article &&
                        !first.numeral.is_ordinal && is_thing(1) && is_listed(end_of_thing(1));
  if (is_count || is_at(Part::different)) {
    ++at_;
    const std::vector<Item> items = things(Part::and_word);
    if (items.size() < 2 || (is_count && first.numeral.value != std::ssize(items) * whole)) {
      refuse(references_.quoted(first) + " is followed by " + std::to_string(items.size()) +
             " items");
    }
    return all_different(items);
  }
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
