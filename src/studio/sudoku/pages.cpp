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

Response sudoku_form(Warehouse& warehouse, const Request& request, const std::string& fault) {
  const Fields& form = request.form;
  View view;
  view.text("fault", fault).flag("is_samurai", form["layout"] == "samurai");
  for (const char* const name : {"title", "minutes", "from"}) {
    view.text(name, form[name]);
  }
  view.flag("is_chaos", form["fitness"] == "chaos").flag("is_clues", form["fitness"] == "clues");
  Page page = sokoban_page("New Sudoku set");
  if (!fault.empty()) page.status = 400;
  return warehouse.studio.page(request, page, "sudoku/setup", std::move(view));
}

/// Throws std::invalid_argument.
SetParameters sudoku_parameters(const Fields& form) {
  GenreChoices choices{{"--fitness", form["fitness"]}, {"--layout", form["layout"]}};
  if (!trim(form["from"], " \t\r\n").empty()) choices["--from"] = form["from"];
  SetParameters parameters{
      .genre = "sudoku",
      .title = std::string(trim(form["title"])),
      .seed = std::random_device()(),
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

}  // namespace

Response show_sudoku_setup(Warehouse& warehouse, const Request& request) {
  return sudoku_form(warehouse, request, "");
}

Response start_sudoku_set(Warehouse& warehouse, const Request& request) {
  try {
    const std::string minutes =
        warehouse.studio.configuration().setting("minutes").read(request.form["minutes"]);
    const SetParameters parameters = sudoku_parameters(request.form);
    warehouse.runner.require_room();
    const std::uint64_t set = warehouse.studio.store()->create(parameters).set();
    warehouse.runner.start(set, read_number<std::uint64_t>(minutes).value_or(0));
    return redirect(sudoku_portrayal(parameters).path_of(set));
  } catch (const std::invalid_argument& error) {
    return sudoku_form(warehouse, request, error.what());
  }
}

Response show_sudoku_stage(Warehouse& warehouse, const Request& request) {
  constexpr std::uint64_t stages_shown = 100;
  const store::SetBrief brief = warehouse.set_in(request);
  const auto id = read_number<std::uint64_t>(request.parameters["stage"]).value_or(0);
  const std::shared_ptr<store::Store> store = warehouse.studio.store();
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
      .text("set_path", portrayal.path_of(brief.id))
      .number("stage", id)
      .text("line", last->specimen.puzzle)
      .text("link", desk_link(*last))
      .part("facts", facts_view({{"Lineage", grouped(static_cast<double>(last->lineage))},
                                 {"Clues moved", grouped(static_cast<double>(last->mutations))},
                                 {"Found at", time_in_words(last->found_at)}}))
      .list("stages", std::move(stages))
      .part("pager", paging.view("?"));
  return warehouse.studio.page(request, sokoban_page(fmt::format("{} {}", brief.title, id)),
                               "sudoku/stage", std::move(view));
}

}  // namespace puzzlesmith::studio
