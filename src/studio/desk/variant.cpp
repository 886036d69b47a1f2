#include "studio/desk/variant.h"

#include <algorithm>
#include <array>

#include "draw/output/svg.h"
#include "puzzlesmith/input_error.h"
#include "variant/formats/formats.h"
#include "variant/rules/rule.h"
#include "variant/scenes/pictures.h"
#include "variant/solve/deduction.h"

namespace puzzlesmith::studio {
namespace {

constexpr std::size_t largest_survey = 512 << 10;

std::string numbers_json(const std::vector<int>& numbers) {
  return json_list(numbers, [](int number) { return std::to_string(number); });
}

std::string svg_json(const std::optional<Drawing>& drawing) {
  return drawing ? json_string(to_svg(drawing->draw({.cell = 48}), "Lato")) : "";
}

std::string sentence_json(const variant::scenes::Sentence& sentence) {
  return json_object({{"text", json_string(sentence.text)}, {"sample", svg_json(sentence.sample)}});
}

/// Only a line has one.
std::optional<Drawing> sample_of(const variant::RuleEntry& entry) {
  if (entry.shape != variant::Shape::lines) return std::nullopt;
  variant::Puzzle puzzle = variant::blank_puzzle(variant::min_size);
  puzzle.constraints.push_back({.rule = entry.rule, .lines = {{0, 1, 2}}});
  return variant::scenes::rules_in_words(puzzle).back().sample;
}

std::string rule_json(const variant::RuleEntry& entry) {
  constexpr std::array shapes{"global", "cell",  "edge",  "corner", "area",
                              "lines",  "arrow", "twins", "lane",   "diagonal"};
  static_assert(shapes.size() == static_cast<std::size_t>(variant::Shape::diagonal) + 1);
  return json_object({{"name", json_string(entry.name)},
                      {"title", json_string(entry.title)},
                      {"heading", json_string(entry.heading)},
                      {"shape", json_string(shapes[static_cast<std::size_t>(entry.shape)])},
                      {"value", json_string(entry.values.name)},
                      {"sample", svg_json(sample_of(entry))}});
}

Response list_variant_rules(const Request& /*request*/) {
  return json_response(json_object({{"rules", json_list(variant::rules(), rule_json)}}));
}

/// The houses, and then each further pair of cells that cannot hold the same digit.
std::vector<variant::Cells> rivals_in(const variant::Puzzle& puzzle) {
  const variant::Deductions deductions(puzzle);
  std::vector<variant::Cells> groups = deductions.houses();
  for (variant::Cell one = 0; one < puzzle.cell_count(); ++one) {
    std::vector<bool> shares_house(puzzle.cell_count());
    for (const variant::Cells& house : deductions.houses()) {
      if (std::ranges::count(house, one) == 0) continue;
      for (const variant::Cell cell : house) {
        shares_house[cell] = true;
      }
    }
    for (variant::Cell other = 0; other < one; ++other) {
      if (!shares_house[other] && deductions.sees(one, other)) groups.push_back({other, one});
    }
  }
  return groups;
}

/// A survey runs in the server and not as a job, so its work must be small.
void require_light(const variant::Puzzle& puzzle) {
  constexpr std::size_t most_listed = 4096;
  std::size_t listed = 0;
  for (const variant::Constraint& constraint : puzzle.constraints) {
    listed += constraint.cells.size();
    for (const variant::Cells& line : constraint.lines) {
      listed += line.size();
    }
  }
  if (listed > most_listed)
    throw HttpError(413, "the desk takes constraints on at most 4,096 cells in all");
  std::size_t bytes = 0;
  for (const variant::Cosmetic& cosmetic : puzzle.cosmetics) {
    bytes += cosmetic.json.size();
  }
  if (bytes > largest_survey / 2)
    throw HttpError(413, "the desk takes at most 256 KiB of cosmetic marks");
}

Response survey_variant(const Request& request) {
  variant::Puzzle puzzle;
  try {
    puzzle = variant::read_puzzle(request.body);
  } catch (const InputError& error) {
    // The desk wrote the text, so its line would mean nothing to the setter.
    throw HttpError(400, std::string(error.cause()));
  }
  require_light(puzzle);
  const auto name = [&](const variant::Constraint& constraint) {
    return json_string(describe(constraint, puzzle));
  };
  return json_response(
      json_object({{"picture", svg_json(variant::scenes::picture_of_board(puzzle))},
                   {"sentences", json_list(variant::scenes::rules_in_words(puzzle), sentence_json)},
                   {"names", json_list(puzzle.constraints, name)},
                   {"regions", numbers_json(puzzle.regions)},
                   {"rivals", json_list(rivals_in(puzzle), numbers_json)}}));
}

}  // namespace

void add_variant_routes(Routes& routes) {
  routes.get("/desk/variant/rules", Role::read, list_variant_rules);
  routes.post("/desk/variant/survey", Role::read, survey_variant, largest_survey);
}

}  // namespace puzzlesmith::studio
