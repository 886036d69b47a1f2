// The parts of an f-puzzles document that are no rule. Only what is listed here is let through.

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "variant/formats/codecs.h"

namespace puzzlesmith::variant {
namespace {

constexpr auto drawing_keys =
    std::to_array<std::string_view>({"line", "circle", "rectangle", "text", "cage"});
/// Fog hides clues from a person, but changes no solution.
constexpr auto fog_keys = std::to_array<std::string_view>({"fogofwar", "foglight"});
/// A solution is among these only if it is not a full grid.
constexpr auto editor_keys = std::to_array<std::string_view>(
    {"highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage", "solution"});
constexpr auto cell_keys =
    std::to_array<std::string_view>({"value", "c", "cArray", "highlight", "highlightArray",
                                     "centerPencilMarks", "cornerPencilMarks", "candidates"});

void require_cell_cosmetic(const nlohmann::json& value, int size) {
  const auto name = value.find("cell");
  std::string_view text;
  if (name != value.end() && name->is_string()) text = name->get_ref<const std::string&>();
  const std::optional<Place> place = take_place(text);
  if (!place) refuse(R"(a cell's cosmetic must name it, as in {"cell":"R1C1","c":"#FFA0A0"})");
  static_cast<void>(cell_at(*place, size));
  for (const auto& item : value.items()) {
    if (item.key() != "cell" && !is_cell_cosmetic_key(item.key())) refuse_rule(item.key());
  }
}

}  // namespace

nlohmann::json parse_json(std::string_view text) {
  int depth = 0;
  bool is_quoted = false;
  std::string utf8;
  for (bool is_escaped = false; !text.empty();) {
    const char32_t code = take_character(text);
    append_utf8(utf8, code);
    if (code == '"' && !is_escaped) is_quoted = !is_quoted;
    is_escaped = !is_escaped && code == '\\';
    if (!is_quoted && (code == '[' || code == '{')) ++depth;
    if (!is_quoted && (code == ']' || code == '}')) --depth;
    if (depth > deepest_json) {
      refuse("the JSON is nested deeper than the limit of " + std::to_string(deepest_json));
    }
  }
  try {
    return nlohmann::json::parse(utf8);
  } catch (const nlohmann::json::parse_error& error) {
    const std::size_t end = std::min(error.byte, utf8.size());
    const std::size_t start = end - std::min<std::size_t>(end, 20);
    throw InputError(1 + std::count(utf8.begin(), utf8.begin() + end, '\n'),
                     "the JSON is faulty at the end of " + quote(utf8.substr(start, end - start)));
  } catch (const nlohmann::json::out_of_range&) {
    refuse("the JSON has a number that is too large");
  }
}

bool is_drawing_key(std::string_view key) {
  return std::ranges::count(drawing_keys, key) > 0;
}

bool is_setting_key(std::string_view key) {
  return std::ranges::count(fog_keys, key) + std::ranges::count(editor_keys, key) > 0;
}

bool is_cell_cosmetic_key(std::string_view key) {
  return std::ranges::count(cell_keys, key) > 0;
}

bool says_nothing(const nlohmann::json& value) {
  if (value.is_string()) return trim(value.get_ref<const std::string&>()).empty();
  return value.is_boolean() ? !value.get<bool>() : value.empty();
}

bool is_unfinished(Rule rule, const nlohmann::json& clue) {
  const auto lacks = [&](const char* key) {
    return !clue.contains(key) || says_nothing(clue[key]);
  };
  const Shape shape = entry_of(rule).shape;
  if (!clue.is_object()) return false;
  if (shape == Shape::lane || shape == Shape::diagonal || rule == Rule::xv) return lacks("value");
  if (shape == Shape::corner) return lacks("values");
  return shape == Shape::arrow && lacks("lines");
}

void add_cosmetic(Puzzle& puzzle, std::string_view kind, const nlohmann::json& value) {
  if (puzzle.cosmetics.size() == max_constraints) {
    refuse("a puzzle may have at most " + with_commas(max_constraints) + " cosmetic marks");
  }
  const std::optional<Rule> rule = rule_keyed(kind);
  if (kind == "cell") {
    require_cell_cosmetic(value, puzzle.size);
  } else if (is_drawing_key(kind)) {
    if (!value.is_object()) refuse("each " + quote(kind) + " must be a JSON object");
  } else if (!is_setting_key(kind) && !(rule && is_unfinished(*rule, value))) {
    refuse(quote(kind) + " is no cosmetic; those are line, circle, rectangle, text, cage and cell");
  }
  puzzle.cosmetics.push_back({std::string(kind), value.dump()});
}

std::vector<std::string> unused_parts(const Puzzle& puzzle) {
  std::vector<std::string> parts;
  if (!trim(puzzle.rules_text, " \t\r\n").empty()) parts.emplace_back("rules-text");
  for (const Cosmetic& cosmetic : puzzle.cosmetics) {
    if (std::ranges::count(editor_keys, cosmetic.kind) > 0) continue;
    const std::string part = (rule_keyed(cosmetic.kind) ? "blank-" : "") + cosmetic.kind;
    if (std::ranges::count(parts, part) == 0) parts.push_back(part);
  }
  return parts;
}

}  // namespace puzzlesmith::variant
