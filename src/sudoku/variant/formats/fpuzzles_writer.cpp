#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "core/text/characters.h"
#include "core/text/json.h"
#include "variant/formats/codecs.h"

namespace puzzlesmith::variant {
namespace {

/// SudokuPad draws none of the plug-in's rules, so each is drawn again with cosmetics. The plug-in
/// knows its own drawings by their source's name.
struct StandIn {
  Rule rule;
  std::string_view source;
  /// Or, for a clue outside the grid, its frame.
  std::string_view colour;
};

constexpr auto stand_ins = std::to_array<StandIn>({
    {Rule::row_index, "Row Indexer", "#7CC77C"},
    {Rule::column_index, "Column Indexer", "#C77C7C"},
    {Rule::box_index, "Box Indexer", "#7C7CC7"},
    {Rule::x_sum, "X Sum", "◯"},
    {Rule::skyscraper, "Skyscraper", "▯"},
    {Rule::slow_thermometer, "Slow Thermometer", "#6495ED"},
    {Rule::renban, "Renban", "#F067F0"},
    {Rule::whispers, "German Whispers", "#67F067"},
    {Rule::region_sum, "Region Sum Line", "#2ECBFF"},
    {Rule::entropic, "Entropic Line", "#FFCCAA"},
    {Rule::zipper, "Zipper Line", "#CDB1EC"},
});
constexpr StandIn dutch_whispers{Rule::whispers, "Dutch Whispers", "#FF9A00"};

std::string place_json(Place place) {
  return "\"R" + std::to_string(place.row + 1) + "C" + std::to_string(place.column + 1) + "\"";
}

std::string places_json(const Places& places) {
  return json_list(places, place_json);
}

std::string numbers_json(const auto& numbers) {
  return json_list(numbers, [](int number) { return std::to_string(number); });
}

std::string value_json(const Constraint& constraint, int size) {
  if (constraint.values.empty()) return {};
  const int value = constraint.values[0];
  if (constraint.rule == Rule::xv) return value == 10 ? R"("X")" : R"("V")";
  return value == usual_value(constraint.rule, size) ? "" : json_string(std::to_string(value));
}

bool is_indexer(Rule rule) {
  return rule == Rule::row_index || rule == Rule::column_index || rule == Rule::box_index;
}

std::string clue_json(const Constraint& constraint, int size) {
  const std::vector<Places> lists = lists_of(constraint, size);
  const std::string value = value_json(constraint, size);
  const std::string cells = places_json(lists[0]);
  const Place first = lists[0][0];
  switch (is_indexer(constraint.rule) ? Shape::area : entry_of(constraint.rule).shape) {
    case Shape::cell:
    case Shape::lane:
      return json_object({{"cell", place_json(first)}, {"value", value}});
    case Shape::corner:
      return json_object({{"cells", cells}, {"values", numbers_json(constraint.values)}});
    case Shape::lines:
      return json_object({{"lines", json_list(lists, places_json)}, {"value", value}});
    case Shape::arrow:
      return json_object(
          {{"lines", json_list(std::span(lists).subspan(1), places_json)}, {"cells", cells}});
    case Shape::twins:
      return json_object({{"cells", cells}, {"cloneCells", places_json(lists[1])}});
    case Shape::diagonal: {
      const std::string direction{lists[0][1].row < first.row ? 'U' : 'D',
                                  lists[0][1].column < first.column ? 'L' : 'R'};
      const Places along = lists_of({.rule = Rule::cage, .cells = constraint.cells}, size)[0];
      return json_object({{"cell", place_json(first)},
                          {"cells", places_json(along)},
                          {"direction", json_string(direction)},
                          {"value", value}});
    }
    default:
      return json_object({{"cells", cells}, {"value", value}});
  }
}

class Document {
 public:
  explicit Document(const Puzzle& puzzle) : puzzle_(puzzle), cells_(puzzle.cell_count()) {
    std::ranges::for_each(puzzle.cosmetics, [&](const Cosmetic& each) { add(each); });
    std::ranges::for_each(puzzle.constraints, [&](const Constraint& each) { add(each); });
    if (!puzzle.solution.empty()) fields_["solution"] = numbers_json(puzzle.solution);
  }

  [[nodiscard]] std::string text() const {
    const auto words = [](const std::string& text) {
      return text.empty() ? "" : json_string(text);
    };
    std::string json = json_object({{"size", std::to_string(puzzle_.size)},
                                    {"title", words(puzzle_.title)},
                                    {"author", words(puzzle_.author)},
                                    {"ruleset", words(puzzle_.rules_text)},
                                    {"grid", grid_json()}});
    json.pop_back();
    for (const auto& [key, value] : fields_) {
      json.append(",").append(json_string(key)).append(":").append(value);
    }
    return json + "}";
  }

 private:
  void append(std::string_view key, const std::string& item) {
    std::string& list = fields_.try_emplace(std::string(key), "[").first->second;
    if (list.size() > 1) list.back() = ',';
    list.append(item).append("]");
  }

  void add(const Cosmetic& cosmetic) {
    if (is_setting_key(cosmetic.kind)) {
      fields_[cosmetic.kind] = cosmetic.json;
    } else if (cosmetic.kind != "cell") {
      append(cosmetic.kind, cosmetic.json);
    } else {
      nlohmann::json fields = parse_json(cosmetic.json);
      std::string_view name = fields["cell"].get_ref<const std::string&>();
      nlohmann::json& cell = cells_[cell_at(take_place(name).value(), puzzle_.size)];
      fields.erase("cell");
      cell.update(fields);
    }
  }

  void add(const Constraint& constraint) {
    const RuleEntry& entry = entry_of(constraint.rule);
    if (constraint.rule == Rule::negative_ratio || constraint.rule == Rule::negative_xv) {
      append("negative", constraint.rule == Rule::negative_xv ? R"("xv")" : R"("ratio")");
    } else if (constraint.rule == Rule::windoku) {
      marks::Marks windows;
      entry.draw(constraint, puzzle_, windows);
      for (const marks::Mark& window : windows) {
        add({.rule = Rule::extra_region, .cells = std::get<marks::Shading>(window).cells});
      }
    } else if (entry.shape == Shape::global) {
      fields_[std::string(key_of(constraint.rule))] = "true";
    } else {
      append(key_of(constraint.rule), clue_json(constraint, puzzle_.size));
      const auto* const found = std::ranges::find(stand_ins, constraint.rule, &StandIn::rule);
      if (found == stand_ins.end()) return;
      const bool is_dutch =
          constraint.rule == Rule::whispers && !value_json(constraint, puzzle_.size).empty();
      draw(constraint, is_dutch ? dutch_whispers : *found);
    }
  }

  void draw(const Constraint& constraint, const StandIn& stand_in) {
    const std::vector<Places> lists = lists_of(constraint, puzzle_.size);
    const std::string colour = json_string(stand_in.colour);
    const std::string first = places_json({lists[0][0]});
    const auto put = [&](std::string_view key, std::string drawing) {
      drawing.pop_back();
      append(key, drawing + R"(,"fromConstraint":)" + json_string(stand_in.source) + "}");
    };
    const std::pair<std::string_view, std::string> black{"fontC", R"("#000000")"};
    if (is_indexer(constraint.rule)) {
      put("cage", json_object({{"cells", places_json(lists[0])}, {"outlineC", colour}, black}));
    } else if (constraint.lines.empty()) {
      const std::string value = value_json(constraint, puzzle_.size);
      put("text", json_object({{"cells", first}, {"value", colour}, black, {"size", "1.2"}}));
      put("text", json_object({{"cells", first}, {"value", value}, black, {"size", "0.7"}}));
    } else {
      const std::string lines = json_list(lists, places_json);
      put("line", json_object({{"lines", lines}, {"outlineC", colour}, {"width", "0.25"}}));
    }
    if (constraint.rule != Rule::slow_thermometer) return;
    put("circle", json_object({{"cells", first},
                               {"baseC", colour},
                               {"outlineC", colour},
                               {"width", "0.8"},
                               {"height", "0.8"}}));
  }

  [[nodiscard]] std::string grid_json() const {
    const std::vector<int> boxes = default_regions(puzzle_.size);
    nlohmann::json grid;
    for (Cell cell = 0; cell < puzzle_.cell_count(); ++cell) {
      nlohmann::json fields = cells_[cell].is_null() ? nlohmann::json::object() : cells_[cell];
      if (puzzle_.givens[cell] != 0) {
        fields["value"] = puzzle_.givens[cell];
        fields["given"] = true;
      }
      const int region = puzzle_.regions[cell];
      if (region != boxes[cell]) fields["region"] = nullptr;
      if (region != boxes[cell] && region != no_region) fields["region"] = region;
      const Digits marks = puzzle_.pencil_marks[cell];
      for (int digit = 1; marks != all_digits(puzzle_.size) && digit <= puzzle_.size; ++digit) {
        if ((marks & only(digit)) != 0) fields["givenPencilMarks"].push_back(digit);
      }
      grid[cell / puzzle_.size].push_back(std::move(fields));
    }
    return grid.dump();
  }

  const Puzzle& puzzle_;
  std::vector<nlohmann::json> cells_;
  /// The values are JSON.
  std::map<std::string, std::string> fields_;
};

}  // namespace

std::string fpuzzles_of(const Puzzle& puzzle) {
  return Document(puzzle).text();
}

}  // namespace puzzlesmith::variant
