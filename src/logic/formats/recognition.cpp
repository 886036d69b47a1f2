// A logic grid is told by its categories. Other genres have lines of the same look in their notes,
// such as a date or a list of authors, so it takes two that agree.

#include <algorithm>

#include "logic/formats/lines.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::logic {
namespace {

/// Weighs the lines that could be categories.
struct Survey {
  int weight = 0;
  std::size_t last_size = 0;

  void add(const Line& line) {
    if (line.kind != Line::Kind::category && line.kind != Line::Kind::property) return;
    const bool is_list = line.text.find_first_of(",;") != std::string::npos ||
                         line.text.find("..") != std::string::npos;
    std::size_t size = 0;
    try {
      const std::vector<std::string> items = read_category(line).items;
      const auto is_short = [](const auto& item) { return std::ranges::count(item, ' ') < 5; };
      size = std::ranges::all_of(items, is_short) ? items.size() : 0;
    } catch (const InputError&) {
      size = is_list ? 2 : 0;
    }
    const bool is_sure = line.kind == Line::Kind::category;
    if (size < 2 || ((!is_list || !is_sure) && size < 3)) return;
    if (size == last_size && (is_list || is_sure)) weight += 3;
    if (is_list && is_sure) weight += size > 2 ? 2 : 1;
    last_size = size;
  }
};

bool is_sokoban_row(std::string_view row) {
  return row.find_first_not_of("#@$.*+ -_") == std::string_view::npos &&
         row.find_first_of("$@+") != std::string_view::npos &&
         row.find('#') != std::string_view::npos;
}

}  // namespace

bool looks_like_logic(std::string_view text) {
  constexpr int most_lines = 200;
  constexpr std::size_t longest_line = 4000;
  if (text.find(':') == std::string_view::npos) return false;
  Survey survey;
  bool has_clues = false;
  for (int count = 0; count < most_lines && !text.empty(); ++count) {
    const std::string_view row = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    if (is_sokoban_row(row)) return false;
    if (row.find('{') < 4) return row.find(R"("genre":"logic")") != std::string_view::npos;
    const Line line = read_line(row.substr(0, longest_line), 0);
    const bool is_record = line.kind == Line::Kind::record && !line.text.starts_with('{');
    for (const Line& part : is_record ? lines_of_record(line) : std::vector{line}) {
      survey.add(part);
      has_clues = has_clues || (survey.weight > 0 && part.kind == Line::Kind::sentence &&
                                std::ranges::count(part.text, ' ') >= 2 && part.text[0] >= 'A');
    }
    if (survey.weight >= 8) break;
  }
  return survey.weight + (has_clues ? 1 : 0) >= 3;
}

}  // namespace puzzlesmith::logic
