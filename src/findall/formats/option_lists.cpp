#include "findall/formats/option_lists.h"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "findall/formats/lines.h"

namespace puzzlesmith::findall {
namespace {

/// The same in whatever order its items are.
std::string key_of(std::string_view option) {
  std::vector<std::string_view> words = words_in(option);
  std::ranges::sort(words);
  return joined({words.begin(), words.end()}, " ");
}

class ListReader {
 public:
  explicit ListReader(const std::vector<std::string>& options) : count_(std::ssize(options)) {
    for (int option = 0; option < count_; ++option) {
      options_.emplace(key_of(options[option]), option);
      for (const std::string_view item : words_in(options[option])) {
        items_.insert(item);
      }
      has_plain_names_ &= options[option].find_first_of("\",;") == std::string::npos;
    }
  }

  void read(std::uint64_t number, std::string_view saved) {
    const std::string text = as_typed(saved);
    std::string_view line = trim(text);
    // Knuth's programs put "1:" above a solution, and "(2 of 3)" after each option.
    if (line.ends_with(')') && line.find(" of ") != std::string_view::npos)
      line = line.substr(0, line.rfind(" ("));
    if (line.empty() || line.starts_with('|') || line.starts_with("# ") || line.ends_with(':') ||
        line.starts_with("```") || is_title(line)) {
      is_in_block_ = false;
      return;
    }
    // A pipe has the puzzle's number after a tab, and a terminal has the option's before one.
    const std::size_t tab = line.find('\t');
    const std::string_view head = line.substr(0, tab);
    const bool is_piped = tab != std::string_view::npos && read_number<int>(line.substr(tab + 1)) &&
                          !line.starts_with('#') && (!read_number<int>(head) || find(head));
    const bool is_shown =
        tab != std::string_view::npos && line.starts_with('#') && find(line.substr(tab + 1));
    if (is_piped || is_shown) line = head;
    const std::optional<Selection> numbered = find(line) ? std::nullopt : numbers_in(line);
    const bool is_whole =
        !is_shown && (is_piped || numbered || line.find('|') != std::string_view::npos);
    if (is_whole || !is_in_block_) list.push_back({.line = number});
    is_in_block_ = !is_whole;
    Offered& offered = list.back();
    if (numbered) {
      offered.options.insert(offered.options.end(), numbered->begin(), numbered->end());
      return;
    }
    for (const std::string_view part : parts_of(line, "|")) {
      const std::optional<int> option = find(part);
      if (option) offered.options.push_back(*option);
      if (!option && offered.fault.empty()) offered.fault = quote(part) + " is not an option";
    }
  }

  std::vector<Offered> list;

 private:
  /// Gives a spreadsheet's row the form that it would have if typed.
  [[nodiscard]] std::string as_typed(std::string_view line) const {
    if (!has_plain_names_ || numbers_in(line)) return std::string(line);
    const std::vector<std::string> fields = fields_in(line);
    std::string tabbed = joined(fields, "\t");
    if (fields.size() < 2 || read_number<int>(fields.back()) || find(tabbed)) return tabbed;
    const auto is_option = [&](const std::string& field) { return find(field).has_value(); };
    return std::ranges::all_of(fields, is_option) ? joined(fields, "|") : tabbed;
  }

  /// Words above the first solution, most of which are no items.
  [[nodiscard]] bool is_title(std::string_view line) const {
    const std::vector<std::string_view> words = words_in(line);
    const auto is_item = [&](std::string_view word) { return items_.contains(word); };
    return list.empty() && std::ranges::any_of(line, is_letter) && !line.starts_with('#') &&
           line.find('|') == std::string_view::npos &&
           2 * std::ranges::count_if(words, is_item) < std::ssize(words);
  }

  [[nodiscard]] std::optional<int> find(std::string_view text) const {
    const auto found = options_.find(key_of(text));
    return found == options_.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] std::optional<Selection> numbers_in(std::string_view line) const {
    Selection options;
    for (const std::string_view word : parts_of(line, " \t,;#")) {
      const int number = read_number<int>(word).value_or(0);
      if (number < 1 || number > count_) return std::nullopt;
      options.push_back(number - 1);
    }
    return options.empty() ? std::nullopt : std::optional(options);
  }

  std::ptrdiff_t count_;
  std::unordered_map<std::string, int> options_;
  std::unordered_set<std::string_view> items_;
  /// No item's name has a spreadsheet's marks.
  bool has_plain_names_ = true;
  bool is_in_block_ = false;
};

}  // namespace

std::vector<Offered> read_option_lists(std::string_view text,
                                       const std::vector<std::string>& options) {
  ListReader reader(options);
  std::uint64_t number = 0;
  for (const std::string_view line : split_at(without_mark(text), "\n")) {
    reader.read(++number, line);
  }
  return std::move(reader.list);
}

}  // namespace puzzlesmith::findall
