// The form that starts a set. Its fields have the names of the settings that give their defaults,
// and are checked as those are.

#include <fmt/core.h>

#include <array>
#include <random>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "evolve/titles.h"
#include "sokoban/breed/choices.h"
#include "store/templates.h"
#include "studio/sokoban/pages/pages.h"

namespace puzzlesmith::studio {
namespace {

constexpr std::array setup_fields{
    "title",   "rows",           "columns",   "open_limit",   "population", "islands", "memory",
    "minutes", "fast_mutations", "max_boxes", "random_walls", "goals",      "fitness"};

struct SetupForm {
  Fields values{};
  /// By field, or under "all" for fields that do not go together.
  Fields faults{};
};

std::uint64_t fresh_seed() {
  return std::random_device()();
}

std::vector<store::Template> drawn_templates(Warehouse& warehouse) {
  return store::Templates(warehouse.studio.store()->database(), sokoban_genre).all();
}

Response setup_page(Warehouse& warehouse, const Request& request, const SetupForm& form) {
  View view;
  for (const auto& [name, value] : form.values.values) {
    view.text(name, value);
  }
  for (const std::string name : {"goals", "fitness", "fast_mutations", "random_walls"}) {
    view.flag(name + "_is_" + form.values[name], true);
  }
  for (const auto& [name, fault] : form.faults.values) {
    view.text(name + "_fault", capitalised(fault) + ".");
  }
  std::vector<View> templates;
  for (const store::Template& drawn : drawn_templates(warehouse)) {
    templates.emplace_back()
        .number("id", drawn.id)
        .text("name", drawn.name)
        .flag("is_chosen", form.values["template"] == std::to_string(drawn.id));
  }
  view.list("templates", std::move(templates))
      .flag("has_faults", !form.faults.values.empty())
      .text("max_memory", warehouse.studio.configuration().text("max_memory"));
  Page page = breeding_page("Evolve a new set");
  if (!form.faults.values.empty()) page.status = 400;
  return warehouse.studio.page(request, page, "sokoban/setup", std::move(view));
}

/// A field that is missing has its default, so that a script need send only what differs.
SetupForm read_setup(const Configuration& configuration, const Fields& sent) {
  SetupForm form;
  for (const std::string name : setup_fields) {
    std::string& value = form.values.values[name];
    value = sent.has(name) ? trim(sent[name]) : configuration.text(name);
    try {
      value = configuration.setting(name).read(value);
    } catch (const std::invalid_argument& error) {
      form.faults.values[name] = error.what();
    }
  }
  const std::uint64_t most = configuration.number("max_memory");
  if (read_number<std::uint64_t>(form.values["memory"]) > most) {
    if (sent.has("memory")) {
      form.faults.values["memory"] = fmt::format("this studio allows at most {} MB", most);
    } else {
      form.values.values["memory"] = std::to_string(most);
    }
  }
  const std::string& seed = form.values.values["seed"] = trim(sent["seed"]);
  if (!seed.empty() && !read_number<std::uint64_t>(seed)) {
    form.faults.values["seed"] = "expected a whole number, or nothing";
  }
  form.values.values["template"] = sent["template"];
  for (const char* const name : {"rows", "columns", "random_walls"}) {
    if (!sent["template"].empty()) form.faults.values.erase(name);
  }
  return form;
}

/// Throws std::invalid_argument if the fields do not go together.
SetParameters parameters_in(Warehouse& warehouse, const Fields& form) {
  GenreChoices choices{{"--max-boxes", form["max_boxes"]},
                       {"--open-limit", form["open_limit"]},
                       {"--goals", form["goals"]},
                       {"--fitness", form["fitness"]}};
  if (form["template"].empty()) {
    choices["--size"] = form["rows"] + "x" + form["columns"];
    choices["--walls"] = form["random_walls"] == "yes" ? "random" : "none";
  } else {
    const std::optional<store::Template> drawn =
        store::Templates(warehouse.studio.store()->database(), sokoban_genre)
            .find(form.number("template"));
    if (!drawn) throw std::invalid_argument("that template has been deleted");
    choices["--template"] = drawn->drawing;
  }
  SetParameters parameters{
      .genre = sokoban_genre,
      .title = form["title"],
      .seed = form["seed"].empty() ? fresh_seed() : form.number("seed"),
      .population = form.number("population"),
      .islands = form.number("islands"),
      .megabytes = form.number("memory"),
      .fast_mutations = form["fast_mutations"] == "yes",
      .choices = sokoban::breed::choices_for(sokoban::breed::recipe_of(choices))};
  if (parameters.title.empty()) parameters.title = evolve::title_for(parameters);
  return parameters;
}

/// The genre's messages name the options of the command line.
std::string in_words_of_form(std::string message) {
  for (const auto& [option, field] :
       {std::pair{"--max-boxes", "the maximum boxes"}, std::pair{"--goals", "goals that are"}}) {
    const std::size_t at = message.find(option);
    if (at != std::string::npos) message.replace(at, std::string_view(option).size(), field);
  }
  return message;
}

}  // namespace

Response show_setup(Warehouse& warehouse, const Request& request) {
  const Configuration& configuration = warehouse.studio.configuration();
  SetupForm form = read_setup(configuration, {});
  if (form.values["title"].empty()) {
    form.values.values["title"] = evolve::title_for({.seed = fresh_seed()});
  }
  for (const store::Template& drawn : drawn_templates(warehouse)) {
    if (request.query.has("template") ? request.query["template"] == std::to_string(drawn.id)
                                      : configuration.text("template") == drawn.name) {
      form.values.values["template"] = std::to_string(drawn.id);
    }
  }
  return setup_page(warehouse, request, form);
}

Response start_new_set(Warehouse& warehouse, const Request& request) {
  SetupForm form = read_setup(warehouse.studio.configuration(), request.form);
  if (!form.faults.values.empty()) return setup_page(warehouse, request, form);
  try {
    return warehouse.nursery.start(parameters_in(warehouse, form.values),
                                   read_number<std::uint64_t>(form.values["minutes"]).value_or(0));
  } catch (const std::invalid_argument& error) {
    form.faults.values["all"] = in_words_of_form(error.what());
    return setup_page(warehouse, request, form);
  }
}

}  // namespace puzzlesmith::studio
