#include "nonogram/formats/reader.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/text/characters.h"
#include "core/text/placeholder.h"
#include "nonogram/formats/forms.h"
#include "nonogram/images/bitmap.h"
#include "puzzlesmith/nonogram/text.h"

namespace puzzlesmith::nonogram {
namespace formats {
namespace {

/// Far more than any puzzle has, with blank lines and comments.
constexpr std::size_t most_lines = 100'000;
/// For telling the format: those in which most files show it, and those of the largest puzzle.
constexpr std::size_t opening_lines = 12;
constexpr std::size_t most_lines_shown = 1200;

std::vector<TextLine> first_lines(std::string_view text, std::size_t most) {
  std::vector<TextLine> lines;
  while (!text.empty() && lines.size() < most) {
    const std::size_t end =
        std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
    lines.emplace_back(lines.size() + 1, text.substr(0, end));
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  }
  return lines;
}

std::optional<Form> form_of(std::string_view text) {
  if (images::is_image(text)) return Form::image;
  if (looks_like_xml(text)) return Form::xml;
  // Most files show what they are at once, and are spared the rest.
  for (const std::size_t most : {opening_lines, most_lines_shown}) {
    const std::vector<TextLine> lines = first_lines(text, most);
    if (looks_like_non(lines)) return Form::non;
    if (std::ranges::any_of(lines, is_one_line)) return Form::one_line;
    if (lines.size() == most && most == opening_lines) continue;
    if (looks_like_olsak(lines)) return Form::olsak;
    const bool is_marked = std::ranges::any_of(lines, starts_tournament_puzzle);
    if (!is_marked && looks_like_sized(lines)) return Form::sized;
    if (looks_like_tournament(lines)) return Form::tournament;
    if (looks_like_art(lines)) return Form::art;
    break;
  }
  return std::nullopt;
}

/// For a text that must be a nonogram, though it does not look like one.
Form likeliest_form(std::string_view text) {
  if (looks_binary(text)) throw InputError(0, "this is a binary file, and neither PNG nor JPEG");
  const std::vector<TextLine> lines = first_lines(text, 100);
  const auto has = [&](const auto& test) { return std::ranges::any_of(lines, test); };
  if (has([](const TextLine& line) {
        return !non_key_of(line).empty() && non_key_of(line) != "color" &&
               non_key_of(line) != "title";
      }))
    return Form::non;
  if (has([](const TextLine& line) { return line.text().starts_with(':'); })) return Form::olsak;
  const bool has_numbers = has([](const TextLine& line) {
    return line.starts_with_digit() && line.plain.find_first_of("23456789") != std::string::npos;
  });
  return has_numbers ? Form::sized : Form::art;
}

bool is_bundle_divider(const TextLine& line) {
  return line.text().size() >= 4 && line.text().find_first_not_of('=') == std::string_view::npos;
}

/// Says where one puzzle's lines end.
class Cutter {
 public:
  explicit Cutter(Form form) : form_(form) {}

  /// Is shown each line in turn.
  [[nodiscard]] bool starts_another(const TextLine& line) {
    if (form_ == Form::non) {
      const std::string_view key = non_key_of(line);
      if (key.empty() || key == "color" || key == "saved") return false;
      const bool is_repeat = !keys_.insert(key).second && has_body_;
      has_body_ = has_body_ || key == "rows" || key == "columns" || key == "goal";
      return is_repeat;
    }
    if (form_ == Form::tournament) {
      return starts_tournament_puzzle(line) && std::exchange(has_body_, true);
    }
    if (form_ != Form::art) return false;
    // One row and a blank line are more likely the start of a picture that is double-spaced.
    const bool is_new = has_body_ && rows_ == 0 && !line.is_blank();
    rows_ = line.is_blank() ? 0 : rows_ + 1;
    has_dots_ = has_dots_ || is_dotted_row(line);
    has_body_ = has_body_ || (rows_ > 1 && has_dots_);
    return is_new;
  }

 private:
  Form form_;
  std::set<std::string_view> keys_;
  bool has_body_ = false;
  bool has_dots_ = false;
  int rows_ = 0;
};

Record record_at(std::uint64_t line, const std::function<Puzzle()>& read) {
  try {
    return {line, read()};
  } catch (const InputError& error) {
    return {line, InputError(error.line() == 0 ? line : error.line(), error.cause())};
  }
}

}  // namespace

bool looks_like_nonogram(std::string_view text) {
  return form_of(text).has_value();
}

bool has_signature(std::string_view text) {
  if (images::is_image(text) || looks_like_xml(text)) return true;
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if ((has("\nrows\n") || has("\nrows\r")) && has("width ") && has("height ")) {
    return looks_like_non(first_lines(text, opening_lines));
  }
  if (has("\tcolors=") || has("\tgenre=nonogram")) {
    return std::ranges::any_of(first_lines(text, opening_lines), is_one_line);
  }
  if (has("color ") && looks_like_art(first_lines(text, most_lines_shown))) return true;
  if (has("\n:")) return looks_like_olsak(first_lines(text, most_lines_shown));
  return has("\n#\n") && looks_like_sized(first_lines(text, most_lines_shown));
}

Reader::Reader(LineReader& lines, Tracing tracing) : lines_(lines), tracing_(std::move(tracing)) {
  std::optional<Form> form = form_of(lines.peek());
  while (!form && lines.peek_further()) {
    form = form_of(lines.peek());
  }
  form_ = form ? *form : likeliest_form(lines.peek());
  if (form_ == Form::image || form_ == Form::xml) read_whole();
}

void Reader::read_whole() {
  const std::string text = lines_.rest();
  if (form_ == Form::image) {
    ready_.push_back(record_at(1, [&] { return trace(text, tracing_); }));
    return;
  }
  read_xml(text, [&](std::uint64_t line, const std::function<Puzzle()>& read) {
    ready_.push_back(record_at(line, read));
  });
}

std::vector<TextLine> Reader::take_puzzle() {
  std::vector<TextLine> taken;
  Cutter cutter(form_);
  std::size_t bytes = 0;
  while (const std::optional<std::string_view> text = lines_.next()) {
    TextLine line(lines_.line(), *text);
    if (taken.empty() && (line.is_blank() || is_bundle_divider(line))) continue;
    if (form_ == Form::one_line && line.is_comment()) continue;
    if (line.text().starts_with("# shard ") || line.text().starts_with("# end of shard ")) continue;
    if (taken.empty() && (form_ == Form::one_line || is_placeholder(line.text())))
      return {std::move(line)};
    if (form_ != Form::olsak && is_bundle_divider(line)) break;
    if (cutter.starts_another(line)) {
      lines_.put_back(*text);
      break;
    }
    bytes += text->size();
    if (bytes > largest_text || taken.size() == most_lines) {
      throw InputError(taken[0].number, "this puzzle is over the limit of 16 MiB or 100,000 lines");
    }
    taken.push_back(std::move(line));
  }
  return taken;
}

Puzzle Reader::read(TextLines lines) const {
  if (is_placeholder(lines[0].text())) throw InputError(0, placeholder_cause(lines[0].text()));
  switch (form_) {
    case Form::one_line:
      return read_one_line(lines[0]);
    case Form::non:
      return read_non(lines);
    case Form::tournament:
      return read_tournament(lines);
    case Form::olsak:
      return read_olsak(lines);
    case Form::sized:
      return read_sized(lines);
    default:
      return read_art(lines);
  }
}

std::optional<Record> Reader::next() {
  if (!ready_.empty()) {
    Record record = std::move(ready_.front());
    ready_.pop_front();
    return record;
  }
  const auto is_remark = [&](const TextLine& line) {
    return line.is_blank() || (line.is_comment() && (form_ != Form::art || !is_art_row(line)));
  };
  for (std::vector<TextLine> lines = take_puzzle(); !lines.empty(); lines = take_puzzle()) {
    if (std::ranges::all_of(lines, is_remark)) continue;
    return record_at(lines[0].number, [&] { return read(lines); });
  }
  return std::nullopt;
}

}  // namespace formats

std::vector<Puzzle> parse_all(std::string_view text) {
  LineReader lines(source_of(text));
  formats::Reader reader(lines, {});
  std::vector<Puzzle> puzzles;
  while (std::optional<formats::Record> record = reader.next()) {
    if (const auto* error = std::get_if<InputError>(&record->content)) throw InputError(*error);
    puzzles.push_back(std::get<Puzzle>(std::move(record->content)));
  }
  if (puzzles.empty()) throw InputError(0, "no puzzle found");
  return puzzles;
}

Puzzle parse(std::string_view text) {
  std::vector<Puzzle> puzzles = parse_all(text);
  if (puzzles.size() == 1) return std::move(puzzles[0]);
  throw InputError(0, "expected one puzzle, but found more");
}

}  // namespace puzzlesmith::nonogram
