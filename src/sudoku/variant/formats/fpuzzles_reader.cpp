// The JSON of f-puzzles, with the rules that David Clamage's plug-in adds to it.

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "variant/formats/codecs.h"

namespace puzzlesmith::variant {
namespace {

using Json = nlohmann::json;

const Json& member(const Json& object, const char* key) {
  static const Json null;
  const auto found = object.find(key);
  return found == object.end() ? null : *found;
}

std::string text_in(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
}

/// Null is an empty one.
std::span<const Json> list_in(const Json& value) {
  if (value.is_null()) return {};
  if (!value.is_array()) refuse("expected a list, not " + quote(value.dump()));
  return value.get_ref<const Json::array_t&>();
}

std::optional<int> whole_in(const Json& value) {
  const std::optional<double> number = read_number<double>(trim(text_in(value)));
  if (!number || !(std::abs(*number) < 1e9) || *number != std::floor(*number)) return std::nullopt;
  return static_cast<int>(*number);
}

int number_in(const Json& value, int low = -999'999'999, int high = 999'999'999) {
  const std::optional<int> number = whole_in(value);
  if (!number) refuse(quote(text_in(value)) + " is not a whole number");
  if (*number < low || *number > high) {
    refuse(text_in(value) + " is not from " + std::to_string(low) + " to " + std::to_string(high));
  }
  return *number;
}

Place place_in(const Json& value) {
  const std::string name = text_in(value);
  std::string_view rest = trim(name);
  const std::optional<Place> place = take_place(rest);
  if (!place || !rest.empty()) refuse("expected a cell such as R1C2, not " + quote(name));
  return *place;
}

Places places_in(const Json& list) {
  Places places;
  for (const Json& name : list_in(list)) {
    places.push_back(place_in(name));
  }
  return places;
}

/// Puts the name of a part before any fault in it.
template <class Read>
void within(const std::string& part, Read read) {
  try {
    read();
  } catch (const std::invalid_argument& error) {
    refuse(part + ": " + error.what());
  }
}

void read_cell_field(Puzzle& puzzle, Place place, const std::string& key, const Json& value) {
  const Cell cell = cell_at(place, puzzle.size);
  if (key == "value") {
    puzzle.givens[cell] = says_nothing(value) ? 0 : number_in(value, 0, puzzle.size);
  } else if (key == "region") {
    puzzle.regions[cell] = value.is_null() ? no_region : number_in(value, -1, puzzle.size - 1);
  } else if (key == "given" || says_nothing(value)) {
    return;
  } else if (key == "givenPencilMarks") {
    puzzle.pencil_marks[cell] = 0;
    for (const Json& digit : list_in(value)) {
      puzzle.pencil_marks[cell] |= only(number_in(digit, 1, puzzle.size));
    }
  } else if (key == "parity" && (value == "Odd" || value == "Even")) {
    // As early versions wrote it.
    add_constraint(puzzle, value == "Odd" ? Rule::odd : Rule::even, {}, {{place}});
  } else {
    refuse_rule(key);
  }
}

void read_cell(Puzzle& puzzle, Place place, const Json& cell) {
  if (!cell.is_object()) refuse(R"(expected an object, such as {"value":5,"given":true})");
  // A digit that is not given was entered by someone solving.
  const bool is_given = !says_nothing(member(cell, "given"));
  Json cosmetic = Json::object();
  for (const auto& item : cell.items()) {
    const bool is_digit = item.key() == "value";
    if (!is_cell_cosmetic_key(item.key()) || (is_digit && (is_given || item.value() == 0))) {
      read_cell_field(puzzle, place, item.key(), item.value());
    } else if (!says_nothing(item.value())) {
      cosmetic[item.key()] = item.value();
    }
  }
  if (cosmetic.empty()) return;
  cosmetic["cell"] = "R" + std::to_string(place.row + 1) + "C" + std::to_string(place.column + 1);
  add_cosmetic(puzzle, "cell", cosmetic);
}

Puzzle read_cells(const Json& document) {
  const Json& grid = member(document, "grid");
  if (!grid.is_array()) refuse("an f-puzzles puzzle must be an object with a list 'grid'");
  int size = static_cast<int>(grid.size());
  if (document.contains("size")) within("size", [&] { size = number_in(document["size"]); });
  require_size(size);
  const std::string expected = ", expected " + std::to_string(size);
  if (std::ssize(grid) != size) refuse("the grid has " + counted(grid.size(), "row") + expected);
  Puzzle puzzle = blank_puzzle(size);
  for (int row = 0; row < size; ++row) {
    const std::size_t cells = grid[row].is_array() ? grid[row].size() : 0;
    if (cells != grid.size()) {
      refuse("row " + std::to_string(row + 1) + " has " + counted(cells, "cell") + expected);
    }
    for (int column = 0; column < size; ++column) {
      within(place_name({row, column}), [&] {
        read_cell(puzzle, {row, column}, grid[row][column]);
      });
    }
  }
  return puzzle;
}

std::vector<Places> lists_in(Shape shape, const Json& clue) {
  std::vector<Places> lists;
  if (clue.contains("cell") || shape == Shape::lane || shape == Shape::diagonal) {
    lists.push_back({place_in(member(clue, "cell"))});
  } else if (shape != Shape::lines) {
    lists.push_back(places_in(member(clue, "cells")));
  }
  if (shape == Shape::twins) lists.push_back(places_in(member(clue, "cloneCells")));
  for (const Json& line : list_in(member(clue, "lines"))) {
    lists.push_back(places_in(line));
  }
  if (shape != Shape::diagonal) return lists;
  const Place from = lists[0][0];
  if (const std::optional<Place> step = direction_named(text_in(member(clue, "direction")))) {
    lists[0].push_back({from.row + step->row, from.column + step->column});
  } else if (const Places cells = places_in(member(clue, "cells")); !cells.empty()) {
    lists[0].push_back(cells[0]);
  }
  return lists;
}

std::vector<int> values_in(Rule rule, const Json& clue) {
  std::vector<int> values;
  for (const Json& value : list_in(member(clue, "values"))) {
    values.push_back(number_in(value));
  }
  const Json& value = member(clue, "value");
  if (says_nothing(value)) return values;
  const std::optional<int> letter = rule == Rule::xv ? value_named(text_in(value)) : std::nullopt;
  const int number = letter ? *letter : number_in(value);
  if (rule != Rule::cage || number != 0) values.push_back(number);
  return values;
}

/// `usual` is the value of a clue that has none of its own.
void read_clues(Puzzle& puzzle, Rule rule, const Json& clues, const std::vector<int>& usual = {}) {
  const Shape shape = entry_of(rule).shape;
  if (shape == Shape::global) {
    if (clues != true) refuse("expected true or false, not " + quote(clues.dump()));
    add_constraint(puzzle, rule, {}, {});
    return;
  }
  for (const Json& clue : list_in(clues)) {
    if (!clue.is_object()) refuse("expected an object, not " + quote(clue.dump()));
    if (is_unfinished(rule, clue)) {
      add_cosmetic(puzzle, key_of(rule), clue);
    } else {
      const std::vector<int> values = values_in(rule, clue);
      add_constraint(puzzle, rule, values.empty() ? usual : values, lists_in(shape, clue));
    }
  }
}

void read_negatives(Puzzle& puzzle, const Json& names) {
  for (const Json& name : list_in(names)) {
    if (name != "ratio" && name != "xv" && name != "difference") {
      refuse_rule("negative " + text_in(name));
    }
    add_constraint(puzzle, rule_called("negative " + text_in(name)).value(), {}, {});
  }
}

/// A solution is kept as it was found unless it is a full grid.
void read_solution(Puzzle& puzzle, const Json& value) {
  std::vector<std::string> cells;
  if (value.is_array()) std::ranges::transform(value, std::back_inserter(cells), text_in);
  try {
    puzzle.solution =
        read_grid(value.is_array() ? joined(cells, " ") : text_in(value), puzzle.size);
  } catch (const std::invalid_argument&) {
    puzzle.solution = {0};
  }
  if (std::ranges::count(puzzle.solution, 0) == 0) return;
  puzzle.solution.clear();
  add_cosmetic(puzzle, "solution", value);
}

/// The plug-in draws each of its rules a second time, for programs that do not know them.
bool copies_a_rule(const Json& drawing, const Puzzle& puzzle) {
  const std::string source = text_in(member(drawing, "fromConstraint"));
  if (source.empty() && says_nothing(member(drawing, "isNewConstraint"))) return false;
  const std::optional<Rule> rule =
      source == "Dutch Whispers" ? Rule::whispers : rule_called(source);
  std::vector<Places> lines;
  try {
    if (source.empty()) lines = lists_in(Shape::lines, drawing);
  } catch (const std::invalid_argument&) {
    // A cosmetic need make no sense.
    return false;
  }
  return std::ranges::any_of(puzzle.constraints, [&](const Constraint& constraint) {
    if (!source.empty()) return constraint.rule == rule;
    return !constraint.lines.empty() && lists_of(constraint, puzzle.size) == lines;
  });
}

void read_field(Puzzle& puzzle, const std::string& key, const Json& value) {
  if (key == "title") {
    puzzle.title = text_in(value);
  } else if (key == "author") {
    puzzle.author = text_in(value);
  } else if (key == "ruleset") {
    puzzle.rules_text = text_in(value);
  } else if (key == "solution") {
    read_solution(puzzle, value);
  } else if (key == "negative") {
    read_negatives(puzzle, value);
  } else if (key == "germanwhispers" || key == "dutchwhispers") {
    const int gap = *usual_value(Rule::whispers, puzzle.size) - (key[0] == 'd' ? 1 : 0);
    within(key, [&] { read_clues(puzzle, Rule::whispers, value, {gap}); });
  } else if (const std::optional<Rule> rule = rule_keyed(key)) {
    within(key, [&] { read_clues(puzzle, *rule, value); });
  } else if (key != "size" && key != "grid" && !is_drawing_key(key)) {
    refuse_rule(key);
  }
}

void read_drawings(Puzzle& puzzle, const std::string& key, const Json& drawings) {
  for (const Json& drawing : list_in(drawings)) {
    if (!copies_a_rule(drawing, puzzle)) add_cosmetic(puzzle, key, drawing);
  }
}

}  // namespace

Puzzle read_fpuzzles(std::string_view json) {
  const Json document = parse_json(json);
  Puzzle puzzle = read_cells(document);
  for (const auto& item : document.items()) {
    if (item.key() != "solution" && is_setting_key(item.key())) {
      if (!item.value().empty()) add_cosmetic(puzzle, item.key(), item.value());
    } else if (!says_nothing(item.value())) {
      read_field(puzzle, item.key(), item.value());
    }
  }
  for (const auto& item : document.items()) {
    if (!is_drawing_key(item.key())) continue;
    within(item.key(), [&] { read_drawings(puzzle, item.key(), item.value()); });
  }
  std::ranges::stable_sort(puzzle.constraints, {}, &Constraint::rule);
  std::ranges::stable_sort(puzzle.cosmetics, {}, &Cosmetic::kind);
  require_sound_form(puzzle);
  return puzzle;
}

}  // namespace puzzlesmith::variant
