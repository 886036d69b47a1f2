#include "findall/formats/reader.h"

#include <algorithm>
#include <set>

#include "core/text/characters.h"
#include "core/text/placeholder.h"
#include "findall/formats/matrix_reader.h"
#include "findall/formats/packing_reader.h"
#include "findall/matrix.h"
#include "findall/packing/packing.h"

namespace puzzlesmith::findall {
namespace {

using Keyword = Statement::Word;

constexpr std::size_t largest_record = std::size_t{128} << 20;

/// One that no line of a matrix could be taken for.
bool is_of_packing(const std::optional<Statement>& statement) {
  if (!statement || (statement->word != Keyword::board && statement->word != Keyword::pieces))
    return false;
  const std::string& value = statement->value;
  return (statement->has_colon && statement->label.empty()) || value.empty() ||
         (statement->word == Keyword::board && is_digit(value[0]) &&
          value.find('x') != std::string::npos);
}

/// What stands between the parts of a whole record on one line, or nothing.
std::string_view separator_in(std::string_view text) {
  if (text.find(" || ") != std::string_view::npos && !trim(text).starts_with('|')) return " || ";
  const bool has_parts = text.find(';') != std::string_view::npos &&
                         lower_case(text).find("piece") != std::string::npos;
  return has_parts && is_of_packing(statement_in(text)) &&
                 lower_case(text).find("board") != std::string::npos
             ? ";"
             : "";
}

/// Follows a record line by line, to tell where it ends.
class Bounds {
 public:
  [[nodiscard]] bool is_packing() const { return is_packing_; }

  /// What a verb writes where it has no puzzle, unless a matrix has an item of that name.
  [[nodiscard]] bool lacks_puzzle(std::string_view text) const {
    return is_placeholder(text) && (is_packing_ || !may_be_items_.contains(words_in(text).front()));
  }

  [[nodiscard]] bool ends_before(std::string_view text,
                                 const std::optional<Statement>& statement) const {
    if (trim(text) == matrix_mark || lacks_puzzle(text)) return lines_ > 0;
    // One line may be the title of a record on one line.
    if (!separator_in(text).empty()) return is_packing_ || lines_ > 1;
    if (!statement) return false;
    const Keyword word = statement->word;
    if (!is_packing_) {
      return is_marked_ &&
             (is_of_packing(statement) || (word == Keyword::title && statement->has_colon));
    }
    if (word == Keyword::board) return has_board_;
    const bool restarts =
        word == Keyword::title || (word == Keyword::pieces && !starts_with_board_);
    return restarts && has_board_ && has_pieces_;
  }

  void note(std::string_view text, const std::optional<Statement>& statement) {
    is_marked_ = is_marked_ || trim(text) == matrix_mark;
    if (!trim(text).empty() && !is_comment(trim(text)) && ++lines_ <= 2) {
      for (const std::string_view word : words_in(text)) {
        if (is_placeholder(word)) may_be_items_.emplace(word);
      }
    }
    if (!statement) return;
    const Keyword word = statement->word;
    is_packing_ = is_packing_ || is_of_packing(statement);
    starts_with_board_ = starts_with_board_ || (word == Keyword::board && !has_pieces_);
    has_board_ = has_board_ || word == Keyword::board;
    has_pieces_ = has_pieces_ || word == Keyword::pieces || word == Keyword::piece;
  }

 private:
  /// Without comments and blank ones.
  std::size_t lines_ = 0;
  /// The placeholders among the first two lines, of which either may list the items.
  std::set<std::string, std::less<>> may_be_items_;
  bool is_marked_ = false;
  bool is_packing_ = false;
  bool has_board_ = false;
  bool has_pieces_ = false;
  bool starts_with_board_ = false;
};

bool is_blank(const Line& line) {
  return trim(line.text).empty();
}

/// Takes off the words that follow a packing's last blank line.
Lines take_title(Lines& lines) {
  const auto last = std::find_if_not(lines.rbegin(), lines.rend(), is_blank);
  if (lines.rend() - last < 2 || !is_blank(last[1]) || !is_prose(last->text) ||
      statement_in(last->text))
    return {};
  Lines title{*last};
  lines.erase(last.base() - 1, lines.end());
  return title;
}

}  // namespace

Reader::Record Reader::gather() {
  Record record{.lines = std::exchange(carried_, {})};
  Bounds bounds;
  std::size_t size = 0;
  while (const std::optional<std::string_view> line = lines_.next()) {
    const std::string_view text = without_mark(*line);
    if (looks_binary(text)) throw binary_file_error();
    if (text.starts_with("# shard ") || text.starts_with("# end of shard ")) continue;
    if (record.lines.empty() && trim(text).empty()) continue;
    const std::optional<Statement> statement = statement_in(text);
    if (bounds.ends_before(text, statement)) {
      lines_.put_back(*line);
      if (record.is_packing) carried_ = take_title(record.lines);
      break;
    }
    if (bounds.lacks_puzzle(text)) return {{{lines_.line(), std::string(text)}}, false, true};
    if (const std::string_view separator = separator_in(text); !separator.empty()) {
      record.is_packing = separator == ";";
      for (const std::string_view part : split_at(text.substr(0, text.find('\t')), separator)) {
        record.lines.push_back({lines_.line(), std::string(part)});
      }
      break;
    }
    bounds.note(text, statement);
    record.is_packing = bounds.is_packing();
    record.lines.push_back({lines_.line(), std::string(text)});
    size += text.size() + sizeof(Line);
    if (size > largest_record) {
      throw InputError(lines_.line(), "the puzzle is longer than the limit of 128 MiB");
    }
  }
  return record;
}

Problem Reader::build(const Record& record, std::vector<std::string>& notes) const {
  if (record.is_placeholder) throw InputError(0, placeholder_cause(record.lines[0].text));
  if (record.is_packing) {
    Heading heading;
    Setup setup = read_setup(record.lines, heading);
    heading.is_distinct = is_distinct_.value_or(heading.is_distinct);
    return make_packing(std::move(setup), std::move(heading));
  }
  return read_matrix(record.lines, is_distinct_, notes);
}

void Reader::operator()(std::size_t wanted, PuzzleList<Problem>& list) {
  constexpr int most_entries_in_batch = 2'000'000;
  for (int entries = 0; list.puzzles.size() < wanted && entries < most_entries_in_batch;) {
    if (entries > 0 && lines_.is_idle()) return;
    const Record record = gather();
    if (record.lines.empty()) return;
    entries += 1000;
    try {
      list.add(record.lines[0].number, build(record, list.origins.notes));
      entries += list.puzzles.back()->cover.entries();
    } catch (const InputError& fault) {
      list.add(fault.line() == 0 ? InputError(record.lines[0].number, fault.cause()) : fault);
    }
  }
}

PuzzleList<Problem> read_all(std::string_view text, std::optional<bool> is_distinct) {
  LineReader lines(source_of(text));
  Reader reader(lines, is_distinct);
  PuzzleList<Problem> list;
  for (std::size_t record = 0;; ++record) {
    reader(record + 1, list);
    if (list.puzzles.empty()) throw InputError(0, "no puzzle found");
    if (list.puzzles.size() == record) return list;
    if (const std::string* fault = list.origins.fault(record))
      throw InputError(list.origins.lines[record], *fault);
  }
}

Problem read_one(std::string_view text, std::optional<bool> is_distinct) {
  const PuzzleList<Problem> list = read_all(text, is_distinct);
  if (list.puzzles.size() > 1)
    throw InputError(list.origins.lines[1], "a second puzzle starts here");
  return list.puzzles[0];
}

bool looks_like_findall(std::string_view text) {
  constexpr std::size_t head = 4096;
  bool has_board = false;
  bool has_pieces = false;
  for (const std::string_view line : parts_of(text.substr(0, head), "\r\n;")) {
    const std::optional<Statement> statement = statement_in(without_mark(line));
    if (statement && statement->word == Keyword::board) {
      has_board = has_board || is_of_packing(statement);
    } else if (statement) {
      has_pieces =
          has_pieces || statement->word == Keyword::pieces || statement->word == Keyword::piece;
    }
  }
  // The pieces of a large board come too late to be seen.
  return (has_board && (has_pieces || text.size() > head)) || looks_like_matrix(text);
}

}  // namespace puzzlesmith::findall
