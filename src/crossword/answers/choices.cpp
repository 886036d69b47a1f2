#include "crossword/answers/choices.h"

#include "core/choices.h"
#include "crossword/letters.h"
#include "crossword/words/list_reader.h"

namespace puzzlesmith::crossword {
namespace {

int score_in(std::string_view text) {
  return number_between(text, -1'000'000, 1'000'000);
}

void read_size(std::string_view text, Design& design) {
  const auto [rows, columns] = sides_of(text);
  design.rows = number_between(rows, 3, 35);
  design.columns = number_between(columns, 3, 35);
}

std::vector<std::string> items_in(std::string_view repeated) {
  std::vector<std::string> items;
  for (const NamedText& each : files_in(repeated)) {
    for (const std::string_view item : parts_of(each.text, ", ")) {
      items.emplace_back(item);
    }
  }
  return items;
}

void apply_choice(std::string_view option, std::string_view value, Choices& choices) {
  if (option == "--min-score") score_in(value);
  if (option == "--style") choices.style = one_of<Style>(value, {"american", "british", "free"});
  if (option == "--rogue-size")
    choices.checking.rogue_size = number_between(value, 0, largest_rogue);
  if (option == "--dismiss") choices.dismissals = items_in(value);
  if (option == "--schrodinger") choices.declarations = items_in(value);
  if (option == "--rogue") choices.rogue = value;
  if (option == "--keep") choices.kept = value;
  if (option == "--size") read_size(value, choices.design);
  if (option == "--entries") choices.design.most_entries = number_between(value, 1, 1000);
}

WordList read_lists(std::string_view files, int minimum) {
  ListReader reader;
  for (const auto [name, text] : files_in(files)) {
    try {
      reader.add(text);
    } catch (const InputError& error) {
      const std::string line = error.line() == 0 ? "" : ":" + std::to_string(error.line());
      throw std::runtime_error(printable(name) + line + ": " + std::string(error.cause()));
    }
  }
  return reader.finish(minimum).into_list();
}

}  // namespace

std::shared_ptr<WordSource> WordSource::shared(const GenreChoices& given) {
  static std::mutex remembering;
  static std::shared_ptr<WordSource> last;
  const auto words = given.find("--words");
  const auto score = given.find("--min-score");
  const std::string_view files = words == given.end() ? std::string_view() : words->second;
  const int minimum = score == given.end() ? WordList::no_minimum : score_in(score->second);
  const std::scoped_lock lock(remembering);
  if (!last || last->files_ != files || last->minimum_ != minimum) {
    last = std::make_shared<WordSource>();
    last->files_ = files;
    last->minimum_ = minimum;
  }
  return last;
}

const WordList& WordSource::list() {
  const std::scoped_lock lock(reading_);
  if (!list_) list_ = files_.empty() ? WordList::standard(minimum_) : read_lists(files_, minimum_);
  return *list_;
}

Choices::Choices(const GenreChoices& given)
    : checking{.is_strict = given.contains("--strict"),
               .needs_every_reading = given.contains("--words")},
      is_empty(given.contains("--empty")),
      is_lossy(given.contains("--lossy")),
      shows_clues(!given.contains("--no-clues")) {
  apply_each(given, [&](std::string_view option, std::string_view value) {
    apply_choice(option, value, *this);
  });
  design.style = style.value_or(Style::american);
  words = WordSource::shared(given);
}

void Choices::mark(Puzzle& puzzle) const {
  puzzle.style = style.value_or(puzzle.style);
  for (const std::string& declaration : declarations) {
    apply_each({{"--schrodinger", declaration}},
               [&](auto&&...) { declare_schrodinger(puzzle, declaration); });
  }
  for (const std::string& name : dismissals) {
    apply_each({{"--dismiss", name}}, [&](auto&&...) { dismiss(puzzle, name); });
  }
}

}  // namespace puzzlesmith::crossword
