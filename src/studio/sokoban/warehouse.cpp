#include "studio/sokoban/warehouse.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/number.h"
#include "sokoban/breed/species.h"
#include "studio/sudoku/portrait.h"

namespace puzzlesmith::studio {

namespace {

std::vector<std::string> stored_genres_for(const Request& request) {
  if (genre_in(request) == sokoban_genre) return {sokoban_genre};
  return {"sudoku", "samurai"};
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

std::vector<store::SetBrief> Warehouse::sets_for(const Request& request) {
  std::vector<store::SetBrief> sets;
  for (const std::string& genre : stored_genres_for(request)) {
    std::ranges::move(briefs_of(studio.store()->database(), genre), std::back_inserter(sets));
  }
  std::ranges::sort(sets, std::greater<>(), &store::SetBrief::id);
  return sets;
}

Portrayal Warehouse::portrayal_of(const SetParameters& parameters) const {
  if (parameters.genre != sokoban_genre) return sudoku_portrayal(parameters);
  const bool by_lines = ranks_by_lines(parameters);
  return {.sets_path = "/sokoban/sets",
          .noun = "level",
          .verb = "Play",
          .first_unit = "pushes",
          .second_unit = "lines",
          .chart_unit = by_lines ? "lines" : "pushes",
          .depth = by_lines ? &Fitness::second : &Fitness::first,
          .facts = sokoban_facts(parameters),
          .figures_of =
              [parameters](const Stage& stage) { return pushes_and_lines(parameters, stage); },
          .picture_of =
              [this](const Specimen& specimen, bool is_thumbnail) {
                return picture_of(specimen, is_thumbnail ? Detail::thumbnail : Detail::full);
              }};
}

store::SetBrief Warehouse::set_in(const Request& request) {
  const auto id = read_number<std::uint64_t>(request.parameters["set"]).value_or(0);
  for (const std::string& genre : stored_genres_for(request)) {
    if (auto set = brief_of(studio.store()->database(), genre, id)) return *std::move(set);
  }
  throw HttpError(404, "There is no such set. It may have been deleted.");
}

std::string Warehouse::remembered(const Request& request, const store::SetBrief& set,
                                  const std::string& key, const std::function<std::string()>& make,
                                  const std::string& state) {
  return memo.get(fmt::format("{} {} {}", set.id, static_cast<int>(request.role), key),
                  fmt::format("{} {} {}", set.saved, set.statistics.seconds, state), make);
}

bool Warehouse::wants_raw(const Request& request) const {
  return (request.query.has("view") ? request.query["view"]
                                    : studio.configuration().text("view")) == "raw";
}

sokoban::Entry Warehouse::entry_of(const Specimen& specimen, bool raw) const {
  sokoban::Entry entry = sokoban::breed::entry_of(specimen, raw);
  if (!raw && studio.configuration().text("unused_cells") == "wall") {
    entry.level = sokoban::Level(with_sealed_cells_walled(rows_in(to_xsb(entry.level))));
  }
  return entry;
}

std::string Warehouse::picture_of(const Specimen& specimen, Detail detail) const {
  return level_picture(rows_in(to_xsb(entry_of(specimen, wants_raw({})).level)), detail);
}

bool ranks_by_lines(const SetParameters& parameters) {
  const auto choice = parameters.choices.find("--fitness");
  return choice != parameters.choices.end() && choice->second == "lines";
}

Fitness pushes_and_lines(const SetParameters& parameters, const Stage& stage) {
  const Fitness& fitness = stage.specimen.fitness;
  return ranks_by_lines(parameters) ? Fitness{fitness.second, fitness.first} : fitness;
}

std::string genre_in(const Request& request) {
  return request.path.starts_with("/sudoku/") ? "sudoku" : sokoban_genre;
}

std::string set_path(const Request& request, std::uint64_t set) {
  return fmt::format("/{}/sets/{}", genre_in(request), set);
}

std::string set_path(std::uint64_t set) {
  return fmt::format("/sokoban/sets/{}", set);
}

std::string level_path(std::uint64_t set, std::uint64_t stage) {
  return fmt::format("{}/levels/{}", set_path(set), stage);
}

Page sokoban_page(std::string title, std::string script) {
  return {.title = std::move(title), .script = std::move(script), .style = "sokoban/sokoban.css"};
}

}  // namespace puzzlesmith::studio
