#include "sudoku/canvas/formats/reader.h"

#include <algorithm>
#include <stdexcept>

#include "core/text/placeholder.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/formats/read/line.h"
#include "sudoku/formats/read/variant_header.h"
#include "sudoku/formats/reader.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// A batch of giants must not outgrow memory.
constexpr std::size_t most_cells_in_batch = 1 << 21;

bool is_title(const TextLine& line) {
  const std::string_view text = trim(line.text);
  // Such as the order of a giant's boxes, above its rows.
  if (text.size() < 4 || is_placeholder(text)) return !is_placeholder(text);
  const Words words = words_in(text);
  const auto is_row = [](std::string_view word) {
    return word.size() >= 12 && word.find('.') != std::string_view::npos;
  };
  const bool is_spaced_row = words.size() >= 9 && characters_in(words).size() <= 2 * words.size();
  return std::holds_alternative<Prose>(read_line(text)) && std::ranges::none_of(words, is_row) &&
         !is_spaced_row;
}

bool is_classic(const Entry& entry) {
  return is_plain(entry.puzzle.layout);
}

template <class List>
bool has_good_record(const List& list) {
  return list.origins.size() > list.origins.faults.size();
}

/// Without the lines that an earlier verb wrote in place of puzzles, which tell nothing of layout.
std::string_view from_first_puzzle(std::string_view head) {
  constexpr std::size_t shortest_puzzle = 16;
  for (std::size_t end = head.find_first_of("\r\n");
       end < shortest_puzzle && (end == 0 || is_placeholder(head.substr(0, end)));
       end = head.find_first_of("\r\n")) {
    head.remove_prefix(end + 1);
  }
  return head;
}

/// The first records of a text, as far as they can be read.
template <class AnyReader, class... Arguments>
auto sample(std::string_view head, Arguments... arguments) {
  constexpr std::size_t records = 8;
  LineReader lines(source_of(head));
  AnyReader reader(lines, std::move(arguments)...);
  try {
    return reader.next(records);
  } catch (const InputError&) {
    return decltype(reader.next(records)){};
  }
}

}  // namespace

EntryList Reader::next(std::size_t wanted) {
  EntryList list;
  try {
    if (!failure_) fill(wanted, list);
  } catch (const InputError&) {
    failure_ = std::current_exception();
  }
  if (list.entries.empty() && failure_) std::rethrow_exception(failure_);
  return list;
}

void Reader::fill(std::size_t wanted, EntryList& list) {
  std::size_t cells = 0;
  while (list.entries.size() < wanted && cells < most_cells_in_batch &&
         (list.entries.empty() || !text_.is_idle())) {
    if (text_.at(0) == nullptr) {
      settle_titles(false, list);
      break;
    }
    const std::size_t before = list.entries.size();
    take(list);
    if (list.entries.size() > before && list.entries.back())
      cells += list.entries.back()->puzzle.clues.size();
  }
}

void Reader::take(EntryList& list) {
  const std::uint64_t first_line = text_.at(0)->number;
  Tags tags = defaults_;
  std::string bad_tag;
  try {
    tags = tags_of(*text_.at(0));
  } catch (const std::invalid_argument& error) {
    bad_tag = error.what();
  }
  std::optional<Reading> reading = read(tags);
  if (!(reading && reading->entry) && words_in(text_.at(0)->text).empty()) {
    // A spreadsheet's blank row, and not a grid's empty one.
    text_.drop(1);
    return;
  }
  if (!bad_tag.empty()) {
    reading = {.cause = "the record's tags are faulty: " + bad_tag,
               .lines = reading ? reading->lines : 1,
               .cells = named_layouts()[0].cells().size()};
  }
  if (!reading) {
    take_unknown(tags, list);
    return;
  }
  settle_titles(reading->lines > 1, list);
  file_tags_ += text_.take_file_tags(reading->lines == 1);
  carried_tags_.clear();
  if (reading->entry) {
    // Tags may follow any of a record's lines.
    for (std::size_t line = 1; line < reading->lines; ++line) {
      tags.diagonals =
          tags.diagonals || text_.at(line)->tags.find("diagonals") != std::string::npos;
    }
    Layout& layout = reading->entry->puzzle.layout;
    layout = layouts_.with_diagonals(layout, tags.diagonals);
    list.add(first_line, std::move(reading->entry));
  } else {
    list.largest_fault = std::max(list.largest_fault, reading->cells);
    list.add_fault(text_.at(reading->faulty_line)->number, std::move(reading->cause));
  }
  text_.drop(reading->lines);
}

std::optional<Reading> Reader::read(const Tags& tags) {
  const TextLine& line = *text_.at(0);
  refuse_variant_header(line.text, line.number);
  if (holds_variant(line.text)) return Reading{.cause = std::string(variant_astray)};
  if (const auto& column = titles_.column(); column && !is_title(line)) {
    if (const std::optional<std::string_view> field = column->field_of(line.text)) {
      return read_one_line({.text = std::string(*field)}, tags, layouts_)
          .value_or(Reading{.cause = "the puzzle's column holds " + quote(*field) +
                                     ", which is not a puzzle"});
    }
  }
  // A run of "multiple" would pass for the rows of an 8x8.
  if (is_placeholder(line.text)) return read_one_line(line, tags, layouts_);
  // No row has so many characters without a break.
  const bool is_whole =
      std::ranges::any_of(words_in(line.text), [](auto word) { return word.size() > 255; });
  std::optional<Reading> rows = is_whole ? std::nullopt : read_rows(text_, tags, layouts_);
  if (rows && rows->entry && !is_classic(*rows->entry)) return rows;
  if (std::optional<Reading> grids = is_whole ? std::nullopt : read_grids(text_, tags))
    return grids;
  if (rows && rows->entry) return rows;
  std::optional<Reading> one_line = read_one_line(line, tags, layouts_);
  if (!(one_line && one_line->entry) && is_title(line)) return std::nullopt;
  // A row of a faulty giant may pass for a small grid, but then the other rows would too.
  const bool rows_are_grids =
      one_line && one_line->entry &&
      (!rows || (text_.at(1) != nullptr &&
                 read_one_line(*text_.at(1), tags, layouts_).value_or(Reading{}).entry));
  return rows_are_grids || !rows ? one_line : rows;
}

void Reader::take_unknown(const Tags& tags, EntryList& list) {
  const TextLine& line = *text_.at(0);
  if (is_title(line)) {
    if (trim(line.text).size() >= 4) titles_.add(line.number, line.text, prose_);
    carried_tags_ += line.tags;
    text_.drop(1);
    return;
  }
  settle_titles(false, list);
  carried_tags_.clear();
  if (is_placeholder(line.text)) {
    list.add_fault(line.number, placeholder_cause(line.text));
    text_.drop(1);
    return;
  }
  const Words words = words_in(line.text);
  const std::size_t longest = std::ranges::max(words, {}, &std::string_view::size).size();
  const std::size_t cells =
      longest >= 16 ? longest
                    : std::max(words.size(), longest > 3 ? characters_in(words).size() : 0);
  // The rows under a faulty first row belong to the same record.
  std::size_t lines = 1;
  while (cells < cell_count - 9 && lines < 255 && text_.at(lines) != nullptr &&
         !text_.at(lines)->after_blank && !is_title(*text_.at(lines)) &&
         !read_one_line(*text_.at(lines), tags, layouts_).value_or(Reading{}).entry) {
    ++lines;
  }
  list.largest_fault = std::max(list.largest_fault, lines > 9 ? cells * lines : cells);
  const std::string wanted = tags.layout
                                 ? "a " + tags.layout->name()
                                 : "any known layout (a Samurai has 405); --layout names one";
  list.add_fault(line.number, "a line of " + std::to_string(cells) + " cells" +
                                  (lines > 1 ? ", with those under it," : "") + " does not make " +
                                  wanted);
  text_.drop(lines);
}

Tags Reader::tags_of(const TextLine& line) {
  Tags tags = defaults_;
  const std::string all = file_tags_ + carried_tags_ + line.tags;
  for (const std::string_view word : split_at(all, [](char c) { return c == ' ' || c == '\t'; })) {
    const std::string value(word.substr(word.find('=') + 1));
    if (word.starts_with("layout=")) tags.layout = layouts_.named(value);
    if (word.starts_with("symbols=")) tags.alphabet = alphabet_named(value);
    if (word == "diagonals") tags.diagonals = true;
  }
  return tags;
}

void Reader::settle_titles(bool before_rows, EntryList& list) {
  if (before_rows) {
    titles_.before_row();
  } else {
    titles_.before_record(prose_);
  }
  for (auto& [record, cause] : prose_.origins.faults) {
    list.add_fault(prose_.origins.lines[record], std::move(cause));
  }
  prose_ = {};
}

bool needs_canvas(std::string_view head) {
  head = from_first_puzzle(head);
  const PuzzleList classic = sample<sudoku::Reader>(head);
  const bool all_classic = classic.size() > 0 && classic.origins.faults.empty();
  // Only labels, or shared boxes, can make five good puzzles into one.
  const bool has_bare_line = head.size() > cell_count &&
                             count_cells(head.substr(0, cell_count)) == cell_count &&
                             (head[cell_count] == '\n' || head[cell_count] == '\r');
  if (all_classic && (classic.size() < 3 || has_bare_line)) return false;

  const EntryList list = sample<Reader>(head, Tags{});
  const auto is_canvas = [&](const std::optional<Entry>& entry) {
    if (!entry || is_classic(*entry)) return false;
    // A line of pencil marks is as long as a 27x27, but has no digit above 9.
    const Digits& clues = entry->puzzle.clues;
    return clues.size() != 9 * cell_count || std::ranges::max(clues) > 9 ||
           !has_good_record(classic);
  };
  const auto is_large = [&](const std::optional<Entry>& entry) {
    return is_canvas(entry) &&
           (entry->puzzle.clues.size() >= cell_count || !has_good_record(classic));
  };
  // A fault is explained best by the reader that saw a larger puzzle in it.
  const bool is_sukaku = list.largest_fault > 700 && list.largest_fault < 750;
  const bool has_large_fault = list.largest_fault > 2 * cell_count && !is_sukaku;
  const bool opens_with_faulty_samurai =
      list.origins.fault(0) != nullptr && list.largest_fault == named_layouts()[0].cells().size();
  if (opens_with_faulty_samurai) return true;
  if (all_classic) return !list.entries.empty() && is_canvas(list.entries[0]);
  return std::ranges::any_of(list.entries, is_large) ||
         (has_large_fault && !has_good_record(classic));
}

}  // namespace puzzlesmith::sudoku::canvas
