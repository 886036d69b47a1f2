#include "sudoku/canvas/formats/lookahead.h"

#include <algorithm>
#include <utility>

#include "sudoku/formats/read/tags.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// Room for a number and a space for each place of the largest canvas.
constexpr std::size_t longest_line = 1 << 19;

/// A # also marks a gap, and a row or a whole canvas may start with gaps.
bool is_comment(std::string_view text) {
  if (!text.starts_with('#')) return text.starts_with("//");
  const std::string_view cells = text.substr(0, text.find('\t', 40));
  const auto is_canvas = [](char c) {
    return is_cell(c) || (c >= 'A' && c <= 'P') || c == '#' || c == ' ' || c == ',' || c == '\t';
  };
  const std::size_t real = count_cells(cells);
  const bool spaced_off = cells.starts_with("# ") && words_in(cells).size() < 5;
  return !std::ranges::all_of(cells, is_canvas) || real < 4 || spaced_off || cells.find("--") == 2;
}

bool is_rule(std::string_view text) {
  return std::ranges::none_of(text,
                              [](char c) { return is_digit(c) || is_letter(c) || c == '#'; }) &&
         (text.find_first_of("+=") != std::string_view::npos ||
          text.find("---") != std::string_view::npos ||
          (words_in(text).empty() && text.find_first_of(",;\t") == std::string_view::npos));
}

/// A verb's JSON, by its puzzle, which has nothing in it to escape.
std::string_view puzzle_in_json(std::string_view text) {
  constexpr std::string_view key = R"("puzzle":")";
  const std::size_t at = text.starts_with("{\"") ? text.find(key) : std::string_view::npos;
  if (at == std::string_view::npos) return text;
  text.remove_prefix(at + key.size());
  return text.substr(0, text.find('"'));
}

}  // namespace

const TextLine* Lookahead::at(std::size_t offset) {
  TextLine line;
  std::string plain;
  while (held_.size() <= offset) {
    const std::optional<std::string_view> raw = lines_.next();
    if (!raw) return nullptr;
    if (!has_text_ && looks_binary(*raw)) throw binary_file_error();
    if (raw->size() > longest_line)
      throw InputError(lines_.line(), "the line is longer than the limit of 512 KiB");
    const std::string_view whole = puzzle_in_json(trim(plain_typography(*raw, plain), " "));
    const std::size_t tags = find_tags(whole);
    std::string_view text = whole.substr(0, tags);
    if (tags != std::string_view::npos) {
      line.tags.append(" ").append(whole.substr(tags));
      text = trim(text);
    }
    if (trim(text).empty() && text.size() < 3) line.after_blank = true;
    if (is_comment(text) || is_rule(text) || (trim(text).empty() && text.size() < 3)) continue;
    has_text_ = true;
    line.number = lines_.line();
    line.text = text;
    held_.push_back(std::exchange(line, {}));
  }
  return &held_[offset];
}

void Lookahead::drop(std::size_t count) {
  held_.erase(held_.begin(), held_.begin() + static_cast<std::ptrdiff_t>(count));
}

Words words_in(std::string_view text) {
  const auto separates = [](char c) {
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|' || c == '[' || c == ']' ||
           c == '"';
  };
  return split_at(text, separates);
}

Words characters_in(const Words& words) {
  Words characters;
  for (std::string_view word : words) {
    while (!word.empty()) {
      const std::string_view from = word;
      take_character(word);
      characters.push_back(from.substr(0, from.size() - word.size()));
    }
  }
  return characters;
}

}  // namespace puzzlesmith::sudoku::canvas
