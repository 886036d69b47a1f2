#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

#include "core/text/amounts.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "variant/formats/codecs.h"

namespace puzzlesmith::variant {
namespace {

struct Spelling {
  Rule rule;
  std::string_view key;
  /// Without spaces or hyphens.
  std::array<std::string_view, 2> aliases{};
};

constexpr auto spellings = std::to_array<Spelling>({
    {Rule::diagonal_down, "diagonal-", {"negativediagonal", "fallingdiagonal"}},
    {Rule::diagonal_up, "diagonal+", {"positivediagonal", "risingdiagonal"}},
    {Rule::windoku, "", {"hyper"}},
    {Rule::disjoint_groups, "disjointgroups", {"disjoint"}},
    {Rule::anti_knight, "antiknight", {"knight"}},
    {Rule::anti_king, "antiking", {"king"}},
    {Rule::non_consecutive, "nonconsecutive", {"negativedifference"}},
    {Rule::negative_ratio, ""},
    {Rule::negative_xv, ""},
    {Rule::extra_region, "extraregion"},
    {Rule::odd, "odd"},
    {Rule::even, "even"},
    {Rule::minimum, "minimum", {"min"}},
    {Rule::maximum, "maximum", {"max", "fortress"}},
    {Rule::row_index, "rowindexer"},
    {Rule::column_index, "columnindexer"},
    {Rule::box_index, "boxindexer"},
    {Rule::cage, "killercage", {"killer"}},
    {Rule::little_killer, "littlekillersum"},
    {Rule::sandwich, "sandwichsum"},
    {Rule::x_sum, "xsum"},
    {Rule::skyscraper, "skyscraper"},
    {Rule::thermometer, "thermometer", {"thermo"}},
    {Rule::slow_thermometer, "slowthermometer", {"slowthermo"}},
    {Rule::arrow, "arrow"},
    {Rule::difference, "difference", {"whitedot", "white"}},
    {Rule::ratio, "ratio", {"blackdot", "black"}},
    {Rule::xv, "xv"},
    {Rule::quadruple, "quadruple", {"quad"}},
    {Rule::clone, "clone"},
    {Rule::palindrome, "palindrome"},
    {Rule::between, "betweenline"},
    {Rule::renban, "renban"},
    {Rule::whispers, "whispers", {"germanwhispers", "whisper"}},
    {Rule::region_sum, "regionsumline"},
    {Rule::entropic, "entropicline"},
    {Rule::zipper, "zipperline"},
});
static_assert(spellings.size() == static_cast<std::size_t>(Rule::zipper) + 1);

std::string without_gaps(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return letters;
}

std::optional<Rule> rule_spelled(std::string_view letters) {
  for (const Spelling& spelling : spellings) {
    if (!letters.empty() &&
        (letters == spelling.key || std::ranges::count(spelling.aliases, letters) > 0 ||
         letters == without_gaps(entry_of(spelling.rule).name))) {
      return spelling.rule;
    }
  }
  return std::nullopt;
}

std::optional<int> take_numbered(std::string_view& text, char letter) {
  if (text.empty() || (text[0] | 0x20) != letter) return std::nullopt;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
  const std::optional<std::uint16_t> number = read_number<std::uint16_t>(text.substr(1, end - 1));
  text.remove_prefix(end);
  return number;
}

Cells cells_at(const Places& places, int size) {
  Cells cells;
  cells.reserve(places.size());
  for (const Place place : places) {
    cells.push_back(cell_at(place, size));
  }
  return cells;
}

/// Towards the grid from a row or column of the margin, and else 0.
int inward(int coordinate, int size) {
  return coordinate == -1 ? 1 : coordinate == size ? -1 : 0;
}

void look_inwards(Constraint& constraint, const Places& places, int size) {
  const RuleEntry& entry = entry_of(constraint.rule);
  const Place clue = constraint.clue = places[0];
  const std::string what = "the " + std::string(entry.title) + " at " + place_name(clue);
  Place step{inward(clue.row, size), inward(clue.column, size)};
  if (step == Place{} || std::max(clue.row, clue.column) > size) {
    refuse(what + " must be just outside the grid, in row or column 0 or " +
           std::to_string(size + 1));
  }
  const bool is_diagonal = entry.shape == Shape::diagonal;
  if (places.size() > (is_diagonal ? 2 : 1)) refuse(what + " lists too many cells");
  if (places.size() == 2) step = {places[1].row - clue.row, places[1].column - clue.column};
  if (is_diagonal && (std::abs(step.row) != 1 || std::abs(step.column) != 1)) {
    refuse(what + " needs a direction, such as down-left, or the first cell of its diagonal");
  }
  constraint.cells = ray(clue, step.row, step.column, size);
  if (constraint.cells.empty() || (!is_diagonal && step.row != 0 && step.column != 0)) {
    refuse(what + " does not point " + (is_diagonal ? "into the grid" : "along a row or column"));
  }
}

void keep_constraint(Puzzle& puzzle, Constraint constraint) {
  if (puzzle.constraints.size() == max_constraints) {
    refuse("a puzzle may have at most " + with_commas(max_constraints) + " constraints");
  }
  if (const std::string fault = fault_of(constraint, puzzle); !fault.empty()) refuse(fault);
  puzzle.constraints.push_back(std::move(constraint));
}

}  // namespace

void refuse_rule(std::string_view name) {
  refuse("the rule " + quote(name) + " is not known, and a verdict without it could be false");
}

std::string_view key_of(Rule rule) {
  return spellings[static_cast<std::size_t>(rule)].key;
}

std::optional<Rule> rule_keyed(std::string_view key) {
  const auto* const found = std::ranges::find(spellings, key, &Spelling::key);
  return key.empty() || found == spellings.end() ? std::nullopt : std::optional(found->rule);
}

std::optional<Rule> rule_called(std::string_view name) {
  if (const std::optional<Rule> rule = rule_keyed(lower_case(name))) return rule;
  const std::string letters = without_gaps(name);
  const std::optional<Rule> rule = rule_spelled(letters);
  if (rule || !letters.ends_with('s')) return rule;
  return rule_spelled(std::string_view(letters).substr(0, letters.size() - 1));
}

std::optional<int> usual_value(Rule rule, int size) {
  if (rule == Rule::difference) return 1;
  if (rule == Rule::ratio) return 2;
  return rule == Rule::whispers ? std::optional((size + 1) / 2) : std::nullopt;
}

std::optional<Place> take_place(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<int> row = take_numbered(rest, 'r');
  const std::optional<int> column = take_numbered(rest, 'c');
  if (!row || !column) return std::nullopt;
  text = rest;
  return Place{*row - 1, *column - 1};
}

std::string place_name(Place place) {
  return "r" + std::to_string(place.row + 1) + "c" + std::to_string(place.column + 1);
}

Cell cell_at(Place place, int size) {
  if (std::min(place.row, place.column) < 0 || std::max(place.row, place.column) >= size) {
    const std::string side = std::to_string(size);
    refuse(place_name(place) + " is outside the " + side + "x" + side + " grid");
  }
  return (place.row * size) + place.column;
}

std::optional<Place> direction_named(std::string_view name) {
  const std::string letters = without_gaps(name);
  if (letters == "ul" || letters == "upleft") return Place{-1, -1};
  if (letters == "ur" || letters == "upright") return Place{-1, 1};
  if (letters == "dl" || letters == "downleft") return Place{1, -1};
  if (letters == "dr" || letters == "downright") return Place{1, 1};
  return std::nullopt;
}

std::optional<int> value_named(std::string_view text) {
  if (text == "X" || text == "x") return 10;
  if (text == "V" || text == "v") return 5;
  return read_number<int>(text);
}

void add_constraint(Puzzle& puzzle, Rule rule, std::vector<int> values,
                    const std::vector<Places>& lists) {
  const RuleEntry& entry = entry_of(rule);
  const int size = puzzle.size;
  Constraint constraint{.rule = rule, .values = std::move(values)};
  const std::optional<int> usual = usual_value(rule, size);
  if (usual && constraint.values.empty()) constraint.values = {*usual};
  const std::string what = "the rule " + quote(entry.name);
  if (entry.shape == Shape::global) {
    if (!lists.empty()) refuse(what + " holds all over the grid, and takes no cells");
    if (std::ranges::count(puzzle.constraints, constraint) == 0)
      keep_constraint(puzzle, constraint);
    return;
  }
  if (lists.empty() || lists[0].empty()) refuse(what + " needs its cells");
  const bool has_lines =
      entry.shape == Shape::lines || entry.shape == Shape::arrow || entry.shape == Shape::twins;
  if (!has_lines && lists.size() > 1) refuse(what + " takes one list of cells");
  if (entry.shape == Shape::cell) {
    for (const Place place : lists[0]) {
      constraint.cells = {cell_at(place, size)};
      keep_constraint(puzzle, constraint);
    }
    return;
  }
  std::span<const Places> lines = lists;
  if (entry.shape == Shape::lane || entry.shape == Shape::diagonal) {
    look_inwards(constraint, lists[0], size);
    lines = {};
  } else if (!has_lines || entry.shape == Shape::arrow) {
    constraint.cells = cells_at(lists[0], size);
    lines = lines.subspan(1);
  }
  // A pill is read from the left or the top, however it was drawn.
  if (entry.shape == Shape::arrow) std::ranges::sort(constraint.cells);
  for (const Places& line : lines) {
    constraint.lines.push_back(cells_at(line, size));
  }
  keep_constraint(puzzle, std::move(constraint));
}

std::vector<Places> lists_of(const Constraint& constraint, int size) {
  const auto place_of = [&](Cell cell) { return Place{cell / size, cell % size}; };
  const Shape shape = entry_of(constraint.rule).shape;
  if (shape == Shape::lane) return {{constraint.clue}};
  if (shape == Shape::diagonal) return {{constraint.clue, place_of(constraint.cells[0])}};
  std::vector<Places> lists;
  const auto add = [&](const Cells& cells) {
    std::ranges::transform(cells, std::back_inserter(lists.emplace_back()), place_of);
  };
  if (!constraint.cells.empty()) add(constraint.cells);
  std::ranges::for_each(constraint.lines, add);
  return lists;
}

void require_size(int size) {
  if (size >= min_size && size <= max_size) return;
  refuse("the size is " + std::to_string(size) + ", and a variant must be from 4x4 to 16x16");
}

void require_sound_form(const Puzzle& puzzle) {
  if (const std::string fault = fault_of(puzzle); !fault.empty()) refuse(fault);
}

}  // namespace puzzlesmith::variant
