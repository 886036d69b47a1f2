#include "sudoku/formats/reader.h"

#include <algorithm>
#include <utility>

#include "core/text/placeholder.h"
#include "sudoku/formats/read/documents.h"
#include "sudoku/formats/read/line.h"
#include "sudoku/formats/read/plain_lines.h"
#include "sudoku/formats/read/tags.h"
#include "sudoku/formats/read/variant_header.h"

namespace puzzlesmith::sudoku {
namespace {

/// Such as a puzzle's number or page, or the count of puzzles that some collections begin with.
constexpr std::size_t longest_number = 7;

/// The character of a line that is 81 dashes, stars or underscores. Else 0.
char rule_character(std::string_view text) {
  return trim(text, " \t-_*|").empty() ? trim(text, " \t|")[0] : '\0';
}

Line read_column(std::string_view field) {
  Line line = read_line(field);
  if (std::holds_alternative<Puzzle>(line) || std::holds_alternative<Fault>(line)) return line;
  return Fault{"the puzzle's column holds " + quote(field) + ", which is not a puzzle"};
}

}  // namespace

PuzzleList Reader::next(std::size_t wanted) {
  PuzzleList list;
  try {
    fill(wanted, list);
  } catch (const InputError&) {
    failure_ = std::current_exception();
    ended_ = true;
    settle(list);
  }
  if (list.size() == 0 && failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  return list;
}

void Reader::fill(std::size_t wanted, PuzzleList& list) {
  while (!ended_) {
    if (after_record_ && (!titles_.column() || titles_.column()->index == 0)) {
      list.clues.reserve(wanted);
      list.origins.lines.reserve(wanted);
      read_plain_lines(lines_, wanted, list);
    }
    if (list.size() >= wanted || (list.size() > 0 && lines_.is_idle())) return;
    if (const std::optional<std::string_view> line = lines_.next()) {
      take(*line, list);
    } else {
      ended_ = true;
      const std::uint64_t lone_rule = titles_.at_top() ? rule_line_ : 0;
      settle(list);
      if (lone_rule != 0) list.add(lone_rule, Puzzle());
    }
  }
}

void Reader::take(std::string_view raw, PuzzleList& list) {
  if (titles_.at_top() && looks_binary(raw)) throw binary_file_error();
  if (raw.starts_with("\xEF\xBB\xBF")) raw.remove_prefix(3);
  after_record_ = false;
  if (const std::size_t tags = find_tags(raw);
      tags != std::string_view::npos && raw.substr(tags) != "layout=9x9") {
    constexpr std::string_view cause =
        "a puzzle with a layout or rules of its own cannot follow plain 9x9 puzzles; "
        "give it a file of its own";
    // Under a comment, it is not known how many lines the tags are for.
    if (raw.starts_with("# ")) throw InputError(lines_.line(), cause);
    settle(list);
    list.add_fault(lines_.line(), std::string(cause));
  } else if (starts_xml(raw)) {
    settle(list);
    read_opensudoku(raw, lines_, list);
  } else if (starts_json(raw) && !rows_.is_within_grid()) {
    settle(list);
    read_json(raw, lines_, list);
  } else {
    take_line(plain_typography(raw, plain_), list);
  }
}

void Reader::take_line(std::string_view text, PuzzleList& list) {
  Line line = read_line(text);
  const bool is_record =
      std::holds_alternative<Puzzle>(line) || std::holds_alternative<Fault>(line);
  if (const auto& column = titles_.column(); column && is_record) {
    if (const auto field = column->field_of(text)) line = read_column(*field);
  }
  if (auto* row = std::get_if<Row>(&line)) {
    take_row(text, std::move(*row), list);
  } else if (std::holds_alternative<Blank>(line)) {
    rows_.end_paragraph(list);
  } else if (std::holds_alternative<Prose>(line)) {
    take_prose(text, list);
  } else if (auto* fault = std::get_if<Fault>(&line)) {
    settle(list);
    list.add_fault(lines_.line(), std::move(fault->cause));
  } else if (const auto* puzzle = std::get_if<Puzzle>(&line)) {
    take_puzzle(text, *puzzle, list);
  }
}

void Reader::take_puzzle(std::string_view text, const Puzzle& puzzle, PuzzleList& list) {
  const char rule = rule_character(text);
  if (rule != 0 && (rule != empty_style_ || !rows_.empty())) {
    rule_line_ = lines_.line();
    return;
  }
  for (const char style : {'-', '_', '*'}) {
    if (std::ranges::count(text, style) > 20) empty_style_ = style;
  }
  settle(list);
  list.add(lines_.line(), puzzle);
  after_record_ = true;
}

void Reader::take_row(std::string_view text, Row row, PuzzleList& list) {
  if (row.size <= longest_number && row.fields == 0 && !row.has_pencil_marks &&
      !rows_.is_within_grid()) {
    take_prose(text, list);
    return;
  }
  if (!row.doubtful) titles_.before_row();
  rows_.add(lines_.line(), std::move(row), list);
}

void Reader::take_prose(std::string_view text, PuzzleList& list) {
  refuse_variant_header(text, lines_.line());
  if (is_placeholder(text)) {
    settle(list);
    list.add_fault(lines_.line(), placeholder_cause(text));
  } else {
    rows_.end_grids(list);
    titles_.add(lines_.line(), text, list);
  }
}

void Reader::settle(PuzzleList& list) {
  titles_.before_record(list);
  rows_.end_grids(list);
}

bool looks_like_sudoku(std::string_view text) {
  std::string plain;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
    const std::string_view raw = text.substr(begin, end - begin);
    const Line line = read_line(plain_typography(raw, plain));
    const auto* row = std::get_if<Row>(&line);
    if (std::holds_alternative<Puzzle>(line) || std::holds_alternative<Fault>(line) ||
        (row != nullptr && row->size == 9 && row->stray.empty())) {
      return true;
    }
    begin = end + 1;
  }
  return false;
}

}  // namespace puzzlesmith::sudoku
