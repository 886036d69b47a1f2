#include <algorithm>

#include "core/text/characters.h"
#include "crossword/formats/codecs.h"
#include "crossword/formats/fields.h"
#include "crossword/formats/ipuz.h"
#include "crossword/formats/json_text.h"
#include "crossword/formats/markup.h"

namespace puzzlesmith::crossword {
namespace {

using nlohmann::json;

json object_in(const json& parent, const std::string& key) {
  const auto found = parent.find(key);
  return found != parent.end() && found->is_object() ? *found : json::object();
}

std::string on_one_line(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

/// With a line for each member of the lists and objects down to this depth.
std::string on_lines(const json& value, int depth, const std::string& indent) {
  if (depth == 0 || !value.is_structured() || value.empty()) return on_one_line(value);
  std::vector<std::string> lines;
  for (const auto& member : value.items()) {
    lines.push_back(indent + "  " + (value.is_object() ? on_one_line(member.key()) + ": " : "") +
                    on_lines(member.value(), depth - 1, indent + "  "));
  }
  const std::string body = "\n" + joined(lines, ",\n") + "\n" + indent;
  return value.is_object() ? "{" + body + "}" : "[" + body + "]";
}

class IpuzWriter {
 public:
  explicit IpuzWriter(const Puzzle& puzzle) : rest_(puzzle), entries_(entries_of(puzzle)) {
    const auto kept = rest_.details.extract(ipuz_remains);
    try {
      if (!kept.empty()) remains_ = parse_json(kept.mapped(), 0);
    } catch (const InputError&) {
      // It is then reported as lost.
    }
    others_ = object_in(remains_, "fields");
  }

  [[nodiscard]] std::string write() && {
    add("version", "http://ipuz.org/v2");
    add("kind", others_.value("kind", json::array({ipuz_kind})));
    const json clues = clue_lists();
    json own = json::object();
    for (const auto& [key, value] :
         fields_of(rest_, {"Circled", "Shaded", "Bars-right", "Bars-below", "Outside"})) {
      const auto* const text = std::ranges::find(
          ipuz_texts, key, [](const IpuzText& each) { return capitalised(each.key); });
      if (text == ipuz_texts.end()) {
        own[key] = value;
      } else {
        add(std::string(text->key), text->is_html ? to_html(value) : value);
      }
    }
    for (const auto& [key, value] : clue_fields(rest_)) {
      own[key] = value;
    }
    add("dimensions", {{"width", rest_.columns}, {"height", rest_.rows}});
    add_grids();
    add("clues", clues, 2);
    if (!own.empty()) add(ipuz_extension, own, 1);
    while (!others_.empty()) {
      add(std::string(others_.begin().key()), json(others_.front()));
    }
    return "{\n" + joined(members_, ",\n") + "\n}\n";
  }

 private:
  void add(const std::string& key, const json& value, int depth = 0) {
    members_.push_back("  " + on_one_line(key) + ": " + on_lines(value, depth, "  "));
    others_.erase(key);
  }

  static json cell_of(const Square& square, int number, json cell) {
    json style = object_in(cell, "style");
    if (square.is_circled) style["shapebg"] = "circle";
    if (square.is_shaded) style["highlight"] = true;
    const std::string bars =
        std::string(square.has_bar_right ? "R" : "") + (square.has_bar_below ? "B" : "");
    if (!bars.empty()) style["barred"] = bars;
    if (!style.empty()) cell["style"] = style;
    cell.emplace("cell", square.is_light() ? json(number) : solution_of(square));
    return cell.size() == 1 ? cell["cell"] : cell;
  }

  static json solution_of(const Square& square) {
    if (!square.is_light()) return square.kind == Square::Kind::block ? json("#") : json();
    if (square.readings.empty()) return 0;
    return square.readings.size() == 1 ? json(square.readings[0]) : json(square.readings);
  }

  void add_grids() {
    std::vector<int> numbers(rest_.squares.size());
    for (const Entry& entry : entries_) {
      numbers[entry.squares[0]] = entry.label.number;
    }
    const json kept = object_in(remains_, "squares");
    json cells;
    json solution;
    for (int index = 0; index < std::ssize(numbers); ++index) {
      const Square& square = rest_.squares[index];
      const std::size_t row = index / rest_.columns;
      cells[row].push_back(cell_of(square, numbers[index], object_in(kept, name_of(rest_, index))));
      solution[row].push_back(solution_of(square));
    }
    add("puzzle", cells, 1);
    add("solution", solution, 1);
  }

  /// Takes what it writes out of the rest.
  [[nodiscard]] json clue_lists() {
    const json kept = object_in(remains_, "clues");
    json lists{{"Across", json::array()}, {"Down", json::array()}};
    for (const Entry& entry : entries_) {
      const auto text = rest_.clues.extract(entry.label);
      const auto lengths = rest_.details.extract(clue_detail(entry.label, "Enumeration"));
      json clue = object_in(kept, to_string(entry.label));
      if (!lengths.empty()) clue["enumeration"] = lengths.mapped();
      const bool is_plain = clue.empty();
      if (!clue.contains("numbers")) clue.emplace("number", entry.label.number);
      clue["clue"] = text.empty() ? "" : to_html(text.mapped());
      lists[entry.label.direction == Direction::across ? "Across" : "Down"].push_back(
          is_plain ? json::array({clue["number"], clue["clue"]}) : clue);
    }
    const json more = object_in(others_, "clues");
    for (const auto& list : more.items()) {
      json& own = lists[list.key()];
      if (!own.is_array()) {
        own = list.value();
      } else if (list.value().is_array()) {
        own.insert(own.end(), list.value().begin(), list.value().end());
      }
    }
    return lists;
  }

  Puzzle rest_;
  std::vector<Entry> entries_;
  json remains_;
  json others_;
  std::vector<std::string> members_;
};

}  // namespace

std::string write_ipuz(const Puzzle& puzzle) {
  return IpuzWriter(puzzle).write();
}

}  // namespace puzzlesmith::crossword
