// Finds where each puzzle of a text starts and ends, and which form it has.

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/placeholder.h"
#include "sudoku/formats/reader.h"
#include "variant/formats/codecs.h"

namespace puzzlesmith::variant {
namespace {

constexpr std::string_view json_spaces = " \t\r\n";

bool is_comment(std::string_view line) {
  return trim(line).starts_with('#');
}

/// The field of a piped line that is a puzzle. It runs to the next tab.
std::optional<std::string_view> header_field(std::string_view line) {
  if (is_free_text(line)) return std::nullopt;
  if (line.find(';') == std::string_view::npos && is_header(line)) return line;
  for (std::size_t start = 0; start < line.size();) {
    const std::string_view field = line.substr(start, line.find('\t', start) - start);
    if (is_header(field)) return field;
    start += field.size() + 1;
  }
  return std::nullopt;
}

bool starts_json(std::string_view line) {
  return trim(line, " \t[").starts_with('{');
}

bool starts_record(std::string_view line) {
  return !is_comment(line) && !is_free_text(line) &&
         (starts_json(line) || header_field(line) || has_link(line) || is_placeholder(line));
}

/// A grid of objects, or a list of cells by name, is found in no other genre's JSON.
bool looks_like_fpuzzles(std::string_view text) {
  const auto is_followed = [&](std::string_view key, std::string_view marks) {
    for (std::size_t at = text.find(key); at != std::string_view::npos;
         at = text.find(key, at + 1)) {
      std::string_view rest = text.substr(at + key.size());
      const bool has_all = std::ranges::all_of(marks, [&](char mark) {
        rest.remove_prefix(std::min(rest.find_first_not_of(json_spaces), rest.size()));
        if (!rest.starts_with(mark)) return false;
        rest.remove_prefix(1);
        return true;
      });
      if (has_all) return true;
    }
    return false;
  };
  return is_followed(R"("grid")", ":[[{") || is_followed(R"("cells")", R"(:["R)") ||
         is_followed(R"("lines")", R"(:[["R)");
}

/// Words between puzzles are passed over, but not what may be a part of one.
void require_prose(std::string_view line) {
  constexpr std::ptrdiff_t fewest_cells = 16;
  if (is_placeholder(line)) refuse(placeholder_cause(line));
  if (places_a_rule(line) || rule_called(line)) {
    refuse("this rule belongs to no puzzle; one starts with a line such as 'variant 9x9'");
  }
  const std::string_view first = line.substr(0, line.find_first_of(" \t"));
  const auto digits = std::ranges::count_if(first, [](char c) { return is_digit(c) || c == '.'; });
  if (digits >= fewest_cells || first.size() > 100) {
    refuse(quote(line) + " is not an f-puzzles link, its JSON, or a line such as 'variant 9x9'");
  }
}

/// Of a grid that is laid out in rows.
bool is_bare_row(std::string_view line) {
  constexpr std::ptrdiff_t longest = 64;
  const auto cells = std::ranges::count_if(line, [](char c) { return is_digit(c) || c == '.'; });
  return cells >= min_size && cells <= longest &&
         line.find_first_not_of("0123456789. \t,|") == std::string_view::npos;
}

/// Takes the rows after the first. A few lines of figures may be dates, but more are a puzzle.
void pass_over_rows(LineReader& lines) {
  int rows = 1;
  while (const std::optional<std::string_view> line = lines.next()) {
    if (is_bare_row(*line)) {
      ++rows;
    } else if (!trim(*line, " \t-+=|").empty()) {
      lines.put_back(*line);
      break;
    }
  }
  if (rows >= min_size) refuse("this grid needs a line such as 'variant 9x9' above it");
}

/// Follows brackets and quotes, to find where a JSON object ends.
class Nesting {
 public:
  /// Just past the end, or `npos`.
  [[nodiscard]] std::size_t end_in(std::string_view line) {
    bool is_quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (line[at] == '\\') {
        ++at;
      } else if (line[at] == '"') {
        is_quoted = !is_quoted;
      } else if (!is_quoted && line[at] == '{') {
        ++depth_;
      } else if (!is_quoted && line[at] == '}' && --depth_ == 0) {
        return at + 1;
      }
    }
    return std::string_view::npos;
  }

 private:
  std::size_t depth_ = 0;
};

void require_within_limit(std::size_t bytes) {
  if (bytes <= largest_puzzle) return;
  refuse("the puzzle is longer than the limit of " + std::to_string(largest_puzzle >> 20) + " MiB");
}

/// A fault in a puzzle, on another line than its first.
struct LaterFault : InputError {
  using InputError::InputError;
};

Puzzle read_json_at(std::string_view json, std::uint64_t first_line) {
  try {
    return read_fpuzzles(json);
  } catch (const InputError& error) {
    throw LaterFault(first_line + error.line() - 1, error.cause());
  }
}

}  // namespace

bool recognises(std::string_view text) {
  // A classic collection has no letters, and is passed over at once.
  const auto is_telling = [](char c) {
    return c == ':' || c == 'N' || c == '/' || (c | 0x20) == 'v';
  };
  if (std::ranges::count_if(text, is_telling) == 0) return false;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (looks_like_fpuzzles(text)) return true;
  bool has_empty_link = false;
  std::string others;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    // Another genre's document may tell of a link in its notes.
    if (starts_json(line) || trim(line).starts_with("<?xml")) return false;
    if (is_comment(line)) continue;
    if (header_field(line) || has_packed_text(line) || places_a_rule(line)) return true;
    if (has_link(line)) {
      has_empty_link = true;
    } else {
      others.append(line).push_back('\n');
    }
  }
  // Such a link may only credit a classic puzzle.
  return has_empty_link && !sudoku::looks_like_sudoku(others);
}

std::optional<Reader::Record> Reader::next() {
  for (;;) {
    const bool has_more_links = !rest_.empty() && !is_in_json_;
    std::string_view line = has_more_links ? rest_ : std::exchange(rest_, {});
    if (line.empty()) {
      const std::optional<std::string_view> read = lines_.next();
      if (!read) return std::nullopt;
      if (looks_binary(*read)) throw binary_file_error();
      line = *read;
      if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    }
    const std::uint64_t first_line = lines_.line();
    try {
      if (std::optional<Puzzle> puzzle =
              has_more_links ? take_next_link() : take_from(trim(line))) {
        return Record{first_line, std::move(*puzzle)};
      }
    } catch (const std::invalid_argument& error) {
      return Record{.line = first_line, .fault = error.what()};
    } catch (const LaterFault& fault) {
      return Record{.line = fault.line(), .fault = std::string(fault.cause())};
    }
  }
}

std::optional<Puzzle> Reader::take_from(std::string_view line) {
  // Puzzles in JSON may be the members of a list.
  if (is_in_json_) line = trim(line, " \t,");
  if (trim(line, " \t[],").empty() || is_comment(line)) return std::nullopt;
  is_in_json_ = starts_json(line);
  if (is_in_json_) return take_json(line.substr(line.find('{')));
  if (const std::optional<std::string_view> field = header_field(line)) {
    if (field->size() == line.size() && trim(line, ";").find(';') == std::string_view::npos) {
      return take_statements(line);
    }
    require_within_limit(line.size());
    Statements statements;
    statements.read_line(*field);
    const bool follows_answer = !statements.has_grid() && field->data() != line.data();
    Puzzle puzzle = statements.finish();
    if (follows_answer) fill_from_answer(puzzle, line.substr(0, line.find('\t')));
    return puzzle;
  }
  if (!has_link(line)) {
    require_prose(line);
    if (is_bare_row(line)) pass_over_rows(lines_);
    return std::nullopt;
  }
  links_ = unescaped(line);
  rest_ = links_;
  return take_next_link();
}

Puzzle Reader::take_next_link() {
  const std::string json = take_link(rest_);
  try {
    return read_fpuzzles(json);
  } catch (const InputError& error) {
    refuse("in the link, " + std::string(error.cause()));
  }
}

Puzzle Reader::take_json(std::string_view line) {
  const std::uint64_t first_line = lines_.line();
  std::string json;
  Nesting nesting;
  std::size_t end = 0;
  while ((end = nesting.end_in(line)) == std::string_view::npos) {
    if (json.size() <= largest_puzzle) json.append(line).push_back('\n');
    const std::optional<std::string_view> more = lines_.next();
    if (more && !more->starts_with(R"({"size")")) {
      line = *more;
      continue;
    }
    if (more) lines_.put_back(*more);
    require_within_limit(json.size());
    refuse("the JSON ends before the puzzle does: a brace or a quote is not closed");
  }
  json += line.substr(0, end);
  rest_ = line.substr(end);
  require_within_limit(json.size());
  return read_json_at(json, first_line);
}

Puzzle Reader::take_statements(std::string_view header) {
  Statements statements;
  std::optional<LaterFault> fault;
  std::size_t bytes = 0;
  // After a fault the rest of the puzzle is still taken, so that it makes no second record.
  for (std::optional<std::string_view> line = header; line; line = lines_.next()) {
    if (bytes > 0 && starts_record(*line)) {
      lines_.put_back(*line);
      break;
    }
    bytes += line->size() + 1;
    try {
      if (!fault) require_within_limit(bytes);
      if (!fault) statements.read_line(*line);
    } catch (const std::invalid_argument& error) {
      fault.emplace(lines_.line(), error.what());
    }
  }
  if (fault) throw LaterFault(*fault);
  return statements.finish();
}

Puzzle read_puzzle(std::string_view text) {
  LineReader lines(source_of(text));
  Reader reader(lines);
  std::optional<Reader::Record> first = reader.next();
  if (!first) throw InputError(0, "no puzzle found");
  if (!first->fault.empty()) throw InputError(first->line, first->fault);
  if (const std::optional<Reader::Record> second = reader.next()) {
    throw InputError(second->line,
                     second->fault.empty() ? "expected only one puzzle" : second->fault);
  }
  return std::move(first->puzzle);
}

}  // namespace puzzlesmith::variant
