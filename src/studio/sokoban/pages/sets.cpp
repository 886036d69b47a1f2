// The list of sets, and what can be done to one.

#include <algorithm>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "studio/sokoban/pages/pages.h"
#include "studio/sokoban/pages/standing.h"

namespace puzzlesmith::studio {
namespace {

std::string set_card(Warehouse& warehouse, const Request& request, std::uint64_t id,
                     const Standing& standing) {
  View view;
  standing.add_to(view);
  view.number("id", id);
  try {
    const store::StoredSet set = warehouse.studio.store()->load(id);
    view.text("title", set.parameters.title)
        .text("time", time_in_words(set.state.statistics.seconds))
        .text("saved", set.saved);
    const Portrayal portrayal = warehouse.portrayal_of(set.parameters);
    portrayal.add_to(view);
    if (!set.state.members.empty()) portrayal.add_to(view, *set.state.members.front(), false);
  } catch (const std::runtime_error& error) {
    // A damaged set must not hide the others, and can still be deleted.
    warehouse.studio.log().error(error.what());
    view.text("title", "A damaged set");
  }
  return warehouse.studio.content(request, "sokoban/set-card", std::move(view));
}

}  // namespace

Response list_sets(Warehouse& warehouse, const Request& request) {
  const std::vector<store::SetBrief> sets = warehouse.sets_for(request);
  const Paging paging(request, sets.size(), 48);
  Page page = sokoban_page("Sets");
  std::string cards;
  for (std::size_t place = paging.begin; place < paging.end; ++place) {
    const store::SetBrief& set = sets[place];
    const Standing standing(warehouse, request, set);
    if (standing.refresh != 0 && (page.refresh == 0 || standing.refresh < page.refresh)) {
      page.refresh = standing.refresh;
    }
    cards += warehouse.remembered(
        request, set, "card", [&] { return set_card(warehouse, request, set.id, standing); },
        standing.version());
  }
  View view;
  const std::string genre = genre_in(request);
  const std::string other = genre == sokoban_genre ? "sudoku" : sokoban_genre;
  view.text("genre", genre)
      .text("genre_name", capitalised(genre))
      .text("other_genre", other)
      .text("other_name", capitalised(other));
  view.markup("cards", cards).part("pager", paging.view("?"));
  return warehouse.studio.page(request, page, "sokoban/sets", std::move(view));
}

Response continue_set(Warehouse& warehouse, const Request& request) {
  const store::SetBrief set = warehouse.set_in(request);
  const std::string minutes =
      warehouse.studio.configuration().setting("minutes").read(request.form["minutes"]);
  if (Standing(warehouse, request, set).can_continue) {
    warehouse.runner.start(set.id, read_number<std::uint64_t>(minutes).value_or(0));
  }
  return redirect(set_path(request, set.id));
}

Response stop_set(Warehouse& warehouse, const Request& request) {
  const store::SetBrief set = warehouse.set_in(request);
  warehouse.runner.stop(set.id);
  return redirect(set_path(request, set.id));
}

Response delete_set(Warehouse& warehouse, const Request& request) {
  const store::SetBrief set = warehouse.set_in(request);
  if (Standing(warehouse, request, set).is_active) {
    throw HttpError(409, "A set that is running or queued cannot be deleted. Stop it first.");
  }
  if (request.method == "GET") {
    return confirmation(warehouse.studio, request, "Delete “" + set.title + "”?",
                        "Its puzzles and their ancestry go for good. Permanent links still work.",
                        set_path(request, set.id));
  }
  const std::shared_ptr<store::Store> store = warehouse.studio.store();
  store->remove(store->claim(set.id));
  warehouse.families.forget(set.id);
  return redirect("/" + genre_in(request) + "/sets");
}

}  // namespace puzzlesmith::studio
