#include "logic/language/lexicon.h"

#include <tuple>

#include "core/text/characters.h"

namespace puzzlesmith::logic {
namespace {

bool starts_with_capital(std::string_view name) {
  return !name.empty() && name[0] >= 'A' && name[0] <= 'Z';
}

}  // namespace

Lexicon::Lexicon(const Puzzle& puzzle) : puzzle_(puzzle) {
  terms_.reserve(3 * puzzle.categories.size() * puzzle.size());
  for (const Category& category : puzzle.categories) {
    const int number = categories();
    const Scale& own = scales_.emplace_back(scale_of(category));
    for (int index = 0; index < puzzle.size(); ++index) {
      if (!own.is_numeric) add_item(category.items[index], {number, index});
      if (index >= std::ssize(category.aliases)) continue;
      for (const std::string& alias : category.aliases[index]) {
        add_item(alias, {number, index});
      }
    }
    const std::string name = key_of(category.name);
    add_name(name, number);
    if (name.find(' ') != std::string::npos) add_words(name, only(number));
    const std::string around = own.prefix + " " + own.suffix;
    const Words words(around);
    for (std::size_t word = 0; word < words.size(); ++word) {
      add_name(std::string(words[word]), number);
    }
    for (const std::string& note : category.notes) {
      add_note(note, number);
    }
  }
  for (const std::string& word : puzzle.words) {
    add_words(word, 0);
  }
  add_inflections();
}

void Lexicon::add_item(std::string_view name, Item item) {
  Term& term = terms_[key_of(name)];
  term.owners |= only(item.category);
  term.places[item.category] = item.index;
  term.is_capital = starts_with_capital(name);
}

/// "The snail keeper" has the snails.
void Lexicon::add_inflections() {
  std::vector<std::pair<std::string, Term>> others;
  terms_.for_each([&](const std::string& key, const Term& term) {
    if (term.owners == 0 || key.size() < 3) return;
    const std::string singular = singular_of(key);
    others.emplace_back(singular == key ? plural_of(key) : singular, term);
  });
  std::ranges::sort(others, {},
                    [](const auto& other) -> const std::string& { return other.first; });
  for (std::size_t index = 0; index < others.size(); ++index) {
    const auto& [key, term] = others[index];
    const bool is_shared = (index > 0 && others[index - 1].first == key) ||
                           (index + 1 < others.size() && others[index + 1].first == key);
    if (is_shared || terms_.find(key) != nullptr) continue;
    terms_[key] = {.owners = term.owners, .places = term.places, .is_inflected = true};
  }
}

void Lexicon::add_name(const std::string& key, int category) {
  const std::string singular = singular_of(key);
  for (const std::string& form : {key, singular, plural_of(singular)}) {
    terms_[form].named |= only(category);
  }
}

void Lexicon::add_words(std::string_view text, Categories hinted) {
  const Words words(text);
  for (std::size_t index = 0; index < words.size(); ++index) {
    const Sense* sense = sense_of(words[index]);
    if (sense != nullptr && sense->part > Part::verb) continue;
    const std::string singular = singular_of(words[index]);
    for (const std::string& form : {std::string(words[index]), singular, plural_of(singular)}) {
      terms_[form].hinted |= hinted;
    }
  }
}

void Lexicon::add_note(const std::string& note, int category) {
  if (const std::optional<Comparing> comparing = comparing_in(note)) {
    const std::string tail = comparing->tail == "of" ? " of" : "";
    terms_[key_of(comparing->lower + tail)].lower |= only(category);
    terms_[key_of(comparing->higher + tail)].higher |= only(category);
    add_words(comparing->verb + " " + comparing->tail, only(category));
  } else if (note.find('*') != std::string::npos) {
    add_words(note, only(category));
  } else if (const std::string key = key_of(note); !key.ends_with("ordered") && key != "numeric") {
    add_name(key, category);
  }
}

std::string Lexicon::names_of(Categories set) const {
  std::vector<std::string> names;
  for (int category = 0; category < categories(); ++category) {
    if (includes(set, category)) names.push_back(printable(puzzle_.categories[category].name));
  }
  return joined(names, " or ");
}

std::string Lexicon::nearest(std::string_view word) const {
  constexpr std::size_t longest = 64;
  word = word.substr(0, longest);
  // Of those as near, the puzzle's own names come first.
  std::tuple<std::size_t, int, std::string> best{longest + 1, 0, ""};
  const auto offer = [&](std::string_view known, int rank, std::string_view shown) {
    best = std::min(best, {edit_distance(word, known), rank, std::string(shown)});
  };
  for (const Category& category : puzzle_.categories) {
    for (const std::string& item : category.items) {
      offer(item, 0, item);
      const Words words(item);
      for (std::size_t index = 0; index < words.size(); ++index) {
        if (is_letter(words[index][0])) offer(words[index], 1, item);
      }
    }
  }
  terms_.for_each([&](const std::string& key, const Term& term) {
    if (!term.is_inflected) offer(key, 2, key);
  });
  vocabulary().for_each([&](const std::string& key, const Sense& sense) {
    if (sense.part == Part::refused || !is_letter(key[0])) return;
    const std::string_view first = std::string_view(key).substr(0, key.find(' '));
    offer(first, 3, first);
    if (sense.part <= Part::verb) offer(plural_of(key), 5, plural_of(key));
  });
  return std::get<std::string>(best);
}

std::optional<int> Lexicon::cast() const {
  constexpr std::array<std::string_view, 5> names{"name", "first name", "who", "nationality",
                                                  "surname"};
  const Categories by_note =
      those_that([&](int category) { return has_note(puzzle_.categories[category], "*"); });
  const Categories by_name = those_that([&](int category) {
    const std::string name = singular_of(key_of(puzzle_.categories[category].name));
    const Sense* sense = sense_of(name);
    return std::ranges::find(names, name) != names.end() ||
           (sense != nullptr && sense->part == Part::person);
  });
  const Categories found = by_note != 0 ? by_note : by_name;
  return found == 0 ? std::nullopt : std::optional(std::countr_zero(found));
}

}  // namespace puzzlesmith::logic
