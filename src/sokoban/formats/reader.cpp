#include "sokoban/formats/reader.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/text/characters.h"
#include "core/text/placeholder.h"
#include "sokoban/formats/run_length.h"
#include "sokoban/formats/slc.h"

namespace puzzlesmith::sokoban {
namespace {

using Kind = Line::Kind;

/// More than any board or comment needs. It bounds how far the reader looks ahead.
constexpr std::size_t longest_block = 4096;
constexpr std::size_t most_lines_of_text = 100'000;

std::vector<Line> split_lines(std::string_view text, std::uint64_t number) {
  std::vector<Line> lines;
  while (!text.empty() && lines.size() < longest_block) {
    const std::size_t size = std::min(text.find_first_of("\r\n"), text.size());
    lines.emplace_back(number, text.substr(0, size));
    const std::size_t ending = text.substr(size).starts_with("\r\n") ? 2 : 1;
    text.remove_prefix(std::min(size + ending, text.size()));
  }
  return lines;
}

Entry entry_of_object(const Line& line) {
  using nlohmann::json;
  // Nothing that is wanted is nested.
  const auto is_shallow = [](int depth, json::parse_event_t /*event*/, json& /*value*/) {
    if (depth > 8) throw InputError(0, "the JSON is nested deeper than the limit of 8");
    return true;
  };
  const json object = json::parse(line.text, is_shallow, false);
  const auto text_at = [&](const char* key) {
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<std::string>() : "";
  };
  if (text_at("puzzle").empty()) throw InputError(0, "this JSON has no level as its \"puzzle\"");
  Entry entry{level_of(split_lines(text_at("puzzle"), line.number)), clean_text(text_at("title"))};
  if (!text_at("solution").empty()) entry.solution = plain_moves(text_at("solution"));
  return entry;
}

bool has_several_rows(const Line& line) {
  return trim(line.text, "| ").find('|') != std::string_view::npos;
}

/// A grid of numbers may come under a banner that happens to be made of board symbols.
bool is_mostly_digits(std::string_view line) {
  constexpr std::size_t shortest = 64;
  const std::string_view start = line.substr(0, shortest);
  return start.size() == shortest && std::ranges::any_of(start, is_digit) &&
         start.find_first_not_of(".0123456789") == std::string_view::npos;
}

/// A nonogram's art or a crossword's pattern: '#' with dots or with spaces, but not with both as a
/// level has them. Art in colour names its letters.
bool is_picture(std::string_view text, const std::vector<Line>& rows, bool has_player_or_box) {
  const auto some_row_has = [&](std::string_view marks) {
    return std::ranges::any_of(rows, [&](const Line& row) {
      return trim(row.text).find_first_of(marks) != std::string_view::npos;
    });
  };
  if (text.starts_with("color ") || text.find("\ncolor ") != std::string_view::npos) return true;
  if (has_player_or_box || some_row_has("*+")) return false;
  return !some_row_has(".") || !some_row_has(" -_") || text.find("##") == std::string_view::npos;
}

}  // namespace

std::optional<Record> Reader::next() {
  if (!std::exchange(has_started_, true)) start();
  if (!ready_.empty()) {
    Record record = std::move(ready_.front());
    ready_.pop_front();
    return record;
  }
  if (ahead(0) == nullptr) return std::nullopt;

  const Line first = *ahead(0);
  const std::vector<Line> above = std::exchange(above_, {});
  const std::size_t size = first.kind == Kind::row ? measure_rows() : 1;
  const std::vector<Line> rows = rows_ahead(size);
  static_cast<void>(take(size));
  Record record = record_at(first.number, [&] {
    if (first.kind == Kind::json) return entry_of_object(first);
    if (first.kind == Kind::row) return Entry{level_of(rows)};
    throw InputError(0, placeholder_cause(first.text));
  });
  // Levels of one line each have no blank line before a placeholder.
  std::vector<Line> below = take_text(size > 1);
  pass_on_introduction(below, {.is_board = first.kind == Kind::row,
                               .has_text_above = !above.empty(),
                               .level = record.entry ? &record.entry->level : nullptr});
  if (!record.entry || first.kind == Kind::json) return record;
  return record_at(first.number, [&] {
    annotate(*record.entry, above, below);
    return std::move(*record.entry);
  });
}

void Reader::start() {
  if (starts_slc(lines_.peek())) {
    read_slc(lines_, heading_, ready_);
    return;
  }
  std::vector<Line> text = take_text(false);
  pass_on_introduction(text, {});
  heading_ = heading_of(text);
}

const Line* Reader::ahead(std::size_t count) {
  while (ahead_.size() <= count) {
    const std::optional<std::string_view> text = lines_.next();
    if (!text) return nullptr;
    if (looks_binary(*text)) throw binary_file_error();
    ahead_.emplace_back(lines_.line(), *text);
  }
  return &ahead_[count];
}

bool Reader::is_ahead(std::size_t count, Kind kind) {
  const Line* line = ahead(count);
  return line != nullptr && line->kind == kind;
}

std::vector<Line> Reader::take(std::size_t count) {
  std::vector<Line> taken;
  for (; taken.size() < count; ahead_.pop_front()) {
    taken.push_back(std::move(ahead_.front()));
  }
  return taken;
}

std::size_t Reader::measure_rows() {
  // Mail and web pages may put a blank line after every row.
  const bool is_double_spaced = !has_several_rows(ahead_[0]) && is_ahead(1, Kind::blank) &&
                                is_ahead(2, Kind::row) && is_ahead(3, Kind::blank);
  const std::size_t stride = is_double_spaced ? 2 : 1;
  bool has_a_player = has_player(ahead_[0]);
  std::size_t size = 1;
  for (std::size_t index = stride; index < longest_block; index += stride) {
    if (is_double_spaced && !is_ahead(index - 1, Kind::blank)) break;
    if (is_ahead(index, Kind::open_row)) continue;
    if (!is_ahead(index, Kind::row)) break;
    const Line& row = ahead_[index];
    // Levels of one line each need no blank line between them.
    if (has_a_player && has_several_rows(row) && has_player(row)) break;
    has_a_player = has_a_player || has_player(row);
    size = index + 1;
  }
  return size;
}

std::size_t Reader::measure_comment() {
  if (!value_of(ahead_[0].text, "comment")) return 1;
  // A level that is written with a one-line comment need not wait for the next.
  if (!trim(ahead_[0].text).ends_with(':')) return 1;
  for (std::size_t index = 1; index < longest_block && ahead(index) != nullptr; ++index) {
    const std::string_view text = ahead_[index].text;
    if (value_of(text, "comment-end") || value_of(text, "comment_end")) return index + 1;
    if (value_of(text, "comment")) break;
  }
  return 1;
}

std::vector<Line> Reader::rows_ahead(std::size_t size) const {
  std::vector<Line> rows;
  std::copy_if(ahead_.begin(), ahead_.begin() + size, std::back_inserter(rows),
               [](const Line& line) { return line.kind != Kind::blank; });
  return rows;
}

std::vector<Line> Reader::take_text(bool follows_board) {
  std::vector<Line> text;
  std::size_t bytes = 0;
  while (const Line* line = ahead(0)) {
    const bool starts_paragraph = text.empty() ? !follows_board : text.back().kind == Kind::blank;
    const bool follows_comment = !text.empty() && text.back().text.starts_with("# shard");
    if (line->kind == Kind::json) break;
    if (line->kind == Kind::placeholder && (starts_paragraph || follows_comment)) break;
    const std::size_t size = line->kind == Kind::row ? measure_rows() : measure_comment();
    if (line->kind == Kind::row && is_board(rows_ahead(size))) break;
    for (Line& taken : take(size)) {
      bytes += taken.text.size();
      text.push_back(std::move(taken));
    }
    if (bytes > largest_text || text.size() > most_lines_of_text) {
      throw InputError(text[0].number, "the text from here on is too long, and holds no level");
    }
  }
  // The marks around a shard's output say nothing of its levels.
  std::erase_if(text, [](const Line& line) {
    return line.text.starts_with("# shard ") || line.text.starts_with("# end of shard ");
  });
  return text;
}

void Reader::pass_on_introduction(std::vector<Line>& text, const Preceding& preceding) {
  if (!is_ahead(0, Kind::row)) return;
  const auto start = text.begin() + start_of_introduction(text, preceding);
  above_.assign(start, text.end());
  text.erase(start, text.end());
}

bool looks_like_sokoban(std::string_view text) {
  if (starts_slc(text)) return true;
  if (is_mostly_digits(text.substr(0, text.find('\n')))) return false;
  if (text.find(R"("genre":"sokoban")") != std::string_view::npos) return true;
  if (text.find('#') == std::string_view::npos) return false;

  std::vector<Line> rows = split_lines(text, 0);
  if (std::ranges::any_of(rows, [](const Line& line) { return is_mostly_digits(line.text); })) {
    return false;
  }
  const bool has_numbers = std::ranges::any_of(rows, [](const Line& line) {
    return !line.text.starts_with(';') && std::ranges::count_if(line.text, is_digit) > 1;
  });
  std::erase_if(rows, [](const Line& line) { return line.kind != Kind::row; });
  const bool has_player_or_box = std::ranges::any_of(rows, [](const Line& row) {
    return row.text.substr(0, row.text.find(';')).find_first_of("@$pb") != std::string::npos;
  });
  const bool has_rows = rows.size() > 1 || (rows.size() == 1 && has_several_rows(rows[0]));
  return has_rows && is_board(rows) && (has_player_or_box || !has_numbers) &&
         !is_picture(text, rows, has_player_or_box);
}

}  // namespace puzzlesmith::sokoban
