#include <algorithm>
#include <map>
#include <utility>

#include "core/text/characters.h"
#include "crossword/formats/codecs.h"
#include "crossword/formats/fields.h"
#include "crossword/formats/files.h"
#include "crossword/formats/text/lines.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

bool is_clue_detail(const std::string& key) {
  const std::size_t hat = key.find(" ^");
  return hat != std::string::npos && parse_label(key.substr(0, hat));
}

std::string header_lines(const std::vector<Field>& fields) {
  std::string lines;
  for (const auto& [key, value] : fields) {
    if (!is_clue_detail(key)) lines += key + ": " + escaped(value, "n") + "\n";
  }
  return lines;
}

/// An .xd file has a line for each entry, with its answer. A text grid has only the clues.
std::string clue_lines(const Puzzle& puzzle, bool has_answers) {
  std::map<Label, std::string> lines;
  for (const auto& [label, clue] : puzzle.clues) {
    lines[label] = escaped(clue, "");
  }
  std::map<Label, std::string> answers;
  for (const Entry& entry : entries_of(puzzle)) {
    answers[entry.label] = joined(answers_of(puzzle, entry), "/");
    if (has_answers) lines.try_emplace(entry.label);
  }
  std::map<Label, std::vector<Field>> details;
  for (const auto& [key, value] : puzzle.details) {
    if (!is_clue_detail(key)) continue;
    const std::size_t hat = key.find(" ^");
    const Label label = parse_label(key.substr(0, hat)).value_or(Label{});
    details[label].push_back({key.substr(hat), value});
    lines.try_emplace(label);
  }
  std::string text;
  Direction direction = lines.empty() ? Direction::across : lines.begin()->first.direction;
  for (const auto& [label, clue] : lines) {
    if (std::exchange(direction, label.direction) != label.direction) text += '\n';
    const std::string name =
        (direction == Direction::across ? "A" : "D") + std::to_string(label.number);
    text.append(name).append(". ").append(clue);
    // A tilde of the clue's own must not be the last.
    if (has_answers || (" " + clue + " ").find(" ~ ") != std::string::npos) {
      text += " ~ " + answers[label];
    }
    text += '\n';
    for (const auto& [key, value] : details[label]) {
      text.append(name).append(key).append(": ").append(escaped(value, "n")).push_back('\n');
    }
  }
  return text;
}

/// The grid of an .xd file, which has one character for each square.
class XdGrid {
 public:
  explicit XdGrid(const Puzzle& puzzle) {
    for (const auto mark : {&Square::is_shaded, &Square::is_circled}) {
      const auto fits = [&](const Square& square) {
        return !(square.*mark) || !square.readings.empty();
      };
      if (std::ranges::any_of(puzzle.squares, mark) && std::ranges::all_of(puzzle.squares, fits)) {
        special_ = mark;
      }
    }
    for (const Square& square : puzzle.squares) {
      if (is_special(square) && is_plain(square)) {
        std::erase(small_keys_, lower_case(square.readings[0])[0]);
      }
    }
    for (int square = 0; square < std::ssize(puzzle.squares); ++square) {
      rows_ += character_for(puzzle.squares[square]);
      if ((square + 1) % puzzle.columns == 0) rows_ += '\n';
    }
  }

  [[nodiscard]] const std::string& rows() const { return rows_; }

  /// Takes out the field that small letters stand for, and adds those that explain the rows.
  void explain(std::vector<Field>& fields) const {
    if (!rebuses_.empty()) fields.push_back({"Rebus", joined(rebuses_, " ")});
    if (special_ == nullptr) return;
    const bool is_shaded = special_ == &Square::is_shaded;
    fields.push_back({"Special", is_shaded ? "shaded" : "circle"});
    std::erase_if(fields, [&](const Field& field) {
      return has_marked_all_ && field.key == (is_shaded ? "Shaded" : "Circled");
    });
  }

 private:
  static bool is_plain(const Square& square) {
    return square.readings.size() == 1 && square.readings[0].size() == 1 &&
           is_letter(square.readings[0][0]);
  }

  [[nodiscard]] bool is_special(const Square& square) const {
    return special_ != nullptr && square.*special_;
  }

  std::string character_for(const Square& square) {
    if (!square.is_light()) return square.kind == Square::Kind::block ? "#" : "_";
    if (square.is_empty()) return ".";
    const std::string text = joined(square.readings, "/");
    if (is_plain(square)) return is_special(square) ? lower_case(text) : text;
    std::string& key = keys_[{text, is_special(square)}];
    if (!key.empty()) return key;
    constexpr std::string_view symbols = "1234567890@$%&+";
    if (is_special(square) && !small_keys_.empty()) {
      key = small_keys_.back();
      small_keys_.pop_back();
    } else {
      has_marked_all_ = has_marked_all_ && !is_special(square);
      const std::size_t index = other_keys_++;
      append_utf8(key, index < symbols.size() ? symbols[index] : U'一' + index);
    }
    rebuses_.push_back(key + "=" + text);
    return key;
  }

  bool Square::*special_ = nullptr;
  std::string small_keys_ = "abcdefghijklmnopqrstuvwxyz";
  std::size_t other_keys_ = 0;
  bool has_marked_all_ = true;
  std::map<std::pair<std::string, bool>, std::string> keys_;
  std::vector<std::string> rebuses_;
  std::string rows_;
};

}  // namespace

std::string write_text(const Puzzle& puzzle) {
  const std::string clues = clue_lines(puzzle, false);
  const std::string text = header_lines(fields_of(puzzle, {"Outside"})) + rows_of(puzzle, '\n') +
                           (clues.empty() ? "\n" : "\n\n") + clues;
  return (looks_like_crossword(text) ? "" : "Genre: crossword\n") + text;
}

std::string write_xd(const Puzzle& puzzle) {
  const XdGrid grid(puzzle);
  // Notes that are not just free text are safer in a header.
  std::string_view rest = puzzle.notes;
  bool has_free_notes = true;
  while (!rest.empty()) {
    const Line::Kind kind = Line(take_line(rest)).kind;
    has_free_notes = has_free_notes && kind != Line::Kind::clue && kind != Line::Kind::section &&
                     kind != Line::Kind::comment;
  }
  std::vector<Field> fields =
      fields_of(puzzle, {"Title", "Outside", has_free_notes ? "Notes" : ""});
  // The section of headers cannot be left out.
  fields.insert(fields.begin(), {"Title", puzzle.title});
  grid.explain(fields);
  std::string text =
      header_lines(fields) + "\n\n" + grid.rows() + "\n\n" + clue_lines(puzzle, true);
  rest = has_free_notes ? trim(puzzle.notes, " \t\r\n") : "";
  if (!rest.empty()) text += "\n\n";
  while (!rest.empty()) {
    text.append(take_line(rest)).push_back('\n');
  }
  return text;
}

std::string line_tags(const Puzzle& puzzle) {
  std::vector<Field> fields = fields_of(puzzle, {"Outside"});
  std::ranges::move(clue_fields(puzzle), std::back_inserter(fields));
  if (!looks_like_crossword(rows_of(puzzle, '/'))) {
    fields.insert(fields.begin(), {"Genre", "crossword"});
  }
  return tags_of(fields);
}

}  // namespace puzzlesmith::crossword
