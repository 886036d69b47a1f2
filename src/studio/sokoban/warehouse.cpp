#include "studio/sokoban/warehouse.h"

#include "sokoban/breed/species.h"

namespace puzzlesmith::studio {

namespace {

bool ranks_by_lines(const SetParameters& parameters) {
  const auto choice = parameters.choices.find("--fitness");
  return choice != parameters.choices.end() && choice->second == "lines";
}

Facts sokoban_facts(SetParameters parameters) {
  auto& choices = parameters.choices;
  Facts facts;
  if (!choices.contains("--template")) {
    facts = {{"Size", choices["--size"]},
             {"Random walls", choices["--walls"] == "random" ? "yes" : "no"}};
  }
  const std::string& open_limit = choices["--open-limit"];
  facts.insert(
      facts.end(),
      {{"Fitness", ranks_by_lines(parameters) ? "lines, then pushes" : "pushes, then lines"},
       {"Goals", choices["--goals"]},
       {"Maximum boxes", choices["--max-boxes"]},
       {"Open limit", open_limit == "none" ? open_limit : open_limit + " thousand"},
       {"Fast mutations", parameters.fast_mutations ? "yes" : "no"}});
  return facts;
}

}  // namespace

Portrayal Warehouse::portrayal_of(const SetParameters& parameters) const {
  const auto drawn = parameters.choices.find("--template");
  const bool by_lines = ranks_by_lines(parameters);
  return {.noun = "level",
          .verb = "Play",
          .first_unit = "pushes",
          .second_unit = "lines",
          .chart_unit = by_lines ? "lines" : "pushes",
          .depth = by_lines ? &Fitness::second : &Fitness::first,
          .facts = sokoban_facts(parameters),
          .template_picture = drawn == parameters.choices.end()
                                  ? ""
                                  : level_picture(rows_in(drawn->second), Detail::full),
          .figures_of =
              [parameters](const Stage& stage) { return pushes_and_lines(parameters, stage); },
          .picture_of =
              [this](const Specimen& specimen, bool is_thumbnail) {
                return picture_of(specimen, is_thumbnail ? Detail::thumbnail : Detail::full);
              }};
}

bool Warehouse::wants_raw(const Request& request) const {
  return (request.query.has("view") ? request.query["view"]
                                    : studio.configuration().text("view")) == "raw";
}

sokoban::Entry Warehouse::entry_of(const Specimen& specimen, bool raw) const {
  sokoban::Entry entry = sokoban::breed::entry_of(specimen, raw);
  if (!raw && studio.configuration().text("unused_cells") == "wall") {
    entry.level = sokoban::Level(with_sealed_cells_walled(rows_in(to_string(entry.level))));
  }
  return entry;
}

std::string Warehouse::picture_of(const Specimen& specimen, Detail detail) const {
  return level_picture(rows_in(to_string(entry_of(specimen, wants_raw({})).level)), detail);
}

Fitness pushes_and_lines(const SetParameters& parameters, const Stage& stage) {
  const Fitness& fitness = stage.specimen.fitness;
  return ranks_by_lines(parameters) ? Fitness{fitness.second, fitness.first} : fitness;
}

}  // namespace puzzlesmith::studio
