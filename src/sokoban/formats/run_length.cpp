#include "sokoban/formats/run_length.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::sokoban {
namespace {

constexpr std::size_t deepest_group = 16;
constexpr std::size_t most_moves = 1'000'000;
constexpr std::string_view move_letters = "lurdLURD";
constexpr std::string_view run_marks = "0123456789()";
/// A saved game marks its current position with a star.
constexpr std::string_view ignored_in_moves = " \t\r\n*";

InputError too_long(std::size_t limit) {
  return {0, "it is longer than the limit of " + std::to_string(limit) + " when written out"};
}

/// It is 1 if there is none.
std::size_t take_count(std::string_view& text, std::size_t limit) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  if (digits.empty()) return 1;
  text.remove_prefix(digits.size());
  if (text.empty() || text.front() == ')') {
    throw InputError(0, "the run length " + quote(digits) + " has nothing to repeat");
  }
  const std::size_t count = read_number<std::size_t>(digits).value_or(limit + 1);
  if (count == 0) throw InputError(0, "a run length is 0");
  if (count > limit) throw too_long(limit);
  return count;
}

/// Makes the text from `start` on stand there `count` times.
void repeat_end(std::string& text, std::size_t start, std::size_t count, std::size_t limit) {
  const std::size_t size = text.size() - start;
  if (start + size * count > limit) throw too_long(limit);
  for (std::size_t copied = 0; copied < size * (count - 1); ++copied) {
    text += text[start + copied];
  }
}

bool is_among(std::string_view characters, char c) {
  return characters.find(c) != std::string_view::npos;
}

bool belongs_in_moves(char c) {
  return is_among(move_letters, c) || is_among(run_marks, c) || is_among(ignored_in_moves, c);
}

}  // namespace

std::string expand_runs(std::string_view text, std::size_t limit) {
  struct Group {
    std::size_t start;
    std::size_t count;
  };
  std::vector<Group> open;
  std::string plain;
  while (!text.empty()) {
    const std::size_t count = take_count(text, limit);
    const char symbol = text.front();
    text.remove_prefix(1);
    if (symbol == '(') {
      if (open.size() == deepest_group) {
        throw InputError(0, "brackets are nested deeper than the limit of 16");
      }
      open.push_back({plain.size(), count});
    } else if (symbol == ')') {
      if (open.empty()) throw InputError(0, "a ')' has no '('");
      repeat_end(plain, open.back().start, open.back().count, limit);
      open.pop_back();
    } else {
      plain += symbol;
      repeat_end(plain, plain.size() - 1, count, limit);
    }
  }
  if (!open.empty()) throw InputError(0, "a '(' has no ')'");
  return plain;
}

std::string shorten_runs(std::string_view text) {
  std::string runs;
  while (!text.empty()) {
    const std::size_t count = std::min(text.find_first_not_of(text.front()), text.size());
    if (count > 1) runs += std::to_string(count);
    runs += text.front();
    text.remove_prefix(count);
  }
  return runs;
}

bool looks_like_moves(std::string_view text) {
  return std::ranges::all_of(text, belongs_in_moves) &&
         text.find_first_of(move_letters) != std::string_view::npos;
}

std::string plain_moves(std::string_view text) {
  std::string runs;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (!belongs_in_moves(text.front())) {
      std::string stray;
      append_utf8(stray, take_character(text));
      throw InputError(0, quote(stray) + " is not a move; use l, u, r and d");
    }
    if (!is_among(ignored_in_moves, text.front())) runs += text.front();
  }
  return expand_runs(runs, most_moves);
}

}  // namespace puzzlesmith::sokoban
