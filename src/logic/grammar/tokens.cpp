#include "logic/grammar/tokens.h"

#include <utility>

#include "core/text/characters.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::logic {
namespace {

bool is_relation(Part part) {
  return part >= Part::comparative && part <= Part::apart;
}

/// What a run of words is, in the vocabulary and in the puzzle.
struct Lookup {
  const Sense* sense = nullptr;
  const Term* term = nullptr;
  std::size_t words = 0;

  [[nodiscard]] Categories named() const { return term == nullptr ? 0 : term->named; }
  [[nodiscard]] bool is(Part part) const { return sense != nullptr && sense->part == part; }
};

class Tokeniser {
 public:
  Tokeniser(const Words& words, const Lexicon& lexicon, std::vector<Token>& tokens)
      : words_(words), lexicon_(lexicon), tokens_(tokens) {}

  void run() {
    while (at_ < words_.size()) {
      const Lookup found = look_up(at_);
      if (take_number(found) || take_item(found) || take_scale(found)) continue;
      if (found.words == 0) refuse_unknown();
      if (!take_keyword(found)) take_joining(found);
    }
    add({Part::end}, 0);
    const auto relation = std::ranges::find_if(tokens_, is_relation, part_of);
    if (leading_scale_ != 0 && relation != tokens_.end()) relation->scale = leading_scale_;
  }

 private:
  static Part part_of(const Token& token) { return token.sense.part; }

  [[nodiscard]] Lookup look_up(std::size_t at) const {
    if (at >= words_.size()) return {};
    auto common = vocabulary().longest(words_, at);
    const auto own = lexicon_.terms().longest(words_, at);
    if (common.words == 0 &&
        (own.words == 0 || own.value->owners == 0 || own.value->is_inflected)) {
      common.value = sense_by_stem(words_[at]);
      common.words = common.value == nullptr ? 0 : 1;
    }
    const std::size_t words = std::max(common.words, own.words);
    return {common.words == words ? common.value : nullptr,
            own.words == words ? own.value : nullptr, words};
  }

  [[nodiscard]] bool is_item(const Lookup& found, std::size_t at) const {
    if (found.term == nullptr || found.term->owners == 0) return false;
    if (found.sense == nullptr) return true;
    // Will and A are items, but "will" and "a" are not.
    const bool is_small_word = found.sense->part > Part::verb && found.sense->part <= Part::filler;
    const bool is_lower = words_.as_typed(at)[0] >= 'a';
    return !found.term->is_inflected && !(is_small_word && found.term->is_capital && is_lower);
  }

  [[noreturn]] void refuse_unknown() const {
    const std::string_view word = words_.as_typed(at_);
    const std::string nearest = lexicon_.nearest(word);
    const bool is_close = edit_distance(word.substr(0, 64), nearest) <= 2;
    refuse("unknown word " + quote(word) + "; the nearest known word is " + quote(nearest) +
           (is_close ? "" : ". If it changes no meaning, list it on a 'Words:' line"));
  }

  Token& add(const Sense& sense, std::size_t words) {
    Token& token = tokens_.emplace_back();
    token.sense = sense;
    token.gap = std::exchange(gap_, {});
    token.first_word = at_;
    token.words = words;
    token.named_before = std::exchange(last_named_, 0);
    at_ += words;
    return token;
  }

  /// The categories that the next word names, unless it is a verb.
  [[nodiscard]] Lookup next_noun() const {
    const Lookup next = look_up(at_);
    const bool is_verb = next.is(Part::verb) && words_[at_].ends_with('s');
    return is_verb || is_item(next, at_) ? Lookup{} : next;
  }

  /// Takes "houses" or "kg" after a number, and "house" after "middle".
  void take_unit(Token& token) {
    const Categories ordered = lexicon_.measuring(dimension::any);
    for (Lookup next = next_noun(); next.words > 0; next = next_noun()) {
      const bool is_unit = next.sense != nullptr && next.sense->unit.exists();
      const bool is_keyword = next.sense != nullptr && next.sense->part > Part::filler;
      if (is_keyword || (is_unit ? token.unit != nullptr : (next.named() & ordered) == 0)) return;
      if (is_unit) token.unit = next.sense;
      token.named_after |= next.named() & ordered;
      token.words += next.words;
      at_ += next.words;
    }
  }

  /// "An hour later" and "the day after" have the number one.
  bool take_implied_number(const Lookup& found) {
    const bool is_half = words_[at_] == "half" && words_[at_ + 1] == "an";
    if (!is_half && !found.is(Part::article)) return false;
    const std::size_t size = is_half ? 2 : 1;
    const Sense* unit = sense_of(words_[at_ + size]);
    if (unit == nullptr || !unit->unit.exists() || unit->unit.family == Unit::Family::places ||
        words_[at_ + size].ends_with('s') ||
        (words_[at_] != "the" && gap_.closing == Part::preposition)) {
      return false;
    }
    const Lookup next = look_up(at_ + size + 1);
    if (!next.is(Part::comparative) && !next.is(Part::apart)) return false;
    gap_.closing = Part::article;
    Token& token = add({Part::number}, size);
    token.numeral.value = is_half ? whole / 2 : whole;
    take_unit(token);
    return true;
  }

  bool take_number(const Lookup& found) {
    if (take_implied_number(found)) return true;
    const bool may_be = found.words == 0 || found.is(Part::number) || !is_letter(words_[at_][0]);
    const std::optional<Numeral> numeral = may_be ? numeral_at(words_, at_) : std::nullopt;
    if (!numeral || (is_item(found, at_) && found.words >= numeral->words)) return false;
    const bool is_one = numeral->words == 1 && words_[at_] == "one";
    const bool follows_thing =
        gap_.words == 0 && !tokens_.empty() &&
        (tokens_.back().term != nullptr || tokens_.back().numeral.words > 0 ||
         is_relation(part_of(tokens_.back())));
    const Sense* next = is_one ? sense_of(words_[at_ + 1]) : nullptr;
    const bool has_unit = next != nullptr && next->unit.exists();
    if (is_one && !has_unit && (gap_.closing == Part::article || follows_thing)) {
      static constexpr Sense someone{Part::person};
      take_joining({.sense = &someone, .words = 1});
      return true;
    }
    Token& token = add(*vocabulary().find("first"), numeral->words);
    token.numeral = *numeral;
    token.unit = numeral->currency;
    take_unit(token);
    token.is_one = is_one && token.words == 1 && token.named_before == 0;
    // "Two houses from Ann" is a distance, but "the runner in house 2 from Hove" is not.
    if (token.unit != nullptr && !numeral->is_ordinal &&
        token.unit->unit.family == Unit::Family::places && words_[at_] == "from" &&
        look_up(at_).is(Part::preposition)) {
      add(*vocabulary().find("away"), 1);
    }
    return true;
  }

  bool take_item(const Lookup& found) {
    if (!is_item(found, at_)) return false;
    Token& token = add({Part::item}, found.words);
    token.term = found.term;
    if (std::has_single_bit(found.term->owners)) return true;
    if (const Term* next = next_noun().term) token.named_after = next->named | next->hinted;
    return true;
  }

  /// "In Age" says what the nearest comparison is by.
  bool take_scale(const Lookup& found) {
    if (!found.is(Part::preposition) || (words_[at_] != "in" && words_[at_] != "by")) return false;
    const Lookup name = look_up(at_ + 1);
    const Categories scale = name.named() & lexicon_.measuring(dimension::any);
    if (scale == 0 || is_item(name, at_ + 1)) return false;
    const std::size_t end = at_ + 1 + name.words;
    const Lookup next = look_up(end);
    if (is_item(next, end) || numeral_at(words_, end) || words_[end] == "#" ||
        words_[end] == "number") {
      return false;
    }
    const auto last = std::find_if(tokens_.rbegin(), tokens_.rend(), [](const Token& token) {
      return is_relation(part_of(token)) || token.numeral.is_ordinal;
    });
    (last == tokens_.rend() ? leading_scale_ : last->scale) = scale;
    at_ = end;
    return true;
  }

  bool take_keyword(const Lookup& found) {
    const bool compares = found.term != nullptr && (found.term->lower | found.term->higher) != 0;
    if (compares) {
      const Sense declared{.part = Part::comparative,
                           .is_positional = !words_[at_].ends_with("er")};
      add(found.is(Part::comparative) ? *found.sense : declared, found.words).term = found.term;
      return true;
    }
    // A category may be called "Double", and its numbers may follow "May".
    if (found.sense == nullptr || found.sense->part <= Part::filler ||
        (found.is(Part::refused) && found.named() != 0)) {
      return false;
    }
    if (found.is(Part::refused)) {
      refuse(quote(words_.as_typed(at_, found.words)) +
             " could change the meaning, and is not understood here; say it another way");
    }
    Token& token = add(*found.sense, found.words);
    if (found.is(Part::superlative) || found.is(Part::middle) || found.is(Part::parity)) {
      if (words_[at_] == "numbered") ++at_;
      take_unit(token);
    }
    return true;
  }

  [[nodiscard]] Part part_here(const Lookup& found) const {
    const bool is_known = found.sense != nullptr && found.sense->part <= Part::filler;
    Part part = is_known ? found.sense->part : Part::verb;
    const std::string_view word = words_[at_];
    if (!is_known && found.named() != 0) part = Part::noun;
    if (!is_known && found.named() == 0 &&
        (word.ends_with("er") || word.ends_with("or") || word.ends_with("ist"))) {
      part = Part::person;
    }
    const bool wants_noun = gap_.closing == Part::article || gap_.closing == Part::possessive ||
                            (at_ > 0 && words_[at_ - 1] == "whose");
    return part == Part::verb && wants_noun ? Part::noun : part;
  }

  void note_verb(const Lookup& found, Part part) {
    if (!gap_.has_relative) {
      if (!gap_.has_verb) gap_.is_inflected = part == Part::copula || words_[at_].ends_with('s');
      gap_.has_verb = true;
      gap_.has_action = gap_.has_action || part == Part::verb;
    }
    if (found.sense != nullptr) gap_.topic |= found.sense->allowed;
    if (found.term != nullptr) gap_.verb_hinted |= found.term->hinted;
    if (part == Part::copula && gap_.opening == Part::possessive && gap_.words == 2 &&
        (last_named_ & lexicon_.measuring(dimension::space)) == 0) {
      gap_.measured = last_named_;
    }
  }

  /// "Ann likes the dog owner" is about two people, and does not make them one.
  void refuse_second_person() const {
    const bool follows_item = gap_.words == 0 && !tokens_.empty() && tokens_.back().term != nullptr;
    const std::size_t start = follows_item ? tokens_.back().first_word : at_;
    const Gap& before = follows_item ? tokens_.back().gap : gap_;
    if (start < 2 || before.closing != Part::article || !before.has_action || before.has_relative ||
        words_[at_] == "one" || words_[at_ + 1] == "'s") {
      return;
    }
    const Lookup verb = look_up(start - 2);
    if (verb.is(Part::verb) || (verb.sense == nullptr && verb.named() == 0)) {
      refuse(quote(words_.as_typed(start - 2, at_ - start + 3)) +
             " speaks of a second person; to say that they are one, use 'is'");
    }
  }

  void take_joining(const Lookup& found) {
    const Part part = part_here(found);
    if (part == Part::verb || part == Part::copula) note_verb(found, part);
    if (part == Part::person) refuse_second_person();
    if (part == Part::relative && !gap_.has_relative) {
      gap_.is_relative = !gap_.has_verb && !gap_.has_article && !words_[at_].ends_with("ever");
      gap_.has_relative = true;
    }
    if (part == Part::than) {
      gap_.has_than = true;
      gap_.measured = gap_.named;
    } else if (!gap_.has_than && found.sense != nullptr && found.sense->unit.exists()) {
      gap_.unit = found.sense->unit;
    }
    gap_.has_comma = gap_.has_comma || part == Part::comma;
    gap_.has_article = gap_.has_article || part == Part::article;
    gap_.has_person = gap_.has_person || part == Part::person;
    gap_.is_definite =
        gap_.is_definite || (part <= Part::person && at_ > 0 && words_[at_ - 1] == "the");
    if (found.term != nullptr) gap_.hinted |= found.term->hinted;
    gap_.named |= found.named();
    if (words_[at_] != "#" && words_[at_] != "number") last_named_ = 0;
    last_named_ |= part == Part::verb && words_[at_].ends_with('s') ? 0 : found.named();
    if (gap_.opening == Part::end && part != Part::comma) gap_.opening = part;
    gap_.closing = part;
    ++gap_.words;
    at_ += found.words;
  }

  const Words& words_;
  const Lexicon& lexicon_;
  std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  Gap gap_;
  Categories last_named_ = 0;
  Categories leading_scale_ = 0;
};

}  // namespace

void refuse(const std::string& cause) {
  throw InputError(0, cause);
}

void tokenise(const Words& words, const Lexicon& lexicon, std::vector<Token>& tokens) {
  tokens.clear();
  Tokeniser(words, lexicon, tokens).run();
}

}  // namespace puzzlesmith::logic
