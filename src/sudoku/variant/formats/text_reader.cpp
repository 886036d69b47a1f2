// Our own form: a header, and then statements such as "cage 15: r1c1 r1c2".

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "variant/formats/codecs.h"

namespace puzzlesmith::variant {
namespace {

/// The text before the colon, as a name and its values, and the text after it.
struct Statement {
  std::string name{};
  std::vector<int> values{};
  std::string_view body{};
};

std::string_view after(std::string_view text, std::size_t at) {
  return at >= text.size() ? std::string_view() : text.substr(at + 1);
}

/// Without a colon, the cells show where the head ends.
Statement split_statement(std::string_view text) {
  std::size_t end = text.find(':');
  for (std::size_t at = 0; end == std::string_view::npos && at < text.size(); ++at) {
    std::string_view rest = text.substr(at + 1);
    if (text[at] == ' ' && take_place(rest)) end = at;
  }
  Statement statement{.body = trim(after(text, end))};
  std::string_view head = trim(text.substr(0, end));
  for (std::size_t gap = 0; (gap = head.find_last_of(" \t,")) != std::string_view::npos;) {
    const std::string_view word = head.substr(gap + 1);
    const std::string_view before = trim(head.substr(0, gap), " \t,");
    const std::optional<int> value =
        lower_case(before) == "xv" ? value_named(word) : read_number<int>(word);
    if (!value) break;
    statement.values.push_back(*value);
    head = before;
  }
  std::ranges::reverse(statement.values);
  statement.name = lower_case(head);
  return statement;
}

std::vector<Places> read_lists(std::string_view text) {
  std::vector<Places> lists(text.empty() ? 0 : 1);
  while (!(text = trim(text, " \t,")).empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t,"));
    if (const std::optional<Place> place = take_place(text)) {
      lists.back().push_back(*place);
    } else if (text[0] == '/') {
      lists.emplace_back();
      text.remove_prefix(1);
    } else if (const auto step = direction_named(word); step && lists.back().size() == 1) {
      const Place from = lists.back()[0];
      lists.back().push_back({from.row + step->row, from.column + step->column});
      text.remove_prefix(word.size());
    } else {
      refuse("expected a cell such as r1c2, not " + quote(word));
    }
  }
  return lists;
}

/// Takes up to a semicolon or a comment that is not in quotes.
std::string_view take_statement(std::string_view& line) {
  bool is_quoted = false;
  std::size_t end = 0;
  for (; end < line.size() && (is_quoted || (line[end] != ';' && line[end] != '#')); ++end) {
    if (line[end] == '"') is_quoted = !is_quoted;
    if (line[end] == '\\') ++end;
  }
  const std::string_view statement = line.substr(0, end);
  line = end < line.size() && line[end] == ';' ? after(line, end) : std::string_view();
  return trim(statement);
}

std::string word_before_colon(std::string_view line) {
  constexpr std::size_t longest = 48;
  const std::size_t colon = line.substr(0, longest).find(':');
  return colon == std::string_view::npos ? "" : lower_case(trim(line.substr(0, colon)));
}

std::string unquoted(std::string_view text) {
  try {
    if (text.starts_with('"')) return parse_json(text).get<std::string>();
  } catch (const InputError&) {
    // The quotes are then part of the text.
  }
  std::string utf8;
  while (!text.empty()) {
    append_utf8(utf8, take_character(text));
  }
  return utf8;
}

/// What follows the word "variant", or nothing.
std::optional<std::string> size_in_header(std::string_view text) {
  constexpr std::string_view word = "variant";
  text = trim(text);
  if (text.size() <= word.size() || (text[0] | 0x20) != 'v') return std::nullopt;
  std::string storage;
  std::string rest = lower_case(plain_typography(text.substr(0, 40), storage));
  if (!rest.starts_with(word)) return std::nullopt;
  rest = rest.substr(0, rest.find_first_of(";#")).substr(word.size());
  std::erase_if(rest, [](char c) { return c == ' ' || c == ':' || c == '\t'; });
  if (rest.starts_with("sudoku")) rest.erase(0, 6);
  if (const std::size_t at = rest.find("×"); at != std::string::npos) rest.replace(at, 2, "x");
  const std::size_t by = rest.find('x');
  const bool is_size = by != std::string::npos && read_number<int>(rest.substr(0, by)) &&
                       read_number<int>(rest.substr(by + 1));
  return is_size ? std::optional(rest) : std::nullopt;
}

Puzzle read_header(std::string_view statement) {
  const std::string sides = size_in_header(statement).value_or("0x0");
  const int size = read_number<int>(sides.substr(0, sides.find('x'))).value();
  if (read_number<int>(sides.substr(sides.find('x') + 1)) != size) {
    refuse("the grid must be square, not " + sides);
  }
  require_size(size);
  return blank_puzzle(size);
}

bool has_only_grid_letters(std::string_view text) {
  return std::ranges::none_of(
      text, [](char c) { return is_letter(c) && (c | 0x20) > 'g' && (c | 0x20) != 'x'; });
}

}  // namespace

bool is_header(std::string_view text) {
  return size_in_header(text).has_value();
}

bool is_free_text(std::string_view line) {
  const std::string name = word_before_colon(line);
  return name == "title" || name == "author" || name == "rules" || name.starts_with("cosmetic");
}

bool places_a_rule(std::string_view line) {
  std::string_view body = trim(after(line, line.find(':')));
  return take_place(body) && rule_called(split_statement(line).name);
}

void Statements::read_line(std::string_view line) {
  const bool is_first = puzzle_.size == 0;
  if (is_first) puzzle_ = read_header(take_statement(line));
  while (!line.empty()) {
    if (read_free_text(line, is_first)) continue;
    const std::string_view statement = take_statement(line);
    if (!statement.empty()) read_statement(statement);
  }
}

bool Statements::read_free_text(std::string_view& line, bool ends_at_semicolon) {
  const std::string name = word_before_colon(line);
  if (name != "title" && name != "author" && name != "rules") return false;
  close_block();
  line = after(line, line.find(':'));
  std::string text =
      unquoted(ends_at_semicolon ? take_statement(line) : trim(std::exchange(line, {})));
  if (name == "rules") {
    puzzle_.rules_text.append(std::exchange(has_rules_text_, true) ? "\n" : "").append(text);
  } else {
    (name == "title" ? puzzle_.title : puzzle_.author) = std::move(text);
  }
  return true;
}

void Statements::read_statement(std::string_view statement) {
  if (const std::string name = word_before_colon(statement); name.starts_with("cosmetic ")) {
    close_block();
    const std::string_view kind = trim(statement.substr(0, statement.find(':')).substr(9));
    try {
      add_cosmetic(puzzle_, kind, parse_json(after(statement, statement.find(':'))));
    } catch (const InputError& error) {
      refuse(std::string(error.cause()));
    }
    return;
  }
  std::string storage;
  statement = trim(plain_typography(statement, storage));
  if (trim(statement, " \t-+=|").empty()) return;
  auto [name, values, body] = split_statement(statement);
  const std::optional<Rule> rule = rule_called(name);
  const bool is_bare = statement.find(':') == std::string_view::npos && !rule;
  if (is_bare && wants_rows() && block_named(name) == nullptr) {
    read_rows(statement);
    return;
  }
  close_block();
  block_ = block_named(name);
  if (block_ != nullptr) {
    block_name_ = name;
    if (!block_->empty()) refuse(quote(name) + " comes twice");
    read_rows(body);
  } else if (rule) {
    add_constraint(puzzle_, *rule, std::move(values), read_lists(body));
  } else if (name == "diagonals") {
    add_constraint(puzzle_, Rule::diagonal_down, values, read_lists(body));
    add_constraint(puzzle_, Rule::diagonal_up, values, read_lists(body));
  } else if (name == "marks") {
    read_marks(values, body);
  } else if (!is_bare || !has_only_grid_letters(statement)) {
    refuse_rule(name);
  } else if (grid_.empty()) {
    block_ = &grid_;
    block_name_ = "grid";
    read_rows(statement);
  } else {
    refuse("this row is one too many; a second grid needs 'regions:' or 'solution:' above it");
  }
}

void Statements::read_rows(std::string_view text) {
  std::ranges::move(cells_in_row(text, puzzle_.size, block_->size()), std::back_inserter(*block_));
  if (block_ == &grid_) puzzle_.givens = digits_in(grid_, puzzle_.size);
  if (block_ == &solution_) puzzle_.solution = digits_in(solution_, puzzle_.size);
  if (block_ != &regions_ || wants_rows()) return;
  Puzzle bare = blank_puzzle(puzzle_.size);
  puzzle_.regions = bare.regions = regions_in(regions_);
  require_sound_form(bare);
}

void Statements::read_marks(const std::vector<int>& digits, std::string_view body) {
  const auto is_digit = [&](int digit) { return digit >= 1 && digit <= puzzle_.size; };
  const std::vector<Places> lists = read_lists(body);
  if (digits.empty() || !std::ranges::all_of(digits, is_digit) || lists.size() != 1) {
    refuse("marks take digits of the grid and then cells, as in 'marks 1 2 4: r1c1 r1c2'");
  }
  for (const Place place : lists[0]) {
    Digits& marks = puzzle_.pencil_marks[cell_at(place, puzzle_.size)];
    if (marks != all_digits(puzzle_.size)) refuse(place_name(place) + " has marks already");
    marks = 0;
    for (const int digit : digits) {
      marks |= only(digit);
    }
  }
}

std::vector<std::string>* Statements::block_named(std::string_view name) {
  if (name == "grid" || name == "givens") return &grid_;
  if (name == "regions" || name == "jigsaw") return &regions_;
  return name == "solution" ? &solution_ : nullptr;
}

bool Statements::wants_rows() const {
  return block_ != nullptr && std::ssize(*block_) < puzzle_.cell_count();
}

void Statements::close_block() {
  if (wants_rows()) {
    refuse(quote(block_name_) + " has " + counted(block_->size() / puzzle_.size, "row") +
           ", expected " + std::to_string(puzzle_.size));
  }
  block_ = nullptr;
}

Puzzle Statements::finish() {
  close_block();
  if (std::ranges::count(puzzle_.solution, 0) > 0) refuse("the solution has an empty cell");
  require_sound_form(puzzle_);
  return std::move(puzzle_);
}

}  // namespace puzzlesmith::variant
