// The list of sets, and what can be done to one.

#include <algorithm>

#include "core/text/number.h"
#include "studio/sets/pages/pages.h"
#include "studio/sets/pages/standing.h"

namespace puzzlesmith::studio {
namespace {

std::string set_card(Nursery& nursery, const Request& request, std::uint64_t id,
                     const Standing& standing) {
  View view;
  standing.add_to(view);
  view.number("id", id);
  try {
    const store::StoredSet set = nursery.studio.store()->load(id);
    view.text("title", set.parameters.title)
        .text("time", time_in_words(set.state.statistics.seconds))
        .text("saved", set.saved);
    const Portrayal portrayal = nursery.portrayal_of(set.parameters);
    portrayal.add_to(view);
    if (!set.state.members.empty()) portrayal.add_to(view, *set.state.members.front(), false);
  } catch (const std::runtime_error& error) {
    // A damaged set must not hide the others, and can still be deleted.
    nursery.studio.log().error(error.what());
    view.text("title", "A damaged set");
  }
  return nursery.studio.content(request, "sets/card", std::move(view));
}

}  // namespace

Response list_sets(Nursery& nursery, const Request& request) {
  const std::vector<store::SetBrief> sets = nursery.sets();
  const Paging paging(request, sets.size(), 48);
  Page page = breeding_page("Sets");
  std::string cards;
  for (std::size_t place = paging.begin; place < paging.end; ++place) {
    const store::SetBrief& set = sets[place];
    const Standing standing(nursery, set);
    if (standing.refresh != 0 && (page.refresh == 0 || standing.refresh < page.refresh)) {
      page.refresh = standing.refresh;
    }
    cards += nursery.remembered(
        request, set, "card", [&] { return set_card(nursery, request, set.id, standing); },
        standing.version());
  }
  View view;
  view.markup("cards", cards).part("pager", paging.view("?"));
  return nursery.studio.page(request, page, "sets/list", std::move(view));
}

Response continue_set(Nursery& nursery, const Request& request) {
  const store::SetBrief set = nursery.set_in(request);
  const std::string minutes =
      nursery.studio.configuration().setting("minutes").read(request.form["minutes"]);
  if (Standing(nursery, set).can_continue) {
    nursery.runner.start(set.id, read_number<std::uint64_t>(minutes).value_or(0));
  }
  return redirect(set_path(set.id));
}

Response stop_set(Nursery& nursery, const Request& request) {
  const store::SetBrief set = nursery.set_in(request);
  nursery.runner.stop(set.id);
  return redirect(set_path(set.id));
}

Response delete_set(Nursery& nursery, const Request& request) {
  const store::SetBrief set = nursery.set_in(request);
  if (Standing(nursery, set).is_active) {
    throw HttpError(409, "A set that is running or queued cannot be deleted. Stop it first.");
  }
  if (request.method == "GET") {
    return confirmation(nursery.studio, request, "Delete “" + set.title + "”?",
                        "Its puzzles and their ancestry go for good. Permanent links still work.",
                        set_path(set.id));
  }
  const std::shared_ptr<store::Store> store = nursery.studio.store();
  store->remove(store->claim(set.id));
  nursery.families.forget(set.id);
  return redirect("/sets");
}

}  // namespace puzzlesmith::studio
