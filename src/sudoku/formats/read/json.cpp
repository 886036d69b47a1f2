// JSON: a grid as rows or as 81 cells, a puzzle as a string, and lists and objects of those.

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "sudoku/formats/read/cells.h"
#include "sudoku/formats/read/documents.h"

namespace puzzlesmith::sudoku {
namespace {

using Json = nlohmann::json;

constexpr int deepest_nesting = 32;

/// Follows brackets to find a document's end, and mends what is written for Python or JavaScript:
/// single quotes, None and trailing commas.
class Gatherer {
 public:
  explicit Gatherer(std::uint64_t first_line) : first_line_(first_line) {}

  void add(std::string_view line) {
    append_line(text_, line, first_line_);
    for (; at_ < text_.size() && !is_whole(); ++at_) {
      quote_ != 0 ? within_string() : between_strings();
    }
  }

  [[nodiscard]] bool is_whole() const { return closed_; }
  [[nodiscard]] std::string_view document() const { return std::string_view(text_).substr(0, at_); }
  [[nodiscard]] std::string_view rest() const { return std::string_view(text_).substr(at_); }

 private:
  void within_string() {
    const char c = text_[at_];
    if (c == '\\') ++at_;
    if (c == quote_) text_[at_] = '"';
    if (c == quote_ || c == '\n') quote_ = 0;
    // No string holds a line break, so a record that breaks off ends with its line.
    if (c == '\n') closed_ = true;
  }

  void between_strings() {
    const char c = text_[at_];
    if (c == '"' || c == '\'') {
      quote_ = c;
      text_[at_] = '"';
    } else if (c == '[' || c == '{') {
      if (++depth_ > deepest_nesting) {
        throw InputError(first_line_, "the JSON is nested deeper than the limit of 32");
      }
    } else if (c == ']' || c == '}') {
      if (text_[last_mark_] == ',') text_[last_mark_] = ' ';
      closed_ = --depth_ <= 0;
    } else if (c == 'N' && text_.compare(at_, 4, "None") == 0) {
      text_.replace(at_, 4, "null");
    }
    if (c != ' ' && c != '\t' && c != '\n') last_mark_ = at_;
  }

  std::uint64_t first_line_;
  std::string text_;
  std::size_t at_ = 0;
  std::size_t last_mark_ = 0;
  int depth_ = 0;
  char quote_ = 0;
  bool closed_ = false;
};

bool holds_only_values(const Json& list) {
  return list.is_array() && std::ranges::all_of(list, &Json::is_primitive);
}

bool is_long_string(const Json& value) {
  return value.is_string() && value.get_ref<const std::string&>().size() > 40;
}

/// Writes cells as a spreadsheet row. Anything odd stays odd, for the row reader to name.
std::string row_text(const Json& row) {
  if (row.is_string()) return row.get<std::string>();
  std::string text;
  for (const Json& cell : row) {
    const std::string word = cell.is_string() ? cell.get<std::string>() : cell.dump();
    const bool is_one_cell = marks_of_word(trim(word)) && !(cell.is_number() && cell > 9);
    if (!is_one_cell) throw InputError(0, quote(word) + " is not a cell");
    text += text.empty() ? "" : ",";
    text += trim(word).empty() || cell.is_null() ? "." : word;
  }
  return text;
}

bool is_row(const Json& value) {
  if (value.is_string()) return !is_long_string(value);
  return holds_only_values(value) && value.size() < 20;
}

/// Such as "[5 3 0 0 7 0 0 0 0]," or the same in braces, which need not be JSON.
bool is_one_row(std::string_view text) {
  if (text.size() > 256) return false;
  const Words words = split_words(text.substr(0, text.find("//")));
  return words.size() == 9 && text.find_first_of("]}") != std::string_view::npos &&
         std::ranges::all_of(words, [](std::string_view word) { return word.size() == 1; });
}

/// Whether a line is a record of its own, so that the JSON before it must have broken off.
bool starts_anew(std::string_view first_line, std::string_view line) {
  return (first_line.starts_with("{\"") && line.starts_with("{\"") && !first_line.ends_with('[')) ||
         count_cells(line.substr(0, cell_count)) == cell_count;
}

class Walker {
 public:
  Walker(std::uint64_t line, PuzzleList& list) : line_(line), list_(list), first_(list.size()) {}

  void walk(const Json& value) {
    if (value.is_object()) {
      walk_object(value);
    } else if (value.is_array() && !value.empty() && !is_grid(value)) {
      for (const Json& item : value) {
        walk(item);
      }
    } else {
      add(value);
    }
  }

 private:
  static bool is_grid(const Json& list) {
    return is_row(list[0]) || (list[0].is_primitive() && !is_long_string(list[0]));
  }

  void walk_object(const Json& object) {
    constexpr std::array<std::string_view, 12> names{"puzzle",  "quiz",   "question", "givens",
                                                     "board",   "grid",   "sudoku",   "puzzles",
                                                     "quizzes", "boards", "grids",    "sudokus"};
    for (const std::string_view name : names) {
      for (const auto& [key, value] : object.items()) {
        if (lower_case(key) != name || value.is_number()) continue;
        walk(value);
        return;
      }
    }
    list_.add_fault(line_, context() + "the object has no \"puzzle\" field");
  }

  void add(const Json& value) {
    try {
      add_embedded(text_of(value), line_, context(), list_);
    } catch (const InputError& error) {
      list_.add_fault(line_, context() + error.what());
    }
  }

  static std::string text_of(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (!value.is_array() || value.empty()) return value.dump();
    const bool is_flat = holds_only_values(value) && (!value[0].is_string() || value.size() > 20);
    if (is_flat) return row_text(value);
    std::string text;
    for (const Json& row : value) {
      text += row_text(row) + "\n";
    }
    return text;
  }

  [[nodiscard]] std::string context() const {
    return "JSON puzzle " + std::to_string(list_.size() - first_ + 1) + ": ";
  }

  std::uint64_t line_;
  PuzzleList& list_;
  std::size_t first_;
};

}  // namespace

bool starts_json(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('[') && !line.starts_with('{')) return false;
  const std::string_view rest = trim(line.substr(1));
  if (rest.empty()) return true;
  if (rest[0] == '[' || rest[0] == '{') return !is_one_row(rest);
  const bool is_open_list = line[0] == '[' && trim(rest, "0123456789, ").empty();
  if (rest[0] != '"' && rest[0] != '\'') return is_open_list;
  // A first string of one character or none is a cell.
  return line[0] == '{' || rest.find(rest[0], 1) > 2;
}

void read_json(std::string_view first_line, LineReader& lines, PuzzleList& list) {
  const std::uint64_t line = lines.line();
  Gatherer gatherer(line);
  gatherer.add(first_line);
  const std::string opening(first_line);
  while (!gatherer.is_whole()) {
    const std::optional<std::string_view> next = lines.next();
    if (!next) break;
    if (starts_anew(opening, *next)) {
      lines.put_back(*next);
      break;
    }
    gatherer.add(*next);
  }
  const std::string_view document = gatherer.document();
  try {
    const Json value = Json::parse(document);
    Walker(line, list).walk(value);
  } catch (const Json::parse_error& error) {
    const std::string_view read = document.substr(0, std::min(error.byte, document.size()) - 1);
    list.add_fault(line + std::ranges::count(read, '\n'), "the JSON is malformed or cut short");
    return;
  } catch (const Json::exception&) {
    list.add_fault(line, "the JSON holds a number or a string that cannot be read");
    return;
  }
  const std::string_view rest = trim(gatherer.rest(), " \t\n,;]");
  if (!rest.empty() && !rest.starts_with('#') && !rest.starts_with("//")) {
    list.add_fault(lines.line(), quote(rest) + " follows the JSON; put it on a line of its own");
  }
}

}  // namespace puzzlesmith::sudoku
