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
  if (text.starts_with("#,#") || text.starts_with("#;#") || text.starts_with("#\t#")) return false;
  const std::string_view cells = text.substr(0, text.find('\t', 40));
  const auto is_canvas = [](char c) {
    return is_cell(c) || (c >= 'A' && c <= 'P') || c == '#' || c == ' ' || c == ',' || c == '\t';
  };
  const std::size_t real = count_cells(cells);
  const bool spaced_off = cells.starts_with("# ") && words_in(cells).size() < 5;
  return !std::ranges::all_of(cells, is_canvas) || real < 4 || spaced_off || cells.find("--") == 2;
}

/// Dashes are cells too where the row above has them beside clues.
bool is_rule(std::string_view text, bool dashes_are_cells) {
  if (std::ranges::any_of(text, [](char c) { return is_digit(c) || is_letter(c) || c == '#'; }))
    return false;
  if (text.find_first_of("+=") != std::string_view::npos) return true;
  if (text.find("---") != std::string_view::npos)
    return !dashes_are_cells && text.find("...") == std::string_view::npos;
  return words_in(text).empty() && text.find_first_of(",;\t") == std::string_view::npos;
}

std::string_view without_comment(std::string_view text) {
  for (const std::string_view mark : {" # ", " // "}) {
    const std::size_t at = text.rfind(mark);
    if (at != std::string_view::npos &&
        is_letter(text[std::min(at + mark.size(), text.size() - 1)]) &&
        text.size() > at + mark.size() + 1 && is_letter(text[at + mark.size() + 1]))
      return text.substr(0, at);
  }
  return text;
}

/// The puzzles in a line of JSON: those with the key "puzzle", or else all long strings. They have
/// nothing in them to escape. Any other line is its own one record.
Words records_in(std::string_view line) {
  if (!line.starts_with('{') && !line.starts_with('[') && !line.starts_with("\"solution"))
    return {line};
  const Words parts = split_at(line, [](char c) { return c == '"'; });
  const bool has_keys =
      std::ranges::count(parts, "puzzle") + std::ranges::count(parts, "solution") > 0;
  Words records;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const bool is_string = parts.size() > 1 && parts[part].size() >= cell_count &&
                           parts[part].find(',') == std::string_view::npos;
    if (has_keys ? part > 1 && parts[part - 2] == "puzzle" : is_string)
      records.push_back(parts[part]);
  }
  return records.empty() && line[0] != '"' ? Words{line} : records;
}

}  // namespace

const TextLine* Lookahead::at(std::size_t offset) {
  std::string plain;
  while (held_.size() <= offset) {
    const std::optional<std::string_view> raw = lines_.next();
    if (!raw) return nullptr;
    if (!has_text_ && looks_binary(*raw)) throw binary_file_error();
    if (raw->size() > longest_line) {
      throw InputError(lines_.line(), "the line is longer than the limit of 512 KiB");
    }
    for (const std::string_view record : records_in(trim(plain_typography(*raw, plain), " "))) {
      add(record);
    }
  }
  return &held_[offset];
}

void Lookahead::add(std::string_view text) {
  if (const std::size_t tags = find_tags(text); tags != std::string_view::npos) {
    next_.tags.append(" ").append(text.substr(tags));
    text = trim(text.substr(0, tags));
    if (!has_text_ && text == "#") opening_tags_ = next_.tags;
  }
  const bool is_blank = trim(text).empty() && text.size() < 3;
  if (is_blank && !has_text_ && !opening_tags_.empty()) opening_stands_apart_ = true;
  next_.after_blank = next_.after_blank || is_blank;
  if (is_blank || is_comment(text) || is_rule(text, dashes_are_cells_)) return;
  if (std::ranges::any_of(text, is_digit)) {
    dashes_are_cells_ =
        std::ranges::count(text, '-') > 1 && text.find("-1 ") == std::string_view::npos &&
        text.find("-1\t") == std::string_view::npos && text.find('.') == std::string_view::npos;
  }
  has_text_ = true;
  next_.number = lines_.line();
  next_.text = without_comment(text);
  held_.push_back(std::exchange(next_, {}));
}

std::string Lookahead::take_file_tags(bool first_is_one_line) {
  std::string tags = std::exchange(opening_tags_, {});
  return first_is_one_line || opening_stands_apart_ ? tags : "";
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

}  // namespace puzzlesmith::sudoku::canvas
