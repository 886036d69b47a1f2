// OpenSudoku's XML: a <game data="..."> for each puzzle, perhaps within folders.

#include <algorithm>
#include <pugixml.hpp>

#include "core/text/line_counter.h"
#include "sudoku/formats/read/cells.h"
#include "sudoku/formats/read/documents.h"

namespace puzzlesmith::sudoku {
namespace {

constexpr int deepest_element = 32;

/// A game in progress is "version: 1", a line break, and "value|notes|editable|" for each cell.
/// The clues are the cells that cannot be edited. Other data is returned as it is.
std::string clues_of(std::string_view data) {
  constexpr std::string_view saved_game = "version: 1";
  if (!data.starts_with(saved_game)) return std::string(data);
  std::string_view cells = trim(data.substr(saved_game.size()), " \t\r\n");
  const auto take_field = [&] {
    const std::string_view field = cells.substr(0, cells.find('|'));
    cells.remove_prefix(std::min(field.size() + 1, cells.size()));
    return field;
  };
  std::string clues;
  while (!cells.empty()) {
    const std::string_view value = take_field();
    take_field();
    const std::string_view editable = take_field();
    if (value.size() != 1 || (editable != "0" && editable != "1")) return std::string(data);
    clues += editable == "0" ? value[0] : '.';
  }
  return clues;
}

class GameFinder : public pugi::xml_tree_walker {
 public:
  GameFinder(std::string_view text, std::uint64_t first_line, PuzzleList& list)
      : counter_(text, first_line), list_(list) {}

  bool for_each(pugi::xml_node& node) override {
    if (node.type() != pugi::node_element) return true;
    if (depth() >= deepest_element) {
      throw InputError(line_at(node.offset_debug()),
                       "the XML is nested deeper than the limit of 32");
    }
    if (std::string_view(node.name()) == "game") {
      add_embedded(clues_of(node.attribute("data").value()), line_at(node.offset_debug()), "",
                   list_);
    }
    return true;
  }

  std::uint64_t line_at(std::size_t offset) { return counter_.line_at(offset); }

 private:
  LineCounter counter_;
  PuzzleList& list_;
};

}  // namespace

bool starts_xml(std::string_view line) {
  return trim(line).starts_with("<?xml") || trim(line).starts_with("<opensudoku");
}

void read_opensudoku(std::string_view first_line, LineReader& lines, PuzzleList& list) {
  const std::uint64_t line = lines.line();
  std::string text;
  for (std::optional next = first_line; next; next = lines.next()) {
    append_line(text, *next, line);
    if (next->find("</opensudoku>") != std::string_view::npos) break;
  }
  GameFinder finder(text, line, list);
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (result.status != pugi::status_ok) {
    throw InputError(finder.line_at(result.offset),
                     "the XML is malformed: " + lower_case(result.description()));
  }
  document.traverse(finder);
}

}  // namespace puzzlesmith::sudoku
