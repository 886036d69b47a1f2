#include "crossword/grid.h"

#include <algorithm>
#include <stdexcept>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

/// Whether its entry goes on to the next square.
bool runs_on(const Puzzle& puzzle, int square, Direction direction) {
  const Square& here = puzzle.squares[square];
  if (!here.is_light()) return false;
  if (direction == Direction::across) {
    return (square + 1) % puzzle.columns != 0 && !here.has_bar_right &&
           puzzle.squares[square + 1].is_light();
  }
  return square / puzzle.columns + 1 < puzzle.rows && !here.has_bar_below &&
         puzzle.squares[square + puzzle.columns].is_light();
}

void require_size(int rows, int columns) {
  if (std::min(rows, columns) >= 1 && std::max(rows, columns) <= longest_side) return;
  throw std::invalid_argument("the grid is " + std::to_string(rows) + " by " +
                              std::to_string(columns) + "; the limit is 1 to 100 squares a side");
}

/// In capitals and on one line.
std::string square_text_of(std::string_view written) {
  constexpr std::size_t longest = 200;
  constexpr std::u32string_view spaces = U"\t\n\r\u00A0";
  std::string text;
  while (!written.empty() && text.size() <= longest) {
    const char32_t code = take_character(written);
    const bool is_space = spaces.find(code) != std::u32string_view::npos;
    if (code < ' ' && !is_space) throw std::invalid_argument("a square holds a control character");
    append_utf8(text, is_space ? ' ' : capital_of(code));
  }
  if (text.size() > longest) throw std::invalid_argument("a square holds more than 200 bytes");
  // It would be written in braces, which it would close, or make the start of a JSON object.
  if (text.find(']') != std::string::npos && text.find_first_of("}\"") != std::string::npos) {
    throw std::invalid_argument("a square cannot hold a ] together with a } or a quotation mark");
  }
  return text;
}

}  // namespace

Puzzle empty_grid(int rows, int columns) {
  require_size(rows, columns);
  return {.rows = rows, .columns = columns, .squares = std::vector<Square>(rows * columns)};
}

void require_valid(const Puzzle& puzzle) {
  require_size(puzzle.rows, puzzle.columns);
  if (static_cast<int>(puzzle.squares.size()) != puzzle.rows * puzzle.columns) {
    throw std::invalid_argument("the squares do not match the rows and columns");
  }
}

std::vector<Entry> entries_of(const Puzzle& puzzle) {
  require_valid(puzzle);
  const int size = puzzle.rows * puzzle.columns;
  std::vector<Entry> entries;
  int number = 0;
  for (int square = 0; square < size; ++square) {
    const int next_number = number + 1;
    for (const Direction direction : {Direction::across, Direction::down}) {
      const int step = direction == Direction::across ? 1 : puzzle.columns;
      if (!runs_on(puzzle, square, direction)) continue;
      if (square >= step && runs_on(puzzle, square - step, direction)) continue;
      number = next_number;
      std::vector<int> squares{square};
      while (runs_on(puzzle, squares.back(), direction)) {
        squares.push_back(squares.back() + step);
      }
      entries.push_back({{direction, number}, std::move(squares)});
    }
  }
  std::ranges::sort(entries, {}, &Entry::label);
  return entries;
}

Layout::Layout(const Puzzle& puzzle)
    : entries(entries_of(puzzle)), through(puzzle.squares.size(), {no_entry, no_entry}) {
  for (int entry = 0; entry < std::ssize(entries); ++entry) {
    for (const int square : entries[entry].squares) {
      through[square][static_cast<int>(entries[entry].label.direction)] = entry;
    }
  }
}

const Entry& Layout::entry(Label label) const {
  const auto found = std::ranges::lower_bound(entries, label, {}, &Entry::label);
  if (found != entries.end() && found->label == label) return *found;
  throw std::invalid_argument("the grid has no entry " + to_string(label));
}

bool is_complete(const Puzzle& puzzle, const Entry& entry) {
  return std::ranges::none_of(entry.squares,
                              [&](int square) { return puzzle.squares[square].is_empty(); });
}

bool is_filled(const Puzzle& puzzle) {
  return std::ranges::none_of(puzzle.squares, &Square::is_empty);
}

std::size_t readings_in(const Puzzle& puzzle, const Entry& entry) {
  std::size_t readings = 1;
  for (const int square : entry.squares) {
    readings = std::max(readings, puzzle.squares.at(square).readings.size());
  }
  return readings;
}

const std::string& reading_of(const Square& square, std::size_t reading) {
  return square.readings[std::min(reading, square.readings.size() - 1)];
}

std::vector<std::string> readings_from(std::string_view written) {
  const std::string text = square_text_of(written);
  std::vector<std::string> readings;
  for (const std::string_view part : parts_of(text, "/|")) {
    readings.emplace_back(part);
  }
  if (readings.size() > most_readings) {
    throw std::invalid_argument("a square has more than 8 readings");
  }
  // A slash by itself is a rebus.
  if (readings.empty() && !trim(text).empty()) readings.emplace_back(trim(text));
  return readings;
}

std::vector<std::string> answers_of(const Puzzle& puzzle, const Entry& entry) {
  std::vector<std::string> answers(readings_in(puzzle, entry));
  for (std::size_t reading = 0; reading < answers.size(); ++reading) {
    for (const int index : entry.squares) {
      const Square& square = puzzle.squares[index];
      answers[reading] += square.readings.empty() ? "?" : reading_of(square, reading);
    }
  }
  return answers;
}

std::string to_string(Label label) {
  return std::to_string(label.number) + (label.direction == Direction::across ? "A" : "D");
}

std::optional<Label> parse_label(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  const std::string way = lower_case(trim(trim(text, digits), " -"));
  const auto number = read_number<int>(trim(lower_case(text), "acrossdown -"));
  if (!number || *number < 1) return std::nullopt;
  if (way == "a" || way == "ac" || way == "across") return Label{Direction::across, *number};
  if (way == "d" || way == "dn" || way == "down") return Label{Direction::down, *number};
  return std::nullopt;
}

std::string name_of(const Puzzle& puzzle, int square) {
  return "r" + std::to_string(square / puzzle.columns + 1) + "c" +
         std::to_string(square % puzzle.columns + 1);
}

std::vector<std::string> names_of(const Puzzle& puzzle, const std::vector<int>& squares) {
  std::vector<std::string> names(squares.size());
  std::ranges::transform(squares, names.begin(),
                         [&](int square) { return name_of(puzzle, square); });
  return names;
}

std::vector<int> squares_named(const Puzzle& puzzle, std::string_view name) {
  if (const std::optional<Label> label = parse_label(name)) {
    return Layout(puzzle).entry(*label).squares;
  }
  const std::string text = lower_case(trim(name));
  const std::size_t split = text.find('c');
  const bool has_parts = text.starts_with('r') && split != std::string::npos;
  const auto row = read_number<int>(has_parts ? text.substr(1, split - 1) : "");
  const auto column = read_number<int>(has_parts ? text.substr(split + 1) : "");
  if (!row || !column) {
    throw std::invalid_argument(quote(name) + " is not a square such as r3c4, or an entry");
  }
  if (*row < 1 || *row > puzzle.rows || *column < 1 || *column > puzzle.columns) {
    throw std::invalid_argument(text + " is outside the grid");
  }
  return {(*row - 1) * puzzle.columns + *column - 1};
}

}  // namespace puzzlesmith::crossword
