// A category's line: "Pet (owns the *): dog, horse (pony), zebra", or "House: 1..5".

#include <algorithm>

#include "core/text/characters.h"
#include "logic/formats/lines.h"
#include "logic/language/scale.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::logic {
namespace {

constexpr std::size_t longest_name = 80;
/// Enough to show that a list is too long.
constexpr std::size_t most_listed = 1000;

/// The comma of "$1,000", in a list that has spaces after its other commas.
bool is_in_number(std::string_view list, std::size_t at) {
  const auto has_digit_at = [&](std::size_t place) {
    return place < list.size() && is_digit(list[place]);
  };
  return at > 0 && is_digit(list[at - 1]) && has_digit_at(at + 1) && has_digit_at(at + 2) &&
         has_digit_at(at + 3) && !has_digit_at(at + 4);
}

/// "1..5", "1-5", "1 to 5" or "10..50 by 10". Empty if it is no range.
std::vector<std::string> expand_range(std::string_view list, std::uint64_t line) {
  if (list.empty() || !is_digit(list.back()) ||
      list.find_first_of(",;") != std::string_view::npos) {
    return {};
  }
  std::string text(list);
  for (const std::string_view mark : {"...", "..", "…", "–", "-"}) {
    const std::size_t at = text.find(mark, 1);
    if (at == std::string::npos) continue;
    text.replace(at, mark.size(), " to ");
    break;
  }
  const Words words(text);
  const bool has_step = words.size() == 5 && (words[3] == "by" || words[3] == "step");
  const auto first = numeral_at(words, 0);
  const auto last = numeral_at(words, 2);
  const auto step = has_step ? numeral_at(words, 4) : Numeral{whole};
  if (words[1] != "to" || (words.size() != 3 && !has_step) || !first || !last || !step) return {};
  if (first->is_clock || step->value <= 0 || last->value <= first->value ||
      (last->value - first->value) % step->value != 0) {
    throw InputError(line, "the range " + quote(list) + " must rise to its end in whole steps");
  }
  std::vector<std::string> items;
  for (Amount value = first->value; value <= last->value && items.size() < most_listed;
       value += step->value) {
    items.push_back(amount_text(value));
  }
  return items;
}

/// Takes what stands in brackets at the end.
std::vector<std::string> take_brackets(std::string& text) {
  const std::size_t open = text.find('(');
  if (open == std::string::npos || open == 0 || !text.ends_with(')')) return {};
  std::vector<std::string> inside = split_list(text.substr(open + 1, text.size() - open - 2));
  text = trim(text.substr(0, open));
  return inside;
}

void require_name(const std::string& name, std::uint64_t line) {
  if (name.size() > longest_name) {
    throw InputError(line, quote(name) + " is longer than the limit of 80 bytes for a name");
  }
  const std::size_t mark = name.find_first_of("=|()\t");
  if (mark != std::string::npos) {
    throw InputError(line,
                     "a name cannot have " + quote(name.substr(mark, 1)) + ": " + quote(name));
  }
  const bool has_letter =
      std::ranges::any_of(name, [](char c) { return is_letter(c) || is_digit(c); });
  if (!has_letter && key_of(name).size() < 2)
    throw InputError(line, quote(name) + " is not a name");
}

std::vector<std::string> split_items(std::string_view list, std::uint64_t line) {
  if (list.ends_with('.') && list.find('.') + 1 == list.size()) list.remove_suffix(1);
  std::vector<std::string> items = expand_range(list, line);
  if (items.empty()) items = split_list(list);
  if (items.size() == 1 && list.find('(') == std::string_view::npos) {
    std::string commas(list);
    std::ranges::replace(commas, ' ', ';');
    return split_list(commas);
  }
  // "red, green, and blue"
  if (items.size() > 2 && items.back().starts_with("and ")) items.back().erase(0, 4);
  return items;
}

}  // namespace

std::vector<std::string> split_list(std::string_view list) {
  const bool is_spaced = list.find(", ") != std::string_view::npos ||
                         list.find_first_of(";|\t") != std::string_view::npos;
  std::vector<std::string> parts;
  parts.reserve(most_items);
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t at = 0; at <= list.size() && parts.size() < most_listed; ++at) {
    const char c = at < list.size() ? list[at] : ';';
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    const bool parts_here =
        c == ';' || c == '\t' || c == '|' || (c == ',' && !(is_spaced && is_in_number(list, at)));
    if (!parts_here || (depth > 0 && at < list.size())) continue;
    const std::string_view part = trim(list.substr(begin, at - begin), " \"");
    if (!part.empty()) parts.emplace_back(part);
    begin = at + 1;
  }
  return parts;
}

Category read_category(const Line& line) {
  const std::string_view text = line.text;
  const std::size_t first = text.find_first_of("(:");
  const std::size_t colon = text.find(':', text[first] == '(' ? text.find(')') : 0);
  Category category{std::string(trim(text.substr(0, colon))),
                    split_items(trim(text.substr(colon + 1)), line.number)};
  category.notes = take_brackets(category.name);
  require_name(category.name, line.number);
  for (const std::string& note : category.notes) {
    const std::optional<Comparing> comparing = comparing_in(note);
    if (std::ranges::count(note, '*') > 1 || note.size() > longest_name ||
        (comparing && (key_of(comparing->lower).empty() || key_of(comparing->higher).empty()))) {
      throw InputError(line.number, "the note " + quote(note) +
                                        " is not like 'ordered', 'owns the *' or 'younger/older'");
    }
  }
  for (std::size_t index = 0; index < category.items.size(); ++index) {
    std::vector<std::string> aliases = take_brackets(category.items[index]);
    require_name(category.items[index], line.number);
    if (aliases.empty()) continue;
    for (const std::string& alias : aliases) {
      require_name(alias, line.number);
    }
    category.aliases.resize(category.items.size());
    category.aliases[index] = std::move(aliases);
  }
  return category;
}

}  // namespace puzzlesmith::logic
