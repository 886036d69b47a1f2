#include "studio/sets/rooms.h"

#include <algorithm>

#include "studio/sets/pages/pages.h"

namespace puzzlesmith::studio {
namespace {

void restart_last_set(Nursery& nursery) {
  const std::vector<store::SetBrief> sets = nursery.sets();
  const auto last = std::ranges::max_element(sets, {}, &store::SetBrief::saved);
  if (last == sets.end() || last->statistics.is_complete) return;
  const std::chrono::seconds delay(nursery.studio.configuration().number("auto_restart_delay"));
  nursery.runner.start(last->id, 0, delay);
}

template <Handler Breed::*Show>
Response as_its_breed_does(Nursery& nursery, const Request& request) {
  return (nursery.breeds.at(nursery.set_in(request).genre).*Show)(request);
}

}  // namespace

void add_sets(Routes& routes, Nursery& nursery) {
  nursery.studio.add_room(
      {"Sets", "/sets", "Watch each population improve, play its puzzles and walk their ancestry.",
       Wing::evolving});

  const auto get = [&](const std::string& rest, Role role, SetHandler* handler) {
    routes.get("/sets" + rest, role, nursery.in_turn(std::bind_front(handler, std::ref(nursery))));
  };
  const auto post = [&](const std::string& rest, SetHandler* handler) {
    routes.post("/sets" + rest, Role::control, std::bind_front(handler, std::ref(nursery)));
  };
  get("", Role::read, list_sets);
  get("/{set}", Role::read, show_set);
  get("/{set}/tree", Role::read, show_tree);
  get("/{set}/stages/{stage}", Role::read, as_its_breed_does<&Breed::show_stage>);
  get("/{set}/stages/{stage}/ancestry", Role::read, as_its_breed_does<&Breed::show_ancestry>);
  post("/{set}/continue", continue_set);
  post("/{set}/stop", stop_set);
  get("/{set}/delete", Role::control, delete_set);
  post("/{set}/delete", delete_set);

  if (nursery.studio.configuration().flag("auto_restart")) restart_last_set(nursery);
}

}  // namespace puzzlesmith::studio
