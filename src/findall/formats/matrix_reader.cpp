#include "findall/formats/matrix_reader.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "core/random.h"
#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "findall/formats/packing_reader.h"
#include "findall/matrix.h"

namespace puzzlesmith::findall {
namespace {

using Words = std::vector<std::string_view>;

std::string_view uncoloured(std::string_view word) {
  return word.substr(0, word.find(':'));
}

/// Of the words of `option`.
std::size_t known_in(const Words& option, const std::unordered_set<std::string_view>& items) {
  return std::ranges::count_if(
      option, [&](std::string_view word) { return items.contains(uncoloured(word)); });
}

/// Whether the first line is a title, since the third speaks of the second and the second not of
/// it.
bool starts_with_title(std::string_view first, std::string_view second, std::string_view third) {
  const Words one = words_in(first);
  const Words two = words_in(second);
  const Words three = words_in(third);
  return std::ranges::count(one, "|") == 0 &&
         2 * known_in(two, {one.begin(), one.end()}) < two.size() &&
         known_in(three, {two.begin(), two.end()}) == three.size() &&
         known_in(three, {one.begin(), one.end()}) < three.size();
}

class MatrixReader {
 public:
  Heading heading;

  void read_comment(const Line& line) {
    const std::string_view text = trim(trim(line.text), "|#/ \t");
    const std::optional<Statement> statement = statement_in(text);
    const bool is_ours = statement && statement->has_colon && statement->label.empty();
    const std::string value = is_ours ? lower_case(statement->value) : "";
    if (is_ours && statement->word == Statement::Word::title) {
      heading.title = statement->value;
    } else if (is_ours && statement->word == Statement::Word::count &&
               (value == "all" || value == "distinct")) {
      heading.is_distinct = value == "distinct";
    } else if (!text.empty() && trim(line.text) != matrix_mark) {
      matrix_.comments += "| " + std::string(text) + "\n";
    }
  }

  void read_items(const Line& line) {
    Cover& cover = matrix_.cover;
    cover.primary_items = -1;
    for (const std::string_view word : words_in(line.text)) {
      if (word == "|") {
        if (cover.primary_items >= 0) throw InputError(line.number, "the items have a second |");
        cover.primary_items = cover.items;
      } else if (word.find('|') != std::string_view::npos) {
        throw InputError(
            line.number,
            quote(word) + (is_digit(word[0]) ? " has a multiplicity, which is not supported"
                                             : ": the | needs a space on each side"));
      } else if (word.find(':') != std::string_view::npos) {
        throw InputError(line.number, quote(word) + ": an item's name cannot have a colon");
      } else if (!items_.emplace(word, cover.items++).second) {
        throw InputError(line.number, "item " + quote(word) + " is listed twice");
      } else {
        matrix_.item_names.emplace_back(word);
      }
    }
    if (cover.primary_items < 0) cover.primary_items = cover.items;
    last_options_.assign(cover.items, -1);
  }

  void read_option(const Line& line) {
    Cover& cover = matrix_.cover;
    std::vector<int> option;
    std::uint64_t hash = 0;
    for (const std::string_view word : words_in(line.text)) {
      const auto item = items_.find(uncoloured(word));
      if (item == items_.end()) {
        throw InputError(line.number, quote(uncoloured(word)) + " is not in the line of items");
      }
      if (std::exchange(last_options_[item->second], cover.options.size()) ==
          cover.options.size()) {
        throw InputError(line.number, "the option has item " + quote(item->first) + " twice");
      }
      option.push_back(item->second);
      cover.colours.push_back(colour_of(word, item->second, line.number));
      hash += Random(item->second, cover.colours.back()).below(unlimited);
    }
    cover.options.add(option);
    if (std::ranges::min(option) >= cover.primary_items) {
      idle_.push_back(line.number);
    } else if (!hashes_.insert(hash).second) {
      repeated_.push_back(line.number);
    }
  }

  Problem finish(std::vector<std::string>& notes) {
    const auto note = [&](const std::vector<std::uint64_t>& lines, const std::string& words) {
      if (lines.empty()) return;
      notes.push_back(
          "the option on line " + std::to_string(lines[0]) + " " + words +
          (lines.size() > 1 ? ", and so for " + with_commas(lines.size() - 1) + " more" : ""));
    };
    note(idle_, "has no primary item, so it is never chosen");
    note(repeated_, "repeats an earlier one, so its solutions count twice");
    if (colours_.empty()) matrix_.cover.colours = {};
    return make_matrix(std::move(matrix_), std::move(heading));
  }

 private:
  int colour_of(std::string_view word, int item, std::uint64_t line) {
    const std::size_t colon = word.find(':');
    if (colon == std::string_view::npos) return 0;
    if (item < matrix_.cover.primary_items) {
      throw InputError(line, quote(word) + ": only a secondary item can have a colour");
    }
    const std::string_view name = word.substr(colon + 1);
    if (name.empty()) throw InputError(line, quote(word) + ": a colour must follow the colon");
    const auto [colour, is_new] = colours_.emplace(name, colours_.size() + 1);
    if (is_new) matrix_.colour_names.emplace_back(name);
    return colour->second;
  }

  Matrix matrix_;
  /// The names are views of the lines.
  std::unordered_map<std::string_view, int> items_;
  std::unordered_map<std::string_view, int> colours_;
  /// Of each item, the last option that had it.
  std::vector<int> last_options_;
  std::unordered_set<std::uint64_t> hashes_;
  /// Lines.
  std::vector<std::uint64_t> idle_;
  std::vector<std::uint64_t> repeated_;
};

/// A Sudoku with spaces between its digits has a first row that could be a line of items.
bool is_grid(const Words& items, const std::vector<Words>& options) {
  const auto is_short = [](std::string_view word) { return word.size() <= 2; };
  const auto is_row = [&](const Words& option) {
    return option.size() >= items.size() || std::ranges::count(option, "|") > 0;
  };
  const bool is_numeric =
      std::ranges::all_of(items, [](std::string_view word) { return is_digit(word[0]); });
  return (is_numeric && items.size() < 3) ||
         (items.size() >= 4 && options.size() >= 3 && std::ranges::all_of(items, is_short) &&
          2 * std::ranges::count_if(options, is_row) > std::ssize(options));
}

}  // namespace

Problem read_matrix(const Lines& lines, std::optional<bool> is_distinct,
                    std::vector<std::string>& notes) {
  std::vector<const Line*> content;
  for (const Line& line : lines) {
    const std::string_view text = trim(line.text);
    if (!text.empty() && !is_comment(text)) content.push_back(&line);
  }
  if (content.empty()) throw InputError(lines[0].number, "there is no line of items");
  const bool has_title =
      content.size() > 2 && starts_with_title(content[0]->text, content[1]->text, content[2]->text);
  MatrixReader reader;
  if (has_title) reader.heading.title = trim(content[0]->text);
  for (const Line& line : lines) {
    if (is_comment(trim(line.text))) reader.read_comment(line);
  }
  reader.read_items(*content[has_title ? 1 : 0]);
  for (std::size_t index = has_title ? 2 : 1; index < content.size(); ++index) {
    reader.read_option(*content[index]);
  }
  reader.heading.is_distinct = is_distinct.value_or(reader.heading.is_distinct);
  return reader.finish(notes);
}

bool looks_like_matrix(std::string_view text) {
  constexpr std::size_t enough = 24;
  std::vector<std::string_view> content;
  bool is_joined = false;
  for (std::size_t at = 0; at < text.size() && content.size() < enough;) {
    const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    const std::string_view line = trim(without_mark(text.substr(at, end - at)));
    at = end + 1;
    if (line == matrix_mark) return true;
    is_joined = is_joined || line.find(" || ") != std::string_view::npos;
    if (is_comment(line)) continue;
    std::ranges::copy_if(split_at(line, " || "), std::back_inserter(content),
                         [](std::string_view part) { return !part.empty() && !is_comment(part); });
  }
  if (content.size() > 2 && starts_with_title(content[0], content[1], content[2]))
    content.erase(content.begin());
  if (content.size() < 2) return false;
  const Words items = words_in(content[0]);
  const std::unordered_set<std::string_view> names(items.begin(), items.end());
  if (names.size() < 2 || 4 * names.size() < 3 * items.size() || std::ranges::count(items, "|") > 1)
    return false;
  std::vector<Words> options;
  std::size_t sound = 0;
  for (std::size_t index = 1; index < std::min(content.size(), enough); ++index) {
    const Words& option = options.emplace_back(words_in(content[index]));
    if (known_in(option, names) == option.size()) ++sound;
  }
  // Lines that all have as many fields are a collection of another genre.
  const auto is_shorter = [&](const Words& option) { return option.size() < items.size(); };
  return 2 * sound >= options.size() && (is_joined || std::ranges::any_of(options, is_shorter)) &&
         !is_grid(items, options);
}

}  // namespace puzzlesmith::findall
