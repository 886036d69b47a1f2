#include "chess/formats/reader.h"

#include <algorithm>

#include "chess/formats/stipulation.h"
#include "core/text/characters.h"
#include "core/text/placeholder.h"

namespace puzzlesmith::chess {
namespace {

using ReadWhole = void (*)(std::string_view, const Fallback&, const Collect&);

/// Null unless the line shows a format that is read whole.
ReadWhole format_shown_by(std::string_view line) {
  const std::string start = lower_case(trim(line, " \t-").substr(0, 12));
  if (start.starts_with("[fen ") || start.starts_with("[event \"")) return read_pgn;
  if (start.starts_with("algebraic:")) return read_olive;
  return starts_popeye(line) ? read_popeye : nullptr;
}

bool is_comment(std::string_view line) {
  return line.starts_with('%') || line.starts_with(';') || line.starts_with("//") ||
         (line.starts_with('#') && (line.size() == 1 || !is_digit(line[1])));
}

std::string plain(std::string_view line) {
  std::string storage;
  return std::string(plain_typography(line, storage));
}

}  // namespace

bool looks_like_chess(std::string_view text) {
  constexpr std::size_t most_looked_at = 16384;
  text = text.substr(0, most_looked_at);
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    // Most lines of other genres are passed over here.
    if (std::ranges::none_of(line, is_letter) || is_comment(trim(line))) continue;
    const std::string words = plain(line);
    if (has_fen(words) || format_shown_by(words) != nullptr) return true;
  }
  return false;
}

void Reader::add(std::uint64_t line, const std::function<Problem()>& read) {
  try {
    Problem problem = read();
    static_cast<void>(parts_of(problem));
    ready_.push_back({line, std::move(problem)});
  } catch (const InputError& error) {
    ready_.push_back(
        {.line = error.line() == 0 ? line : error.line(), .fault = std::string(error.cause())});
  }
}

void Reader::read_line(const std::string& line) {
  const std::string_view text = trim(line);
  if (text.empty() || is_comment(text)) return;
  if (has_fen(text)) {
    is_by_lines_ = true;
    add(lines_.line(), [&] {
      const bool is_sentence = title_.find(" in ") != std::string::npos;
      const Fallback above = is_sentence ? stipulation_among(title_) : std::nullopt;
      Problem problem = read_fen_line(text, above ? above : fallback_);
      if (problem.title.empty()) problem.title = title_;
      return problem;
    });
    title_.clear();
  } else if (is_placeholder(text)) {
    ready_.push_back({.line = lines_.line(), .fault = placeholder_cause(text)});
  } else if (std::ranges::count(text, '/') >= 3 || text.find(" w - ") != std::string_view::npos) {
    ready_.push_back({.line = lines_.line(), .fault = "expected a FEN, but found " + quote(text)});
  } else {
    title_ = text;
  }
}

std::optional<Record> Reader::next() {
  while (ready_.empty()) {
    const std::optional<std::string_view> raw = lines_.next();
    if (!raw) return std::nullopt;
    if (looks_binary(*raw)) throw binary_file_error();
    const std::string line = plain(*raw);
    const ReadWhole read_whole = is_by_lines_ ? nullptr : format_shown_by(line);
    if (!is_by_lines_ && preface_.size() <= largest_text) preface_ += line + "\n";
    if (read_whole == nullptr) {
      read_line(line);
      continue;
    }
    for (std::optional<std::string_view> more; (more = lines_.next());) {
      preface_ += plain(*more) + "\n";
      if (preface_.size() > largest_text) {
        throw InputError(0, "a file in this format may have at most 16 MB; split it");
      }
    }
    read_whole(preface_, fallback_,
               [&](std::uint64_t number, const auto& read) { add(number, read); });
  }
  Record record = std::move(ready_.front());
  ready_.pop_front();
  return record;
}

std::vector<Problem> parse_all(std::string_view text) {
  LineReader lines(source_of(text));
  Reader reader(lines, std::nullopt);
  std::vector<Problem> problems;
  while (std::optional<Record> record = reader.next()) {
    if (!record->problem) throw InputError(record->line, record->fault);
    problems.push_back(std::move(*record->problem));
  }
  return problems;
}

Problem parse(std::string_view text) {
  std::vector<Problem> problems = parse_all(text);
  if (problems.size() != 1) {
    throw InputError(0, "expected one chess problem, but found " + std::to_string(problems.size()));
  }
  return std::move(problems[0]);
}

}  // namespace puzzlesmith::chess
