#include "studio/sudoku/pages.h"

#include <fmt/core.h>

#include <random>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "evolve/titles.h"
#include "studio/http/url.h"
#include "studio/sudoku/portrait.h"
#include "sudoku/breed/recipe.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::studio {
namespace {

/// A field that is missing has its default, as in Sokoban's form.
std::string minutes_in(const Nursery& nursery, const Fields& form) {
  return form.has("minutes") ? form["minutes"] : nursery.studio.configuration().text("minutes");
}

Response sudoku_form(Nursery& nursery, const Request& request, const std::string& fault) {
  const Fields& form = request.form;
  View view;
  view.text("fault", fault).flag("is_samurai", form["layout"] == "samurai");
  for (const char* const name : {"title", "seed", "from"}) {
    view.text(name, form[name]);
  }
  view.text("minutes", minutes_in(nursery, form));
  view.flag("is_chaos", form["fitness"] == "chaos").flag("is_clues", form["fitness"] == "clues");
  Page page = breeding_page("New Sudoku set");
  if (!fault.empty()) page.status = 400;
  return nursery.studio.page(request, page, "sudoku/setup", std::move(view));
}

/// Throws std::invalid_argument.
SetParameters sudoku_parameters(const Fields& form) {
  GenreChoices choices{{"--fitness", form["fitness"]}, {"--layout", form["layout"]}};
  if (!trim(form["from"], " \t\r\n").empty()) choices["--from"] = form["from"];
  const std::string_view typed = trim(form["seed"]);
  const std::optional<std::uint64_t> seed =
      typed.empty() ? std::random_device()() : read_number<std::uint64_t>(typed);
  if (!seed) throw std::invalid_argument("the seed is a whole number, or nothing");
  SetParameters parameters{
      .genre = "sudoku",
      .title = std::string(trim(form["title"])),
      .seed = *seed,
      .choices = choices_for(sudoku::breed::recipe_of(choices, sudoku::canvas::plain_layout()))};
  if (parameters.title.empty()) parameters.title = evolve::title_for(parameters);
  if (const std::string fault = fault_of(parameters); !fault.empty()) {
    throw std::invalid_argument(fault);
  }
  return parameters;
}

std::string desk_link(const Stage& stage) {
  return "/desk/sudoku#puzzle=" + url_encoded(stage.specimen.puzzle);
}

Response start_sudoku_set(Nursery& nursery, const Request& request) {
  try {
    const std::string minutes =
        nursery.studio.configuration().setting("minutes").read(minutes_in(nursery, request.form));
    return nursery.start(sudoku_parameters(request.form),
                         read_number<std::uint64_t>(minutes).value_or(0));
  } catch (const std::invalid_argument& error) {
    return sudoku_form(nursery, request, error.what());
  }
}

/// With the stages that led to it.
Response show_sudoku_stage(Nursery& nursery, const Request& request) {
  constexpr std::uint64_t stages_shown = 100;
  const store::SetBrief brief = nursery.set_in(request);
  const auto id = read_number<std::uint64_t>(request.parameters["stage"]).value_or(0);
  const std::shared_ptr<store::Store> store = nursery.studio.store();
  const store::Transaction moment = store->snapshot();
  const std::optional<Stage> last = stage_of(store->database(), brief.id, id);
  if (!last)
    throw HttpError(404, "This set has no such puzzle. Fitter ones may have taken its place.");

  const Portrayal portrayal = sudoku_portrayal(store->load(brief.id).parameters);
  const Paging paging(request, last->lineage, stages_shown);
  std::vector<View> stages;
  std::string before;
  store->for_each_ancestor(brief.id, id, [&](const Stage& stage) {
    const std::string parent = std::exchange(before, stage.specimen.genome);
    if (stage.lineage <= paging.begin || stage.lineage > paging.end) return;
    const Fitness figures = portrayal.figures_of(stage);
    stages.emplace_back()
        .number("number", stage.lineage)
        .markup("picture", sudoku_picture(stage.specimen.genome, true, parent))
        .text("first", figure_in_words(figures.first))
        .text("second", figure_in_words(figures.second))
        .text("link", desk_link(stage));
  });
  View view;
  portrayal.add_to(view);
  portrayal.add_to(view, *last, false);
  view.text("set_title", brief.title)
      .text("set_path", set_path(brief.id))
      .number("stage", id)
      .text("line", last->specimen.puzzle)
      .text("link", desk_link(*last))
      .part("facts", facts_view({{"Lineage", grouped(static_cast<double>(last->lineage))},
                                 {"Clues moved", grouped(static_cast<double>(last->mutations))},
                                 {"Found at", time_in_words(last->found_at)}}))
      .list("stages", std::move(stages))
      .part("pager", paging.view("?"));
  return nursery.studio.page(request, breeding_page(fmt::format("{} {}", brief.title, id)),
                             "sudoku/stage", std::move(view));
}

}  // namespace

void add_sudoku_sets(Routes& routes, Nursery& nursery) {
  nursery.studio.add_room({"Evolve Sudoku", "/sudoku/new",
                           "Breed puzzles that are ever harder, or have ever fewer clues.",
                           Wing::evolving, Role::control});
  const Handler show_stage = std::bind_front(show_sudoku_stage, std::ref(nursery));
  for (const char* const genre : {"sudoku", "samurai"}) {
    nursery.breeds[genre] = {sudoku_portrayal, show_stage, show_stage};
  }
  routes.get("/sudoku/new", Role::control,
             [&nursery](const Request& request) { return sudoku_form(nursery, request, ""); });
  routes.post("/sudoku/new", Role::control, std::bind_front(start_sudoku_set, std::ref(nursery)));
}

}  // namespace puzzlesmith::studio
