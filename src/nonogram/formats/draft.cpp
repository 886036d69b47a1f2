#include "nonogram/formats/draft.h"

#include <algorithm>
#include <array>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "nonogram/colours.h"
#include "nonogram/lines.h"

namespace puzzlesmith::nonogram::formats {
namespace {

constexpr bool parts_runs(char c) {
  return c == ',' || c == ' ' || c == '\t' || c == ';' || c == '"';
}

InputError too_many_colours(std::uint64_t line) {
  return {line, "there are more colours than the limit of 26"};
}

/// Calls the function with each colour in the puzzle, which it may change.
template <class Visit>
void for_each_use(Puzzle& puzzle, const Visit& visit) {
  for (std::vector<Clue>* clues : {&puzzle.rows, &puzzle.columns}) {
    for (Clue& clue : *clues) {
      std::ranges::for_each(clue, visit, &Run::colour);
    }
  }
  for (std::optional<Picture>* picture : {&puzzle.goal, &puzzle.saved}) {
    if (*picture) for_each_cell(**picture, [&](Cell cell) { visit((**picture)[cell]); });
  }
}

/// The lines that are clues. Blank ones at the end are spared first, and then those at the start.
std::vector<const TextLine*> clue_lines(TextLines lines, std::optional<int> count) {
  std::vector<const TextLine*> kept;
  kept.reserve(lines.size());
  for (const TextLine& line : lines) {
    if (!line.is_comment()) kept.push_back(&line);
  }
  const auto is_blank = [](const TextLine* line) { return line->is_blank(); };
  const std::size_t wanted = count.value_or(0);
  if (count && kept.size() - std::ranges::count_if(kept, is_blank) >= wanted) {
    std::erase_if(kept, is_blank);
  }
  while (kept.size() > wanted && is_blank(kept.back())) {
    kept.pop_back();
  }
  if (count && kept.size() > wanted) {
    kept.erase(kept.begin(), std::find_if_not(kept.begin(), kept.end() - *count, is_blank));
  }
  return kept;
}

}  // namespace

TextLine::TextLine(std::uint64_t line, std::string_view raw) : number(line) {
  std::string storage;
  plain = plain_typography(raw, storage);
  if (plain != raw) fancy = raw;
}

std::string_view TextLine::text() const {
  std::string_view text = plain;
  while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) {
    text.remove_prefix(1);
  }
  while (!text.empty() && text.back() != '"' && parts_runs(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

bool TextLine::starts_with_digit() const {
  const auto first = std::ranges::find_if_not(plain, parts_runs);
  return first != plain.end() && is_digit(*first) && !is_comment();
}

bool TextLine::is_comment() const {
  const std::string_view start = text();
  return start.starts_with('#') || start.starts_with(';') || start.starts_with('%') ||
         start.starts_with("//");
}

std::string clean_text(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (code > ' ' && (code < 0x7F || code >= 0xA0)) {
      if (code != 0xFEFF && code != 0xFFFE && code != 0xFFFF) append_utf8(clean, code);
    } else if (!clean.ends_with(' ')) {
      clean += ' ';
    }
  }
  return std::string(trim(clean));
}

std::string title_in(TextLines preface) {
  std::string title;
  for (const TextLine& line : preface) {
    const std::string text(trim(clean_text(line.original()), " #;%/"));
    if (!text.empty() && !text.starts_with("shard ")) title = text;
  }
  return lower_case(title).starts_with("title:") ? clean_text(title.substr(6)) : title;
}

int side_in(std::string_view text, std::string_view what, std::uint64_t line) {
  const int side = read_number<int>(trim(text, " \t\"")).value_or(0);
  if (side >= 1 && side <= longest_side) return side;
  throw InputError(line, "the " + std::string(what) + " is " + quote(text) +
                             "; expected a number from 1 to the limit of 250");
}

void Draft::declare(char key, std::optional<std::uint32_t> rgb, std::uint64_t line) {
  const Colour colour = colour_of(key, line);
  if (rgb) entries_[colour].rgb = rgb;
}

Colour Draft::colour_of(char key, std::uint64_t line) {
  const std::size_t colour = std::ranges::find(entries_, key, &Entry::key) - entries_.begin();
  if (colour < entries_.size()) return colour;
  if (is_closed_) throw InputError(line, "the colour " + quote({&key, 1}) + " is not declared");
  if (colour == undecided) throw too_many_colours(line);
  entries_.push_back({key, std::nullopt});
  return colour;
}

Clue Draft::clue_in(std::string_view text, std::uint64_t line) {
  Clue clue;
  clue.reserve(std::min<std::size_t>(text.size() / 2 + 1, longest_side));
  for (std::size_t at = 0; at < text.size();) {
    if (parts_runs(text[at])) {
      ++at;
      continue;
    }
    if (!is_digit(text[at])) {
      throw InputError(line, "expected runs such as 3,1,2, but found " + quote(text.substr(at)));
    }
    Run run{0, 1};
    for (; at < text.size() && is_digit(text[at]) && run.length <= longest_run; ++at) {
      run.length = 10 * run.length + (text[at] - '0');
    }
    if (run.length > longest_run || clue.size() == longest_run) {
      throw InputError(line, "this clue is far too long for a line, which has at most 250 cells");
    }
    if (at < text.size() && (is_closed_ ? !parts_runs(text[at]) : is_letter(text[at]))) {
      run.colour = colour_of(is_closed_ ? text[at] : static_cast<char>(text[at] | 0x20), line);
      ++at;
    }
    // The format lets other programs put marks of their own after a run.
    const std::size_t end = std::find_if(text.begin() + at, text.end(), parts_runs) - text.begin();
    if (std::ranges::none_of(text.substr(at, end - at), is_digit)) at = end;
    if (run.length > 0) clue.push_back(run);
  }
  return clue;
}

std::vector<Clue> Draft::clues_in(TextLines lines, std::optional<int> count, std::string_view noun,
                                  std::uint64_t start) {
  const std::vector<const TextLine*> kept = clue_lines(lines, count);
  const std::string found = "there are clues for " + counted(kept.size(), noun);
  if (count && kept.size() != static_cast<std::size_t>(*count)) {
    throw InputError(start, found + ", expected " + std::to_string(*count) + "; an empty " +
                                std::string(noun) + " has the clue 0");
  }
  if (kept.empty() || kept.size() > longest_side) {
    throw InputError(start, found + ", expected from 1 to the limit of 250");
  }
  std::vector<Clue> clues;
  clues.reserve(kept.size());
  for (const TextLine* line : kept) {
    clues.push_back(clue_in(line->text(), line->number));
  }
  return clues;
}

Picture Draft::picture_in(std::string_view text, int width, int height, std::string_view what,
                          std::uint64_t line) {
  // With one ink in the clues, any mark is that ink.
  const std::vector<bool> is_used = used_colours();
  const bool has_one_ink = std::count(is_used.begin() + 1, is_used.end(), true) == 1;
  const Colour only_ink = std::find(is_used.begin() + 1, is_used.end(), true) - is_used.begin();
  const auto colour_for = [&](char c) -> Colour {
    if (c == '0' || c == '.') return blank;
    if (c == '?') return undecided;
    if (has_one_ink && (c == '1' || !std::ranges::any_of(entries_, [&](const Entry& entry) {
                          return entry.key == c;
                        })))
      return only_ink;
    return colour_of(is_letter(c) ? static_cast<char>(c | 0x20) : '1', line);
  };
  std::array<std::optional<Colour>, 256> met{};
  Picture picture(width, height);
  Cell cell;
  for (const char c : text) {
    std::optional<Colour>& colour = met[static_cast<unsigned char>(c)];
    if (!colour && (parts_runs(c) || c == '/' || c == '|')) continue;
    if (!colour) colour = colour_for(c);
    if (cell.row < height) picture[cell] = *colour;
    if (++cell.column == width) cell = {cell.row + 1, 0};
  }
  if (cell == Cell{height, 0}) return picture;
  throw InputError(line, "the " + std::string(what) + " has " +
                             counted(cell.row * width + cell.column, "cell") + ", expected " +
                             with_commas(width * height));
}

std::vector<bool> Draft::used_colours() {
  std::array<bool, undecided + 1> is_used{true};
  for_each_use(puzzle, [&](Colour colour) { is_used[colour] = true; });
  std::vector<bool> by_entry(is_used.begin(), is_used.begin() + entries_.size());
  return by_entry;
}

/// One for each entry. Those that are not used have no symbol.
Palette Draft::inks_for(const std::vector<bool>& is_used) const {
  Palette inks(entries_.size(), {'\0', 0});
  const auto is_free = [&](char symbol) {
    return std::ranges::count(inks, symbol, &Ink::symbol) == 0;
  };
  for (std::size_t colour = 0; colour < inks.size(); ++colour) {
    const auto [key, rgb] = entries_[colour];
    const bool is_letter_key = key >= 'a' && key <= 'z';
    inks[colour].rgb = rgb.value_or(stock_colour(is_letter_key ? key - 'a' : colour - 2));
    if (!is_used[colour]) continue;
    if (colour == blank || is_letter_key) {
      inks[colour].symbol = key;
    } else if (inks[colour].rgb == 0 && is_free('1')) {
      inks[colour].symbol = '1';
    }
  }
  for (std::size_t colour = 0; colour < inks.size(); ++colour) {
    for (char symbol = 'a'; is_used[colour] && inks[colour].symbol == '\0'; ++symbol) {
      if (is_free(symbol)) inks[colour].symbol = symbol;
    }
  }
  return inks;
}

Puzzle Draft::finish(std::uint64_t line) {
  if (puzzle.goal && std::ranges::count(puzzle.goal->cells(), undecided) > 0) {
    throw InputError(line, "the goal has cells that are not decided");
  }
  if (puzzle.rows.empty() && puzzle.columns.empty() && puzzle.goal) {
    Puzzle made = puzzle_of(*puzzle.goal);
    puzzle.rows = std::move(made.rows);
    puzzle.columns = std::move(made.columns);
  }
  if (puzzle.rows.empty()) throw InputError(line, "this puzzle has no clues for its rows");
  if (puzzle.columns.empty()) throw InputError(line, "this puzzle has no clues for its columns");
  if (entries_.size() == 2 && entries_[1].rgb == 0) {
    puzzle.palette[blank].rgb = entries_[blank].rgb.value_or(0xFFFFFF);
    return std::move(puzzle);
  }

  std::vector<bool> is_used = used_colours();
  const auto inks_used = std::ranges::count(is_used, true) - 1;
  if (inks_used > most_colours) throw too_many_colours(line);
  if (inks_used == 0) is_used[1] = true;
  const Palette inks = inks_for(is_used);
  puzzle.palette = inks;
  std::erase_if(puzzle.palette, [](const Ink& ink) { return ink.symbol == '\0'; });
  std::ranges::sort(puzzle.palette, {}, &Ink::symbol);
  for_each_use(puzzle, [&](Colour& colour) {
    if (colour == undecided) return;
    colour = std::ranges::find(puzzle.palette, inks[colour]) - puzzle.palette.begin();
  });
  return std::move(puzzle);
}

}  // namespace puzzlesmith::nonogram::formats
