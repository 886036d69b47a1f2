#include "logic/formats/assembly.h"

#include <utility>

#include "core/text/characters.h"
#include "logic/grammar/parser.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::logic {
namespace {

/// Gives a line to what the work throws.
template <class Work>
void on_line(const Line& line, const Work& work) {
  try {
    work();
  } catch (const InputError& fault) {
    throw InputError(line.number, fault.cause());
  }
}

void require_distinct(const Category& category) {
  std::vector<std::string> keys;
  keys.reserve(category.items.size());
  const auto add = [&](const std::string& name) {
    keys.push_back(key_of(name));
    if (std::ranges::count(keys, keys.back()) == 1) return;
    throw InputError(0, quote(name) + " is in " + quote(category.name) + " twice");
  };
  std::ranges::for_each(category.items, add);
  for (const std::vector<std::string>& aliases : category.aliases) {
    std::ranges::for_each(aliases, add);
  }
}

class Assembly {
 public:
  Assembly(std::vector<Line> lines, bool is_theme)
      : lines_(std::move(lines)), is_theme_(is_theme) {}

  Puzzle run() {
    settle_properties();
    for (const Line& line : lines_) {
      on_line(line, [&] { read_heading(line); });
    }
    if (!is_theme_) add_houses();
    if (puzzle_.categories.size() < 2) {
      throw InputError(
          lines_.empty() ? 0 : lines_[0].number,
          "a puzzle needs two or more categories together, as in 'Pet: dog, cat, fox'");
    }
    if (is_theme_) {
      if (puzzle_.title.empty() && lines_[0].kind == Line::Kind::sentence)
        puzzle_.title = lines_[0].text;
      return std::move(puzzle_);
    }
    const Lexicon lexicon(puzzle_);
    Parser parser(lexicon);
    puzzle_.clues.reserve(lines_.size());
    bool is_preface = true;
    for (Line& line : lines_) {
      is_preface = is_preface && line.kind != Line::Kind::category;
      if (line.kind != Line::Kind::sentence) continue;
      on_line(line, [&] {
        if (is_preface && line.label == 0) return read_preface(line, lexicon, parser);
        read_sentence(line, parser);
      });
    }
    number_clues();
    return std::move(puzzle_);
  }

 private:
  /// "Title" and "Author" are categories in a puzzle about books.
  void settle_properties() {
    const auto first = std::ranges::find(lines_, Line::Kind::category, &Line::kind);
    const bool has_title = std::ranges::count(lines_, Line::Kind::title, &Line::kind) > 0;
    for (auto line = lines_.begin(); line != lines_.end(); ++line) {
      if (line->kind != Line::Kind::property) continue;
      const std::vector<std::string> items =
          split_list(line->text.substr(line->text.find(':') + 1));
      const bool is_title = lower_case(line->text).starts_with("title");
      const bool fits = items.size() > 1 && (first == lines_.end() ||
                                             items.size() == read_category(*first).items.size());
      if (line->text.find('(') < line->text.find(':') ||
          (fits && (line > first || (is_title && has_title) || is_mentioned(items)))) {
        line->kind = Line::Kind::category;
      } else {
        line->kind = is_title ? Line::Kind::title : Line::Kind::story;
        if (is_title) line->text = trim(line->text.substr(line->text.find(':') + 1));
      }
    }
  }

  /// In a clue, and in no category.
  [[nodiscard]] bool is_mentioned(const std::vector<std::string>& items) const {
    const auto is_in = [&](Line::Kind kind) {
      return std::ranges::any_of(lines_, [&](const Line& line) {
        const std::string text = line.kind == kind ? lower_case(line.text) : "";
        return std::ranges::any_of(items, [&](const std::string& item) {
          return text.find(lower_case(item)) != std::string::npos;
        });
      });
    };
    return is_in(Line::Kind::sentence) && !is_in(Line::Kind::category);
  }

  void add_category(Category category) {
    const std::string size = std::to_string(category.items.size());
    if (category.items.size() < 2 || (category.items.size() > most_items && !is_theme_)) {
      throw InputError(0, "a category has from 2 to 12 items, with commas between them; " +
                              quote(category.name) + " has " + (size.size() > 3 ? "more" : size));
    }
    if (puzzle_.categories.size() == most_categories && !is_theme_) {
      throw InputError(0, "there are more than the limit of 8 categories");
    }
    for (const Category& other : puzzle_.categories) {
      if (lower_case(other.name) == lower_case(category.name)) {
        throw InputError(0, "there are two categories called " + quote(category.name));
      }
      if (other.items.size() == category.items.size() || is_theme_) continue;
      throw InputError(0, quote(category.name) + " has " + size + " items, but " +
                              quote(other.name) + " has " + std::to_string(other.items.size()));
    }
    require_distinct(category);
    find_order(category);
    puzzle_.categories.push_back(std::move(category));
  }

  void read_heading(const Line& line) {
    if (line.kind == Line::Kind::category) add_category(read_category(line));
    if (line.kind == Line::Kind::title) puzzle_.title = line.text;
    if (line.kind == Line::Kind::story) puzzle_.story.push_back(line.text);
    if (line.kind != Line::Kind::words) return;
    const Words words(line.text);
    for (std::size_t index = 0; index < words.size(); ++index) {
      const Sense* sense = sense_of(words[index]);
      if (words[index] == "," || words[index] == ";" || words[index] == ".") continue;
      if (sense != nullptr && sense->part > Part::filler) {
        throw InputError(0, quote(words.as_typed(index)) + " has a meaning, and cannot be skipped");
      }
      puzzle_.words.emplace_back(words[index]);
    }
  }

  /// "There are five houses" is enough to declare them.
  void add_houses() {
    for (const Line& line : lines_) {
      if (line.kind != Line::Kind::sentence || lower_case(line.text.substr(0, 6)) != "there ")
        continue;
      const Words words(line.text);
      const std::optional<Numeral> number = numeral_at(words, 2);
      const Sense* sense = sense_of(words[3]);
      if (!number || number->value != puzzle_.size() * whole || sense == nullptr ||
          sense->part != Part::noun || sense->allowed != dimension::space ||
          puzzle_.categories.empty() || puzzle_.categories.size() == most_categories ||
          Lexicon(puzzle_).measuring(dimension::space | dimension::rank | dimension::unnamed) !=
              0) {
        continue;
      }
      Category places{capitalised(singular_of(words[3]))};
      const auto is_taken = [&](const Category& other) {
        return singular_of(key_of(other.name)) == key_of(places.name);
      };
      if (std::ranges::any_of(puzzle_.categories, is_taken)) places.name = "Position";
      for (int place = 1; place <= puzzle_.size(); ++place) {
        places.items.push_back(std::to_string(place));
      }
      on_line(line, [&] { add_category(std::move(places)); });
      std::rotate(puzzle_.categories.begin(), puzzle_.categories.end() - 1,
                  puzzle_.categories.end());
    }
  }

  void read_sentence(Line& line, Parser& parser) {
    std::ranges::replace(line.text, '\t', ' ');
    if (!line.text.ends_with('?')) {
      Statement meaning = parser.read_clue(line.text);
      puzzle_.clues.push_back({line.label, std::move(line.text), std::move(meaning)});
      return;
    }
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::size_t size = rest.find('?') + 1;
      puzzle_.questions.push_back(parser.read_question(trim(rest.substr(0, size))));
      rest.remove_prefix(size);
    }
  }

  /// Text above the categories is a title or a story, unless it could be meant for a clue.
  void read_preface(Line& line, const Lexicon& lexicon, Parser& parser) {
    const Words words(line.text);
    int items = 0;
    for (std::size_t index = 0; index < words.size(); ++index) {
      const Term* term = lexicon.terms().longest(words, index).value;
      if (term != nullptr && term->owners != 0) ++items;
    }
    const bool is_title = puzzle_.title.empty() && &line == lines_.data();
    try {
      if (!is_title || !line.text.ends_with('?')) return read_sentence(line, parser);
    } catch (const InputError& fault) {
      if (items > (is_title ? 1 : 0)) {
        throw InputError(
            0, std::string(fault.cause()) + ". If this is no clue, put 'Story:' before it");
      }
    }
    (is_title ? puzzle_.title : puzzle_.story.emplace_back()) = line.text;
  }

  /// They keep the numbers that they have, if those rise.
  void number_clues() {
    int last = 0;
    const bool rise = std::ranges::all_of(puzzle_.clues, [&](Clue& clue) {
      if (clue.number == 0) clue.number = last + 1;
      return std::exchange(last, clue.number) < clue.number;
    });
    for (std::size_t index = 0; !rise && index < puzzle_.clues.size(); ++index) {
      puzzle_.clues[index].number = static_cast<int>(index) + 1;
    }
  }

  std::vector<Line> lines_;
  bool is_theme_;
  Puzzle puzzle_;
};

}  // namespace

Puzzle assemble(std::vector<Line> lines) {
  return Assembly(std::move(lines), false).run();
}

Puzzle assemble_theme(std::vector<Line> lines) {
  return Assembly(std::move(lines), true).run();
}

}  // namespace puzzlesmith::logic
