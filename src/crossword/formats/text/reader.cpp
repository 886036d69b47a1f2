#include "crossword/formats/text/reader.h"

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/placeholder.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

using LineKind = Line::Kind;

/// Such as "Monday", which would also do as a row.
bool is_word_of_title(std::string_view text) {
  return text != in_capitals(text) && text.find_first_of(".?_") == std::string_view::npos &&
         (text[0] == '#' || (is_letter(text[0]) && text != lower_case(text)));
}

}  // namespace

std::optional<Line> TextReader::Cursor::take() {
  while (!rest.empty()) {
    ++line;
    Line next(take_line(rest));
    if (next.kind != LineKind::comment) return next;
  }
  return std::nullopt;
}

std::optional<Line> TextReader::Cursor::take_filled() {
  std::optional<Line> next = take();
  while (next && next->kind == LineKind::blank) {
    next = take();
  }
  return next;
}

std::optional<Draft> TextReader::next() {
  draft_ = {};
  row_gap_ = 0;
  has_clues_ = false;
  has_sections_ = false;
  heading_.reset();
  for (gap_ = 0; !draft_.whole;) {
    before_line_ = at_;
    const std::optional<Line> line = at_.take();
    if (!line) break;
    if (line->kind == LineKind::blank) {
      ++gap_;
      continue;
    }
    if (draft_.line == 0) draft_.line = at_.line;
    if (!add(*line)) {
      at_ = before_line_;
      break;
    }
    gap_ = 0;
  }
  return draft_.line == 0 ? std::nullopt : std::optional(std::move(draft_));
}

bool TextReader::add(const Line& line) {
  if (line.kind == LineKind::section) return add_section(line);
  if (take_heading(line)) return true;
  if (const auto clue = heading_ ? numbered_clue(line.text) : std::nullopt) {
    add_clue(to_string(Label{*heading_, clue->first}), clue->second);
    return true;
  }
  if (line.kind == LineKind::clue) {
    add_clue(line.key, line.value);
    return true;
  }
  if (draft_.is_xd && has_clues_ && !has_sections_ && gap_ > 0 && !draft_.rows.empty()) {
    at_ = before_line_;
    std::string notes = take_free_text();
    if (notes.empty()) return false;
    add_field("Notes", std::move(notes));
    return true;
  }
  if ((line.kind == LineKind::grid && !draft_.is_xd) || stands_for_puzzle(line)) {
    if (draft_.rows.empty()) draft_.whole = line;
    return draft_.rows.empty();
  }
  // Any character may stand for a rebus.
  const bool is_xd_row = draft_.is_xd && line.text.find(' ') == std::string_view::npos;
  const bool is_within_grid = is_xd_row && !draft_.rows.empty() && gap_ == 0;
  if (line.kind == LineKind::header && !is_within_grid) return add_header(line);
  return line.kind == LineKind::row || is_xd_row ? add_row(line) : add_prose(line);
}

bool TextReader::add_section(const Line& line) {
  const std::string name = lower_case(line.key);
  if (!draft_.rows.empty()) {
    if (name == "metadata" && !is_last_) is_last_ = !is_grid_ahead();
    if (name == "grid" || (name == "metadata" && !is_last_)) return false;
  }
  has_sections_ = true;
  draft_.is_xd = true;
  if (name != "grid" && name != "metadata" && name != "clues") {
    add_field(name == "notes" ? "Notes" : "Section " + as_utf8(line.key), take_free_text());
  }
  return true;
}

bool TextReader::add_header(const Line& line) {
  if (!draft_.rows.empty() && !has_sections_ && gap_ > 0) {
    // Once some lines are known to come after the last grid, so are all the rest.
    if (!is_last_ && is_grid_ahead()) return false;
    is_last_ = true;
  }
  const std::string key = lower_case(line.key);
  draft_.is_xd = draft_.is_xd || key == "rebus" || key == "special";
  add_field(line.key, key == "rebus" ? as_utf8(line.value) : unescaped(line.value, "n"));
  return true;
}

bool TextReader::add_row(const Line& line) {
  std::vector<Draft::NumberedRow>& rows = draft_.rows;
  if (rows.size() == 1 && !line.row.empty() && rows[0].squares.size() != line.row.size() &&
      (gap_ > 0 || is_word_of_title(rows[0].text))) {
    if (rows[0].text[0] != '#') add_field("Title", as_utf8(rows[0].text));
    rows.clear();
  }
  if (!rows.empty() && (has_clues_ || gap_ > 0) && !joins_across_gap(line.row.size())) return false;
  // More would be an error whatever they held.
  if (rows.size() <= longest_side) rows.push_back({at_.line, line.text, line.row});
  return true;
}

bool TextReader::add_prose(const Line& line) {
  if (draft_.rows.empty()) {
    add_field(draft_.fields.empty() ? "Title" : "Notes", as_utf8(line.text));
  } else if (gap_ == 0 || has_clues_) {
    if (gap_ > 0 && !is_last_ && is_grid_ahead()) return false;
    if (!draft_.stray) draft_.stray = {at_.line, line.text, {}};
    is_last_ = is_last_ || gap_ > 0;
  } else {
    if (!is_last_ && is_grid_ahead()) return false;
    is_last_ = true;
    add_field("Notes", as_utf8(line.text));
  }
  return true;
}

bool TextReader::take_heading(const Line& line) {
  const std::string word = lower_case(trim(line.text.substr(0, 10), ":<>"));
  if (word != "across" && word != "down") return false;
  const std::optional<Line> next = Cursor(at_).take_filled();
  if (!next) return false;
  if (!numbered_clue(next->text) && (next->kind != LineKind::clue || may_be_last_row(line))) {
    return false;
  }
  heading_ = word == "across" ? Direction::across : Direction::down;
  return true;
}

/// DOWN and ACROSS are answers too.
bool TextReader::may_be_last_row(const Line& line) const {
  const std::vector<Draft::NumberedRow>& rows = draft_.rows;
  if (has_clues_ || line.kind != LineKind::row) return false;
  const bool fits = rows.empty() || (gap_ == row_gap_ && rows[0].squares.size() == line.row.size());
  return fits && line.text == in_capitals(line.text);
}

void TextReader::add_clue(std::string key, std::string_view text) {
  has_clues_ = true;
  if (key.find('^') != std::string::npos) return add_field(as_utf8(key), unescaped(text, "n"));
  const std::string spaced = " " + std::string(text) + " ";
  const std::size_t tilde = spaced.rfind(" ~ ");
  draft_.is_xd = draft_.is_xd || tilde != std::string::npos;
  add_field(std::move(key), unescaped(trim(std::string_view(spaced).substr(0, tilde)), ""));
}

void TextReader::add_field(std::string key, std::string value) {
  draft_.fields.push_back({at_.line, {std::move(key), std::move(value)}});
}

/// Up to the next section, or the next puzzle.
std::string TextReader::take_free_text() {
  std::string text;
  while (!at_.rest.empty()) {
    const Cursor before = at_;
    ++at_.line;
    const std::string_view raw = take_line(at_.rest);
    const Line line(raw);
    const bool may_start = line.kind == LineKind::header && lower_case(line.key) == "title";
    if (may_start && !is_last_) is_last_ = !is_grid_ahead();
    if ((has_sections_ && line.kind == LineKind::section) || (may_start && !is_last_)) {
      at_ = before;
      break;
    }
    text.append(as_utf8(raw)).push_back('\n');
  }
  return std::string(trim(text, " \t\n\x1A"));
}

/// A verb's word for a puzzle that it could not give, unless it is a row like its neighbour.
bool TextReader::stands_for_puzzle(const Line& line) const {
  const std::string_view word = line.text.substr(0, line.text.find('\t'));
  if (!is_placeholder(word)) return false;
  const std::optional<Line> next = Cursor(at_).take();
  const bool starts_grid = next && next->row.size() == word.size() && next->text != word &&
                           next->text == lower_case(next->text);
  return !starts_grid && (draft_.rows.empty() || draft_.rows[0].squares.size() != word.size());
}

/// Rows go on after blank lines if they are all so spaced, or if that makes the grid a square.
bool TextReader::joins_across_gap(std::size_t width) {
  const std::size_t height = draft_.rows.size();
  if (has_clues_ || width != draft_.rows[0].squares.size()) return false;
  if (height == 1) row_gap_ = gap_;
  if (row_gap_ == gap_) return true;
  Cursor ahead = at_;
  for (std::size_t rows = height + 1; rows < std::min<std::size_t>(width, longest_side); ++rows) {
    const std::optional<Line> next = ahead.take_filled();
    if (!next || next->row.size() != width) return false;
  }
  const std::optional<Line> after = ahead.take();
  return height < width && (!after || after->kind != LineKind::row);
}

bool TextReader::is_grid_ahead() const {
  std::size_t width = 0;
  for (Cursor ahead = at_; const std::optional<Line> line = ahead.take_filled();) {
    if (line->kind == LineKind::grid || (width > 0 && line->row.size() == width)) return true;
    width = line->row.size();
  }
  return false;
}

}  // namespace puzzlesmith::crossword
