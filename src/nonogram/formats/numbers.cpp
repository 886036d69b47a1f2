// The formats that are only numbers, which are told apart by how they start:
//
//   .mk         "HEIGHT WIDTH", the rows, "#", the columns
//   .nin        "WIDTH HEIGHT", the rows, the columns
//   .cwd        "HEIGHT", "WIDTH", the rows, a blank line, the columns
//   tournament  "$NUMBER", the columns, the rows; it is square

#include <algorithm>
#include <numeric>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "nonogram/formats/forms.h"
#include "nonogram/lines.h"

namespace puzzlesmith::nonogram::formats {
namespace {

/// Nothing if the line holds anything else.
std::optional<std::vector<int>> numbers_in(const TextLine& line) {
  constexpr std::string_view between = " \t,;\"";
  std::vector<int> numbers;
  for (std::string_view text = trim(line.text(), between); !text.empty();) {
    const std::string_view word = text.substr(0, text.find_first_of(between));
    const std::optional<int> number = read_number<int>(word);
    if (!number || *number < 0 || (word.size() > 1 && word[0] == '0')) return std::nullopt;
    numbers.push_back(*number);
    text = trim(text.substr(word.size()), between);
  }
  return numbers;
}

/// Whether it is a clue that fits so many cells. A row of a Sudoku is not.
bool is_likely_clue(const TextLine& line, int cells) {
  const std::optional<std::vector<int>> runs = numbers_in(line);
  if (!runs || (runs->size() > 1 && std::ranges::count(*runs, 0) > 0)) return false;
  std::int64_t span = -1;
  for (const int run : *runs) {
    span += std::int64_t{run} + 1;
  }
  return span <= cells;
}

bool is_numbers(const TextLine& line) {
  return line.starts_with_digit() && numbers_in(line);
}

bool says_something(const TextLine& line) {
  return !line.is_blank() && !line.is_comment();
}

bool is_hash(const TextLine& line) {
  return line.text() == "#";
}

struct Header {
  std::vector<int> sides{};
  bool is_one_line = false;
  TextLines preface{};
  TextLines body{};
};

/// Its sides are two, unless it is faulty.
Header header_of(TextLines lines) {
  auto line = std::ranges::find_if(lines, is_numbers);
  Header header{.preface = {lines.begin(), line}};
  for (; line != lines.end() && header.sides.size() < 2; ++line) {
    const std::vector<int> numbers = numbers_in(*line).value_or(std::vector<int>{});
    header.sides.insert(header.sides.end(), numbers.begin(), numbers.end());
    header.is_one_line = numbers.size() == 2;
  }
  header.body = {line, lines.end()};
  return header;
}

/// Where the columns start, in a list that has no mark between them and the rows.
std::size_t end_of_rows(TextLines body, int rows, int columns) {
  const bool skips_blanks = std::ranges::count_if(body, says_something) >= rows + columns;
  std::size_t end = 0;
  for (int taken = 0; taken < rows && end < body.size(); ++end) {
    taken += body[end].is_comment() || (skips_blanks && body[end].is_blank()) ? 0 : 1;
  }
  return end;
}

/// A blank line is an empty clue, unless there is one after every line. Those at the end may also
/// be spare, so the number is the least at which the columns and the rows have one sum.
std::ptrdiff_t clues_in_square(TextLines body) {
  const auto filled = std::ranges::count_if(body, says_something);
  std::vector<std::int64_t> sums{0};
  std::ptrdiff_t least = 0;
  for (const TextLine& line : body) {
    if (line.is_comment()) continue;
    const std::vector<int> runs = numbers_in(line).value_or(std::vector<int>{});
    sums.push_back(std::accumulate(runs.begin(), runs.end(), sums.back()));
    if (!line.is_blank()) least = std::ssize(sums) - 1;
  }
  if (filled > 2 && filled % 2 == 0 && least >= 2 * filled - 1) return filled;
  const std::ptrdiff_t even = least + least % 2;
  for (std::ptrdiff_t count = std::max<std::ptrdiff_t>(even, 2); count < std::ssize(sums);
       count += 2) {
    if (2 * sums[count / 2] == sums.back()) return count;
  }
  return even < std::ssize(sums) ? even : least;
}

}  // namespace

bool looks_like_sized(TextLines lines) {
  const Header header = header_of(lines);
  if (header.sides.size() != 2 || std::ranges::count_if(header.preface, says_something) > 2) {
    return false;
  }
  const int longer = std::ranges::max(header.sides);
  if (longer > longest_run) return false;
  const auto clues = std::ranges::count_if(header.body, says_something);
  const auto likely = std::ranges::count_if(header.body, [&](const TextLine& line) {
    return says_something(line) && is_likely_clue(line, longer);
  });
  const bool has_all = clues == header.sides[0] + header.sides[1] &&
                       clues == std::ranges::count_if(header.body, is_numbers);
  if (has_all && likely > 0) return true;
  if (std::ranges::any_of(header.body, is_hash)) return likely > 0 || clues == 0;
  return 2 * likely > clues && clues <= header.sides[0] + header.sides[1] + 2;
}

Puzzle read_sized(TextLines lines) {
  const auto [sides, is_one_line, preface, body] = header_of(lines);
  const std::uint64_t start = lines[std::min(preface.size(), lines.size() - 1)].number;
  if (sides.size() != 2) throw InputError(start, "expected the puzzle's size, as two numbers");
  const std::size_t hash = std::ranges::find_if(body, is_hash) - body.begin();
  const bool is_nin = is_one_line && hash == body.size();
  const int height = side_in(std::to_string(sides[is_nin ? 1 : 0]), "height", start);
  const int width = side_in(std::to_string(sides[is_nin ? 0 : 1]), "width", start);
  const std::size_t middle = hash < body.size() ? hash : end_of_rows(body, height, width);
  TextLines columns = body.subspan(middle);
  if (!is_one_line && !columns.empty() && columns[0].is_blank()) columns = columns.subspan(1);

  Draft draft;
  draft.puzzle.credits.title = title_in(preface);
  draft.puzzle.rows = draft.clues_in(body.first(middle), height, "row", start);
  draft.puzzle.columns =
      draft.clues_in(columns, width, "column", columns.empty() ? start : columns[0].number);
  return draft.finish(start);
}

bool starts_tournament_puzzle(const TextLine& line) {
  return line.text().starts_with('$') && read_number<unsigned>(trim(line.text().substr(1)));
}

bool looks_like_tournament(TextLines lines) {
  const auto first = std::ranges::find_if(lines, starts_tournament_puzzle);
  if (first != lines.end()) {
    const auto next = std::find_if(first + 1, lines.end(), says_something);
    return next != lines.end() && next->starts_with_digit();
  }
  // With no "$1", it takes clues that fit, and halves that have the same sum.
  const auto count = static_cast<int>(std::ranges::count_if(lines, says_something));
  if (count < 6 || count % 2 != 0) return false;
  std::int64_t balance = 0;
  bool has_ink = false;
  for (int seen = 0; const TextLine& line : lines) {
    if (!says_something(line)) continue;
    if (!is_likely_clue(line, count / 2)) return false;
    for (const int run : numbers_in(line).value_or(std::vector<int>{})) {
      balance += seen < count / 2 ? run : -run;
      has_ink = has_ink || run > 0;
    }
    ++seen;
  }
  return has_ink && balance == 0;
}

Puzzle read_tournament(TextLines lines) {
  const std::uint64_t start = lines[0].number;
  const auto mark = std::ranges::find_if(lines, starts_tournament_puzzle);
  const TextLines body = mark == lines.end() ? lines : TextLines(mark + 1, lines.end());
  const std::ptrdiff_t count = clues_in_square(body);
  if (count == 0 || count % 2 != 0) {
    throw InputError(start, "it has " + counted(count, "clue") +
                                ", expected as many for the columns as for the rows");
  }
  const int side = side_in(std::to_string(count / 2), "size", start);
  const std::size_t middle = end_of_rows(body, side, side);
  Draft draft;
  draft.puzzle.columns = draft.clues_in(body.first(middle), side, "column", start);
  draft.puzzle.rows = draft.clues_in(body.subspan(middle), side, "row", start);
  return draft.finish(start);
}

}  // namespace puzzlesmith::nonogram::formats
