// The ways of naming an item.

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

}  // namespace puzzlesmith::logic
