#include "cnf/reader.h"

#include <algorithm>
#include <utility>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "core/text/placeholder.h"
#include "puzzlesmith/dimacs.h"

namespace puzzlesmith::cnf {
namespace {

constexpr std::size_t literals_in_batch = 1'000'000;

/// The words of a line. Spreadsheets add commas, semicolons and quotes.
class Words {
 public:
  explicit Words(std::string_view line) : rest_(line) { skip_separators(); }

  [[nodiscard]] std::string_view rest() const { return rest_; }

  /// Empty at the end.
  std::string_view take() {
    const auto* const end = std::ranges::find_if(rest_, is_separator);
    const std::string_view word = rest_.substr(0, end - rest_.begin());
    rest_.remove_prefix(word.size());
    skip_separators();
    return word;
  }

 private:
  static bool is_separator(char c) {
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"' || c == '\x1A';
  }

  void skip_separators() {
    rest_.remove_prefix(std::ranges::find_if_not(rest_, is_separator) - rest_.begin());
  }

  std::string_view rest_;
};

enum class Kind { blank, comment, header, end_mark, placeholder, other };

Kind kind_of(Words words) {
  if (is_placeholder(words.rest())) return Kind::placeholder;
  const std::string_view first = words.take();
  if (first.empty()) return Kind::blank;
  if (first[0] == 'c' || first[0] == 'C' || first[0] == '#') return Kind::comment;
  if (first[0] == '%') return Kind::end_mark;
  if (first != "p" && first != "P") return Kind::other;
  const std::string format = lower_case(words.take());
  return format.ends_with("cnf") || format.starts_with("cnf") || format.starts_with("sat")
             ? Kind::header
             : Kind::other;
}

std::optional<std::int64_t> integer_in(std::string_view word) {
  if (word.size() > 1 && word[0] == '+' && is_digit(word[1])) word.remove_prefix(1);
  return read_number<std::int64_t>(word);
}

/// Prose, as opposed to a clause of this or any other dialect.
bool is_title(Words words) {
  bool is_all_numbers = true;
  std::string_view last;
  while (!words.rest().empty()) {
    last = words.take();
    is_all_numbers = is_all_numbers && integer_in(last);
  }
  return !is_all_numbers && last != "0";
}

std::string clauses_text(std::uint64_t clauses) {
  return std::to_string(clauses) + (clauses == 1 ? " clause" : " clauses");
}

/// A formula as it is being read. Its functions throw InputError, with no line.
class Draft {
 public:
  explicit Draft(Words header) {
    header.take();
    if (const std::string format = lower_case(header.take()); format != "cnf") {
      throw InputError(0, "only 'p cnf' can be read, not " + quote("p " + format));
    }
    const std::int64_t variables = integer_in(header.take()).value_or(-1);
    const std::int64_t clauses = integer_in(header.take()).value_or(-1);
    if (variables < 0 || clauses < 0) {
      throw InputError(0, "expected 'p cnf VARIABLES CLAUSES', with two whole numbers");
    }
    if (variables > most_variables) {
      throw InputError(0, "the limit is " + std::to_string(most_variables) + " variables");
    }
    formula_ = Formula(static_cast<int>(variables));
    promised_ = clauses;
    if (promised_ > most_literals) throw too_long();
    read(header);
  }

  [[nodiscard]] std::size_t literals() const { return literals_; }
  [[nodiscard]] bool is_whole() const { return formula_.clauses() == promised_; }

  void read(Words words) {
    for (std::string_view word = words.take(); !word.empty(); word = words.take()) {
      if (word == "c" || word == "C" || word[0] == '#') return;
      const std::optional<std::int64_t> literal = integer_in(word);
      if (!literal) throw not_a_literal(word);
      add(*literal);
    }
  }

  /// The last clause needs no zero.
  [[nodiscard]] Formula finish() {
    if (!clause_.empty()) add(0);
    if (!is_whole()) {
      throw InputError(0, "the header promises " + clauses_text(promised_) + ", but there " +
                              (formula_.clauses() == 1 ? "is " : "are ") +
                              std::to_string(formula_.clauses()));
    }
    return std::move(formula_);
  }

 private:
  static InputError too_long() {
    return {0, "the limit is " + std::to_string(most_literals) + " literals and clauses in all"};
  }

  static InputError not_a_literal(std::string_view word) {
    if (word[0] == 'x') return {0, "XOR clauses cannot be read"};
    if (word == "a" || word == "e") return {0, "quantifiers cannot be read"};
    return {0, quote(word) + " is not a literal"};
  }

  void add(std::int64_t literal) {
    if (is_whole()) {
      throw InputError(0,
                       "this is past the " + clauses_text(promised_) + " that the header promises");
    }
    if (literal > formula_.variables() || literal < -formula_.variables()) {
      throw InputError(0, "there is no literal " + std::to_string(literal) +
                              ": the header's number of variables is " +
                              std::to_string(formula_.variables()));
    }
    if (++literals_ > most_literals) throw too_long();
    if (literal != 0) {
      clause_.push_back(static_cast<int>(literal));
    } else {
      formula_.add(clause_);
      clause_.clear();
    }
  }

  Formula formula_;
  std::size_t promised_ = 0;
  std::vector<int> clause_;
  std::size_t literals_ = 0;
};

/// The lines from one header to the next. After a fault, or SATLIB's "%", the rest are passed over.
class Section {
 public:
  [[nodiscard]] bool has_begun() const { return line_ != 0; }

  void read(Kind kind, Words words, std::uint64_t line) {
    if (!fault_.empty() || has_ended_) return;
    try {
      if (kind == Kind::header) {
        line_ = line;
        draft_.emplace(words);
      } else if (kind == Kind::placeholder) {
        throw InputError(0, placeholder_cause(words.rest()));
      } else if (kind == Kind::end_mark) {
        has_ended_ = has_begun();
      } else if (draft_ && !(draft_->is_whole() && is_title(words))) {
        draft_->read(words);
      } else if (!is_title(words)) {
        throw InputError(0, "a line such as 'p cnf 3 2' must come before the clauses");
      }
    } catch (const InputError& error) {
      line_ = line;
      fault_ = error.cause();
    }
  }

  std::size_t add_to(FormulaList& list, std::string comments) {
    Entry entry{.comments = std::move(comments)};
    try {
      if (draft_ && fault_.empty()) entry.formula = std::make_shared<Formula>(draft_->finish());
    } catch (const InputError& error) {
      fault_ = error.cause();
    }
    if (!fault_.empty()) list.origins.faults.emplace(list.puzzles.size(), fault_);
    list.origins.lines.push_back(line_);
    list.puzzles.push_back(std::move(entry));
    return draft_ ? draft_->literals() : 0;
  }

 private:
  /// Of the fault, or else of the header.
  std::uint64_t line_ = 0;
  std::string fault_;
  std::optional<Draft> draft_;
  bool has_ended_ = false;
};

bool asks_for_projection(Words comment) {
  comment.take();
  const std::string_view word = comment.take();
  return word == "ind" || (word == "p" && comment.take() == "show");
}

}  // namespace

FormulaList Reader::next(std::size_t wanted) {
  FormulaList list;
  for (std::size_t literals = 0; list.puzzles.size() < wanted && literals < literals_in_batch;) {
    const std::optional<std::size_t> read = read_record(list);
    if (!read) break;
    literals += *read;
    if (lines_.is_idle()) break;
  }
  return list;
}

std::optional<std::size_t> Reader::read_record(FormulaList& list) {
  Section section;
  std::string own_comments;
  std::string storage;
  while (const std::optional<std::string_view> line = lines_.next()) {
    if (!section.has_begun() && looks_binary(*line)) throw binary_file_error();
    const Words words(plain_typography(*line, storage));
    const Kind kind = kind_of(words);
    if ((kind == Kind::header || kind == Kind::placeholder) && section.has_begun()) {
      lines_.put_back(*line);
      return section.add_to(list, std::move(own_comments));
    }
    if (kind == Kind::comment) {
      keep_comment(*line);
      if (list.origins.notes.empty() && asks_for_projection(words)) {
        list.origins.notes.emplace_back(
            "'c ind' and 'c p show' are comments; every variable counts");
      }
    } else if (kind != Kind::blank) {
      own_comments += std::exchange(comments_, {});
      section.read(kind, words, lines_.line());
    }
  }
  if (!section.has_begun()) return std::nullopt;
  return section.add_to(list, own_comments + std::exchange(comments_, {}));
}

void Reader::keep_comment(std::string_view line) {
  line = trim(line);
  if (line[0] == '#') return;
  comments_.append(line[0] == 'c' ? "" : "c ").append(line).push_back('\n');
}

bool looks_like_dimacs(std::string_view text) {
  // A preface may be longer than what is shown, and a few rows of a giant Sudoku may start with c.
  constexpr int telling_comments = 12;
  int comments = 0;
  int others = 0;
  std::string storage;
  while (!text.empty() && others < telling_comments) {
    const auto* const end =
        std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line = text.substr(0, end - text.begin());
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    Words words(plain_typography(line, storage));
    const Kind kind = kind_of(words);
    if (kind == Kind::header) return true;
    if (lower_case(words.take()) == "c") ++comments;
    if (kind == Kind::other) ++others;
  }
  return others == 0 && comments >= telling_comments;
}

}  // namespace puzzlesmith::cnf

namespace puzzlesmith::dimacs {

Formula parse(std::string_view text) {
  LineReader lines(source_of(text));
  cnf::Reader reader(lines);
  const cnf::FormulaList first = reader.next(1);
  if (first.puzzles.empty()) throw InputError(0, "no formula found");
  if (const std::string* fault = first.origins.fault(0)) {
    throw InputError(first.origins.lines[0], *fault);
  }
  if (const cnf::FormulaList second = reader.next(1); !second.puzzles.empty()) {
    throw InputError(second.origins.lines[0], "a second formula, where one was expected");
  }
  return *first.puzzles[0].formula;
}

}  // namespace puzzlesmith::dimacs
