// What a clause says of its subject.

#include "core/text/characters.h"
#include "logic/grammar/parser.h"

namespace puzzlesmith::logic {

namespace {

void add_hints(const Gap& lead, Gap& gap) {
  gap.topic |= lead.topic;
  gap.verb_hinted |= lead.verb_hinted;
  gap.hinted |= lead.hinted;
  gap.measured |= lead.measured;
  gap.named |= lead.named;
}

/// In "drinks either tea or milk", the verb serves both.
void share_verb(const Gap& lead, Gap& gap) {
  if (!gap.has_verb) add_hints(lead, gap);
}

}  // namespace

Statement Parser::predicates(Item subject) {
  bool was_denied = is_at(Part::negation);
  Statement first = predicate(subject);
  const auto goes_on = [&] {
    if (is_at(Part::and_word) || is_at(Part::but))
      return !starts_clause(1) && !is_at(Part::other, 1);
    const Gap& gap = peek().gap;
    const bool starts_predicate =
        is_thing() || is_at(Part::negation) || is_amount(0) ||
        (peek().sense.part >= Part::comparative && peek().sense.part <= Part::at_most);
    return gap.has_comma && starts_predicate && !starts_clause(0) &&
           (is_at(Part::negation) || gap.opening == Part::verb || gap.opening == Part::copula);
  };
  if (!goes_on()) return first;
  std::vector<Statement> parts;
  parts.push_back(std::move(first));
  do {
    const bool has_but = accept(Part::but);
    accept(Part::and_word);
    if (was_denied && !has_but && !is_at(Part::negation) && !peek().gap.is_inflected) {
      refuse("this has two readings: 'not' may reach past 'and'; use 'but', or 'neither ... nor'");
    }
    // "Ann drinks tea and Bob coffee" is not about Ann and Bob together.
    if (is_thing() && !peek().gap.has_verb && is_attached(1)) {
      ++at_;
      refuse_here("a verb");
    }
    if (is_thing() && !peek().gap.has_verb && parts.back().kind != Kind::same) {
      refuse("this has two readings; repeat the verb after 'and'");
    }
    was_denied = is_at(Part::negation);
    parts.push_back(predicate(subject));
  } while (goes_on());
  return group(Kind::all, std::move(parts));
}

Statement Parser::predicate(Item subject) {
  if (!is_at(Part::negation)) return choice(subject, false);
  notes_.is_hedged = true;
  // The verb before "not" belongs to what follows it.
  const Gap& lead = tokens_[at_++].gap;
  add_hints(lead, tokens_[at_].gap);
  return denied(choice(subject, true));
}

Statement Parser::choice(Item subject, bool is_denied) {
  const Gap lead = peek().gap;
  const bool is_neither = !is_denied && accept(Part::neither);
  const bool is_one_of = peek().is_one && peek(1).gap.opening == Part::preposition && is_thing(1);
  const bool has_either =
      !is_neither && (accept(Part::either) || (is_one_of && accept(Part::number)));
  const bool is_negative = is_denied || is_neither;
  std::optional<Comparison> last;
  std::vector<Statement> parts;
  const auto add = [&] {
    share_verb(lead, tokens_[at_].gap);
    parts.push_back(property(subject, last));
  };
  const auto is_joined = [&] {
    return (is_at(Part::or_word) && !is_neither && !starts_clause(1)) ||
           (is_at(Part::nor) && is_negative);
  };
  add();
  bool is_closed = false;
  while (is_joined() || (is_listed() && !starts_clause(0) && !is_closed)) {
    const bool has_or = is_at(Part::or_word);
    is_closed = accept(Part::or_word) || accept(Part::nor);
    if (is_denied && has_or && peek().gap.is_inflected) {
      refuse("this has two readings: 'not' may reach past 'or'; use 'neither ... nor'");
    }
    add();
  }
  if (!is_closed && (parts.size() > 1 || is_neither || has_either)) {
    refuse_here(is_neither ? "'nor'" : "'or'");
  }
  if (parts.size() == 1) return std::move(parts[0]);
  notes_.is_hedged = true;
  if (!is_negative) return alternatives(std::move(parts), has_either);
  Statement any = group(Kind::any, std::move(parts));
  return is_neither ? denied(std::move(any)) : any;
}

/// `last` is the comparison that a bare item would go on with, as in "next to Ann or Bob".
Statement Parser::property(Item subject, std::optional<Comparison>& last) {
  if (last && is_thing() && !peek().gap.has_verb) {
    if (peek().gap.opening == Part::preposition) {
      refuse("this has two readings; repeat the verb before " + references_.quoted(peek()));
    }
    return compared_with_one(subject, *last);
  }
  if (is_at(Part::an_end) || is_at(Part::parity)) return place(subject);
  last = comparison();
  if (last) return compared(subject, *last);
  if (is_at(Part::at_least) || is_at(Part::at_most)) {
    Token bound = tokens_[at_++];
    bound.sense = {Part::comparative,
                   static_cast<std::int8_t>(bound.sense.part == Part::at_least ? 1 : -1),
                   dimension::any};
    return bounded(subject, bound, {.lead = bound.gap}, true);
  }
  if (accept(Part::different)) {
    notes_.is_hedged = true;
    ++notes_.people;
    return denied(same(subject, thing(Role::compared)));
  }
  if (accept(Part::same)) return same(subject, thing(Role::compared));
  if (is_at(Part::number, 1)) accept(Part::exactly);
  return identity(subject);
}

Statement Parser::identity(Item subject) {
  const Token& token = peek();
  if (token.gap.has_than) {
    refuse(
        "expected a comparison before 'than'; a category can have its own, as in 'Speed "
        "(slower/faster): ...'");
  }
  const Item object = thing(Role::object);
  if (is_at(Part::next_to) && peek().gap.opening == Part::possessive) {
    ++notes_.people;
    const Token& neighbour = tokens_[at_++];
    return related(subject, object, {&neighbour});
  }
  if (object.category == subject.category && token.gap.has_action) {
    refuse(quote(lexicon_.puzzle().name_of(subject)) + " and " + references_.quoted(token) +
           " are both in " + lexicon_.names_of(only(object.category)) +
           ", and nothing says how they compare");
  }
  return same(subject, object);
}

/// "At one end", or "in an odd-numbered house".
Statement Parser::place(Item subject) {
  const Token& token = tokens_[at_++];
  const int order = references_.order(token, {.lead = token.gap});
  const std::vector<Amount>& values = lexicon_.puzzle().categories[order].values;
  if (token.sense.part == Part::an_end)
    return among(subject, order, 1U | 1U << (values.size() - 1));
  const Scale& scale = lexicon_.scale(order);
  unsigned mask = 0;
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (values[index] % whole != 0 || scale.is_clock || (!scale.is_numeric && !scale.is_list)) {
      refuse(references_.quoted(token) + " needs whole numbers");
    }
    if (std::abs(values[index] / whole % 2) == token.sense.value) mask |= 1U << index;
  }
  return among(subject, order, mask);
}

}  // namespace puzzlesmith::logic
