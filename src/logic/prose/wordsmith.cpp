#include "logic/prose/wordsmith.h"

#include "core/text/characters.h"
#include "logic/prose/names.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::logic {
namespace {

using Form = Idea::Form;

std::string spelled(Amount amount) {
  constexpr std::array<std::string_view, 13> words{"zero", "one",    "two",   "three", "four",
                                                   "five", "six",    "seven", "eight", "nine",
                                                   "ten",  "eleven", "twelve"};
  const bool is_small = amount % whole == 0 && amount / whole < std::ssize(words);
  return is_small ? std::string(words[amount / whole]) : amount_text(amount);
}

std::string quantity_of(Amount amount, const std::string& unit) {
  return spelled(amount) + " " + (amount == whole ? unit : plural_of(unit));
}

/// One attempt at a sentence.
struct Drafting {
  const Lexicon& lexicon;
  const std::vector<Phrasing>& phrasings;
  const Idea& idea;
  Random& random;

  [[nodiscard]] bool by_chance(std::uint64_t one_in = 2) const { return random.below(one_in) == 0; }

  [[nodiscard]] std::string fill(const std::vector<std::string>& phrases, Item item) const {
    return filled(phrases[random.below(phrases.size())], lexicon.puzzle().name_of(item));
  }

  [[nodiscard]] std::string noun(Item item) const {
    return fill(phrasings[item.category].nouns, item);
  }

  [[nodiscard]] std::string predicate(Item item) const {
    return fill(phrasings[item.category].predicates, item);
  }

  [[nodiscard]] std::string denial(Item item) const {
    const std::vector<std::string>& denials = phrasings[item.category].denials;
    return denials.empty() ? "is not " + noun(item) : fill(denials, item);
  }

  /// A name makes a better subject than a predicate.
  [[nodiscard]] std::string link(Item one, Item other, bool is_true) const {
    if (lexicon.cast() == other.category) std::swap(one, other);
    const std::string subject = noun(one);
    return subject + " " + (is_true ? predicate(other) : denial(other));
  }

  /// "Owns either the dog or the cat": the words that both share are said once.
  [[nodiscard]] std::string choice(const std::string& opening, const std::string& between) const {
    const std::string subject = noun(idea.items[0]);
    const std::string one = predicate(idea.items[1]);
    const std::string other = predicate(idea.items[2]);
    const std::size_t verb = one.find(' ') + 1;
    const std::size_t shared = one.compare(0, verb, other, 0, verb) == 0 ? verb : 0;
    return subject + " " + one.substr(0, shared) + opening + " " + one.substr(shared) + " " +
           between + " " + other.substr(shared);
  }

  [[nodiscard]] std::string amount() const {
    const Scale& scale = lexicon.scale(idea.order);
    const std::string& unit = phrasings[idea.order].unit;
    const Amount size = idea.distance.least;
    if (idea.distance.counts_places) {
      const Sense* sense = sense_of(unit);
      const bool is_place = sense != nullptr && sense->unit.family == Unit::Family::places;
      return quantity_of(size, is_place || (scale.is_list && !unit.empty()) ? unit : "place");
    }
    if (scale.is_clock) {
      return size % (60 * whole) == 0 ? quantity_of(size / 60, "hour")
                                      : quantity_of(size, "minute");
    }
    if (!scale.prefix.empty() && !is_letter(scale.prefix[0])) {
      const bool has_tenths = size % whole != 0 && size % 100 == 0;
      return scale.prefix + amount_text(size) + (has_tenths ? "0" : "") +
             (scale.suffix.empty() ? "" : " " + scale.suffix);
    }
    if (unit.empty()) return amount_text(size);
    return unit.size() <= 2 ? amount_text(size) + " " + unit : quantity_of(size, unit);
  }

  [[nodiscard]] bool is_one_place() const {
    return idea.distance.counts_places && idea.distance.most == whole;
  }

  [[nodiscard]] std::string comparison() const {
    const Comparing& words = phrasings[idea.order].comparing;
    const bool is_turned = by_chance();
    const bool is_sideways = words.tail == "of" && words.lower == "left";
    std::string manner = idea.distance.most == unbounded ? "" : amount() + " ";
    if (is_one_place() && words.tail != "than") manner = by_chance() ? "immediately " : "directly ";
    if (manner.empty() && is_sideways) manner = "somewhere ";
    if (idea.distance.most != unbounded && !is_one_place() && by_chance(3))
      manner.insert(0, "exactly ");
    const std::string subject = noun(idea.items[is_turned ? 1 : 0]);
    return subject + " " + words.verb + " " + manner + (is_sideways ? "to the " : "") +
           (is_turned ? words.higher : words.lower) + " " + words.tail +
           (words.tail.empty() ? "" : " ") + noun(idea.items[is_turned ? 0 : 1]);
  }

  /// Of "next to", "apart" and "between".
  [[nodiscard]] std::string placing() const {
    const Comparing& words = phrasings[idea.order].comparing;
    const bool is_place = words.tail != "than";
    const std::string verb = is_place ? words.verb : "is";
    const std::string by =
        is_place ? "" : " in " + lower_case(lexicon.puzzle().categories[idea.order].name);
    const std::string one = noun(idea.items[0]);
    const std::string other = noun(idea.items[1]);
    if (idea.form == Form::between) {
      return one + " " + verb + (is_place ? " somewhere" : "") + " between " + other + " and " +
             noun(idea.items[2]) + by;
    }
    if (idea.form == Form::not_next_to) {
      return one + " " + (denial_of(verb).empty() ? "is not" : denial_of(verb)) + " next to " +
             other + by;
    }
    if (is_one_place()) return one + " " + verb + " next to " + other + by;
    return one + " and " + other + " are " + amount() + " apart";
  }

  [[nodiscard]] std::vector<std::string> nouns(std::size_t count) const {
    std::vector<std::string> all;
    for (const Item item : std::span(idea.items).first(count)) {
      all.push_back(noun(item));
    }
    return all;
  }

  // Each draw of a random number has a statement to itself, since a sum has no fixed order.
  [[nodiscard]] std::string sentence() const {
    const std::vector<Item>& items = idea.items;
    std::string text;
    switch (idea.form) {
      case Form::is:
      case Form::is_not:
        return link(items[0], items[1], idea.form == Form::is);
      case Form::either_or:
        return choice("either", "or");
      case Form::is_neither:
        return choice("neither", "nor");
      case Form::neither_is:
        text = "neither " + listed(nouns(2), "nor") + " ";
        return text + predicate(items[2]);
      case Form::of_two:
        text = "of " + listed(nouns(2)) + ", one ";
        text += predicate(items[2]) + " and the other ";
        return text + predicate(items[3]);
      case Form::all_different:
        return listed(nouns(items.size())) + " are all different";
      case Form::before:
        return comparison();
      case Form::if_then:
      case Form::if_then_not:
        text = "if " + link(items[0], items[1], true) + ", then ";
        return text + link(items[2], items[3], idea.form == Form::if_then);
      default:
        return placing();
    }
  }
};

}  // namespace

Wordsmith::Wordsmith(const Puzzle& puzzle) : lexicon_(puzzle) {
  for (int category = 0; category < lexicon_.categories(); ++category) {
    natural_.push_back(phrasing_of(category, lexicon_));
    plain_.push_back(plain_phrasing_of(category, lexicon_));
  }
}

std::optional<Clue> Wordsmith::write(const Idea& idea, Random& random) {
  const Puzzle& puzzle = lexicon_.puzzle();
  const std::uint64_t wanted = hash_of(meaning_of(idea), puzzle);
  const std::string by = " in " + lower_case(puzzle.categories[idea.order].name);
  for (const std::vector<Phrasing>* phrasings : {&natural_, &natural_, &plain_}) {
    const std::string draft = capitalised(Drafting{lexicon_, *phrasings, idea, random}.sentence());
    for (const std::string& text : {draft + (draft.ends_with('.') ? "" : "."), draft + by + "."}) {
      try {
        Statement meaning = parser_.read_clue(text);
        if (hash_of(meaning, puzzle) == wanted) return Clue{0, text, std::move(meaning)};
      } catch (const InputError&) {
        // The next is plainer.
        continue;
      }
    }
  }
  return std::nullopt;
}

}  // namespace puzzlesmith::logic
