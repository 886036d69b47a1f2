// Overlapping 9x9 grids, written one after another.

#include <algorithm>
#include <array>

#include "puzzlesmith/sudoku.h"
#include "sudoku/canvas/conflict.h"
#include "sudoku/canvas/formats/forms.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/formats/read/line.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

struct Joining {
  Puzzle puzzle;
  int agreements = 0;
  /// About the first shared cell on which two grids disagree.
  std::string disagreement{};

  [[nodiscard]] bool is_clean() const {
    return disagreement.empty() && repeated_clue(puzzle).empty();
  }
};

Joining join(const Layout& layout, const std::vector<Grid>& grids) {
  const Layout::Shape& shape = layout.shape();
  Joining joining{.puzzle = {layout, Digits(shape.cells.size())}};
  std::vector<int> writers(shape.cells.size());
  for (int grid = 0; grid < shape.grids.size(); ++grid) {
    for (std::size_t index = 0; index < cell_count; ++index) {
      const int cell = shape.grids[grid][index];
      const Digit digit = grids[grid][index];
      Digit& clue = joining.puzzle.clues[cell];
      if (digit != 0 && clue == digit) ++joining.agreements;
      if (digit != 0 && clue != 0 && clue != digit && joining.disagreement.empty()) {
        joining.disagreement =
            "two grids disagree in the shared cell " + to_string(shape.cells[cell]) +
            " of the canvas: grid " + name_of_grid(layout, writers[cell]) + " has " +
            std::to_string(clue) + ", and grid " + name_of_grid(layout, grid) + " has " +
            std::to_string(digit) + " at its " + to_string(Cell::at(index));
      }
      if (digit == 0) continue;
      clue = digit;
      writers[cell] = grid;
    }
  }
  return joining;
}

/// Some write a Samurai's middle grid last. That is believed only if the shared boxes show it.
Joining join_in_either_order(const Layout& layout, std::vector<Grid> grids) {
  Joining usual = join(layout, grids);
  if (!is_samurai(layout)) return usual;
  std::rotate(grids.begin() + 2, grids.begin() + 4, grids.end());
  Joining other = join(layout, grids);
  if (other.agreements < usual.agreements || !other.is_clean()) return usual;
  return !usual.is_clean() || other.agreements >= usual.agreements + 3 ? other : usual;
}

Reading reading_of(Joining joining) {
  if (!joining.disagreement.empty())
    return {.cause = std::move(joining.disagreement), .cells = joining.puzzle.clues.size()};
  return {.entry = Entry{std::move(joining.puzzle)}};
}

struct Parts {
  std::vector<Grid> grids;
  /// In lower case, without spaces or punctuation.
  std::vector<std::string> labels;
  std::size_t lines = 0;
  bool in_blocks = false;
};

std::string label_of(std::string_view text) {
  std::string label = lower_case(text);
  std::erase_if(label, [](char c) { return !is_letter(c) && !is_digit(c); });
  return label;
}

/// Which of a Samurai's grids a label names, from 0.
std::optional<std::size_t> place_of(const std::string& label) {
  constexpr std::array<std::string_view, 5> names{" tl topleft nw ", " tr topright ne ",
                                                  " m c mid middle centre center ",
                                                  " bl bottomleft sw ", " br bottomright se "};
  for (std::size_t place = 0; place < names.size(); ++place) {
    if (!label.empty() && names[place].find(" " + label + " ") != std::string_view::npos)
      return place;
  }
  return std::nullopt;
}

bool add_line(const TextLine& line, Parts& parts) {
  const Words words = split_words(line.text);
  const auto field = std::ranges::find(words, cell_count, &std::string_view::size);
  const Line read = field == words.end() ? Line{} : read_line(*field);
  if (!std::holds_alternative<sudoku::Puzzle>(read)) return false;
  parts.grids.push_back(std::get<sudoku::Puzzle>(read).clues());
  std::string label =
      label_of(std::string_view(line.text).substr(0, field->data() - line.text.data()));
  if (label.empty() && field + 1 != words.end()) {
    const std::string two_words =
        field + 2 == words.end() ? "" : label_of(field[1]) + label_of(field[2]);
    label = place_of(two_words) ? two_words : lower_case(field[1]);
    if (place_of(label_of(label))) label = label_of(label);
  }
  parts.labels.push_back(std::move(label));
  ++parts.lines;
  return true;
}

std::optional<Row> row_at(Lookahead& text, std::size_t offset) {
  const Line line = text.at(offset) == nullptr ? Line{} : read_line(text.at(offset)->text);
  const auto* row = std::get_if<Row>(&line);
  const bool is_good =
      row != nullptr && row->size == 9 && row->stray.empty() && !row->has_pencil_marks;
  return is_good ? std::optional(*row) : std::nullopt;
}

bool add_block(Lookahead& text, Parts& parts) {
  const bool has_label = !row_at(text, parts.lines);
  parts.labels.push_back(has_label ? label_of(text.at(parts.lines++)->text) : "");
  Marks marks;
  for (std::size_t index = 0; index < 9; ++index) {
    const std::optional<Row> row = row_at(text, parts.lines++);
    if (!row) return false;
    std::ranges::copy(row->cells, &marks[index * 9]);
  }
  parts.grids.push_back(sudoku::Puzzle(marks).clues());
  return true;
}

/// A line of 81, with its label beside it or on a line above.
bool add_labelled_line(Lookahead& text, Parts& parts) {
  if (add_line(*text.at(parts.lines), parts)) return true;
  const std::string above = label_of(text.at(parts.lines)->text);
  const TextLine* next = above.size() <= 12 ? text.at(parts.lines + 1) : nullptr;
  if (next == nullptr || (!place_of(above) && above.size() != 1) || !add_line(*next, parts))
    return false;
  parts.labels.back() = above;
  ++parts.lines;
  return true;
}

/// A fault, if the labels begin a Samurai whose five lines are not all there and good.
std::optional<Reading> broken_samurai(Lookahead& text) {
  unsigned seen = 0;
  std::size_t lines = 0;
  for (; text.at(lines) != nullptr &&
         !(lines > 1 && text.at(lines)->after_blank && !text.at(lines - 1)->after_blank);
       ++lines) {
    const Words words = split_words(text.at(lines)->text);
    if (words.size() < 2 || std::max(words[0].size(), words[1].size()) < cell_count / 2) break;
    const std::optional<std::size_t> place =
        place_of(label_of(words[words[0].size() < words[1].size() ? 0 : 1]));
    if (!place || (seen >> *place & 1) != 0) break;
    seen |= 1U << *place;
  }
  if (lines < 3) return std::nullopt;
  Reading reading{.cause = "the Samurai has " + describe_size(lines, "labelled grid", 5),
                  .lines = lines,
                  .cells = named_layouts()[0].cells().size()};
  for (std::size_t line = 0; line < lines; ++line) {
    const Line read = read_line(text.at(line)->text);
    if (const auto* fault = std::get_if<Fault>(&read)) {
      reading.cause = fault->cause;
      reading.faulty_line = line;
      return reading;
    }
  }
  return lines < 5 ? std::optional(reading) : std::nullopt;
}

bool are_all_unique(const std::vector<Grid>& grids) {
  return std::ranges::count(count_each(grids, 2, {.threads = 1}), Verdict::unique,
                            &Count::verdict) == std::ssize(grids);
}

std::optional<Parts> gather(Lookahead& text, std::size_t count, bool is_expected) {
  Parts parts;
  parts.in_blocks = !add_labelled_line(text, parts);
  // A bare line is a puzzle of its own, and its answer must not wait for four more.
  if (!parts.in_blocks && !is_expected && parts.labels[0] != "1" && !place_of(parts.labels[0]))
    return std::nullopt;
  while (parts.grids.size() < count) {
    if (text.at(parts.lines) == nullptr) return std::nullopt;
    if (!(parts.in_blocks ? add_block(text, parts) : add_labelled_line(text, parts)))
      return std::nullopt;
  }
  return parts;
}

/// Nothing unless the labels name each of a Samurai's grids once.
std::optional<std::vector<Grid>> in_labelled_order(const Parts& parts) {
  std::vector<Grid> grids(5);
  unsigned seen = 0;
  for (std::size_t part = 0; part < parts.grids.size(); ++part) {
    const std::optional<std::size_t> place = place_of(parts.labels[part]);
    if (!place) return std::nullopt;
    grids[*place] = parts.grids[part];
    seen |= 1U << *place;
  }
  return seen == 0x1F ? std::optional(grids) : std::nullopt;
}

}  // namespace

Reading join_grids(const Layout& layout, std::vector<Grid> grids) {
  return reading_of(join_in_either_order(layout, std::move(grids)));
}

bool could_be_samurai(const std::vector<Grid>& grids) {
  return grids.size() == 5 && join_in_either_order(named_layouts()[0], grids).is_clean();
}

std::optional<Reading> read_grids(Lookahead& text, const Tags& tags) {
  constexpr int convincing_agreements = 4;
  const Layout& layout = tags.layout ? *tags.layout : named_layouts()[0];
  if (!has_nine_by_nine_grids(layout) || layout.corners().size() == 1) return std::nullopt;
  if (std::optional<Reading> fault = is_samurai(layout) ? broken_samurai(text) : std::nullopt)
    return fault;
  const std::optional<Parts> parts = gather(text, layout.corners().size(), tags.layout.has_value());
  if (!parts) return std::nullopt;

  const auto labelled = is_samurai(layout) ? in_labelled_order(*parts) : std::nullopt;
  Joining joining = labelled ? join(layout, *labelled) : join_in_either_order(layout, parts->grids);
  const bool is_numbered = parts->labels == std::vector<std::string>{"1", "2", "3", "4", "5"};
  // Five unrelated puzzles may agree in a clue or two by chance.
  const bool is_convincing =
      joining.disagreement.empty() && joining.agreements >= convincing_agreements;
  const bool boxes_tell =
      (is_numbered && (is_convincing || (joining.is_clean() && !are_all_unique(parts->grids)))) ||
      (parts->in_blocks && is_convincing && joining.is_clean());
  if (!tags.layout && !labelled && !boxes_tell) return std::nullopt;
  Reading reading = reading_of(std::move(joining));
  reading.lines = parts->lines;
  return reading;
}

}  // namespace puzzlesmith::sudoku::canvas
