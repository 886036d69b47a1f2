// Sentences, and how their clauses are joined.

#include "logic/grammar/parser.h"

#include <utility>

#include "core/text/characters.h"

namespace puzzlesmith::logic {
namespace {

constexpr std::size_t most_words = 250;
constexpr std::ptrdiff_t most_things = 24;

Statement implication(Statement condition, Statement consequence) {
  return group(Kind::any, denied(std::move(condition)), std::move(consequence));
}

/// Whether no two can hold, since they give one item different partners in one category.
bool are_exclusive(const std::vector<Statement>& parts) {
  const auto clash = [](const Statement& one, const Statement& other) {
    const auto are_rivals = [](Item a, Item b) { return a.category == b.category && a != b; };
    return one.kind == Kind::same && other.kind == Kind::same && !one.is_denied &&
           !other.is_denied &&
           ((one.first == other.first && are_rivals(one.second, other.second)) ||
            (one.second == other.second && are_rivals(one.first, other.first)));
  };
  return std::ranges::all_of(parts, [&](const Statement& one) {
    return std::all_of(&one + 1, parts.data() + parts.size(),
                       [&](const Statement& other) { return clash(one, other); });
  });
}

}  // namespace

const Token& Parser::peek(std::size_t ahead) const {
  return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
}

bool Parser::is_at(Part part, std::size_t ahead) const {
  return peek(ahead).sense.part == part;
}

bool Parser::accept(Part part) {
  if (!is_at(part)) return false;
  ++at_;
  return true;
}

bool Parser::has_and_since(std::size_t begin) const {
  return std::any_of(&tokens_[begin], &tokens_[at_], [](const Token& token) {
    return token.sense.part == Part::and_word || token.sense.part == Part::but;
  });
}

void Parser::expect(Part part, std::string_view wanted) {
  if (!accept(part)) refuse_here(wanted);
}

void Parser::refuse_here(std::string_view wanted) const {
  const std::string after = at_ == 0 ? "" : " after " + references_.quoted(tokens_[at_ - 1]);
  const bool is_over = is_at(Part::end) || is_at(Part::stop);
  refuse("expected " + std::string(wanted) + after +
         (is_over ? "" : ", not " + references_.quoted(peek())));
}

void Parser::start(std::string_view text) {
  words_.split(text);
  if (words_.size() > most_words) refuse("the clue is longer than the limit of 250 words");
  tokenise(words_, lexicon_, tokens_);
  at_ = 0;
  const auto names_thing = [](const Token& token) {
    const Part part = token.sense.part;
    return part == Part::item || part == Part::number || part == Part::superlative ||
           part == Part::middle;
  };
  if (std::ranges::count_if(tokens_, names_thing) > most_things) {
    refuse("the clue names more than the limit of 24 items");
  }
}

Statement Parser::read_clue(std::string_view text) {
  start(text);
  Statement first = sentence();
  if (is_at(Part::end)) return first;
  std::vector<Statement> parts;
  parts.push_back(std::move(first));
  while (!is_at(Part::end)) {
    parts.push_back(sentence());
  }
  return group(Kind::all, std::move(parts));
}

Question Parser::read_question(std::string_view text) {
  Question question{std::string(text)};
  const Words asked(text);
  const std::size_t first = asked[0] == "now" || asked[0] == "so" ? (asked[1] == "," ? 2 : 1) : 0;
  const std::string_view opening = asked[first];
  // These words mean nothing in a clue, and so are not in the vocabulary.
  std::size_t skipped = first + (opening == "when" || opening == "how" ? 1 : 0);
  if (asked[skipped] == "much" || asked[skipped] == "many") ++skipped;
  if (skipped + 1 >= asked.size()) refuse("the question names no item");
  start(asked.as_typed(skipped, asked.size() - 1 - skipped));
  const Gap before = peek().gap;
  const Categories own = peek().named_before;
  question.about = bare_thing();
  if (!is_at(Part::end)) refuse("a question is about one item, as in 'Who owns the zebra?'");

  const std::optional<int> cast = lexicon_.cast();
  const Gap& after = peek().gap;
  Categories wanted = 0;
  if (opening.starts_with("who")) wanted = cast ? only(*cast) : 0;
  if (opening == "where") wanted = lexicon_.measuring(dimension::space | dimension::level);
  if (opening == "when") wanted = lexicon_.measuring(dimension::time);
  if (asked[first + 1] == "old") wanted = lexicon_.measuring(dimension::age);
  for (const unsigned hint : {before.named & ~own, +after.named, +after.verb_hinted}) {
    if (wanted == 0 && !opening.starts_with("who")) wanted = hint & ~only(question.about.category);
  }
  if (std::has_single_bit(wanted) && wanted != only(question.about.category)) {
    question.category = std::countr_zero(wanted);
  }
  return question;
}

Statement Parser::sentence() {
  notes_ = {};
  Statement meaning = conditional();
  if (!is_at(Part::end)) expect(Part::stop, "the end of the clue");
  while (accept(Part::stop)) {
  }
  if (notes_.loose_aside != nullptr && notes_.is_hedged) {
    refuse("this has two readings: " + references_.quoted(*notes_.loose_aside) +
           " may be taken for granted or not; make it a clue of its own, or join it with 'and'");
  }
  if (notes_.asides.empty()) return meaning;
  notes_.asides.push_back(std::move(meaning));
  return group(Kind::all, std::move(notes_.asides));
}

Statement Parser::condition() {
  notes_.is_hedged = true;
  notes_.is_in_condition = true;
  Statement meaning = clauses();
  notes_.is_in_condition = false;
  return meaning;
}

Statement Parser::conditional() {
  const std::size_t begin = at_;
  if (is_at(Part::if_word) || is_at(Part::unless)) {
    const bool is_unless = tokens_[at_++].sense.part == Part::unless;
    Statement given = condition();
    if (!accept(Part::then) && !peek().gap.has_comma) refuse_here("'then'");
    return implication(is_unless ? denied(std::move(given)) : std::move(given), clauses());
  }
  Statement meaning = clauses();
  const Part next = peek().sense.part;
  if (next >= Part::if_word && next <= Part::unless && has_and_since(begin) &&
      meaning.kind == Kind::all) {
    refuse("this has two readings; begin with " + references_.quoted(peek()) +
           ", or make it two clues");
  }
  if (accept(Part::if_word)) return implication(condition(), std::move(meaning));
  if (accept(Part::unless)) return implication(denied(condition()), std::move(meaning));
  if (accept(Part::only_if)) return implication(std::move(meaning), condition());
  if (!accept(Part::if_and_only_if)) return meaning;
  return denied(group(Kind::exactly_one, std::move(meaning), condition()));
}

Statement Parser::alternatives(std::vector<Statement> parts, bool has_either) {
  notes_.is_hedged = true;
  if (accept(Part::or_both)) return group(Kind::any, std::move(parts));
  if (accept(Part::not_both) || has_either || are_exclusive(parts)) {
    return group(Kind::exactly_one, std::move(parts));
  }
  if (notes_.is_in_condition) return group(Kind::any, std::move(parts));
  refuse(
      "this has two readings: write 'either ... or ...' for just one of them, or end with "
      "'or both'");
}

Statement Parser::clauses() {
  const bool has_either = is_at(Part::either) && starts_clause(1);
  if (has_either) ++at_;
  const std::size_t begin = at_;
  Statement first = clause();
  const bool is_choice = has_either || is_at(Part::or_word);
  if (!is_choice && !is_at(Part::and_word) && !is_at(Part::but)) return first;
  std::vector<Statement> parts;
  parts.push_back(std::move(first));
  while (is_choice ? accept(Part::or_word) : accept(Part::and_word) || accept(Part::but)) {
    parts.push_back(clause());
  }
  if (parts.size() == 1) refuse_here("'or'");
  const auto is_grouped = [&](const Statement& part) {
    return part.kind == Kind::all && has_and_since(begin);
  };
  if (is_at(Part::or_word) || is_at(Part::and_word) || is_at(Part::but) ||
      (is_choice && std::ranges::any_of(parts, is_grouped))) {
    refuse("this has two readings, as it mixes 'and' with 'or'; make it two clues");
  }
  return is_choice ? alternatives(std::move(parts), has_either)
                   : group(Kind::all, std::move(parts));
}

}  // namespace puzzlesmith::logic
