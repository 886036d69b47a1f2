// A logic grid is told by its categories. Other genres have lines of the same look in their notes,
// such as a date or a list of authors, so it takes two that agree.

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/parts.h"
#include "logic/formats/lines.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::logic {
namespace {

/// Weighs the lines that could be categories.
struct Survey {
  int weight = 0;
  std::size_t last_size = 0;
  bool was_list = false;

  void add(const Line& line) {
    if (line.kind != Line::Kind::category && line.kind != Line::Kind::property) return;
    const bool is_list = line.text.find_first_of(",;\t") != std::string::npos ||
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
    if (size == last_size && is_list == was_list && (is_list || is_sure)) weight += 3;
    if (is_list && is_sure) weight += size > 2 ? 2 : 1;
    last_size = size;
    was_list = is_list;
  }
};

/// A row of a board or a picture. A long run of one mark is only a rule or a banner.
bool is_art(std::string_view row) {
  constexpr std::size_t shortest_banner = 20;
  row = trim(row);
  if (row.size() < 3 || row.find_first_not_of("#@$.*+xo_ -0123456789") != std::string_view::npos) {
    return false;
  }
  const bool is_run = row.find_first_not_of(row[0]) == std::string_view::npos;
  return !is_run || (row[0] != '-' && row[0] != '*' && row.size() < shortest_banner);
}

/// A packing's lines can look like categories, as in "board: 3 x 5" and "pieces: L P U".
bool names_a_board(std::string_view row) {
  const std::string lower = lower_case(row);
  const std::vector<std::string_view> parts = parts_of(lower, ";");
  const auto is_board = [](std::string_view part) {
    return part.starts_with("board:") && part.find(',') == std::string_view::npos;
  };
  return std::ranges::any_of(parts, is_board) &&
         (parts.size() == 1 || lower.find("piece") != std::string::npos);
}

bool is_foreign_comment(std::string_view row) {
  return row.starts_with("c ") || row.find_first_of("|;%") == 0;
}

}  // namespace

bool looks_like_logic(std::string_view text) {
  constexpr int lines_to_see = 200;
  constexpr std::size_t bytes_of_line = 4000;
  if (text.find(':') == std::string_view::npos) return false;
  Survey survey;
  bool has_clues = false;
  for (int count = 0; count < lines_to_see && !text.empty(); ++count) {
    const std::string_view row = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    if (is_art(row) || names_a_board(row.substr(0, bytes_of_line))) return false;
    if (is_foreign_comment(row)) continue;
    if (row.find_first_of("{<") == 0) return false;
    const Line line = read_line(row.substr(0, bytes_of_line), 0);
    const bool is_record = line.kind == Line::Kind::record;
    for (const Line& part : is_record ? lines_of_record(line) : std::vector{line}) {
      survey.add(part);
      has_clues =
          has_clues || (survey.weight > 0 && part.kind == Line::Kind::sentence &&
                        std::ranges::count(part.text, ' ') >= 2 && part.text.ends_with('.'));
    }
    if (survey.weight >= 8 || (has_clues && survey.weight >= 5)) break;
  }
  return survey.weight + (has_clues ? 1 : 0) >= 3;
}

}  // namespace puzzlesmith::logic
