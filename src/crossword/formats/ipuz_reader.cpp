#include <algorithm>
#include <map>
#include <stdexcept>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "crossword/formats/codecs.h"
#include "crossword/formats/fields.h"
#include "crossword/formats/ipuz.h"
#include "crossword/formats/json_text.h"
#include "crossword/formats/markup.h"
#include "crossword/grid.h"

namespace puzzlesmith::crossword {
namespace {

using nlohmann::json;

/// Null if it is not there.
json take_member(json& object, const std::string& key) {
  if (!object.is_object() || !object.contains(key)) return nullptr;
  json value = std::move(object[key]);
  object.erase(key);
  return value;
}

/// Numbers and strings stand for each other.
std::string text_in(const json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_number() ? value.dump() : "";
}

class IpuzReader {
 public:
  explicit IpuzReader(json root) : root_(std::move(root)) {}

  [[nodiscard]] Puzzle read() && {
    const json kind = take_member(root_, "kind");
    if (!kind.is_null() && kind.dump().find("/crossword") == std::string::npos) {
      throw std::invalid_argument("this ipuz file is not a crossword: its kind is " +
                                  printable(kind.dump()));
    }
    if (!kind.is_null() && kind != json::array({ipuz_kind})) root_["kind"] = kind;
    root_.erase("version");
    read_grid();
    read_clues();
    for (const auto [key, is_html] : ipuz_texts) {
      const std::string text = text_in(take_member(root_, std::string(key)));
      apply_field(puzzle_, {capitalised(key), is_html ? from_html(text) : text});
    }
    const json own = take_member(root_, ipuz_extension);
    for (const auto& field : own.items()) {
      apply_field(puzzle_, {field.key(), text_in(field.value())});
    }
    if (!root_.empty()) remains_["fields"] = root_;
    if (!remains_.empty()) puzzle_.details[ipuz_remains] = remains_.dump();
    return std::move(puzzle_);
  }

 private:
  /// Its squares, row by row, or none if it is not there.
  [[nodiscard]] std::vector<json> take_grid(const std::string& key) {
    json rows = take_member(root_, key);
    std::vector<json> squares;
    const auto is_whole = [&](const json& row) {
      return row.is_array() && std::ssize(row) == puzzle_.columns;
    };
    if (rows.is_null()) return squares;
    if (!rows.is_array() || std::ssize(rows) != puzzle_.rows ||
        !std::all_of(rows.begin(), rows.end(), is_whole)) {
      throw std::invalid_argument("its \"" + key + "\" does not match its dimensions");
    }
    for (json& row : rows) {
      std::move(row.begin(), row.end(), std::back_inserter(squares));
    }
    return squares;
  }

  void read_grid() {
    json size = take_member(root_, "dimensions");
    const auto rows = read_number<int>(text_in(take_member(size, "height")));
    const auto columns = read_number<int>(text_in(take_member(size, "width")));
    if (!rows || !columns) throw std::invalid_argument("this ipuz file has no dimensions");
    puzzle_ = empty_grid(*rows, *columns);
    if (root_.contains("block")) block_ = text_in(take_member(root_, "block"));
    if (root_.contains("empty")) empty_ = text_in(take_member(root_, "empty"));
    std::vector<json> cells = take_grid("puzzle");
    std::vector<json> solution = take_grid("solution");
    if (cells.empty() && solution.empty())
      throw std::invalid_argument("this ipuz file has no grid");
    labels_.resize(puzzle_.squares.size());
    for (int square = 0; square < std::ssize(puzzle_.squares); ++square) {
      if (!cells.empty()) read_cell(square, std::move(cells[square]));
      if (!solution.empty()) read_solution(square, std::move(solution[square]));
    }
    keep_odd_labels(!cells.empty());
  }

  void read_cell(int square, json cell) {
    const bool is_object = cell.is_object();
    const json label = is_object ? cell.value("cell", json(empty_)) : cell;
    labels_[square] = text_in(label) == empty_ ? "" : text_in(label);
    if (label.is_null()) puzzle_.squares[square].kind = Square::Kind::outside;
    if (labels_[square] == block_) puzzle_.squares[square].kind = Square::Kind::block;
    if (!is_object) return;
    cell.erase("cell");
    json style = take_member(cell, "style");
    if (style.is_string())
      style = root_.value(json::json_pointer("/styles") / text_in(style), json());
    read_style(square, style);
    if (!style.empty()) cell["style"] = style;
    if (!cell.empty()) remains_["squares"][name_of(puzzle_, square)] = cell;
  }

  void read_style(int index, json& style) {
    if (!style.is_object()) return;
    Square& square = puzzle_.squares[index];
    square.is_circled = style.value("shapebg", json()) == "circle";
    if (square.is_circled) style.erase("shapebg");
    square.is_shaded = take_member(style, "highlight") == true;
    for (const char side : text_in(take_member(style, "barred"))) {
      square.has_bar_right = square.has_bar_right || side == 'R';
      square.has_bar_below = square.has_bar_below || side == 'B';
      if (side == 'L' && index % puzzle_.columns > 0)
        puzzle_.squares[index - 1].has_bar_right = true;
      if (side == 'T' && index >= puzzle_.columns) {
        puzzle_.squares[index - puzzle_.columns].has_bar_below = true;
      }
    }
  }

  void read_solution(int index, json value) {
    Square& square = puzzle_.squares[index];
    if (value.is_object()) {
      json rest = std::move(value);
      value = take_member(rest, rest.contains("value") ? "value" : "Across");
      if (!rest.empty()) {
        puzzle_.unread.push_back("the style or directions of the answer at " +
                                 name_of(puzzle_, index));
      }
    }
    std::vector<std::string> readings;
    for (const json& reading : value) {
      readings.push_back(text_in(reading));
    }
    const std::string text = joined(readings, "/");
    if (text == block_ && square.is_light()) square.kind = Square::Kind::block;
    if (square.is_light() && text != empty_ && text != "?") square.readings = readings_from(text);
  }

  /// A grid may be numbered in its own way. Clues then go by those numbers.
  void keep_odd_labels(bool has_labels) {
    std::vector<std::string> usual(labels_.size());
    entries_ = entries_of(puzzle_);
    for (const Entry& entry : entries_) {
      usual[entry.squares[0]] = std::to_string(entry.label.number);
    }
    if (!has_labels || std::ranges::all_of(labels_, [&](const std::string& label) {
          return label.empty() || label == block_;
        })) {
      labels_ = usual;
    }
    for (int square = 0; square < std::ssize(usual); ++square) {
      if (!puzzle_.squares[square].is_light() || labels_[square] == usual[square]) continue;
      remains_["squares"][name_of(puzzle_, square)]["cell"] =
          labels_[square].empty() ? json(0) : json(labels_[square]);
    }
  }

  void read_clues() {
    json lists = take_member(root_, "clues");
    if (!lists.is_object()) return;
    for (const auto& list : lists.items()) {
      const std::string way = lower_case(list.key().substr(0, list.key().find(':')));
      if ((way != "across" && way != "down") || !list.value().is_array()) {
        root_["clues"][list.key()] = list.value();
        continue;
      }
      std::vector<Label> in_order;
      std::map<std::string, Label> by_label;
      for (const Entry& entry : entries_) {
        if ((entry.label.direction == Direction::across) != (way == "across")) continue;
        in_order.push_back(entry.label);
        by_label.emplace(labels_[entry.squares[0]], entry.label);
      }
      for (std::size_t index = 0; index < list.value().size(); ++index) {
        json clue = as_object(list.value()[index]);
        const auto found = by_label.find(number_of(clue));
        if (found != by_label.end() && !found->first.empty()) {
          read_clue(found->second, std::move(clue));
        } else if (number_of(clue).empty() && index < in_order.size()) {
          read_clue(in_order[index], std::move(clue));
        } else {
          root_["clues"][capitalised(way)].push_back(clue);
        }
      }
    }
  }

  static json as_object(const json& clue) {
    if (clue.is_object()) return clue;
    if (clue.is_array() && clue.size() >= 2) return {{"number", clue[0]}, {"clue", clue[1]}};
    return {{"clue", clue}};
  }

  static std::string number_of(const json& clue) {
    const json numbers = clue.value("numbers", json());
    return text_in(numbers.is_array() && !numbers.empty() ? numbers[0]
                                                          : clue.value("number", json()));
  }

  void read_clue(Label label, json clue) {
    if (number_of(clue) == std::to_string(label.number)) clue.erase("number");
    apply_field(puzzle_, {to_string(label), from_html(text_in(take_member(clue, "clue")))});
    apply_field(puzzle_,
                {clue_detail(label, "Enumeration"), text_in(take_member(clue, "enumeration"))});
    if (!clue.empty()) remains_["clues"][to_string(label)] = clue;
  }

  json root_;
  json remains_ = json::object();
  Puzzle puzzle_;
  std::vector<Entry> entries_;
  std::vector<std::string> labels_;
  std::string block_ = "#";
  std::string empty_ = "0";
};

}  // namespace

Puzzle read_ipuz(std::string_view text) {
  // It may be wrapped as a call, `ipuz({...})`.
  const std::size_t start = std::min(text.find('{'), text.size());
  const std::uint64_t line = 1 + std::ranges::count(text.substr(0, start), '\n');
  json root = parse_json(trim(text.substr(start), " \t\r\n);\x1A"), line);
  try {
    return IpuzReader(std::move(root)).read();
  } catch (const json::exception&) {
    throw InputError(0, "a field of this ipuz file has the wrong type");
  }
}

}  // namespace puzzlesmith::crossword
