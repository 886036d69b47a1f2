#include "logic/formats/reader.h"

#include "core/text/characters.h"
#include "core/text/placeholder.h"
#include "logic/formats/assembly.h"
#include "puzzlesmith/logic/text.h"

namespace puzzlesmith::logic {
namespace {

constexpr std::size_t most_lines = 2000;
constexpr std::size_t longest_line = 1 << 20;

/// How far a puzzle has come.
struct Stage {
  bool has_category = false;
  bool has_clue = false;

  [[nodiscard]] bool is_ended_by(const Line& line) const {
    switch (line.kind) {
      case Line::Kind::title:
        return has_category;
      case Line::Kind::property:
        return has_clue && lower_case(line.text).starts_with("title");
      case Line::Kind::category:
        return has_clue;
      default:
        return line.kind < Line::Kind::title;
    }
  }
};

/// Whether a line goes on with the one above: a list that ends in a comma, or a numbered clue that
/// was wrapped.
bool continues(const Line& above, const Line& line) {
  if (line.kind != Line::Kind::sentence || line.label != 0 || above.text.size() > longest_line) {
    return false;
  }
  if (above.kind == Line::Kind::category) return above.text.ends_with(',') && line.is_indented;
  return above.label != 0 && !above.text.ends_with('.') && !above.text.ends_with('?') &&
         !line.text.ends_with('?') && (line.is_indented || line.text[0] >= 'a');
}

Puzzle puzzle_of(std::vector<Line> lines) {
  const Line& first = lines[0];
  const std::uint64_t number = first.number;
  if (first.kind == Line::Kind::placeholder)
    throw InputError(number, placeholder_cause(first.text));
  if (std::ranges::any_of(lines,
                          [](const Line& line) { return line.text.size() > longest_line; })) {
    throw InputError(number, "the puzzle has a line that is longer than the limit of 1 MiB");
  }
  if (first.kind == Line::Kind::record) lines = lines_of_record(first);
  if (lines.empty()) throw InputError(number, "there is no puzzle on this line");
  if (lines.size() > most_lines) {
    throw InputError(number, "the puzzle is longer than the limit of 2,000 lines");
  }
  return assemble(std::move(lines));
}

}  // namespace

std::optional<Line> Reader::take() {
  if (held_) return std::exchange(held_, std::nullopt);
  while (const std::optional<std::string_view> text = lines_->next()) {
    if (looks_binary(*text)) throw binary_file_error();
    Line line = read_line(*text, lines_->line());
    line.is_indented = text->starts_with(' ') || text->starts_with('\t');
    if (line.kind != Line::Kind::blank) return line;
  }
  return std::nullopt;
}

std::vector<Line> Reader::take_puzzle() {
  std::vector<Line> lines;
  Stage stage;
  while (std::optional<Line> line = take()) {
    // A rule may also underline a title, or part the categories from the clues.
    if (line->kind == Line::Kind::divider && !stage.has_clue) continue;
    if (line->kind < Line::Kind::title && !stage.has_category) return {std::move(*line)};
    if (stage.is_ended_by(*line)) {
      held_ = std::move(line);
      break;
    }
    if (!lines.empty() && continues(lines.back(), *line)) {
      lines.back().text += " " + line->text;
      continue;
    }
    stage.has_category = stage.has_category || line->kind == Line::Kind::category;
    stage.has_clue = stage.has_clue || (stage.has_category && line->kind == Line::Kind::sentence);
    if (lines.size() <= most_lines) lines.push_back(std::move(*line));
  }
  return lines;
}

void Reader::operator()(std::size_t wanted, PuzzleList<Puzzle>& list) {
  // A puzzle is some kilobytes, and small batches let the next be read while this is answered.
  constexpr std::size_t most_in_batch = 64;
  while (list.puzzles.size() < std::min(wanted, most_in_batch) &&
         (list.puzzles.empty() || !lines_->is_idle())) {
    std::vector<Line> lines = take_puzzle();
    if (lines.empty()) return;
    const std::uint64_t number = lines[0].number;
    try {
      list.add(number, puzzle_of(std::move(lines)));
    } catch (const InputError& fault) {
      list.add(fault);
    }
  }
}

std::vector<Puzzle> parse_all(std::string_view text) {
  LineReader lines(source_of(text));
  Reader reader(lines);
  std::vector<Puzzle> puzzles;
  for (;;) {
    PuzzleList<Puzzle> batch;
    reader(unlimited, batch);
    if (batch.puzzles.empty() && puzzles.empty()) throw InputError(0, "no puzzle found");
    if (batch.puzzles.empty()) return puzzles;
    if (!batch.origins.faults.empty()) {
      const auto& [record, cause] = *batch.origins.faults.begin();
      throw InputError(batch.origins.lines[record], cause);
    }
    std::ranges::move(batch.puzzles, std::back_inserter(puzzles));
  }
}

Puzzle parse(std::string_view text) {
  std::vector<Puzzle> puzzles = parse_all(text);
  if (puzzles.size() > 1) throw InputError(0, "expected one puzzle, but there are more");
  return std::move(puzzles[0]);
}

}  // namespace puzzlesmith::logic
