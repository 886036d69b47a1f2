#include "logic/prose/phrasing.h"

#include "core/text/characters.h"

namespace puzzlesmith::logic {
namespace {

struct Idiom {
  /// With a space on each side of each.
  std::string_view names;
  std::string_view predicate;
  std::string_view noun{};
};

constexpr auto idioms = std::to_array<Idiom>({
    {" pet animal ", "owns the *", "the * owner"},
    {" drink beverage ", "drinks *", "the * drinker"},
    {" smoke cigarette cigar ", "smokes *", "the * smoker"},
    {" car vehicle ", "drives the *", "the * driver"},
    {" job occupation profession nationality ", "is the *", "the *"},
    {" sport game ", "plays *", "the * player"},
    {" instrument ", "plays the *", "the * player"},
    {" food meal dish snack dessert fruit ", "eats *"},
    {" hobby ", "enjoys *"},
    {" flower plant ", "grows *"},
    {" town city country ", "comes from *"},
    {" hat shirt ", "wears the * @"},
    {" house room cabin cottage ", "lives in @ *"},
    {" seat position lane ", "is in @ *"},
    {" floor level ", "lives on @ *"},
    {" day weekday ", "goes on *"},
    {" month year ", "goes in *"},
    {" time ", "arrives at *"},
    {" price cost fee ", "pays *"},
    {" weight ", "weighs *"},
});

constexpr std::array<std::pair<Dimensions, std::string_view>, 9> usual_comparisons{{
    {dimension::rank, "finishes before/after"},
    {dimension::space, "is left/right of"},
    {dimension::level, "is below/above"},
    {dimension::time, "is earlier/later than"},
    {dimension::age, "is younger/older than"},
    {dimension::height, "is shorter/taller than"},
    {dimension::weight, "weighs less/more than"},
    {dimension::price, "pays less/more than"},
    {dimension::score, "scores less/more than"},
}};

std::string_view first_word(std::string_view phrase) {
  return phrase.substr(0, phrase.find(' '));
}

bool is_bare(const Scale& scale) {
  return scale.is_numeric && scale.prefix.empty() && scale.suffix.empty();
}

/// In an idiom, `@` stands for the category's name.
std::string predicate_of(const Idiom& idiom, const std::string& name, const Scale& scale) {
  std::string predicate(idiom.predicate);
  if (predicate.ends_with("@ *") && !scale.prefix.empty()) predicate.erase(predicate.size() - 3, 2);
  if (predicate.ends_with("@ *") && (!is_bare(scale) || scale.is_ordinal)) {
    predicate.replace(predicate.size() - 3, 3, "the * @");
  }
  if (const std::size_t at = predicate.find('@'); at != std::string::npos)
    predicate.replace(at, 1, name);
  return predicate;
}

/// Fills in what a note such as "younger/older" leaves out.
void complete(Comparing& comparing) {
  if (comparing.verb.empty()) comparing.verb = "is";
  if (!comparing.tail.empty()) return;
  const Sense* sense = sense_of(comparing.lower);
  if (sense == nullptr ? comparing.lower.ends_with("er") : !sense->is_positional)
    comparing.tail = "than";
  if (comparing.lower == "left") comparing.tail = "of";
}

void add_note(const std::string& note, Phrasing& phrasing) {
  if (const std::optional<Comparing> comparing = comparing_in(note))
    phrasing.comparing = *comparing;
  if (note.find('*') == std::string::npos) return;
  const std::string word = lower_case(first_word(note));
  if (word == "the" || word == "a" || note[0] < 'a') {
    phrasing.nouns.push_back(note);
  } else if (note.find(" not ") == std::string::npos) {
    phrasing.predicates.push_back(note);
  } else {
    phrasing.denials.push_back(note);
  }
}

/// For a category whose notes give no phrase.
void add_usual_phrases(int category, const Lexicon& lexicon, Phrasing& phrasing) {
  const Category& own = lexicon.puzzle().categories[category];
  const Scale& scale = lexicon.scale(category);
  const std::string name = singular_of(lower_case(own.name));
  const auto* idiom = std::ranges::find_if(idioms, [&](const Idiom& known) {
    return known.names.find(" " + name + " ") != std::string_view::npos;
  });
  const bool has_houses = std::ranges::any_of(lexicon.puzzle().categories, [](const auto& other) {
    return singular_of(lower_case(other.name)) == "house";
  });
  if (idiom != idioms.end()) {
    phrasing.predicates = {predicate_of(*idiom, name, scale)};
    if (!idiom->noun.empty()) phrasing.nouns = {std::string(idiom->noun)};
  } else if (lexicon.cast() == category || name == "surname") {
    phrasing.nouns = {own.items[0][0] >= 'a' && own.items[0][0] <= 'z' ? "the *" : "*"};
  } else if (has_houses && (name.ends_with("colour") || name.ends_with("color")) &&
             (name.size() <= 6 || name.starts_with("house"))) {
    phrasing.predicates = {"lives in the * house"};
  } else if (scale.dimensions == dimension::age) {
    phrasing.predicates = {is_bare(scale) ? "is * years old" : "is *"};
  } else if (scale.dimensions == dimension::rank && scale.is_ordinal) {
    phrasing.predicates = {"finishes *"};
  } else {
    const std::string what = scale.is_numeric ? "a " + name + " of *" : "the * " + name;
    phrasing.predicates = {"has " + what};
    phrasing.nouns = {"the person with " + what};
  }
}

std::string unit_of(const Category& category, const Scale& scale) {
  if (!scale.suffix.empty() && !scale.is_ordinal) return singular_of(first_word(scale.suffix));
  for (const std::string& note : category.notes) {
    const std::string word = lower_case(note);
    if (word.find_first_of(" */") == std::string::npos && !word.ends_with("ordered") &&
        word != "numeric") {
      return singular_of(word);
    }
  }
  if (scale.unit.family == Unit::Family::days && !scale.is_numeric) return "day";
  if (scale.unit.family == Unit::Family::months) return scale.unit.size == 1 ? "month" : "year";
  const Dimensions counted = dimension::space | dimension::level | dimension::time;
  if (scale.dimensions == dimension::rank) return "place";
  return (scale.dimensions & counted) != 0 ? singular_of(lower_case(category.name)) : "";
}

}  // namespace

std::string denial_of(std::string_view predicate) {
  const std::string_view verb = first_word(predicate);
  const std::string rest(predicate.substr(verb.size()));
  if (verb == "is" || verb == "was" || verb == "will") return std::string(verb) + " not" + rest;
  return singular_of(verb) == verb ? "" : "does not " + singular_of(verb) + rest;
}

std::string filled(std::string_view phrase, std::string_view item) {
  const std::size_t star = phrase.find('*');
  std::string before = " " + std::string(phrase.substr(0, star));
  const std::string word = lower_case(first_word(item));
  const bool has_article = word != item && (word == "the" || word == "a" || word == "an") &&
                           item.find(' ') != std::string_view::npos;
  if (has_article && (before.ends_with(" the ") || before.ends_with(" a "))) {
    before.erase(before.rfind(' ', before.size() - 2) + 1);
  }
  for (std::size_t at = 0; (at = before.find(" a ", at)) != std::string::npos; at += 2) {
    const char next = at + 3 < before.size() ? before[at + 3] : word[0];
    if (std::string_view("aeio").find(next) != std::string_view::npos) before.insert(at + 2, "n");
  }
  return before.substr(1).append(item).append(phrase.substr(star + 1));
}

Phrasing plain_phrasing_of(int category, const Lexicon& lexicon) {
  const Category& own = lexicon.puzzle().categories[category];
  const std::string label = own.name + " *";
  return {{label},
          {"is " + label},
          {"is not " + label},
          {"is", "before", "after", ""},
          unit_of(own, lexicon.scale(category))};
}

Phrasing phrasing_of(int category, const Lexicon& lexicon) {
  const Category& own = lexicon.puzzle().categories[category];
  const Scale& scale = lexicon.scale(category);
  const auto* usual = std::ranges::find_if(
      usual_comparisons, [&](const auto& entry) { return (entry.first & scale.dimensions) != 0; });
  const std::string_view otherwise = scale.is_numeric ? "is lower/higher than" : "is before/after";
  Phrasing phrasing{
      .comparing = *comparing_in(usual == usual_comparisons.end() ? otherwise : usual->second),
      .unit = unit_of(own, scale)};
  if (phrasing.unit == "house" || phrasing.unit == "floor") phrasing.comparing.verb = "lives";
  for (const std::string& note : own.notes) {
    add_note(note, phrasing);
  }
  complete(phrasing.comparing);
  if (phrasing.nouns.empty() && phrasing.predicates.empty())
    add_usual_phrases(category, lexicon, phrasing);
  if (phrasing.predicates.empty()) phrasing.predicates = {"is " + phrasing.nouns[0]};
  if (phrasing.nouns.empty()) {
    std::string_view predicate = phrasing.predicates[0];
    const bool is_placed = predicate.starts_with("lives in ") || predicate.starts_with("lives on ");
    phrasing.nouns = {"the person who " + std::string(predicate)};
    if (is_placed) phrasing.nouns.push_back("the person" + std::string(predicate.substr(5)));
  }
  if (phrasing.denials.empty() && !denial_of(phrasing.predicates[0]).empty()) {
    phrasing.denials = {denial_of(phrasing.predicates[0])};
  }
  return phrasing;
}

}  // namespace puzzlesmith::logic
