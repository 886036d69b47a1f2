#include "crossword/marks.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

std::pair<std::string_view, std::string_view> split_at(std::string_view text, char mark) {
  const std::size_t at = std::min(text.find(mark), text.size());
  return {trim(text.substr(0, at)), trim(text.substr(std::min(at + 1, text.size())))};
}

std::string plain_letters(std::string_view text) {
  std::string letters;
  for (const char32_t letter : folded(text)) {
    append_utf8(letters, letter);
  }
  return letters;
}

/// A dismissal is the rogue's name, an `@`, and this.
std::string answers_through(const Puzzle& puzzle, const Layout& layout, const RogueName& name) {
  std::set<int> entries;
  for (const Rogue::Letter& letter : name) {
    entries.insert(layout.through[letter.square].begin(), layout.through[letter.square].end());
  }
  entries.erase(no_entry);
  std::string answers;
  for (const int entry : entries) {
    answers += (answers.empty() ? "" : "+");
    answers += plain_letters(answers_of(puzzle, layout.entries[entry])[0]);
  }
  return answers;
}

/// For each square, its letter in each of the words.
std::vector<std::vector<std::string>> spread(const std::vector<std::string_view>& words,
                                             std::size_t squares) {
  std::vector<std::vector<std::string>> letters(squares);
  for (const std::string_view word : words) {
    const std::u32string spelled = folded(word);
    if (spelled.size() != squares && (squares > 1 || spelled.empty())) {
      throw std::invalid_argument(quote(word) + " has " + counted(spelled.size(), "letter") +
                                  ", expected " + std::to_string(squares));
    }
    for (std::size_t square = 0; square < squares; ++square) {
      std::string& letter = letters[square].emplace_back(squares == 1 ? plain_letters(word) : "");
      if (squares > 1) append_utf8(letter, spelled[square]);
    }
  }
  return letters;
}

}  // namespace

void declare_schrodinger(Puzzle& puzzle, std::string_view declaration) {
  const auto [place, text] = split_at(declaration, '=');
  const std::vector<std::string_view> words = parts_of(text, "/|");
  if (words.empty()) {
    throw std::invalid_argument("expected readings, as in 39A=CLINTON/BOBDOLE or r8c1=C/B");
  }
  const std::vector<int> squares = squares_named(puzzle, place);
  std::vector<std::vector<std::string>> readings = spread(words, squares.size());
  for (std::size_t index = 0; index < squares.size(); ++index) {
    const Square& square = puzzle.squares.at(squares[index]);
    const std::string name = name_of(puzzle, squares[index]);
    std::vector<std::string>& letters = readings[index];
    if (!square.is_light()) throw std::invalid_argument(name + " is a block");
    if (words.size() == 1) {
      if (square.is_empty()) throw std::invalid_argument(name + " is empty; give both readings");
      const bool is_declared = square.readings.size() > 1 && square.readings.back() == letters[0];
      letters.insert(letters.begin(), square.readings.begin(),
                     square.readings.end() - (is_declared ? 1 : 0));
    } else if (!square.is_empty() &&
               std::ranges::count(letters, plain_letters(square.readings[0])) == 0) {
      throw std::invalid_argument(name + " holds " + quote(square.readings[0]) +
                                  ", which is in neither reading");
    }
    letters = readings_from(joined(letters, "/"));
    if (std::ranges::count(letters, letters[0]) == std::ssize(letters)) letters.resize(1);
  }
  for (std::size_t index = 0; index < squares.size(); ++index) {
    puzzle.squares[squares[index]].readings = std::move(readings[index]);
  }
}

RogueName parse_rogue_name(const Puzzle& puzzle, std::string_view text) {
  RogueName name;
  for (const std::string_view part : parts_of(text, "+")) {
    const auto [place, letter] = split_at(part, '=');
    const std::vector<int> squares = squares_named(puzzle, place);
    if (squares.size() != 1 || !puzzle.squares.at(squares[0]).is_light()) {
      throw std::invalid_argument(quote(place) + " is not a square with a letter");
    }
    name.push_back({squares[0], plain_letters(letter)});
  }
  if (name.empty()) throw std::invalid_argument("expected a rogue, such as r1c1=I");
  std::ranges::sort(name, {}, &Rogue::Letter::square);
  return name;
}

std::string text_of(const Puzzle& puzzle, const RogueName& name) {
  std::string text;
  for (const auto& [square, letter] : name) {
    text += (text.empty() ? "" : "+") + name_of(puzzle, square);
    if (!letter.empty()) text += "=" + letter;
  }
  return text;
}

bool is_named(const Rogue& rogue, const RogueName& name) {
  return std::ranges::equal(rogue.letters, name, [](const auto& own, const auto& named) {
    return own.square == named.square && (named.letter.empty() || own.letter == named.letter);
  });
}

void dismiss(Puzzle& puzzle, std::string_view rogue) {
  // One that a file has kept is taken as it is, since its squares may have changed.
  std::string dismissal(rogue);
  if (rogue.find('@') == std::string_view::npos) {
    const RogueName name = parse_rogue_name(puzzle, rogue);
    dismissal = text_of(puzzle, name) + "@" + answers_through(puzzle, Layout(puzzle), name);
  }
  if (std::ranges::count(puzzle.dismissed, dismissal) == 0) puzzle.dismissed.push_back(dismissal);
}

std::vector<RogueName> standing_dismissals(const Puzzle& puzzle) {
  const Layout layout(puzzle);
  std::vector<RogueName> standing;
  for (const std::string& dismissal : puzzle.dismissed) {
    const auto [text, answers] = split_at(dismissal, '@');
    try {
      RogueName name = parse_rogue_name(puzzle, text);
      if (answers == answers_through(puzzle, layout, name)) standing.push_back(std::move(name));
    } catch (const std::invalid_argument&) {
      // One of its squares has since become a block.
    }
  }
  return standing;
}

}  // namespace puzzlesmith::crossword
